import { encodedSecrets } from "./context/encoded.ts";
import { isFixture, isSealed } from "./context/fixtures.ts";
import type { Detector, Source, Span } from "./detector.ts";
import { CONTEXT_DETECTORS, FORMAT_DETECTORS, TOKEN_DETECTORS } from "./detectors.ts";
import { Finder } from "./finder.ts";
import { KeywordIndex } from "./keywords.ts";
import { Repeats } from "./repeats.ts";
import { syntaxOf } from "./syntax.ts";

/** A user's own token format. Where `regex` has a group, the first one is the secret. */
export interface SecretPattern {
  id: string;
  regex: string;
}

/** What base64 holds is shorter than the base64, so the scans within scans come to an end. */
export const ENCODED_SECRETS: Detector = encodedSecrets((decoded) => findSpans(decoded));

let keywordIndex: KeywordIndex | undefined;
let tokenIndex: KeywordIndex | undefined;

/** Every secret in a text, in order, none overlapping another. */
export function findSpans(text: string, path?: string, patterns: readonly SecretPattern[] = []): Span[] {
  const source = sourceOf(text, path);
  keywordIndex ??= new KeywordIndex([...FORMAT_DETECTORS, ...CONTEXT_DETECTORS, ENCODED_SECRETS]);
  const found = detect(keywordIndex, source).filter(
    (span) => !isFixture(source, span) && !isSealed(source, span),
  );
  return merged(patterns.flatMap((pattern) => matchesOf(pattern, text)).concat(found));
}

/** Only the tokens of a known format. */
export function findTokens(text: string, patterns: readonly SecretPattern[] = []): Span[] {
  tokenIndex ??= new KeywordIndex(TOKEN_DETECTORS);
  return merged(
    patterns.flatMap((pattern) => matchesOf(pattern, text)).concat(detect(tokenIndex, sourceOf(text))),
  );
}

function sourceOf(text: string, path?: string): Source {
  return { text, path, syntax: syntaxOf(path), lineBreaks: new Finder(text, "\n"), nearbyEnd: 0 };
}

function detect(index: KeywordIndex, source: Source): Span[] {
  const spans: Span[] = [];
  const repeats = new Repeats(source.text);
  let latest: Span | undefined;
  index.search(source.text, ({ keyword, detectors }, at) => {
    const countBefore = spans.length;
    if (!repeats.isHopeless(keyword, at)) {
      for (const detector of detectors) {
        if (latest && at > latest.start && at < latest.end && isChance(detector, latest)) continue;
        const found = detector.find(source, at);
        if (found) for (latest of Array.isArray(found) ? found : [found]) spans.push(latest);
      }
    }
    if (spans.length === countBefore) repeats.noteMiss(keyword, at);
    else repeats.noteHit(keyword);
  });
  for (const [places, detectors] of index.placed) {
    for (const at of places(source.text)) {
      for (const detector of detectors) {
        const found = detector.find(source, at);
        if (found) spans.push(...[found].flat());
      }
    }
  }
  return spans;
}

/** A keyword inside a secret is chance, but a known format may still correct a guess from context. */
function isChance(detector: Detector, around: Span): boolean {
  return around.shape !== undefined || (!around.isUnlabelled && !FORMAT_DETECTORS.includes(detector));
}

function matchesOf({ id, regex }: SecretPattern, text: string): Span[] {
  const spans: Span[] = [];
  for (const { indices } of text.matchAll(new RegExp(regex, "dgm"))) {
    const [start, end] = indices?.[1] ?? indices?.[0] ?? [0, 0];
    if (end > start) spans.push({ start, end, kind: id, shape: "custom" });
  }
  return spans;
}

/** Overlapping spans become one. A shape knows its own ends, so it wins over a guess from context. */
function merged(spans: Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || span.start >= last.end) kept.push(span);
    else if (weightOf(span) > weightOf(last)) kept[kept.length - 1] = span;
    else if (weightOf(span) === weightOf(last)) last.end = Math.max(last.end, span.end);
  }
  return kept;
}

function weightOf({ shape, isUnlabelled }: Span): number {
  return shape ? 2 : isUnlabelled ? 0 : 1;
}
