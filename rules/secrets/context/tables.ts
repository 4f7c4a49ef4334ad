import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { endOfMatch, matchAt, standsAt } from "../patterns.ts";
import { literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, NAME_KEYWORDS, readName } from "./names.ts";
import { isPairedPassword } from "./pairs.ts";
import { RIVAL } from "./rivals.ts";
import { leadOf } from "./surroundings.ts";

const DELIMITER_ROW =
  /[ \t>]{0,12}\|?(?: {0,4}:?-{1,200}:? {0,4}\|){1,40}(?: {0,4}:?-{1,200}:?)?[ \t]{0,8}\r?\n/y;
/** A first look at the next line, far cheaper to compile than the whole row. */
const RULED_LINE = /\n[ \t>|:]{0,20}-[ :|-]/y;
const LONGEST_HEADER = 400;
const TABLE_REACH = 4000;
const REST_OF_HEADER = new RegExp(`[^\\n]{0,${LONGEST_HEADER}}\\n${DELIMITER_ROW.source}`, "y");
const NEAR_BAR = /[^\n|]{0,60}\||(?<=\|[^\n|]{0,60})/y;
const START_OF_HEADER = /(?<=(?:^|\n)(?<cells>[^\n]{0,400}))/y;
const ROW = /[^\n]{1,2000}(?:\n|$)/y;
const BAR = /(?<!\\)\|/;
/** "Password (staging)" and "Senha do banco" name a password. */
const HEADER_REMARK = /\(.*|\s(?:for|de|del|do|da)\s.*/;
/** Such a column holds a user and a password in each cell. */
const LOGIN_HEADER = /\b(?:logins?|cred(?:s|en[tc]ia\w+)|user(?:name)? ?\/ ?pass\w*)\W*$/i;
/** A CI service keeps ids among its secrets. */
const NAMES_AN_ID = /_ID`? *\| *$/;
const USER_IN_CELL = /`?[\w.@+-]{1,80}`?(?: \/ |:(?!\/))/y;

/** The secrets in the column whose header stands at an offset. `name` is the header in English, where it is not. */
export function columnSecrets(
  { text, syntax, lineBreaks }: ScannedText,
  at: number,
  name?: string,
): SecretSpan[] | undefined {
  if (syntax !== "prose" || lineBreaks.next(at) - at > LONGEST_HEADER) return undefined;
  if (!standsAt(RULED_LINE, text, lineBreaks.next(at)) || !standsAt(NEAR_BAR, text, at)) return undefined;
  const rest = matchAt(REST_OF_HEADER, text, at)?.[0];
  const before = rest && matchAt(START_OF_HEADER, text, at)?.groups?.cells;
  if (rest === undefined || before === undefined) return undefined;
  const column = before.split(BAR).length - 1;
  const headers = (before + rest).split("\n", 1)[0]?.split(BAR) ?? [];
  const header = name ?? headers[column]?.replace(HEADER_REMARK, "") ?? "";
  const isLogin = LOGIN_HEADER.test(header);
  const reading = readName(/^\W*key\W*$/i.test(header) && before.includes("|", 1) ? "vendor key" : header);
  if (!(reading || isLogin) || (/^\W*pass\W*$/i.test(header) && !/user|login|mail|account/i.test(before)))
    return undefined;
  // Under "Secret | Value", the first column holds only names.
  const valueColumn = headers.findIndex((each, index) => index > column && /^\W*value\W*$/i.test(each));
  return [...cellStarts(text, at + rest.length, Math.max(column, valueColumn))].flatMap((start) => {
    const afterUser = isLogin ? endOfMatch(USER_IN_CELL, text, start) : undefined;
    const literal = literalAt(text, afterUser ?? start);
    if (!literal || (valueColumn > column && NAMES_AN_ID.test(leadOf(text, start)))) return [];
    if (afterUser !== undefined) return isPairedPassword(literal.value) ? spanOf(literal, "password") : [];
    return reading && bearsOut(reading, literal.value, "likely") ? spanOf(literal, kindOf(reading)) : [];
  });
}

/** The cells of a markdown table's column, where its header names a secret. */
export const tableColumns: Detector = {
  keywords: [...NAME_KEYWORDS, "login"],
  find: (source, at) => columnSecrets(source, at),
  examples: [
    "| Role | Email | Password |\n|---|---|---|\n| admin | a@shop.test | {password} |",
    "| Service | Login |\n|---|---|\n| Grafana | viewer / {password} |",
    "Usuario | Contraseña\n--- | ---\nana | `{password}`",
    "| Service | API key (staging) |\r\n|:--|:--|\r\n| mail | not set |\r\n| maps | {alnum:32} |",
  ],
  lookAlikes: [
    "| User | Password |\n|---|---|\n| admin2024 | in the vault |\n| qa | `$QA_PASSWORD` |",
    "| Suite | Pass | Fail |\n|---|---|---|\n| unit | 120345 | 0 |",
    "| Change | Commit |\n|---|---|\n| Add a login | {hex:12} |\n| Rotate session secret | {hex:12} |",
    "| Secret | Value |\n|---|---|\n| `FLOW_ID` | `{alnum:16}` |",
    "| Secret name | Commit |\n|---|---|\n| db-2024 | {hex:40} |",
  ],
};

/** Whether a value stands under a header such as "Commit" or "Request id", which says more than the words in its row. */
export function isInRivalColumn({ text, syntax }: ScannedText, { start }: SecretSpan): boolean {
  const lead = syntax !== "prose" ? "" : leadOf(text, start);
  if (!/^\s*\|.*\| *`?$/.test(lead)) return false;
  const above = text.slice(Math.max(0, start - TABLE_REACH), start).split("\n");
  const ruled = above.findLastIndex((line) => !line.includes("|") || standsAt(DELIMITER_ROW, `${line}\n`, 0));
  const header = above[ruled]?.includes("|")
    ? above[ruled - 1]?.split(BAR)[lead.split(BAR).length - 1]
    : undefined;
  return header !== undefined && RIVAL.test(header) && !readName(header);
}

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
