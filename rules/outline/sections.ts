import type { Contract, SectionTerms } from "../contract.ts";
import type { Block, Heading } from "./blocks.ts";
import { type Item, readItems, readNone } from "./items.ts";
import { type Span, slice } from "./span.ts";
import { opensPartOf, readTitle, type TitleReading } from "./titles.ts";
import { hasWord, unmarked } from "./words.ts";

/** What stands under a heading, subheadings included. The span leaves the heading out. */
export interface Section extends Span {
  heading: Heading;
  blocks: Block[];
  /** Its items, but for those that only say `none`. */
  items: Item[];
  content: "filled" | "empty" | "none" | "none without a reason";
}

export interface ContractSection extends Section {
  /** What the contract asks of it, and where it comes in the contract, from 0. */
  terms: SectionTerms;
  number: number;
}

interface Candidate extends TitleReading {
  index: number;
  heading: Heading;
  number: number;
  /** Whether a heading of its depth has the number before or after its own, as numbered subheadings do. */
  inSeries: boolean;
}

function readContent(blocks: Block[], items: Item[], text: string): Section["content"] {
  const written = blocks.filter(
    (block) =>
      block.kind !== "heading" &&
      hasWord(unmarked(slice(text, block)).replace(/^\W{0,3}(?:tbd|todo)\b/i, "")),
  );
  if (written.length === 0) return "empty";
  const statements = written.filter(({ kind }) => kind !== "quote");
  const first = statements[0] ?? written[0];
  const none = first && readNone(slice(text, first));
  if (!none || items.some(({ kind }) => kind !== "paragraph" && first.kind !== "paragraph")) return "filled";
  if (none === "bare") return statements.length > 1 ? "none" : "none without a reason";
  return items.some(({ kind }) => kind !== "paragraph") ? "filled" : "none";
}

/** The section under `blocks[index]`. By default it ends at a heading as shallow as its own. */
export function readSection(
  blocks: Block[],
  index: number,
  text: string,
  endsAt = (next: Heading, own: Heading): boolean => next.depth <= own.depth,
): Section {
  const heading = blocks[index] as Heading;
  let last = index + 1;
  for (; last < blocks.length; last++) {
    const block = blocks[last] as Block;
    if (block.kind === "heading" && endsAt(block, heading)) break;
  }
  const own = blocks.slice(index + 1, last);
  const items = readItems(own, text).filter((item) => !readNone(slice(text, item)));
  const end = blocks[last]?.start ?? text.length;
  return { start: heading.end, end, heading, blocks: own, items, content: readContent(own, items, text) };
}

function findCandidates(blocks: Block[], contract: Contract): Candidate[] {
  const found: Candidate[] = [];
  for (const [index, heading] of blocks.entries()) {
    if (heading.kind !== "heading") continue;
    const reading = readTitle(heading.title, contract);
    const number = reading.exact ? reading.titled : (reading.numbered ?? reading.titled);
    if (number !== undefined) found.push({ index, heading, number, inSeries: false, ...reading });
  }
  const numbered = new Set(found.map(({ heading, numbered }) => `${heading.depth} ${numbered}`));
  for (const each of found) {
    each.inSeries = [-1, 1].some((step) => numbered.has(`${each.heading.depth} ${each.number + step}`));
  }
  // "1. Summary" and "2. Risks" are no translated titles: a number counts only in a file shaped like the contract.
  const titled = found.filter(({ titled, signed }) => titled !== undefined || signed);
  return titled.length >= 3 || new Set(found.map(({ number }) => number)).size >= 7 ? found : titled;
}

/** The heading depth at which most of the contract's sections stand. Deeper headings are their subheadings. */
function sectionDepth(candidates: Candidate[]): number {
  const scores = [1, 2, 3, 4, 5, 6].map((depth) => {
    const level = candidates.filter(({ heading }) => heading.depth === depth);
    const titles = level.filter(({ titled }) => titled !== undefined);
    return new Set(level.map(({ number }) => number)).size + new Set(titles.map(({ number }) => number)).size;
  });
  return scores.indexOf(Math.max(...scores)) + 1;
}

/** How surely a heading opens its section: 3 beyond doubt, 0 not at all. */
function certainty(candidate: Candidate, depth: number): number {
  const { numbered, titled, exact, signed, heading, index, inSeries } = candidate;
  const atDepth = heading.depth === depth;
  if (numbered === titled && (atDepth || exact)) return 3;
  if (atDepth && (exact || signed)) return 3;
  if (numbered === titled || (atDepth && numbered !== undefined)) return 2;
  const isStray = index > 0 && (numbered === undefined ? heading.depth < depth : !inSeries);
  return atDepth || exact || signed || isStray ? 1 : 0;
}

/** Every heading that opens one of a contract's sections, in the file's order, repeats included. */
export function readContractSections(blocks: Block[], text: string, contract: Contract): ContractSection[] {
  const candidates = findCandidates(blocks, contract);
  const depth = sectionDepth(candidates);
  const best = new Map<number, Candidate>();
  for (const candidate of candidates) {
    const rival = best.get(candidate.number);
    if (certainty(candidate, depth) > (rival ? certainty(rival, depth) : 0)) {
      best.set(candidate.number, candidate);
    }
  }
  const chosen = candidates.filter((candidate) => {
    const winner = best.get(candidate.number);
    const isRepeat = certainty(candidate, depth) === 3 || candidate.heading.title === winner?.heading.title;
    return candidate === winner || isRepeat;
  });
  const stops = new Set<Block>(chosen.map(({ heading }) => heading));
  return chosen.map(({ index, number }) => {
    const terms = contract.sections[number] as SectionTerms;
    const endsAt = (next: Heading, own: Heading): boolean =>
      stops.has(next) || (next.depth <= own.depth && !opensPartOf(terms, next.title));
    return { number, terms, ...readSection(blocks, index, text, endsAt) };
  });
}
