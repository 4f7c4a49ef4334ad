import { anyOf, fold, unmarked } from "../../rules/outline/words.ts";

const DEMANDS_ORDER = anyOf(
  /before (?:anything|everything|any(?: other)? \w+|all else|you \w+|\w+ing|§ ?\d|section \d|the rest)/,
  /in (?:this|that|the following|exactly this|this exact|strict) order|in order(?! (?:to|for|that))/,
  /only (?:then|after|once)|first(?: thing)?\b.{1,300}\bthen/,
  /(?:do not|don't|never|must not)\b.{1,200}\b(?:until|before)/,
);
const OPENS_WITH_FIRST = /^(?:first|start by|begin by)\b/;
const OPENS_WITH_THEN = /^(?:then|next|after that|afterwards|finally|last)\b/;
/** "Do this before you push" means nothing without the sentence before it. */
const POINTS_BACK = /^(?:\w+ ){0,2}(?:this|that|it|these|both)(?: (?:before|first|is|must|has|comes)\b)/;
const LIST_ITEM = /^\s*(?:[-*+]|\d{1,3}[.)])\s/;
/** The prompt is one command-line argument, and the file holds the rest. */
const LONGEST = 1000;

/** The sentences of the first task that demand an order of work, as they were written. */
export function demandedOrder(firstTask: string): string | undefined {
  const sentences = firstTask
    .split(/\n\s*\n|\n(?=\s*(?:[-*+]|\d{1,3}[.)])\s)/)
    .flatMap((passage) =>
      LIST_ITEM.test(passage) ? [passage] : passage.split(/(?<=[.!?]["*_)]{0,3})\s+(?=[\p{Lu}*_`])/u),
    )
    .map((sentence) => sentence.replace(/\s+/g, " ").trim());
  const words = sentences.map((sentence) => fold(unmarked(sentence.slice(0, LONGEST))));
  const chosen: string[] = [];
  let inList = false;
  let inSequence = false;
  for (const [at, sentence] of sentences.entries()) {
    const own = words[at] ?? "";
    const opens =
      DEMANDS_ORDER.test(own) || (OPENS_WITH_FIRST.test(own) && OPENS_WITH_THEN.test(words[at + 1] ?? ""));
    if (opens && !inSequence && at > 0 && POINTS_BACK.test(own))
      chosen.push(unmarked(sentences[at - 1] ?? ""));
    const isListed: boolean = inList && LIST_ITEM.test(sentence);
    inSequence = opens || isListed || (inSequence && OPENS_WITH_THEN.test(own));
    inList = isListed || (opens && own.endsWith(":"));
    if (inSequence) chosen.push(isListed ? sentence : unmarked(sentence));
  }
  const order = chosen.join(" ");
  if (order.length <= LONGEST) return order || undefined;
  return `${order.slice(0, order.lastIndexOf(" ", LONGEST) + 1)}… (the first task has the rest).`;
}
