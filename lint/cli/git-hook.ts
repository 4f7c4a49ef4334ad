import { loadKeptSettings } from "../config/load.ts";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import { stagedChanges } from "../git/changes.ts";
import { openHookRepository, type Repository } from "../git/repository.ts";
import { checkouts, withWorktrees } from "../git/worktrees.ts";
import { checkStaged } from "../guard/staged.ts";
import { type Digests, openDigests } from "../handoffs/digests.ts";
import { hasPending } from "../lifecycle/pending.ts";
import { shownPath } from "../report/finding.ts";
import { takeSafetyCopies } from "../safety/copy.ts";
import type { GuardHook } from "../setup/hooks/names.ts";
import { mendHooks } from "../setup/mend.ts";
import { pasteable } from "../system/quote.ts";
import { printCommitOutcome } from "./commit.ts";
import { printFindings } from "./findings.ts";
import { warn } from "./output.ts";

export async function runGitHook(name: GuardHook, args: readonly string[]): Promise<void> {
  if (process.env.HANDOFF_GUARD_RAN === `${name} ${process.cwd()}`) return;
  const repository = withWorktrees(openHookRepository());
  if (hasPending(checkouts(repository))) {
    const { warnings } = await (await import("../lifecycle/finish-pending.ts")).finishPending(repository);
    for (const warning of warnings) warn(`warning: ${warning}`);
  }
  const digests = openDigests(repository);
  const loading = loadKeptSettings(repository);

  // Copies come first, and are taken even when the settings are broken or the commit is refused.
  for (const problem of takeSafetyCopies(repository, await loading.catch(() => DEFAULT_SETTINGS), digests)) {
    warn(`warning: ${problem}`);
  }
  const unmended = await mendHooks(repository);
  if (unmended) warn(`warning: ${unmended}`);
  if (name === "pre-commit") await guardCommit(repository, await loading, digests);
  if (name === "pre-push") await guardPush(repository, await loading, args);
  digests.save();
}

async function guardCommit(repository: Repository, settings: Settings, digests: Digests): Promise<void> {
  let staged = stagedChanges(repository);
  if (settings.commit.fix && settings.commit.handoffs !== "off") {
    const { fixStagedHandoffs } = await import("../guard/fix-staged.ts");
    const fixed = await fixStagedHandoffs(repository, settings, staged);
    for (const path of fixed) warn(`fixed and restaged ${shownPath(path, repository.root)}`);
    if (fixed.length > 0) staged = stagedChanges(repository);
  }
  printCommitOutcome(repository, await checkStaged(repository, settings, digests, staged));
  if (process.exitCode) warn("the commit was refused. Nothing was deleted.");
}

async function guardPush(
  repository: Repository,
  settings: Settings,
  [remote = "", url]: readonly string[],
): Promise<void> {
  const [{ checkPush, frameworkPush }, { withProgress }, { text }] = await Promise.all([
    import("../guard/push.ts"),
    import("./progress.ts"),
    import("node:stream/consumers"),
  ]);
  const updates = process.stdin.isTTY ? "" : await text(process.stdin);
  const push = (updates === "" && frameworkPush(repository, process.env)) || { remote, url, updates };
  const outcome = await withProgress((show) => checkPush(repository, settings, push, show));
  printFindings(outcome, {}, repository.root);
  if (!process.exitCode) return;
  const isInHistory = outcome.findings.some(({ commit }) => commit);
  const fetchFirst = `${outcome.unfetched} may have these commits already, which this clone cannot tell. If it does, run git fetch ${pasteable(outcome.unfetched ?? "")} and push again.`;
  const rewrite =
    "A later commit cannot take back what an earlier one holds: rewrite the commits named above. If they are public already, name the last of them in the setting `since`.";
  warn(
    ["the push was refused.", ...(isInHistory ? [outcome.unfetched && fetchFirst, rewrite] : [])]
      .filter(Boolean)
      .join(" "),
  );
}
