// Where a finding is, for the CI services, which know of files and lines alone.
import { sha256 } from "../system/hash.ts";
import type { Finding } from "./finding.ts";

/** False for a label such as `<commit message>`. */
export function isInFile({ file }: Finding): boolean {
  return !/^<[^/]*>$/.test(file);
}

/** `file:line:column`, and the commit if there is one. */
export function placeOf({ file, line, column, commit }: Finding): string {
  return `${file}:${line}:${column}${commit ? ` (commit ${commit.slice(0, 12)})` : ""}`;
}

/** For a service that shows only what lies in a file, moves any other finding to the top of `standIn`. */
export function placedInFile(finding: Finding, standIn: string): Finding {
  const { line, commit, message } = finding;
  const id = commit?.slice(0, 12);
  if (isInFile(finding)) return id ? { ...finding, message: `In commit ${id}: ${message}` } : finding;
  const source = id ? `the message of commit ${id}` : finding.file.slice(1, -1);
  const top = { file: standIn, line: 1, column: 1, endLine: 1, endColumn: 1 };
  return { ...finding, ...top, message: `In ${source}, line ${line}, not in this file: ${message}` };
}

/** For each finding a hash that no other has, and that stays the same when lines are added above it. */
export function identitiesOf(findings: readonly Finding[]): string[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const { rule, file, fingerprint, message, commit } = finding;
    const key = JSON.stringify([rule, isInFile(finding) ? file : commit, fingerprint ?? message]);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return sha256(`${key}${seen.get(key)}`).slice(0, 32);
  });
}
