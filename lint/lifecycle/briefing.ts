import { basename } from "node:path";
import { isSurelyRun, readResultClaims, receiptsFor } from "../../rules/claims/results.ts";
import { readStanding } from "../../rules/claims/standing.ts";
import type { Contract } from "../../rules/contract.ts";
import { parseContractName } from "../../rules/names.ts";
import { titledSection } from "../../rules/outline/outline.ts";
import { type Span, within } from "../../rules/outline/span.ts";
import { findClockTimes } from "../../rules/outline/times.ts";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import type { Stamp } from "../../rules/stamp-schema.ts";
import type { Settings } from "../config/settings.ts";
import {
  type Outline,
  oneLine,
  readFirstTask,
  readNextAction,
  readOutline,
  readPerishables,
  readReadingList,
  readTestQuestions,
} from "../engine/read.ts";
import { instantOf } from "../freshness/age.ts";
import { type HandoffFile, maskedText, stampOf } from "../freshness/handoff-file.ts";

/** `template` writes the time when the author starts, and items are measured after it. */
const SAME_SITTING_MS = 6 * 60 * 60_000;

export interface Perishable {
  readonly text: string;
  /** When it was measured, in UTC. Null if the item does not say. */
  readonly measured: string | null;
  /** For the successor to judge and run. Nothing here runs it. */
  readonly command: string | null;
}

/** What a successor needs first from a handoff's text. It holds no secret. */
export interface Briefing {
  /** The name that the successor of a contract handoff takes. */
  readonly session: string | null;
  readonly firstTask: string | null;
  readonly readingList: readonly string[];
  readonly perishables: readonly Perishable[];
  /** The do-not list, and what the owner has ruled. */
  readonly constraints: readonly string[];
  /** What git knew at the time of writing, and the text got wrong or left out. */
  readonly discrepancies: NonNullable<Stamp["discrepancies"]>;
  readonly receipts: NonNullable<Stamp["receipts"]>;
  /** What is said to pass with no receipt: a command, or "the tests". */
  readonly unmeasured: readonly string[];
  /** Without their answers and sources. */
  readonly questions: readonly string[];
}

/** `written` is when the handoff was, in milliseconds. It dates the clock times in its text. */
export async function readBriefing(
  file: HandoffFile,
  settings: Settings,
  written = Date.now(),
  contract?: Contract,
): Promise<Briefing> {
  const outline = await readOutline(maskedText(file, settings), file.path, contract);
  const { discrepancies = [], receipts = [] } = stampOf(file) ?? {};
  // A stamp is text like the rest, which anyone may have edited.
  const masked = (text: string): string => maskSecrets(text, { patterns: settings.secrets.patterns });
  return {
    session: parseContractName(basename(file.path))?.successor ?? null,
    firstTask: readFirstTask(outline) ?? readNextAction(outline) ?? null,
    readingList: readFilesToRead(outline),
    perishables: datePerishables(outline, written),
    constraints: readConstraints(outline),
    discrepancies: discrepancies.map(({ kind, text }) => ({ kind, text: masked(text) })),
    receipts: receipts.map((each) => ({ ...each, command: masked(each.command) })),
    unmeasured: readUnmeasured(outline, receipts),
    questions: readTestQuestions(outline).map(({ question }) => question),
  };
}

/** §6, or the like section of another profile. */
function readFilesToRead(outline: Outline): string[] {
  const entries = readReadingList(outline).map(({ text }) => text);
  if (entries.length > 0) return entries;
  const items =
    titledSection(outline, /\b(?:files to read|reading list|read first|mapa de retomada)\b/)?.items ?? [];
  return items.map((item) => oneLine(outline, item));
}

function readConstraints(outline: Outline): string[] {
  const { authority, prohibitions, conventions, quotes } = readStanding(outline);
  const isQuoted = (item: Span): boolean => within(quotes, item).length > 0;
  const lines = [...prohibitions, ...authority, ...conventions.filter(isQuoted)].map((item) =>
    oneLine(outline, item),
  );
  return [...new Set(lines)].filter((line) => !/^\W*delegated\b(?!.*\breserved\b)/i.test(line));
}

function readUnmeasured(outline: Outline, receipts: Briefing["receipts"]): string[] {
  const unsupported = readResultClaims(outline).filter(
    (claim) => isSurelyRun(claim) && receiptsFor(claim, receipts).length === 0,
  );
  return [...new Set(unsupported.map(({ command }) => command ?? "the tests"))];
}

/** The time of writing under the title gives the writer's zone, and the day if the text was saved later. */
function datePerishables(outline: Outline, saved: number): Perishable[] {
  const preamble = { start: 0, end: outline.sections[0]?.heading.start ?? 0 };
  const stated = findClockTimes(outline.text, preamble).find(({ date }) => date !== undefined);
  const statedAt = stated ? instantOf(stated, saved) : saved;
  const written = saved - statedAt > SAME_SITTING_MS ? statedAt : saved;
  return readPerishables(outline).map(({ text, measured, command }) => ({
    text,
    measured: measured ? new Date(instantOf(measured, written, stated?.zone)).toISOString() : null,
    command: command ?? null,
  }));
}
