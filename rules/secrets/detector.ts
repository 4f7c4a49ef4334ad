import type { Finder } from "./finder.ts";
import type { Syntax } from "./syntax.ts";

/** Where a secret lies in a text, and what it is. */
export interface SecretSpan {
  start: number;
  end: number;
  kind: string;
  /** Set where the value's own shape gave it away, which says more than its surroundings do. */
  shape?: "built-in" | "custom";
  /** Set where nothing but its randomness speaks against the value. */
  isUnlabelled?: true;
  /** Set where any other find of the same value knows its kind and its ends better. */
  isWeak?: true;
  /** The secret inside a value that is base64. */
  decoded?: string;
}

/** The text being scanned. */
export interface ScannedText {
  text: string;
  syntax: Syntax;
  path: string | undefined;
  /** Whether it holds notes in sentences, as a handoff does. */
  isNote: boolean;
  lineBreaks: Finder;
  /** How far the text has been searched for passwords near a cue, so that crowded cues share the work. */
  nearbyEnd: number;
}

/** One way of recognising a secret. It runs only where one of its keywords stands. */
export interface Detector {
  /** Lower-case ASCII, three characters at least. They match in any letter case. */
  keywords: readonly string[];
  /** Further offsets to run at, for what no keyword can mark. Detectors that share the function share the pass. */
  places?(source: ScannedText): readonly number[];
  /** Looks a bounded distance around the keyword at `at`, which keeps a whole scan linear. */
  find(source: ScannedText, at: number): SecretSpan | SecretSpan[] | undefined;
  /** Texts that hold one secret. A slot such as `{hex:32}` stands for a value drawn from a seed. */
  examples: readonly string[];
  /** Texts, with the same slots, that must stay silent. */
  lookAlikes: readonly string[];
  /** Examples that hold a secret only under their file's name. */
  inFiles?: Readonly<Record<string, string>>;
  /** The same two lists, for a source file. */
  inCode?: Pick<Detector, "examples" | "lookAlikes">;
}
