import type { Root } from "mdast";
import { CAPTURE_CONTRACT, type Contract, type SectionNumber } from "../contract.ts";
import { type Block, type Heading, readStructure, type Structure } from "./blocks.ts";
import { type CodeSpan, findCodeSpans, findLinks, type Link } from "./inline.ts";
import { splitLettered } from "./lettered.ts";
import { type ContractSection, readContractSections, readSection, type Section } from "./sections.ts";
import type { PreparedSource } from "./source.ts";
import { blank, byStart, type Span, slice, spanAt } from "./span.ts";
import { fold, hasWord } from "./words.ts";

/** A handoff as the rules read it. Its three texts have the same length, so offsets fit them all. */
export interface Outline extends Structure {
  /** The file as it was written. */
  source: string;
  /** The body: no front matter, comments or stamp, and only plain spaces, quotes and line ends. */
  text: string;
  /** The body with its code overwritten by `CODE`. */
  prose: string;
  frontMatter: Span | undefined;
  comments: Span[];
  codeSpans: CodeSpan[];
  links: Link[];
  headings: Heading[];
  /** A team's own, or else the capture contract. */
  contract: Contract;
  /** The contract's sections in the file's order, repeats included. */
  sections: ContractSection[];
  /** What each `perOutline` reader has returned. */
  readings: Map<unknown, unknown>;
}

/** Stands for each character of code in `prose`. It is neither a letter nor a space. */
const CODE = "\u00a4";

function findComments(prose: string): Span[] {
  const comments: Span[] = [];
  for (let start = prose.indexOf("<!--"); start >= 0; ) {
    const close = prose.indexOf("-->", start + 2);
    if (close < 0) break;
    comments.push({ start, end: close + 3 });
    start = prose.indexOf("<!--", close);
  }
  return comments;
}

/** A block without the comments at its head, or nothing if it was all comment. */
function uncommented(block: Block, text: string): Block | undefined {
  const lead = slice(text, block).search(/\S/);
  if (lead < 0) return undefined;
  return lead === 0 ? block : { ...block, start: block.start + lead };
}

/** `tree` must be the parse of `source.markdown`. */
export function buildOutline(source: PreparedSource, tree: Root, contract = CAPTURE_CONTRACT): Outline {
  const commented = source.markdown.replaceAll("\r", " ").replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const structure = readStructure(tree, commented);
  const allCode: CodeSpan[] = [];
  for (const passage of structure.passages) {
    for (const code of findCodeSpans(commented, passage)) allCode.push(code);
  }
  const coded = blank(commented, [...structure.codeBlocks, ...allCode].sort(byStart), CODE);
  const comments = findComments(coded);
  const text = blank(commented, comments);
  const prose = blank(coded, comments);
  const blocks = splitLettered(
    structure.blocks.map((block) => uncommented(block, text)).filter((block) => block !== undefined),
    prose,
  );
  return {
    passages: structure.passages,
    tables: structure.tables,
    codeBlocks: structure.codeBlocks,
    source: source.original,
    text,
    prose,
    frontMatter: source.frontMatter,
    comments,
    blocks,
    codeSpans: allCode.filter(({ start }) => !spanAt(comments, start)),
    links: findLinks(prose),
    headings: blocks.filter((block) => block.kind === "heading"),
    contract,
    sections: readContractSections(blocks, text, contract),
    readings: new Map(),
  };
}

/** Makes a reader do its work once for each outline, however many rules ask. */
export function perOutline<T>(read: (outline: Outline) => T): (outline: Outline) => T {
  // Not a WeakMap: its entries outlast the quick collections, and memory then grows with the number of files.
  return (outline) => {
    if (!outline.readings.has(read)) outline.readings.set(read, read(outline));
    return outline.readings.get(read) as T;
  };
}

/** Some words of `text` with their curly quotes back, as a path needs them. */
export function asWritten({ text, source }: Outline, words: string): string {
  const start = /['"]/.test(words) ? text.indexOf(words) : -1;
  return start < 0 ? words : source.slice(start, start + words.length);
}

/** A section of the capture contract, or the one that takes its rule in a team's own. */
export function contractSection(outline: Outline, number: SectionNumber): ContractSection | undefined {
  return outline.sections.find(({ terms }) => terms.roles.includes(number));
}

const headingTitles = perOutline(({ blocks }) =>
  blocks.map((block) => (block.kind === "heading" ? fold(block.title) : "")),
);

/** The section whose folded title matches. A later heading wins over the document's own title. */
export function titledSection(outline: Outline, title: RegExp): Section | undefined {
  const found = headingTitles(outline).flatMap((each, index) => (each && title.test(each) ? [index] : []));
  const index = found.find((each) => each > 0) ?? found[0];
  return index === undefined ? undefined : readSection(outline.blocks, index, outline.text);
}

// A handoff written wholly as front matter is unusual, but it is not empty.
const FRONT_MATTER_THAT_IS_A_BODY = 300;

/** Whether the file holds nothing but headings, comments and metadata. */
export const hasEmptyBody = perOutline(
  ({ blocks, sections, frontMatter, text }) =>
    sections.length < 2 &&
    (frontMatter?.end ?? 0) < FRONT_MATTER_THAT_IS_A_BODY &&
    !blocks.some((block) => block.kind !== "heading" && hasWord(slice(text, block))),
);
