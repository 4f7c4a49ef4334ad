import { Failure } from "../system/failure.ts";
import { type DecodedText, decodeText } from "../system/text.ts";

export const MAX_HANDOFF_BYTES = 1024 * 1024;
const MAX_NESTING = 100;

export function tooLargeToLint(name: string): Failure {
  return new Failure(
    `${name} is over the limit of 1 MiB for a handoff. Cite long material by its path instead.`,
  );
}

/** The text of a handoff, however it was saved. A binary or oversized file is a failure. */
export function decodeHandoff(name: string, bytes: Uint8Array): DecodedText {
  if (bytes.length > MAX_HANDOFF_BYTES) throw tooLargeToLint(name);
  const decoded = decodeText(bytes);
  if (!decoded) throw new Failure(`${name} is a binary file, not a markdown handoff.`);
  return decoded;
}

const LINE_OPENING = /^(?: {0,3}(?<fence>```|~~~)|[ \t>*+\d.)-]+)/gm;
/** Each level takes a column, and a tab counts as four, so nothing narrower can pass the limit. */
const WIDE_OPENING = new RegExp(`^[ \\t>*+\\d.)-]{${MAX_NESTING / 4}}`, "m");
/** A row of `>` in a pasted log nests nothing. It is still bounded, in case the fence is not one. */
const MAX_IN_A_FENCE = 10 * MAX_NESTING;
const MARKER = />|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$)/g;

/**
 * Both parsers stall on deep nesting, so it is measured first. Each quote or list marker is one level, and
 * so is each list item above it that is indented less.
 */
export function checkNesting(name: string, markdown: string): void {
  if (!WIDE_OPENING.test(markdown)) return;
  const open: number[] = [];
  let inFence = false;
  for (const line of markdown.matchAll(LINE_OPENING)) {
    if (line.groups?.fence) inFence = !inFence;
    const opening = line[0].replaceAll("\t", "    ");
    for (const marker of opening.matchAll(MARKER)) {
      while ((open.at(-1) ?? -1) >= marker.index) open.pop();
      if (open.push(marker.index) <= (inFence ? MAX_IN_A_FENCE : MAX_NESTING)) continue;
      const number = markdown.slice(0, line.index).split("\n").length;
      throw new Failure(
        `${name} is nested over the limit of ${MAX_NESTING} levels deep, at line ${number}. Flatten that list or quote.`,
      );
    }
  }
}

const MAX_REMARK_PIECES = 10_000;

/** remark-parse takes time that grows with the square of a text's lines and markers, however shallow they are. */
export function checkRemarkSize(name: string, markdown: string, why: string): void {
  let pieces = markdown.split("\n", MAX_REMARK_PIECES + 1).length;
  for (const [opening] of markdown.matchAll(LINE_OPENING)) pieces += opening.match(MARKER)?.length ?? 0;
  if (pieces <= MAX_REMARK_PIECES) return;
  throw new Failure(
    `${name} is over the limit of 10,000 lines and list or quote markers, which holds because ${why}.`,
  );
}
