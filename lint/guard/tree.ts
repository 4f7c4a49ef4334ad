import type { Settings } from "../config/settings.ts";
import { emptyTree, streamStagedChanges } from "../git/changes.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import type { Finding, Outcome } from "../report/finding.ts";
import { openSecretCheck } from "./added-secrets.ts";
import { openPathCheck } from "./blocked-paths.ts";
import { pastedPathspec } from "./pathspec.ts";
import { acceptedCommit } from "./since.ts";
import { changedHandoffs, lintBlobs } from "./tracked-handoffs.ts";

/** Checks every tracked file as the index holds it, but for content that the `since` commit already had. */
export function checkTracked(
  repository: Repository,
  settings: Settings,
  onProgress?: (status: string) => void,
): Promise<Outcome> {
  const since = acceptedCommit(repository, settings);
  const changes = streamStagedChanges(repository, since ?? emptyTree(repository));
  return checkFiles(repository, settings, changes, onProgress, since);
}

export async function checkFiles(
  repository: Repository,
  settings: Settings,
  batches: AsyncIterable<Change[]>,
  onProgress?: (status: string) => void,
  since?: string,
): Promise<Outcome> {
  const checkPaths = await openPathCheck(repository, settings);
  const checkSecrets = await openSecretCheck(repository, settings, undefined, () => (since ? [since] : []));
  const untrack = ({ path }: Change): string =>
    `Stop tracking it and keep the file: git rm --cached -f -- ${pastedPathspec(repository, path)}`;
  const findings: Finding[][] = [];
  const totals = { files: 0, skipped: 0 };
  for await (const changes of batches) {
    const scanned = await checkSecrets(changes);
    const linted = await lintBlobs(
      repository,
      settings,
      changedHandoffs(repository, settings, changes),
      false,
    );
    findings.push(checkPaths(changes, untrack), scanned.findings, linted);
    totals.files += changes.length;
    totals.skipped += scanned.skipped;
    onProgress?.(`Checked ${totals.files} files`);
  }
  return { findings: findings.flat(), ...totals };
}
