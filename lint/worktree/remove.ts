import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { gitDirOf } from "../git/primary.ts";
import type { LinkedWorktree, Repository } from "../git/repository.ts";
import { git } from "../git/run.ts";
import { readStatus } from "../git/status.ts";
import { checkedOutSubmodules } from "../git/submodules.ts";
import { linkedWorktrees } from "../git/worktrees.ts";
import { commandLine } from "../report/command-line.ts";
import { Failure } from "../system/failure.ts";
import { realPath } from "../system/paths.ts";
import { counted, pasteable } from "../system/quote.ts";
import { audit } from "./audit.ts";
import type { AuditReport, WorktreeAudit } from "./report.ts";
import { worktreeAt, worktreesInside } from "./targets.ts";

/** The JSON output of `worktree remove`, field for field. */
export interface RemovalReport extends AuditReport {
  readonly removed: boolean;
  /** Why it was not removed. */
  readonly refusal: string | null;
}

/** Rescues, looks again, and only then asks git to remove the worktree. Its branch stays. */
export async function removeWorktree(
  repository: Repository,
  settings: Settings,
  path: string,
): Promise<RemovalReport> {
  const worktree = worktreeAt(repository, path);
  if (worktree?.path !== realPath(path)) {
    throw new Failure(`${path} is not the top of a linked worktree. See: git worktree list`);
  }
  const rescued = await audit(repository, settings, [worktree], { rescue: true });
  const refuse = (report: AuditReport): RemovalReport | undefined => {
    const refusal = report.worktrees.map(riskIn).find(Boolean) ?? obstacleTo(repository, worktree);
    return refusal === undefined ? undefined : { ...report, removed: false, refusal };
  };
  // An agent may have written more while the rescue ran.
  const refused = refuse(rescued) ?? refuse(await audit(repository, settings, [worktree]));
  if (refused) return refused;

  // Git refuses over any untracked or changed file. All that are left now are state which the primary holds.
  const saved = new Set(rescued.worktrees.flatMap(({ state }) => state.map((file) => file.path)));
  const changes = (await readStatus(worktree)).entries.filter(({ kind }) => kind !== "ignored");
  const force = changes.length > 0 && changes.every((change) => saved.has(change.path)) ? ["--force"] : [];
  const { commonDir } = repository;
  git(commonDir, [`--git-dir=${commonDir}`, "worktree", "remove", ...force, "--", worktree.path]);
  return { ...rescued, removed: true, refusal: null };
}

function riskIn({ status, uncommitted }: WorktreeAudit): string | undefined {
  if (status !== "safe") return "what is listed above is at risk";
  if (uncommitted.length === 0) return undefined;
  return `it has ${counted(uncommitted.length, "uncommitted change")}. Commit or discard that work first`;
}

function obstacleTo(repository: Repository, { path, gitDir, locked }: LinkedWorktree): string | undefined {
  if (locked) return `it is locked. Unlock it with: git worktree unlock ${pasteable(path)}`;
  const recorded = linkedWorktrees({ ...repository, hasWorktree: false }).some(
    (other) => other.path === path,
  );
  if (!recorded || gitDirOf(path) !== gitDir) {
    return `its link with the repository is broken. First run: git worktree repair ${pasteable(path)}`;
  }
  const inner = worktreesInside(repository, path).find((worktree) => existsSync(worktree.path));
  if (inner) {
    return `another worktree lies inside it. First run: ${commandLine(repository, "worktree", "remove", inner.path)}`;
  }
  if (existsSync(join(gitDir, "modules")) || checkedOutSubmodules(path).length > 0) {
    return `its submodules may hold commits of their own. Push those, then run: git worktree remove --force ${pasteable(path)}`;
  }
  return undefined;
}
