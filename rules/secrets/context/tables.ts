import type { Detector, SecretSpan } from "../detector.ts";
import { matchAt, standsAt } from "../patterns.ts";
import { literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, NAME_KEYWORDS, readName } from "./names.ts";

const DELIMITER_ROW =
  /[ \t>]{0,12}\|?(?: {0,4}:?-{1,200}:? {0,4}\|){1,40}(?: {0,4}:?-{1,200}:?)?[ \t]{0,8}\r?\n/y;
/** A first look at the next line, far cheaper to compile than the whole row. */
const RULED_LINE = /\n[ \t>|:]{0,20}-[ :|-]/y;
const LONGEST_HEADER = 400;
const REST_OF_HEADER = new RegExp(`[^\\n]{0,${LONGEST_HEADER}}\\n${DELIMITER_ROW.source}`, "y");
const NEAR_BAR = /[^\n|]{0,60}\||(?<=\|[^\n|]{0,60})/y;
const START_OF_HEADER = /(?<=(?:^|\n)(?<cells>[^\n]{0,400}))/y;
const ROW = /[^\n]{1,2000}(?:\n|$)/y;
const BAR = /(?<!\\)\|/;
/** "Password (staging)" and "Senha do banco" name a password. */
const HEADER_REMARK = /\(.*|\s(?:for|de|del|do|da)\s.*/;

/** The cells of a markdown table's column, where its header names a secret. */
export const tableColumns: Detector = {
  keywords: NAME_KEYWORDS,
  find({ text, syntax, lineBreaks }, at) {
    if (syntax !== "prose" || lineBreaks.next(at) - at > LONGEST_HEADER) return undefined;
    if (!standsAt(RULED_LINE, text, lineBreaks.next(at)) || !standsAt(NEAR_BAR, text, at)) return undefined;
    const rest = matchAt(REST_OF_HEADER, text, at)?.[0];
    const before = rest && matchAt(START_OF_HEADER, text, at)?.groups?.cells;
    if (rest === undefined || before === undefined) return undefined;
    const column = before.split(BAR).length - 1;
    const header = (before + rest).split("\n", 1)[0]?.split(BAR)[column] ?? "";
    const reading = readName(header.replace(HEADER_REMARK, ""));
    if (!reading || (/^\W*pass\W*$/i.test(header) && !/user|login|mail/i.test(before))) return undefined;
    const spans: SecretSpan[] = [];
    for (const start of cellStarts(text, at + rest.length, column)) {
      const literal = literalAt(text, start);
      if (literal && bearsOut(reading, literal.value, "likely")) spans.push(spanOf(literal, kindOf(reading)));
    }
    return spans;
  },
  examples: [
    "| Role | Email | Password |\n|---|---|---|\n| admin | a@shop.test | {password} |",
    "Usuario | Contraseña\n--- | ---\nana | `{password}`",
    "| Service | API key (staging) |\r\n|:--|:--|\r\n| mail | not set |\r\n| maps | {alnum:32} |",
  ],
  lookAlikes: [
    "| User | Password |\n|---|---|\n| admin2024 | in the vault |\n| qa | `$QA_PASSWORD` |",
    "| Suite | Pass | Fail |\n|---|---|---|\n| unit | 120345 | 0 |",
    "| Secret name | Commit |\n|---|---|\n| db-2024 | {hex:40} |",
  ],
};

function* cellStarts(text: string, firstRow: number, column: number): Generator<number> {
  let at = firstRow;
  // Stopping at the next table's delimiter keeps any row from being read for two tables.
  while (!standsAt(DELIMITER_ROW, text, at)) {
    const row = matchAt(ROW, text, at)?.[0];
    if (!row?.includes("|")) return;
    const cells = row.split(BAR, column + 1);
    const cell = cells[column];
    if (cell !== undefined) yield at + cells.join("|").length - cell.trimStart().length;
    at += row.length;
  }
}
