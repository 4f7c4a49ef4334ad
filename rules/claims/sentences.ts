import { type Outline, perOutline } from "../outline/outline.ts";
import { firstFrom, linesOf, type Span, slice, spanAt, within } from "../outline/span.ts";
import type { Row, Table } from "../outline/tables.ts";
import { PAST_TIME, UNREAL } from "./frames.ts";
import { readTokens, type Token } from "./tokens.ts";

/** A paragraph, list item, table row or line of front matter, with what it stands under. */
export interface Paragraph extends Span {
  readonly sentences: readonly (readonly Token[])[];
  /** The words of the heading above it, unless that is the title. */
  readonly heading: string;
  /** The words of the line that introduces its list, of the item that holds it, or of its table's header. */
  readonly lead: string;
  /** It is a block quotation, or one of a table's many like rows. It may not be about this checkout, now. */
  readonly isAside: boolean;
  readonly isRow?: boolean;
}

/** A row that starts so is a field, and a column that is headed so gives its cells their meaning. */
const GIT_KEY =
  /^(?:(?:current|git|latest|last) )?(?:branch|head|commit|sha|(?:un)?pushed|merged|on (?:origin|remote)|(?:working |work ?)?tree|clean|dirty|uncommitted|repo\w*)(?: \?)?$/;
/** Of a heading, an introduction or a column's name, which are read again for all that stands under them. */
const LONGEST_LEAD = 40;
const ANSWER = /^(?:yes|no|not yet|true|false)$/;
const FIELD_LINE = /\n(?=[ >]*(?:\*\*|[A-Z][\w ]{1,24}[*_]*: ))/g;
const UNCHECKED_BOX = /\[ \] $/;
const FRONT_MATTER_FIELD = /^(?:git[_-]|current[_-])?(?:branch|commit|head|repo(?:sitory)?): /;

export function wordsOf(tokens: readonly Token[]): string {
  return tokens.map(({ word }) => word).join(" ");
}

function tokensIn({ text, prose, codeSpans }: Outline, range: Span): Token[] {
  return readTokens(text, prose, range, within(codeSpans, range));
}

function mark(word: string, { start }: Span): Token {
  return { start, end: start, text: word, word };
}

/** A line that opens with a key starts a sentence, although no full stop came before it. */
function sentencesIn(outline: Outline, range: Span): Token[][] {
  const breaks = [...slice(outline.prose, range).matchAll(FIELD_LINE)].map(
    ({ index }) => range.start + index,
  );
  const sentences: Token[][] = [];
  for (const [at, start] of [range.start, ...breaks].entries()) {
    sentences.push([]);
    for (const token of tokensIn(outline, { start, end: breaks[at] ?? range.end })) {
      // A lone row of a table is a field too.
      if (
        token.text === "|" &&
        outline.text[start] === "|" &&
        !sentences.at(-1)?.some(({ word }) => word === ":")
      )
        sentences.at(-1)?.push(...(token.start > start ? [mark(":", token)] : []));
      else if (!/^[.!]$/.test(token.word)) sentences.at(-1)?.push(token);
      if (/^[.!?]$/.test(token.word)) sentences.push([]);
    }
  }
  return sentences.filter((tokens) => tokens.length > 0);
}

function setsFrame(header: readonly Token[]): boolean {
  return UNREAL.test(wordsOf(header)) || PAST_TIME.test(wordsOf(header));
}

function cellsOf(outline: Outline, { cells }: Row): Token[][] {
  return cells.map((cell) => tokensIn(outline, cell).filter(({ word }) => !/^[.?:]$/.test(word)));
}

function isKey(tokens: readonly Token[] = []): boolean {
  return GIT_KEY.test(wordsOf(tokens));
}

interface ColumnKeys {
  readonly keys: readonly (readonly Token[])[];
  readonly gitKeys: number;
}

function readColumnKeys(outline: Outline, { header }: Table): ColumnKeys {
  const keys = cellsOf(outline, header).map((key) => key.slice(0, LONGEST_LEAD));
  return { keys, gitKeys: keys.filter(isKey).length };
}

/** A row as one sentence: `Branch: main`, or else `Commit: a1b2c3d; Pushed: yes` with the header's keys. */
function readRow(
  outline: Outline,
  table: Table,
  { keys, gitKeys }: ColumnKeys,
  row: Row,
): Pick<Paragraph, "sentences" | "lead" | "isAside"> {
  const cells = cellsOf(outline, row);
  const hasColumns = !isKey(cells[0]) && gitKeys > 0;
  const sentence = cells.flatMap((cell, at) => {
    const key = keys[at];
    // An answer belongs to its own column, and a header such as "Goal" or "Before" frames its cell.
    const isKeyed =
      key && (isKey(key) ? /\w/.test(wordsOf(cell)) : ANSWER.test(wordsOf(cell)) || setsFrame(key));
    if (hasColumns) return [...(isKeyed ? [...key, mark(":", row)] : []), ...cell, mark(",", row)];
    return [...cell, mark(at === 0 ? ":" : ",", row)];
  });
  const isCompared = !hasColumns && keys.length > 2;
  return {
    sentences: [sentence],
    lead: hasColumns || keys.length !== 2 ? "" : wordsOf(keys[1] ?? []).replace(/^(?:value|details?)$/, ""),
    isAside: hasColumns ? table.rows.length > 1 || gitKeys < 2 : isCompared,
  };
}

function frontMatterFields({ source, frontMatter }: Outline): Paragraph[] {
  const text = source.slice(0, frontMatter?.end ?? 0).replace(/["']/g, " ");
  return linesOf(text, { start: 0, end: text.length })
    .filter((line) => FRONT_MATTER_FIELD.test(slice(text, line)))
    .map((line) => {
      const [key, ...rest] = readTokens(text, text, line, []);
      const word = key?.word.replace(/^\w+[_-]/, "").replace("commit", "head") ?? "";
      return { ...line, sentences: [[mark(word, line), ...rest]], heading: "", lead: "", isAside: false };
    });
}

/** All the running text, in order. An unticked box is a plan, and code blocks are quotations: neither is here. */
export const readParagraphs = perOutline((outline): Paragraph[] => {
  const { text, passages, headings, tables } = outline;
  const paragraphs = frontMatterFields(outline);
  const headers = new Map(tables.map((table) => [table, readColumnKeys(outline, table)]));
  let heading = "";
  let introduction = "";
  let holders: { entry: Span; words: string }[] = [];
  for (const passage of passages) {
    const { start, end, entry, quoted } = passage;
    const title = spanAt(headings, start);
    if (title) {
      heading =
        title === headings[0] && title.depth === 1
          ? ""
          : wordsOf(tokensIn(outline, title).slice(0, LONGEST_LEAD));
      [introduction, holders] = ["", []];
      continue;
    }
    holders = holders.filter((holder) => start < holder.entry.end);
    const lead = [introduction, ...holders.map(({ words }) => words)].filter(Boolean).join(" : ");
    const table = spanAt(tables, start);
    const row = table?.rows[firstFrom(table.rows, start)];
    if (table) {
      const read =
        row?.start === start ? readRow(outline, table, headers.get(table) as ColumnKeys, row) : undefined;
      if (read)
        paragraphs.push({ start, end, heading, ...read, isRow: true, lead: `${lead} ${read.lead}`.trim() });
      continue;
    }
    const sentences = sentencesIn(outline, passage);
    const isPlanned = UNCHECKED_BOX.test(text.slice(Math.max(0, start - 4), start));
    if (!isPlanned)
      paragraphs.push({ start, end, sentences, heading, lead, isAside: quoted && heading !== "" });
    const words = wordsOf(sentences.at(-1)?.slice(0, LONGEST_LEAD) ?? []);
    const introduces = /:[*_]{0,2}$|^\*\*[^*]+\*\*$/.test(slice(text, passage).slice(-200));
    if (entry && holders.length < 8) holders.push({ entry, words: isPlanned ? "todo" : words });
    else if (!entry) introduction = introduces ? words : "";
  }
  return paragraphs;
});
