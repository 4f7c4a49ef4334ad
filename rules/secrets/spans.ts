import { encodedSecrets } from "./context/encoded.ts";
import { isFixture, isMachineWritten, isSealed, isSpanishKey } from "./context/fixtures.ts";
import { isInRivalColumn } from "./context/tables.ts";
import type { Detector, ScannedText, SecretSpan } from "./detector.ts";
import { CONTEXT_DETECTORS, FORMAT_DETECTORS, TOKEN_DETECTORS } from "./detectors.ts";
import { Finder } from "./finder.ts";
import { type KeywordEntry, KeywordIndex } from "./keywords.ts";
import { isCitedCommit } from "./notes/commits.ts";
import { isNotePath } from "./places.ts";
import { Repeats } from "./repeats.ts";
import { syntaxOf } from "./syntax.ts";

/** A user's own token format. Where `regex` has a group, the first one is the secret. */
export interface SecretPattern {
  id: string;
  regex: string;
}

export interface SearchOptions {
  /** From the top of the project. It tells code from prose, and tests from the rest. Without it the text is prose. */
  path?: string;
  /** Says that the text is a handoff, where no path shows it to be markdown. More counts as a secret there. */
  isHandoff?: boolean;
  /** Token formats to find besides the built-in ones. */
  patterns?: readonly SecretPattern[];
}

/** What base64 holds is shorter than the base64, so the scans within scans come to an end. */
export const ENCODED_SECRETS: Detector = encodedSecrets((decoded) => [...findSpans(decoded)]);

/** A text is searched in stretches, so that a caller who stops early is spared the rest. */
const STRETCH = 256 * 1024;
/** No secret starts this far before the keyword that finds it. */
const LOOK_BACK = 1000;

/** Reasons to drop a guess from context. A known shape is never excused. */
const EXCUSES = [isFixture, isSealed, isSpanishKey, isMachineWritten, isInRivalColumn, isCitedCommit];

let keywordIndex: KeywordIndex | undefined;
let tokenIndex: KeywordIndex | undefined;

/** Every secret in a text, in order, none overlapping another. */
export function findSpans(text: string, options: SearchOptions = {}): Iterable<SecretSpan> {
  keywordIndex ??= new KeywordIndex([...FORMAT_DETECTORS, ...CONTEXT_DETECTORS, ENCODED_SECRETS]);
  return spansOf(keywordIndex, text, options);
}

/** Only the tokens of a known format. */
export function findTokens(text: string, patterns: readonly SecretPattern[] = []): Iterable<SecretSpan> {
  tokenIndex ??= new KeywordIndex(TOKEN_DETECTORS);
  return spansOf(tokenIndex, text, { patterns });
}

function* spansOf(
  index: KeywordIndex,
  text: string,
  { path, isHandoff, patterns = [] }: SearchOptions,
): Generator<SecretSpan> {
  const source = {
    text,
    path,
    syntax: syntaxOf(path),
    isNote: isHandoff || isNotePath(path),
    lineBreaks: new Finder(text, "\n"),
    nearbyEnd: 0,
  };
  const searches = [
    ...patterns.map((pattern) => patternSearch(pattern, text)),
    keywordSearch(index, source),
    ...Array.from(index.placed, ([places, detectors]) => placeSearch(places(source), detectors, source)),
  ];
  let open: SecretSpan[] = [];
  for (let from = 0; from < text.length; from += STRETCH) {
    const to = from + STRETCH;
    const found = searches.flatMap((search) => search(from, to));
    open = merged(
      open.concat(found.filter((span) => span.shape || !EXCUSES.some((excuses) => excuses(source, span)))),
    );
    yield* open.splice(0, open.findLastIndex(({ end }) => end <= to - LOOK_BACK) + 1);
  }
  yield* open;
}

/** Gives what it finds in a stretch. It is called for each one in turn. */
type Search = (from: number, to: number) => SecretSpan[];

function keywordSearch(index: KeywordIndex, source: ScannedText): Search {
  const repeats = new Repeats(source.text);
  const spans: SecretSpan[] = [];
  let latest: SecretSpan | undefined;
  function visit({ keyword, detectors }: KeywordEntry, at: number): void {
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
  }
  return (from, to) => {
    index.search(source.text, visit, from, to);
    return spans.splice(0);
  };
}

function placeSearch(places: readonly number[], detectors: readonly Detector[], source: ScannedText): Search {
  let next = 0;
  return (_, to) => {
    const spans: SecretSpan[] = [];
    for (let at = places[next]; at !== undefined && at < to; at = places[++next]) {
      for (const detector of detectors) {
        const found = detector.find(source, at);
        if (found) spans.push(...[found].flat());
      }
    }
    return spans;
  };
}

/** A keyword inside a secret is chance, but a known format may still correct a guess from context. */
function isChance(detector: Detector, around: SecretSpan): boolean {
  return around.shape !== undefined || (!around.isUnlabelled && !FORMAT_DETECTORS.includes(detector));
}

function patternSearch({ id, regex }: SecretPattern, text: string): Search {
  const matches = text.matchAll(new RegExp(regex, "dgm"));
  let match = matches.next().value;
  return (_, to) => {
    const spans: SecretSpan[] = [];
    for (; match && match.index < to; match = matches.next().value) {
      const [start, end] = match.indices?.[1] ?? match.indices?.[0] ?? [0, 0];
      if (end > start) spans.push({ start, end, kind: id, shape: "custom" });
    }
    return spans;
  };
}

/** Overlapping spans become one. A shape knows its own ends, so it wins over a guess from context. */
function merged(spans: SecretSpan[]): SecretSpan[] {
  const kept: SecretSpan[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || span.start >= last.end) kept.push(span);
    else if (weightOf(span) > weightOf(last)) kept[kept.length - 1] = span;
    else if (weightOf(span) === weightOf(last)) last.end = Math.max(last.end, span.end);
  }
  return kept;
}

function weightOf({ shape, isUnlabelled, isWeak }: SecretSpan): number {
  return shape ? 3 : isUnlabelled ? 0 : isWeak ? 1 : 2;
}
