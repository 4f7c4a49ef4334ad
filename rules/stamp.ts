import { createHash } from "node:crypto";
import { withoutLayout } from "./stamp-layout.ts";
import type { Stamp } from "./stamp-schema.ts";

export const STAMP_OPENING = "<!-- handoff-guard:stamp";
const CLOSING = "-->";

/** A stamp as it lies in the text. `stamp-schema.ts` says whether its JSON is sound. */
interface StampBlock {
  /** Offsets of the whole comment. */
  readonly start: number;
  readonly end: number;
  /** Undefined when the comment is never closed, or does not hold JSON. */
  readonly json: unknown;
}

/** The last stamp comment that starts a line outside a code fence. */
export function findStamp(text: string): StampBlock | undefined {
  const start = unquotedLines(text, STAMP_OPENING).at(-1);
  return start === undefined ? undefined : stampAt(text, start, text.length);
}

/** The text without its stamp. */
export function bodyOf(text: string): string {
  const stamp = findStamp(text);
  return stamp ? text.slice(0, stamp.start) + text.slice(stamp.end) : text;
}

/** The text with no stamp at all, sound or not. */
export function withoutStamps(text: string): string {
  const starts = unquotedLines(text, STAMP_OPENING);
  const pieces = starts.map((start, index) => {
    const next = starts[index + 1] ?? text.length;
    return text.slice(stampAt(text, start, next).end, next);
  });
  return text.slice(0, starts[0]) + pieces.join("");
}

/** Line ends, and blank space at the end of a line or the text, are left out, since git and editors change them unasked. */
export function hashBody(body: string): string {
  const lines = body.trimEnd().split(/\r\n?|\n/);
  return createHash("sha256")
    .update(lines.map((line) => line.trimEnd()).join("\n"))
    .digest("hex");
}

/** Whether the text is no longer the one that was stamped. Where the stamp allows, layout does not count. */
export function isEdited(text: string, stamp: Pick<Stamp, "body" | "words">): boolean {
  const body = bodyOf(text);
  return hashBody(body) !== stamp.body && (stamp.words === undefined || hashWords(body) !== stamp.words);
}

export function hashWords(body: string): string {
  return createHash("sha256").update(withoutLayout(body)).digest("hex");
}

/** The body, then its stamp on one line. */
export function withStamp(body: string, stamp: Stamp): string {
  return `${body.trimEnd()}\n\n${STAMP_OPENING} ${inertJson(stamp)} ${CLOSING}\n`;
}

/** Where lines start with `opening`, but for examples: those in a code fence that is closed after them. */
export function unquotedLines(text: string, opening: string): number[] {
  if (!text.includes(opening)) return [];
  const starts: number[] = [];
  let fence: { marks: string; startsBefore: number } | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (line.startsWith(opening)) starts.push(index);
    const [whole = "", marks] = /^ {0,3}(`{3,}|~{3,})/.exec(line) ?? [];
    if (marks === undefined) continue;
    const info = line.slice(whole.length).trim();
    if (fence === undefined) {
      if (marks.startsWith("~") || !info.includes("`")) fence = { marks, startsBefore: starts.length };
    } else if (info === "" && marks.startsWith(fence.marks)) {
      starts.length = fence.startsBefore;
      fence = undefined;
    }
  }
  return starts;
}

/** A damaged stamp ends with its line, so that it cannot take the author's text with it. */
function stampAt(text: string, start: number, limit: number): StampBlock {
  const rest = text.slice(start, limit);
  const closing = rest.indexOf(CLOSING);
  const closed = closing === -1 ? rest : rest.slice(0, closing + CLOSING.length);
  const json = closing === -1 ? undefined : parseJson(rest.slice(STAMP_OPENING.length, closing));
  const lineEnd = json === undefined ? closed.search(/[\r\n]/) : -1;
  return { start, end: start + (lineEnd === -1 ? closed.length : lineEnd), json };
}

/** JSON in which no file name can close the comment, open markup or steer a terminal. */
function inertJson(value: object): string {
  return JSON.stringify(value).replace(/[<>`\p{Cc}\p{Cf}\u2028\u2029]/gu, (char) =>
    char.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
