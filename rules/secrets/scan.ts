import type { SecretSpan } from "./detector.ts";
import { type Doubt, doubtOf, type FileKind, kindOfFile } from "./doubt.ts";
import { fingerprintOfGuessable, fingerprintOfRandom } from "./fingerprint.ts";
import { lineFinder, withLineFeeds } from "./lines.ts";
import { MASK } from "./mask.ts";
import { findSpans, findTokens, type SearchOptions, type SecretPattern } from "./spans.ts";
import { isRandom } from "./values/randomness.ts";

export interface ScanOptions extends SearchOptions {
  /** Fingerprints to leave out. */
  allow?: readonly string[];
}

/** The place of a secret. It never holds the value. */
export interface SecretHit {
  /** Offsets into the text; `end` is exclusive. */
  start: number;
  end: number;
  /** Of `start`, from 1. */
  line: number;
  column: number;
  /** Of `end`. */
  endLine: number;
  endColumn: number;
  kind: string;
  /** Names this secret in `secrets.allow`, and survives moved lines. */
  fingerprint: string;
  /** How sure it is that this is a real secret. Where that is low, `doubt` says why. */
  confidence: "high" | "low";
  doubt?: Doubt;
}

/** Every format has one, and most output none. */
const TOKEN_RUN = /[\w+/=.~-]{20}/;
const LEAD_LENGTH = 60;
const UNGUESSABLE_LENGTH = 24;

/** The secrets in a text, in order, but for those allowed by fingerprint or by a line marker. */
export function scanText(written: string, options: ScanOptions = {}): SecretHit[] {
  return [...hitsIn(written, options)];
}

/** The same one at a time, for a caller that may stop early. */
export function* hitsIn(written: string, options: ScanOptions): Generator<SecretHit> {
  const { path, allow } = options;
  const text = withLineFeeds(written);
  const lineAt = lineFinder(text);
  let file: FileKind | undefined;
  let previousEnd = 0;
  for (const span of findSpans(text, options)) {
    file ??= kindOfFile(path);
    const { start, end, kind, shape } = span;
    const line = lineAt(start);
    const lead = text.slice(Math.max(line.start, previousEnd, start - LEAD_LENGTH), start);
    previousEnd = end;
    if (line.allowed) continue;
    const value = text.slice(start, end);
    const isGuessable = shape !== "built-in" && !isRandom(value, UNGUESSABLE_LENGTH);
    const fingerprint = isGuessable ? fingerprintOfGuessable(value, lead) : fingerprintOfRandom(value);
    if (allow?.includes(fingerprint)) continue;
    const lastLine = lineAt(end);
    const doubt = doubtOf(text, span, file);
    yield {
      start,
      end,
      line: line.number,
      column: start - line.start + 1,
      endLine: lastLine.number,
      endColumn: end - lastLine.start + 1,
      kind,
      fingerprint,
      confidence: doubt ? "low" : "high",
      ...(doubt && { doubt }),
    };
  }
}

/** The text with each secret replaced. It is read as a handoff, and allowed ones are masked too: a mask costs nothing. */
export function maskSecrets(text: string, { path, patterns }: ScanOptions = {}): string {
  return masked(text, findSpans(withLineFeeds(text), { path, patterns, isHandoff: true }));
}

/** The same for tokens of a known format alone, which is safe in any output: JSON stays JSON. */
export function maskTokens(text: string, patterns: readonly SecretPattern[] = []): string {
  return patterns.length > 0 || TOKEN_RUN.test(text) ? masked(text, findTokens(text, patterns)) : text;
}

function masked(text: string, spans: Iterable<SecretSpan>): string {
  let result = "";
  let copied = 0;
  for (const { start, end } of spans) {
    result += text.slice(copied, start) + MASK;
    copied = end;
  }
  return result + text.slice(copied);
}
