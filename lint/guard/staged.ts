import type { Settings } from "../config/settings.ts";
import { mergeHeads, newToEveryParent, stagedChanges } from "../git/changes.ts";
import { isPushed, resolveCommit } from "../git/objects.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import type { Digests } from "../handoffs/digests.ts";
import { workspaceOf } from "../handoffs/workspace.ts";
import type { Outcome } from "../report/finding.ts";
import { openSecretCheck } from "./added-secrets.ts";
import { openPathCheck } from "./blocked-paths.ts";
import { checkOpenHandoffs } from "./open-handoffs.ts";
import { pastedPathspec } from "./pathspec.ts";
import { atHookLevel, changedHandoffs, lintBlobs, withoutHeldContent } from "./tracked-handoffs.ts";

export interface CommitOutcome extends Outcome {
  /** Open handoffs with errors that do not block this commit. */
  readonly unblocking: readonly string[];
}

/** The four steps at commit: blocked paths, secrets, staged handoffs, and open handoffs on disk. */
export async function checkStaged(
  repository: Repository,
  settings: Settings,
  digests: Digests,
  staged: readonly Change[] = stagedChanges(repository),
): Promise<CommitOutcome> {
  const heads = mergeHeads(repository);
  const fresh = newToEveryParent(repository, staged, heads);

  // Merging what a remote already has publishes nothing, and refusing it would only strand the merge.
  const unpublished = newToEveryParent(
    repository,
    staged,
    heads.filter((head) => isPushed(repository, head)),
  );
  const blocked = (await openPathCheck(repository, settings))(unpublished, unstageRemedy(repository));
  const parents = (): string[] => [resolveCommit(repository, "HEAD") ?? [], heads].flat();
  const secrets = await (await openSecretCheck(repository, settings, undefined, parents))(fresh);
  const outcome = { findings: [...blocked, ...secrets.findings], files: staged.length, unblocking: [] };
  if (settings.commit.handoffs === "off") return outcome;

  const refused = new Set(blocked.map(({ file }) => file));
  const changed = changedHandoffs(repository, settings, fresh).filter(({ file }) => !refused.has(file));
  // A home folder is about to be published, so that one warning cannot wait for `lint`.
  const linted = await lintBlobs(repository, settings, changed, true, ["no-home-paths"]);
  const inIndex = await withoutHeldContent(repository, linted, changed, ["HEAD", ...heads]);
  const onDisk = await checkOpenHandoffs(workspaceOf(repository, settings), digests);
  const handoffFindings = atHookLevel([...inIndex, ...onDisk.blocking], settings);
  return { ...outcome, findings: [...outcome.findings, ...handoffFindings], unblocking: onDisk.unblocking };
}

/** Never `reset --hard`, which deletes a force-added file from the disk. */
function unstageRemedy(repository: Repository): (change: Change) => string {
  let hasHead: boolean | undefined;
  return ({ path, before, renamedFrom }) => {
    hasHead ??= resolveCommit(repository, "HEAD") !== undefined;
    const isTracked = before.length > 0 && renamedFrom === undefined;
    const command = hasHead && !isTracked ? "git restore --staged" : "git rm --cached -f";
    const verb = isTracked ? "Stop tracking" : "Unstage";
    return `${verb} it and keep the file: ${command} -- ${pastedPathspec(repository, path)}`;
  };
}
