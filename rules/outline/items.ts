import type { Block, Heading } from "./blocks.ts";
import { type Span, slice } from "./span.ts";
import { either, fold, hasWord, joined, LETTERS, unmarked } from "./words.ts";

/** What a rule judges as one statement: an entry, a row or a lettered line. Failing those, each paragraph. */
export type Item = Exclude<Block, Heading> & {
  /** The subheading and the paragraphs that introduce its group. Items of one group share the array. */
  lead: Span[];
};

const LISTED = new Set<Block["kind"]>(["entry", "row", "lettered"]);
/** A paragraph that opens so carries on the item before it. */
const CONTINUATION = /^(?:re-?verify|verify|re-?check|check|ids?|source|fonte|answer|resposta)\b[^:]{0,12}:/;

/** A subheading is read again for each group under it. */
const LONGEST_LEAD = 300;

function itemKinds(blocks: Block[]): Set<Block["kind"]> {
  if (blocks.some(({ kind }) => LISTED.has(kind))) return LISTED;
  const kinds: Block["kind"][] = ["paragraph", "quote", "code"];
  return new Set(kinds.filter((kind) => blocks.some((block) => block.kind === kind)).slice(0, 1));
}

function continues(item: Item, block: Block, text: string): boolean {
  if (block.kind === "code") return true;
  const opening = text.slice(block.start, block.start + 40);
  if (block.kind === "paragraph") return CONTINUATION.test(fold(opening));
  if (block.kind !== "entry") return false;
  const isIndented = text[block.start - 1] === " " || text[block.start] === " ";
  if (item.kind === "lettered") return isIndented || !/\n\s*\n/.test(text.slice(item.end - 1, block.start));
  // Under `1.`, markdown nests a bullet only from three spaces on. Writers often give it two, or none.
  const isUnderANumber = item.kind === "entry" && item.ordered && !block.ordered;
  return isUnderANumber && (isIndented || CONTINUATION.test(fold(unmarked(opening))));
}

function introduces(block: Block, next: Block | undefined, text: string): boolean {
  if (block.kind !== "paragraph" || next?.kind !== "paragraph") return false;
  const source = slice(text, block);
  return /:[*_]{0,2}$/.test(source.slice(-3)) || /^\*\*[^*\n]+\*\*$/.test(source);
}

export function readItems(blocks: Block[], text: string): Item[] {
  const kinds = itemKinds(blocks);
  const items: Item[] = [];
  let subheading: Span[] = [];
  let lead: Span[] = [];
  let open: Item | undefined;
  for (const [index, block] of blocks.entries()) {
    if (block.kind === "heading") {
      subheading = [{ ...block, end: Math.min(block.end, block.start + LONGEST_LEAD) }];
      lead = [...subheading];
      open = undefined;
    } else if (open && continues(open, block, text)) {
      open.end = block.end;
    } else if (kinds.has(block.kind) && !introduces(block, blocks[index + 1], text)) {
      open = { lead, ...block };
      if (hasWord(unmarked(slice(text, block)))) items.push(open);
    } else if (block.kind === "paragraph") {
      if (open) lead = [...subheading];
      lead.push(block);
      open = undefined;
    }
  }
  return items;
}

/** Reads the lead of an item's group once, however many items share it. */
export function oncePerGroup<T>(read: (lead: Span[]) => T): (item: Item) => T {
  const known = new Map<Span[], T>();
  return ({ lead }) => {
    if (!known.has(lead)) known.set(lead, read(lead));
    return known.get(lead) as T;
  };
}

const ORNAMENT = `^[^${LETTERS}]{0,4}`;
const SET_OFF = joined("", `$| ?[^${LETTERS} ]|`, / (?:because|since|yet|so far|this session|here)\b/);
const STATE =
  /(?:running|live|pending|left|built|used|needed|decided|made|found|started|in flight|to (?:report|read|note|inherit))\b/;
const SUBJECT =
  /(?:live state|(?:new )?decisions?|gotchas|observations|skills|tools|mcps|files to read|pending work|conventions)/;
/** Each form needs its ending, as against "none of the tests pass" or "nothing retries a 502". */
const NONE = joined(
  "",
  ORNAMENT,
  /(?:there(?:'s| is| are| were| was) |you inherit |i (?:left|have|made|used) )?/,
  either(
    `(?:none|n/a|not applicable)(?=${SET_OFF.source}| (?:as|for|at|in|new|known|beyond|worth)\\b| (?:were |are )?${STATE.source})`,
    `nothing(?: else)?(?=${SET_OFF.source}| (?:else |new )?(?:(?:is|was) )?(?:still )?${STATE.source})`,
    `no (?=${SUBJECT.source}(?:${SET_OFF.source}| (?:were|was) ${STATE.source}))`,
    /no (?=[\w ,/-]{1,60} (?:is|are|was|were|left) (?:still )?running\b)/,
  ),
);
const NO_REASON = /\b(?:yet|so far|to report|here|because|tbd|n\/a|none)\b/g;

/** Whether some text says that there is nothing to report, and whether it says why. */
export function readNone(source: string): "reasoned" | "bare" | undefined {
  if (!/\bn(?:o|\/a)|_no/i.test(source.slice(0, 30))) return undefined;
  const text = fold(unmarked(source.slice(0, 400)));
  const opening = NONE.exec(text);
  if (!opening) return undefined;
  return hasWord(text.slice(opening[0].length).replace(NO_REASON, "")) ? "reasoned" : "bare";
}
