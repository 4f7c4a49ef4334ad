import { findCodeSpans } from "./inline.ts";
import { blank, matches, type Span, slice } from "./span.ts";
import { fold } from "./words.ts";

export interface Row extends Span {
  cells: Span[];
}

export interface Table extends Span {
  /** The header's cells, folded. */
  columns: string[];
  header: Row;
  rows: Row[];
  /** What `findColumn` has answered, since every row asks the same. */
  found: Map<string, number>;
}

const LONGEST_COLUMN_NAME = 200;
const PIPE = /(?<!\\)\|/g;

function isDelimiter(line: string): boolean {
  return /^[\s>|:-]+$/.test(line) && line.includes("|") && line.includes("-");
}

function splitCells(line: string, offset: number): Span[] {
  const first = line.search(/[^\s>]/);
  const last = line.trimEnd().length;
  const cells: Span[] = [];
  let start = first;
  for (const pipe of matches(line, PIPE)) {
    if (pipe.start > first) cells.push({ start: offset + start, end: offset + pipe.start });
    start = pipe.end;
  }
  if (start < last) cells.push({ start: offset + start, end: offset + last });
  return cells;
}

/** Markdown splits a cell at a pipe inside backticks. Its writer did not mean that, so this does not. */
function readRow(text: string, span: Span, width = 0): Row {
  const line = slice(text, span);
  const code = findCodeSpans(line, { start: 0, end: line.length });
  const cells = splitCells(blank(line, code, "x"), span.start);
  // Too few cells means that stray backticks in two cells were taken for a pair.
  return {
    start: span.start,
    end: span.end,
    cells: cells.length < width ? splitCells(line, span.start) : cells,
  };
}

/** The table that starts at `lines[index]`. Read from the text, it needs no GFM support in the parser. */
export function readTable(text: string, lines: Span[], index: number): Table | undefined {
  const [first, second] = [lines[index], lines[index + 1]];
  if (!first || !second || !isDelimiter(slice(text, second)) || !slice(text, first).includes("|")) {
    return undefined;
  }
  const header = readRow(text, first);
  const rows: Row[] = [];
  for (let at = index + 2; at < lines.length; at++) {
    const line = lines[at] as Span;
    if (!slice(text, line).includes("|")) break;
    rows.push(readRow(text, line, header.cells.length));
  }
  const columns = header.cells.map((cell) => fold(slice(text, cell).trim().slice(0, LONGEST_COLUMN_NAME)));
  return { start: first.start, end: (rows.at(-1) ?? second).end, columns, header, rows, found: new Map() };
}

/** The index of the first column whose heading matches, or -1. */
export function findColumn(table: Table, heading: RegExp): number {
  const known = table.found.get(heading.source);
  const index = known ?? table.columns.findIndex((column) => heading.test(column));
  table.found.set(heading.source, index);
  return index;
}

/** A cell's text. A row that stops short has empty cells. */
export function cellText(text: string, row: Row, column: number): string {
  const cell = row.cells[column];
  return cell ? slice(text, cell).trim() : "";
}
