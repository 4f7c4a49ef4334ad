import type { Repository } from "../git/repository.ts";
import type { CommitOutcome } from "../guard/staged.ts";
import { commandLine } from "../report/command-line.ts";
import { type Finding, shownPath } from "../report/finding.ts";
import { isSecret } from "../report/secret-findings.ts";
import { counted } from "../system/quote.ts";
import { type FormatOptions, printFindings } from "./findings.ts";
import { warn } from "./output.ts";

const NAMED = 3;

/**
 * Prints what the commit guard found. Handoffs that fail without blocking share one line.
 * In the hook, which has no `options`, so do the secrets that are only warnings.
 */
export function printCommitOutcome(
  repository: Repository,
  { unblocking, ...outcome }: CommitOutcome,
  options?: FormatOptions,
): void {
  const isDoubtful = (finding: Finding): boolean =>
    options === undefined && isSecret(finding) && finding.severity === "warning";
  const findings = outcome.findings.filter((finding) => !isDoubtful(finding));
  printFindings({ ...outcome, findings }, options ?? {}, repository.root);
  warnOfSecrets(repository, outcome.findings.filter(isDoubtful));
  if (unblocking.length === 0) return;
  warn(
    `warning: errors in ${counted(unblocking.length, "open handoff")} do not block this commit: ${someOf(unblocking.map(shown))}. See them with: ${commandLine(repository, "lint")}`,
  );
}

function warnOfSecrets(repository: Repository, findings: readonly Finding[]): void {
  if (findings.length === 0) return;
  const places = findings.map(({ file, line }) => `${shown(file)}:${line}`);
  const files = [...new Set(findings.map(({ file }) => shown(file)))];
  const command = commandLine(repository, "secrets", ...files.slice(0, NAMED));
  warn(
    `warning: what may be a secret does not block this commit: ${someOf(places)}. See why with: ${command}`,
  );
}

function shown(path: string): string {
  return shownPath(path, process.cwd());
}

function someOf(names: readonly string[]): string {
  return names.slice(0, NAMED).join(", ") + (names.length > NAMED ? ` and ${names.length - NAMED} more` : "");
}
