// The one step between finding a secret and reporting it. Hooks, `check`, `secrets` and `lint` all take it.

import type { Doubt } from "./doubt.ts";
import { isStrictPath } from "./places.ts";
import type { SecretHit } from "./scan.ts";

/** No report lists more secrets than this. */
export const MOST_SECRETS = 1000;

export interface Circumstances {
  /** From the top of the project. */
  readonly path?: string | undefined;
  readonly isHandoff?: boolean;
  /** The setting `secrets.strict`. */
  readonly strict?: boolean;
}

interface SecretOutcome {
  readonly severity: "error" | "warning";
  /** Without the remedy, which a report gives once. */
  readonly message: string;
}

const DOUBTS: Readonly<Record<Doubt, string>> = {
  "stand-in": "It looks like a stand-in.",
  "test-path": "It may be invented for a test.",
  example: "It is given as an example.",
  development: "It may be a key for development only.",
  translation: "It may be a translated label.",
  vendored: "It is in a copy of someone else's code.",
  "passing-link": "It signs one link.",
  "local-issuer": "It was issued by localhost.",
  unlabelled: "It is random, but its name does not say what it is.",
};

/** A sure hit is an error. A doubtful one is a warning, except in a place where no value is invented. */
export function outcomeOf(hit: SecretHit, { path, isHandoff, strict }: Circumstances): SecretOutcome {
  const { doubt, kind, fingerprint } = hit;
  const named = `(${kind}, fingerprint ${fingerprint})`;
  if (!doubt || strict || (doubt !== "unlabelled" && (isHandoff || isStrictPath(path)))) {
    return { severity: "error", message: `Found a secret ${named}.` };
  }
  return { severity: "warning", message: `Found what may be a secret ${named}. ${DOUBTS[doubt]}` };
}
