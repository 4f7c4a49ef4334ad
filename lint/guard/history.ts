import type { Settings } from "../config/settings.ts";
import { streamCommitChanges, streamTree } from "../git/changes.ts";
import { shallowCommits, splitObject, streamCommits } from "../git/history.ts";
import { readObjects, resolveObject } from "../git/objects.ts";
import { fetchChangedBlobs } from "../git/partial-clone.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import type { Finding, Outcome } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";
import { decodeText } from "../system/text.ts";
import { openSecretCheck } from "./added-secrets.ts";
import { openPathCheck } from "./blocked-paths.ts";
import { pastedPathspec } from "./pathspec.ts";
import { findSecrets, guardFindings } from "./secrets.ts";
import { acceptedCommit, DEEPEN } from "./since.ts";
import { changedHandoffs, lintBlobs, type TrackedHandoff, withoutHeldContent } from "./tracked-handoffs.ts";

interface HistoryRequest {
  readonly tips: readonly string[];
  /** Commits whose history needs no check. */
  readonly known: readonly string[];
  readonly handoffs: "all-findings" | "errors" | "off";
  readonly onProgress?: (status: string) => void;
}

interface HistoryOutcome extends Outcome {
  /** Kept apart from `findings`, since a hook may be set only to warn of them. */
  readonly handoffFindings: readonly Finding[];
}

/**
 * Checks commits one by one, since a file added and then removed is absent from their net diff.
 * A handoff is linted only as the tips hold it: a mistake that a later commit mended harms nobody.
 */
export async function checkHistory(
  repository: Repository,
  settings: Settings,
  request: HistoryRequest,
): Promise<HistoryOutcome> {
  const since = [acceptedCommit(repository, settings) ?? []].flat();
  const checkPaths = await openPathCheck(repository, settings);
  const checkSecrets = await openSecretCheck(repository, settings, (path) =>
    since.flatMap((commit) => resolveObject(repository, `${commit}:${path}`) ?? []),
  );
  const findings: Finding[][] = [];
  const handoffBlobs = new Set<string>();
  const totals = { files: 0, skipped: 0, commits: 0 };

  for await (const commits of streamCommits(repository, request.tips, [...request.known, ...since])) {
    const { roots, secrets } = readCommits(repository, settings, commits);
    findings.push(secrets);
    fetchChangedBlobs(repository, commits);
    for await (const changes of streamCommitChanges(repository, commits)) {
      const scanned = await checkSecrets(changes);
      findings.push(
        checkPaths(changes, (change) => rewriteRemedy(repository, change, roots)),
        scanned.findings,
      );
      for (const { blob } of changedHandoffs(repository, settings, changes)) handoffBlobs.add(blob);
      totals.files += changes.length;
      totals.skipped += scanned.skipped;
      request.onProgress?.(`Checked ${totals.files} files in ${totals.commits + commits.length} commits`);
    }
    totals.commits += commits.length;
  }

  const handoffs =
    request.handoffs === "off" ? [] : await handoffsAt(repository, settings, request.tips, handoffBlobs);
  const linted = await lintBlobs(repository, settings, handoffs, request.handoffs === "errors");
  const handoffFindings = await withoutHeldContent(repository, linted, handoffs, since);
  return { findings: findings.flat(), handoffFindings, ...totals };
}

export function messageSecrets(message: Buffer, label: string, settings: Settings): Finding[] {
  return guardFindings(findSecrets(decodeText(message)?.text ?? "", undefined, settings), label, settings);
}

function readCommits(
  repository: Repository,
  settings: Settings,
  commits: readonly string[],
): { roots: Set<string>; secrets: Finding[] } {
  const cutOff = shallowCommits(repository);
  const roots = new Set<string>();
  const secrets: Finding[] = [];
  for (const { id: commit, bytes = Buffer.alloc(0) } of readObjects(repository, commits)) {
    const { header, message } = splitObject(bytes);
    if (!/^parent /m.test(header)) roots.add(commit);
    else if (cutOff.has(commit)) {
      throw new Failure(
        `this shallow clone ends at ${commit.slice(0, 12)}, so what that commit changed is unknown. ${DEEPEN}`,
      );
    }
    secrets.push(
      ...messageSecrets(message, "<commit message>", settings).map((finding) => ({ ...finding, commit })),
    );
  }
  return { roots, secrets };
}

async function handoffsAt(
  repository: Repository,
  settings: Settings,
  tips: readonly string[],
  blobs: ReadonlySet<string>,
): Promise<TrackedHandoff[]> {
  const found = new Map<string, TrackedHandoff>();
  for (const tip of blobs.size > 0 ? tips : []) {
    for await (const files of streamTree(repository, tip)) {
      const changed = changedHandoffs(
        repository,
        settings,
        files.filter(({ blob }) => blobs.has(blob)),
      );
      for (const handoff of changed) found.set(handoff.blob + handoff.file, handoff);
    }
  }
  return [...found.values()];
}

/** A soft reset, because a rebase that drops the file also deletes it from the disk. */
function rewriteRemedy(
  repository: Repository,
  { path, commit = "" }: Change,
  roots: ReadonlySet<string>,
): string {
  const untrack = `git rm --cached -f --ignore-unmatch -- ${pastedPathspec(repository, path)}`;
  const id = commit.slice(0, 12);
  const command = roots.has(commit)
    ? `git reset --soft ${id} && ${untrack} && git commit --amend`
    : `git reset --soft ${id}~1 && ${untrack} && git commit`;
  return `On its branch, this folds the commits from there on into one without it, and keeps the file: ${command}`;
}
