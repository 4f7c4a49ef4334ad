import { anyOf, fold, LETTERS, unmarked } from "./words.ts";

// No list of words can tell whether a text gives a reason or admits a gap: writers have too many ways. So
// these go by a statement's shape, and the rules warn only where there is no room for the thing at all.

const CLAUSE_BREAK = /[.!?;:,](?:\s|$)|[—–(|→]| --? |\n\s*(?:[-*+]|\d+[.)]) /;
const WORD = new RegExp(`[${LETTERS}][${LETTERS}'-]*`, "g");

/** The clauses of a statement that say something: those of two words or more, folded. */
export function clausesOf(statement: string): string[] {
  return unmarked(statement)
    .replace(/[*_]+/g, "")
    .split(CLAUSE_BREAK)
    .map(fold)
    .filter((clause) => (clause.match(WORD)?.length ?? 0) > 1);
}

/** Whether a statement is a heading, or a line that introduces what stands under it. */
export function isTitle(statement: string): boolean {
  return /^#|^\*\*[^*\n]+\*\*$|:[*_]{0,2}$/.test(statement);
}

export const OPEN_TASK = /^\s*(?:[-*+]|\d+[.)]) \[ \]/;

/** Words that join a reason to a statement within one clause. */
export const GIVES_A_REASON = anyOf(
  /why|because|since|reasons?|rationale|so|as|due to|owing to|given|until|otherwise|for (?:lack|want) of/,
  /to (?:avoid|keep|prevent|save|stay|stop|make|let|allow|cut|reduce|match)/,
);

/** Words that call work unfinished wherever they stand. */
export const UNFINISHED = anyOf(
  /(?:not|\w{1,6}n't|never)\s+(?:yet\s+)?(?:been\s+)?(?:done|finished|completed?|started|built|implemented|written|wired|tested|attempted|tried|verified|run)/,
  /(?:i|we)(?: (?:did|have|could|had))? (?:not|never)|(?:i|we) (?:did|have|could|had)n't|(?:did|could)(?: not|n't) (?:finish|get to|start|complete)/,
  /un(?:finished|done|tested|tried|started|written|verified|implemented|resolved|fixed)|incomplete|half[ -]\w+/,
  /left (?:out|open|for|alone|undone)|deferred|postponed|abandoned|gave up|parked|shelved|blocked|out of scope/,
  /still (?:missing|open|to do)|in progress/,
);

const NEGATION = anyOf(
  /not|no|never|nothing|none|neither|cannot|\w{1,6}n't|yet|still|untouched/,
  /ran out|held (?:off|back)|left \w+(?: \w+){0,4} (?:alone|as|for)|had to wait|skipped|dropped|reverted|discarded|omitted|missing|remain(?:s|ing)?|outstanding|partial(?:ly)?|partly|stub(?:s|bed)?|wip|to-?do/,
);
const WHERE_IT_IS =
  /\b(?:not|never|no|\w{1,6}n't|still)(?: yet| been)* (?:pushed|merged|committed|local|on (?:the )?(?:origin|remote)|pr)\b(?: yet)?/g;

/** Whether folded words from an account of the work tell of something that it lacks. "Not pushed" only says where it is. */
export function tellsOfAGap(words: string): boolean {
  return UNFINISHED.test(words) || NEGATION.test(words.replace(WHERE_IT_IS, ""));
}
