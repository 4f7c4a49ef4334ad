import type { ScannedText } from "../detector.ts";
import { endOfMatch, matchAt, wordSet } from "../patterns.ts";

/** After one of these comes the value. */
const LINKS = wordSet(`
  is are was were be 's it's remains stays becomes became reads equals enter type use try
  es son era fue será sería queda quedó sigue siendo é e são foi ficou fica continua sendo seria
  ist lautet est è
  : = - – — → -> => | ： 是 为`);
/** These may stand between a link and the value. */
const FILLERS = wordSet(`
  now still just currently simply literally actually always also temporarily probably been it this as
  both all the usual same one default string literal value following plain
  ahora todavía aún simplemente como en siguiente la agora ainda apenas seguinte a`);
/** These open a phrase that says whose password it is. */
const OWNERS = wordSet(`
  for of on in at to from with it that which i we you has have got will should used here below value
  into by issued generated provided given created received
  de del para en que se nueva nuevo actual temporal secreta secreto
  für du dele dela
  do da dos das pro no na nova novo atual temporária provisória padrão api admin root`);
/** These open another clause, whose verb is not about the secret. */
const CONJUNCTIONS = wordSet(
  "but so because since when while if unless until then pero porque cuando si mas quando",
);
/** After one of these verbs, "to" is a link. */
const CHANGE =
  /^(?:(?:re)?set|chang|rotat|updat|default|hard-?cod|switch|cambi|dej[éoa]|deix|puse|actualiz|(?:r?est|est)ablec|tro[cq]|alter|mud|(?:re)?defin|atualiz|configur)/;
const CHANGE_BEFORE = new RegExp(`\\b${CHANGE.source.slice(1)}`, "i");
const DESTINATIONS = wordSet("to a para pra por en como");
const NEEDS_CHANGE = wordSet("to a para pra por en como from de");

const SPACE = /[ \t\u00a0]{0,80}/y;
/** A sentence may wrap, but not into a new list item, table row or heading. */
const WRAP = /\r?\n[ \t>]{0,12}(?![-*|#\s]|\d+\.)/y;
/** A label's value may follow as a paragraph of its own, in a fence or in backticks. */
const BLOCK =
  /\s{1,8}(?:(?:```|~~~)\w{0,10}\s{1,12}(?=\S{1,200}\s{1,12}(?:```|~~~))|(?=`[^\s`]{1,200}`\r?(?:\n|$)))/y;
/** Under a heading, it may be a bare paragraph, unless that is a SHA. */
const PARAGRAPH = /\r?\n\r?\n(?![0-9a-f]{7,40}\s)(?=[^\s#|>-]\S{5,200}\r?(?:\n|$))/y;
/** Up to a value that stands in brackets, alone or after a word such as "currently". */
const ASIDE = /^\((?:(?:currently|now|was|still|a[ct]+ualmente|ahora|agora):? )?(?=\S+\)$)/;
const PUNCTUATION =
  /(?:\*\*)?:(?:\*\*|__|<\/\w{1,6}>|\*(?= ))?|[=|–—→：是为]|[-=]>|-(?= )|\([^()\n]{1,80}\)(?:\*\*)?/y;
const WORD = /`[^`\n]{1,80}`|[^\s:|]{1,80}(?::(?![\s*])[^\s|]{1,80})?/y;
const CLAUSE_END = /[.;!?]["')*]{0,4},?$|",$/;
const MOST_WORDS = 12;

/** An offset at which a sentence may give the value. */
export interface ValueSlot {
  at: number;
  /** Whether a word such as "is" leads to it, on the same line. */
  isLinked: boolean;
}

type Position = "after name" | "after link" | "inside phrase" | "past the end";

/** Walks the words after the name of a secret. `lead` is the line before the name. */
export function slotsAfter({ text, syntax }: ScannedText, nameEnd: number, lead: string): ValueSlot[] {
  const slots: ValueSlot[] = [];
  let at = nameEnd;
  let position: Position = "after name";
  let hasChanged = false;
  let hasWrapped = false;
  for (let count = 0; count < MOST_WORDS && position !== "past the end"; count++) {
    const block = position === "inside phrase" ? undefined : blockAt(text, at);
    if (block !== undefined) return [...slots, { at: block, isLinked: position === "after link" }];
    at = endOfMatch(SPACE, text, at) ?? at;
    const wrapped: number | undefined =
      syntax === "prose" && !hasWrapped ? endOfMatch(WRAP, text, at) : undefined;
    hasWrapped ||= wrapped !== undefined;
    at = wrapped ?? at;
    const written = (matchAt(PUNCTUATION, text, at) ?? matchAt(WORD, text, at))?.[0];
    if (written === undefined) break;
    const word = written.replace(/^\*\*|[*_]{1,2}$|<\/\w+>$/g, "").toLowerCase();
    // On the next line, a sign belongs to another name.
    if (hasWrapped && /^[:=|]$/.test(word)) break;
    // Outside a table, a bar is a pipe.
    if (word === "|" && !lead.includes("|")) break;
    if (position !== "inside phrase" && !LINKS.has(word)) {
      const aside = word.startsWith("(") ? ASIDE.exec(word)?.[0] : undefined;
      slots.push({
        at: at + (aside?.length ?? 0),
        isLinked: position === "after link" && wrapped === undefined,
      });
    }
    at += written.length;
    hasChanged ||= CHANGE.test(word) || (NEEDS_CHANGE.has(word) && CHANGE_BEFORE.test(lead.slice(-50)));
    position = positionAfter(word, position, hasChanged, text.startsWith(" to ", at));
  }
  return slots;
}

function blockAt(text: string, at: number): number | undefined {
  const isBeforeWord = text[at] === " " && /\w/.test(text.charAt(at + 1));
  return isBeforeWord ? undefined : (endOfMatch(BLOCK, text, at) ?? endOfMatch(PARAGRAPH, text, at));
}

function positionAfter(word: string, position: Position, hasChanged: boolean, isBeforeTo: boolean): Position {
  if (word === "|" && position === "after link") return "past the end";
  if (LINKS.has(word) || (hasChanged && DESTINATIONS.has(word))) return "after link";
  if (CLAUSE_END.test(word) || CONJUNCTIONS.has(word)) return "past the end";
  // "The password reset to" has a verb, and "the password reset flow" a noun.
  if (CHANGE.test(word) && (position !== "after name" || isBeforeTo || /(?:ed|s|d[ao])$/.test(word))) {
    return position === "after link" ? position : "inside phrase";
  }
  if (hasChanged && /^(?:from|de)$/.test(word)) return "inside phrase";
  if (position === "after link") return FILLERS.has(word) ? position : "past the end";
  if (position === "inside phrase" || word.startsWith("(")) return position;
  return OWNERS.has(word) ? "inside phrase" : "past the end";
}
