import { readCommits } from "../../rules/outline/ids.ts";
import { readLiveItems } from "../../rules/outline/live-state.ts";
import { findNextAction } from "../../rules/outline/next-action.ts";
import { contractSection, type Outline } from "../../rules/outline/outline.ts";
import { readPaths } from "../../rules/outline/paths.ts";
import { type Span, slice, within } from "../../rules/outline/span.ts";
import type { ClockTime } from "../../rules/outline/times.ts";
import { unmarked } from "../../rules/outline/words.ts";

// What these readers return is the handoff's own text: mask its secrets before printing it.

export { guessProfile } from "../../rules/guess-profile.ts";
export { type Identity, readIdentity } from "../../rules/outline/identity.ts";
export { readTestQuestions, type TestQuestion } from "../../rules/outline/questions.ts";
export { readOutline } from "../markdown/outline.ts";
export type { ClockTime, Outline };

/** A span's markdown, without comments, closing `---` rules or spaces at the ends of lines. */
function markdownOf({ text }: Outline, span: Span): string {
  const lines = slice(text, span)
    .split("\n")
    .map((line) => line.trimEnd());
  return lines
    .slice(0, lines.findLastIndex((line) => !/^[-*_ ]*$/.test(line)) + 1)
    .join("\n")
    .trim();
}

export function oneLine(outline: Outline, span: Span): string {
  return unmarked(markdownOf(outline, span)).replace(/\s+/g, " ");
}

/** The text of §0. */
export function readFirstTask(outline: Outline): string | undefined {
  const section = contractSection(outline, 0);
  return (section && markdownOf(outline, section)) || undefined;
}

/** The text of the section or passage that says what comes next. */
export function readNextAction(outline: Outline): string | undefined {
  const span = findNextAction(outline);
  return (span && markdownOf(outline, span)) || undefined;
}

interface ReadingEntry {
  /** The whole entry on one line, without its number. */
  readonly text: string;
  readonly path: string | undefined;
}

/** The entries of §6, in order. */
export function readReadingList(outline: Outline): ReadingEntry[] {
  return (contractSection(outline, 6)?.items ?? []).map((item) => ({
    text: oneLine(outline, item),
    path: within(readPaths(outline), item)[0]?.path,
  }));
}

interface PerishableItem {
  /** The whole item on one line. */
  readonly text: string;
  readonly measured: ClockTime | undefined;
  /** The command that re-verifies it. It is for showing, never for running. */
  readonly command: string | undefined;
}

/** The items of §7. */
export function readPerishables(outline: Outline): PerishableItem[] {
  return readLiveItems(outline).map((item) => ({
    text: oneLine(outline, item),
    measured: item.measured,
    command: item.command,
  }));
}

/** Each path outside code blocks and commands, once, as written: absolute, relative or a bare file name. */
export function readCitedPaths(outline: Outline): string[] {
  return [...new Set(readPaths(outline).map(({ path }) => path))];
}

export function readCitedCommits(outline: Outline): string[] {
  return [...new Set(readCommits(outline).map(({ value }) => value))];
}
