import { isAbsolute, relative } from "node:path";
import type { Severity } from "../../rules/rule.ts";
import { toPosix } from "../system/paths.ts";

export interface Finding {
  /** An absolute path, or a label such as `<stdin>`. Reports make a path relative. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** Just past its last character. Absent where a finding concerns a whole file. */
  readonly endLine?: number;
  readonly endColumn?: number;
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** Of a secret: its kind, and what `secrets.allow` takes. */
  readonly kind?: string;
  readonly fingerprint?: string;
  /** The commit that brought it in, when history is checked. */
  readonly commit?: string;
}

/** What a check found, and how much it looked at. */
export interface Outcome {
  readonly findings: readonly Finding[];
  readonly files: number;
  /** Binary files, which are not scanned. */
  readonly skipped?: number;
  readonly commits?: number;
}

export interface Summary extends Omit<Outcome, "findings"> {
  readonly errors: number;
  readonly warnings: number;
  /** Set when there were more secrets than a report lists. */
  readonly truncated?: true;
}

/** The JSON output, field for field. */
export interface Report {
  readonly version: 1;
  readonly findings: readonly Finding[];
  readonly summary: Summary;
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === "error");
}

/** A path as reports show it: from `base`, with forward slashes. */
export function shownPath(file: string, base: string): string {
  return isAbsolute(file) ? toPosix(relative(base, file)) || "." : file;
}
