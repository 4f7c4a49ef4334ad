import type { Nodes, Root } from "mdast";
import { linesOf, type Span, slice } from "./span.ts";
import { type Row, readTable, type Table } from "./tables.ts";
import { readTitle } from "./titles.ts";

export interface Heading extends Span {
  kind: "heading";
  depth: number;
  title: string;
}

/** One bullet or number of a list, its sub-lists included. */
export interface Entry extends Span {
  kind: "entry";
  ordered: boolean;
}

export interface RowBlock extends Row {
  kind: "row";
  table: Table;
}

interface TextBlock extends Span {
  kind: "paragraph" | "quote" | "code" | "lettered";
}

/** A top-level piece of the document. Lists and tables appear as their entries and rows. */
export type Block = Heading | Entry | RowBlock | TextBlock;

/** A run of inline text at any depth: a paragraph, a heading or a table row. */
interface Passage extends Span {
  quoted: boolean;
  /** The innermost list item that holds it. */
  entry: Span | undefined;
}

export interface Structure {
  blocks: Block[];
  passages: Passage[];
  tables: Table[];
  codeBlocks: Span[];
}

interface NodeVisit {
  node: Nodes;
  top: boolean;
  ordered: boolean;
  quoted: boolean;
  entry: Span | undefined;
}

const CHECKBOX = /^\[[ xX]\] $/;
const SETEXT_UNDERLINE = /\n[ >]*(?:-+|=+) *$/;

function spanOf(node: Nodes, text: string): Span {
  const start = node.position?.start.offset ?? 0;
  let end = Math.min(node.position?.end.offset ?? start, text.length);
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  return { start, end };
}

/** Splits running text into its tables and the paragraphs around them. */
function addText(structure: Structure, text: string, span: Span, { top, quoted, entry }: NodeVisit): void {
  const addParagraph = (start: number, end: number): void => {
    if (end <= start) return;
    structure.passages.push({ start, end, quoted, entry });
    if (top) structure.blocks.push({ kind: "paragraph", start, end });
  };
  const lines = slice(text, span).includes("|") ? linesOf(text, span) : [];
  let done = span.start;
  for (let index = 0; index < lines.length; index++) {
    const table = readTable(text, lines, index);
    if (!table) continue;
    addParagraph(done, table.start - 1);
    structure.tables.push(table);
    for (const { start, end } of [table.header, ...table.rows]) {
      structure.passages.push({ start, end, quoted, entry });
    }
    for (const { start, end, cells } of top ? table.rows : []) {
      structure.blocks.push({ kind: "row", start, end, cells, table });
    }
    done = table.end + 1;
    index += table.rows.length + 1;
  }
  addParagraph(done, span.end);
}

/** A `---` rule typed right under a paragraph makes it a heading, which its writer did not mean. */
function isUnderlinedProse(title: string, usesHashes: boolean): boolean {
  if (title.includes("\n")) return true;
  const { numbered, exact, titled } = readTitle(title);
  if (numbered !== undefined || exact) return false;
  return /[.|]$/.test(title) || (usesHashes && titled === undefined);
}

function addHeading(structure: Structure, text: string, visit: NodeVisit, usesHashes: boolean): void {
  const { node, top, quoted, entry } = visit;
  const span = spanOf(node, text);
  const source = slice(text, span);
  const underline = source.includes("\n") ? SETEXT_UNDERLINE.exec(source) : null;
  const title = (underline ? source.slice(0, underline.index) : source.replace(/^ *#+/, "")).trim();
  const depth = node.type === "heading" ? node.depth : 1;
  if (underline && depth === 2 && isUnderlinedProse(title, usesHashes)) {
    addText(structure, text, { start: span.start, end: span.start + underline.index }, visit);
    return;
  }
  const { start, end } = span;
  structure.passages.push({ start, end, quoted, entry });
  if (top) structure.blocks.push({ kind: "heading", start, end, depth, title });
}

/** The one walk of the tree. It is iterative, and stops above inline nodes. */
export function readStructure(tree: Root, text: string): Structure {
  const structure: Structure = { blocks: [], passages: [], tables: [], codeBlocks: [] };
  const usesHashes = /^## /m.test(text);
  const stack: NodeVisit[] = [{ node: tree, top: true, ordered: false, quoted: false, entry: undefined }];
  const descend = (children: Nodes[], { top, ordered, quoted, entry }: Omit<NodeVisit, "node">): void => {
    for (const node of children.toReversed()) stack.push({ node, top, ordered, quoted, entry });
  };
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { node, top, ordered, quoted, entry } = visit;
    const span = spanOf(node, text);
    const { start, end } = span;
    switch (node.type) {
      case "root":
        descend(node.children, visit);
        break;
      case "list":
        descend(node.children, { top, ordered: node.ordered === true, quoted, entry });
        break;
      case "listItem":
        if (top) structure.blocks.push({ kind: "entry", start, end, ordered });
        descend(node.children, { top: false, ordered, quoted, entry: span });
        break;
      case "blockquote":
        if (top) structure.blocks.push({ kind: "quote", start, end });
        descend(node.children, { top: false, ordered, quoted: true, entry });
        break;
      case "code":
        if (top) structure.blocks.push({ kind: "code", start, end });
        structure.codeBlocks.push(span);
        break;
      case "heading":
        addHeading(structure, text, visit, usesHashes);
        break;
      case "thematicBreak":
        break;
      default:
        // A parser with GFM leaves the checkbox out of a paragraph, and one without leaves it in.
        if (entry && CHECKBOX.test(text.slice(span.start, span.start + 4))) span.start += 4;
        addText(structure, text, span, visit);
    }
  }
  return structure;
}
