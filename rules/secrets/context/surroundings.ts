import type { ScannedText } from "../detector.ts";

const NAME_REACH = 60;
const COMMENT_START = /^\s*(?:\/\/(?!\/)|\/\*|#|--\s)|\s(?:\/\/|#)\s/;
const BEYOND_WORDS = /[\d"`“‘«!@$%^&+=~]|\w[#*?]|\s'|[a-z][A-Z]/;
const LEAD_LENGTH = 160;

/** What a doc comment assigns is an illustration. */
export const DOC_COMMENT = /^\s*(?:\*|\/\/\/|>>>) /;

/** The part of the line before an offset, as far back as any detector cares. */
export function leadOf(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - LEAD_LENGTH), at);
  // Searching forwards is many times faster, and settles it on a minified line.
  return before.includes("\n") ? before.slice(before.lastIndexOf("\n") + 1) : before;
}

/** A Latin letter, a digit, `_` or `-`. */
function isNameCharacter(code: number): boolean {
  const lower = code | 32;
  return (
    (lower >= 97 && lower <= 122) ||
    (code >= 48 && code <= 57) ||
    code === 95 ||
    code === 45 ||
    (code >= 192 && code <= 255)
  );
}

/** Where the name that holds a keyword ends. */
export function nameEnd(text: string, at: number): number {
  let end = at + 1;
  while (end <= at + NAME_REACH && isNameCharacter(text.charCodeAt(end))) end++;
  return end;
}

/** Where the name that holds a keyword starts. */
export function nameStart(text: string, at: number): number {
  let start = at + 1;
  while (start > at + 1 - NAME_REACH && isNameCharacter(text.charCodeAt(start - 1))) start--;
  // In a string, the `n` of a line break is no part of the name after it.
  return text[start - 1] === "\\" && text[start] === "n" ? start + 1 : start;
}

/** Whether sentences and bare values may stand here: in code, only in a comment of more than plain words. */
export function allowsProse({ text, syntax, lineBreaks }: ScannedText, at: number): boolean {
  if (syntax !== "code") return true;
  const lead = leadOf(text, at);
  const mayBeComment = lead.includes("/") || lead.includes("#") || lead.includes("--");
  if (!mayBeComment || !COMMENT_START.test(lead)) return false;
  return BEYOND_WORDS.test(lead + text.slice(at, Math.min(lineBreaks.next(at), at + LEAD_LENGTH)));
}
