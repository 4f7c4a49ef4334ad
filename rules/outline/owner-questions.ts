import { oncePerGroup } from "./items.ts";
import { contractSection, type Outline, titledSection } from "./outline.ts";
import { type Span, slice } from "./span.ts";
import { anyOf, fold } from "./words.ts";

/** Words that say of pending work that the owner has yet to rule on it. */
export const AWAITING = anyOf(
  /(?:await(?:s|ing)?|waiting (?:on|for)|waits (?:on|for)|needs?|needing|pending|requires?|blocked on)(?: [\w']+){0,3} (?:owner|decisions?|approval|sign-off|ruling|verdict|go-ahead|input(?= ?[:|)])|(?:your?|his|her|their|\w+'s) (?:answer|call|ok|yes|word|say|choice))/,
  /(?:his|hers?|theirs?|\w+'s) to (?:decide|choose|rule)|(?:has|have|needs) (?:yet |still )?to (?:decide|choose|rule|answer)|has(?: not|n't)(?: yet)? (?:said|chosen|answered|ruled)/,
  /owner(?:'s)? (?:decisions?|call|to (?:decide|choose|confirm)|must (?:decide|choose)|decides)|(?:for|ask) the owner|until the owner (?:answers|decides|says)/,
  /undecided|not (?:yet )?(?:decided|approved)|to be decided|open (?:questions?|decisions?)|decisions? (?:needed|pending|required)|awaiting(?= ?[:|)\]])|pendientes? de decision/,
);

const QUESTIONS_TITLE =
  /\b(?:(?:open|unresolved|outstanding|pending) (?:questions|decisions)|questions for\b|decisions? needed|preguntas (?:abiertas|pendientes)|perguntas (?:abertas|em aberto))|待定问题|待确认/;

/** The items that wait for the owner's answer: those of §8 that say so, or else a section of open questions. */
export function readOwnerQuestions(outline: Outline): Span[] {
  const pending = contractSection(outline, 8);
  const awaits = (span: Span): boolean => AWAITING.test(fold(slice(outline.text, span)));
  const groupAwaits = oncePerGroup((lead) => lead.slice(-1).some(awaits));
  const inContract = pending?.items.filter((item) => awaits(item) || groupAwaits(item)) ?? [];
  return inContract.length > 0 ? inContract : (titledSection(outline, QUESTIONS_TITLE)?.items ?? []);
}
