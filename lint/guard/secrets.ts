import { type Circumstances, MOST_SECRETS, outcomeOf } from "../../rules/secrets/outcome.ts";
import { hitsIn, maskSecrets, type SecretHit } from "../../rules/secrets/scan.ts";
import type { Settings } from "../config/settings.ts";
import { levelOf } from "../engine/levels.ts";
import type { Finding } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";

/** A file is scanned as one string. Past this size, only its start is read, to see whether it is binary. */
export const MAX_SCAN_BYTES = 100 * 1024 * 1024;

export function tooLargeToScan(path: string): Failure {
  return new Failure(
    `${path} is a text file over 100 MiB, too large to scan for secrets. To exempt it, add it to the setting secrets.ignorePaths.`,
  );
}

/** Where a scanned text comes from. */
export interface TextSource extends Omit<Circumstances, "strict"> {
  /** As a finding names it. */
  readonly file: string;
}

export function findSecrets(text: string, path: string | undefined, settings: Settings): Iterable<SecretHit> {
  return hitsIn(text, { path, allow: settings.secrets.allow, patterns: settings.secrets.patterns });
}

export function secretFinding(hit: SecretHit, origin: TextSource, settings: Settings): Finding {
  const { line, column, endLine, endColumn, kind, fingerprint } = hit;
  const { patterns } = settings.secrets;
  const strict = settings.secrets.strict || levelOf("no-secrets", settings) === "error";
  // All output is masked for the built-in formats, but only here are the project's own known.
  const file = patterns.length > 0 ? maskSecrets(origin.file, { patterns }) : origin.file;
  const outcome = outcomeOf(hit, { ...origin, strict });
  return { file, line, column, endLine, endColumn, rule: "no-secrets", ...outcome, kind, fingerprint };
}

/** The same in the guard, where the level that the settings give `no-secrets` can lower it. */
export function guardFinding(hit: SecretHit, origin: TextSource, settings: Settings): Finding {
  const finding = secretFinding(hit, origin, settings);
  return levelOf("no-secrets", settings) === "warn" ? { ...finding, severity: "warning" } : finding;
}

/** The guard's findings in a text that is no file, such as a commit's message. */
export function guardFindings(hits: Iterable<SecretHit>, label: string, settings: Settings): Finding[] {
  const findingOf = (hit: SecretHit): Finding => guardFinding(hit, { file: label }, settings);
  return isGuarded(settings) ? new SecretQuota().take(hits, findingOf).map(findingOf) : [];
}

export function isGuarded(settings: Settings): boolean {
  return levelOf("no-secrets", settings) !== "off";
}

/**
 * Bounds what a scan keeps. By default that is one more than a report lists, so that it knows of more.
 * Errors and warnings are counted apart, and only errors end a scan, so no warning can hide one.
 */
export class SecretQuota {
  readonly #left: Record<Finding["severity"], number>;

  constructor(limit = MOST_SECRETS) {
    this.#left = { error: limit + 1, warning: limit + 1 };
  }

  get isSpent(): boolean {
    return this.#left.error <= 0;
  }

  /** Counts a finding, and says whether to keep it. */
  admits({ severity }: Finding): boolean {
    return this.#left[severity]-- > 0;
  }

  /** The items whose findings it admits. It reads no further once it is spent. */
  take<Item>(items: Iterable<Item>, findingOf: (item: Item) => Finding): Item[] {
    const taken: Item[] = [];
    for (const item of items) {
      if (this.admits(findingOf(item))) taken.push(item);
      if (this.isSpent) break;
    }
    return taken;
  }
}
