import type { Outline } from "./outline.ts";
import { matches, type Span, spanAt, within } from "./span.ts";
import { cellText } from "./tables.ts";
import { either, fold, joined } from "./words.ts";

/** `Harness: Codex`, a row of a two-column table, or a column of a wider one. */
export interface Field extends Span {
  /** Folded. Several keys may share a value: `Harness / worktree: Codex / …`. */
  keys: string[];
  value: string;
}

const KEY = joined(
  "",
  either(
    /harness|agent|runtime|tool|model|owner|branch|repo(?:sitory)?|delegated|reserved/,
    /(?:git )?work-?tree(?: path)?|checkout|cwd|working (?:dir(?:ectory)?|tree|copy)/,
    /session(?:[ _-](?:label|name|id))?|label|push(?:[ _-](?:policy|rules?)|es|ing)?/,
  ),
);
const LONE_KEY = joined("", "^", KEY, "$");
const BETWEEN_KEYS = /[*_]{0,2}(?: ?[/,&·] ?(?:and )?| and )[*_]{0,2}/;
/** A heading, a bold line or a bullet that holds only the key. */
const ALONE_ON_ITS_LINE = String.raw`(?= {0,3}\n)(?<=\n *(?:#{1,6} |[-*+] |(?=[*_]))[*_]{0,2}\k<keys>[*_]{0,2})`;
/** A key that opens its line, with its value in an aligned column. */
const ALIGNED = String.raw`(?<=\n {0,8}\k<keys>)(?: {2,40}|\t{1,5})(?=\S)`;
const KEYS = joined(
  "gi",
  /(?<![\w/.$-])_{0,2}/,
  `(?<keys>${KEY.source}(?:${BETWEEN_KEYS.source}${KEY.source}){0,5})`,
  /(?: \([^()\n]{1,60}\))?[*_]{0,2}/,
  either(
    / ?[:=→]|\n:| ?\.{2,40} | (?:[—–-]|[-=]>) | {1,40}\||\||\.(?=\*\*)|(?<=\*\*) /,
    ALONE_ON_ITS_LINE,
    ALIGNED,
  ),
  /[*_]{0,2}/,
);
const VALUE_END = /\n\s*\n|\n\s*(?:[-*+]|\d+[.)]) |\n#|\||\n[*\w ]{2,30}:/;
const ANOTHER_SUBJECT = /^#|^[*\w ]{2,30}:(?![\\/])/;

function valueAfter({ text, prose, passages, codeBlocks }: Outline, start: number, limit: number): string {
  const rest = (spanAt(codeBlocks, start) ? text : prose).slice(start, limit);
  const end = start + (VALUE_END.exec(rest)?.index ?? rest.length);
  const value = text.slice(start, end).trim();
  if (value !== "" || text[end] === "|") return value;
  // The value may stand under its key: as a nested list, or as the next block where the key is in no list.
  const [next] = within(passages, { start, end: limit });
  if (!next) return value;
  const below = text.slice(next.start, Math.min(next.end, limit));
  const isNested = /\n {2,}[-*+\d.]+ +$/.test(text.slice(start, next.start));
  const follows = !spanAt(passages, start - 1)?.entry && !ANOTHER_SUBJECT.test(below);
  return isNested || follows ? below : value;
}

function keysOf(text: string): string[] {
  return fold(text).split(/ ?[/,&·] ?(?:and )?| and /);
}

/** The fields in `range` that say who works where, and with what authority. */
export function readFields(outline: Outline, range: Span): Field[] {
  const { text } = outline;
  const wide = within(outline.tables, range).filter(
    ({ columns }) => columns.filter((column) => LONE_KEY.test(column)).length > 1,
  );
  const columns = wide.flatMap(({ columns: names, rows: [row], start, end }) =>
    names.map((name, index) => ({
      start,
      end,
      keys: keysOf(name),
      value: row ? cellText(text, row, index) : "",
    })),
  );
  const headers = wide.map(({ header }) => header);
  const found = matches(text, KEYS, range).filter(({ start }, index, all) => {
    // In "Push policy: branch: yes", the second key is part of the first one's value.
    const opensAValue = start - (all[index - 1]?.end ?? -2) <= 1 && text[start - 1] !== "\n";
    return !opensAValue && !spanAt(headers, start);
  });
  const inline = found.map(({ start, end, groups }, index) => ({
    start,
    end,
    keys: keysOf(groups.keys ?? ""),
    value: valueAfter(outline, end, Math.min(found[index + 1]?.start ?? range.end, end + 1000)),
  }));
  return [...inline, ...columns];
}
