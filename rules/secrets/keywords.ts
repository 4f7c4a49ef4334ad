import type { Detector } from "./detector.ts";

const TRIGRAMS = 2 ** 15;
const ANY = -1;

export interface KeywordEntry {
  keyword: string;
  detectors: Detector[];
}

/**
 * Finds every detector's keywords in one pass. The low five bits of a letter are the same in both
 * cases, so three characters make a 15-bit index into a table, and nearly every offset costs one look-up.
 */
export class KeywordIndex {
  /** For each trigram, a bit for each character that follows it in some keyword. */
  readonly #followers = new Int32Array(TRIGRAMS);
  readonly #buckets = new Map<number, KeywordEntry[]>();
  /** The detectors that find places of their own, by the function that does it. */
  readonly placed = new Map<NonNullable<Detector["places"]>, Detector[]>();

  constructor(detectors: readonly Detector[]) {
    for (const detector of detectors) {
      for (const keyword of detector.keywords) this.#add(keyword, detector);
      const { places } = detector;
      if (places) this.placed.set(places, [...(this.placed.get(places) ?? []), detector]);
    }
  }

  /** Calls `visit` at each keyword that starts from `from` on and before `to`, in the order of the text. */
  search(text: string, visit: (entry: KeywordEntry, at: number) => void, from = 0, to = text.length): void {
    for (let at = this.#next(text, from, to); at !== -1; at = this.#next(text, at + 1, to)) {
      for (const entry of this.#buckets.get(trigramAt(text, at)) ?? []) {
        if (spells(text, at, entry.keyword)) visit(entry, at);
      }
    }
  }

  /** The first offset from `from` on where a keyword may start, or -1. */
  #next(text: string, from: number, to: number): number {
    const followers = this.#followers;
    const length = Math.min(text.length, to + 2);
    if (from + 3 > length) return -1;
    let trigram = trigramAt(text, from);
    for (let index = from + 3; index < length; index++) {
      // Written out, since a call or a named constant costs a look-up for each character.
      const code = text.charCodeAt(index) & 31;
      if ((followers[trigram] ?? 0) & (1 << code)) return index - 3;
      trigram = ((trigram << 5) | code) & 0x7fff;
    }
    return length - 3;
  }

  #add(keyword: string, detector: Detector): void {
    const trigram = trigramAt(keyword, 0);
    const follower = keyword.length > 3 ? 1 << (keyword.charCodeAt(3) & 31) : ANY;
    this.#followers[trigram] = (this.#followers[trigram] ?? 0) | follower;
    const bucket = this.#buckets.get(trigram) ?? [];
    this.#buckets.set(trigram, bucket);
    const entry = bucket.find((other) => other.keyword === keyword);
    if (entry) entry.detectors.push(detector);
    else bucket.push({ keyword, detectors: [detector] });
  }
}

function trigramAt(text: string, at: number): number {
  return (
    ((text.charCodeAt(at) & 31) << 10) |
    ((text.charCodeAt(at + 1) & 31) << 5) |
    (text.charCodeAt(at + 2) & 31)
  );
}

function spells(text: string, at: number, keyword: string): boolean {
  for (let index = keyword.length - 1; index >= 0; index--) {
    const code = text.charCodeAt(at + index);
    const isUpperCase = code >= 65 && code <= 90;
    if ((isUpperCase ? code + 32 : code) !== keyword.charCodeAt(index)) return false;
  }
  return true;
}
