import { existsSync } from "node:fs";
import { join } from "node:path";
import type { StatusEntry } from "../git/porcelain.ts";
import { gitDirOf } from "../git/primary.ts";
import { commitsHeldOnlyHere, readStatus, type WorkingTree } from "../git/status.ts";
import { checkedOutSubmodules } from "../git/submodules.ts";
import { kindAt } from "../safety/scan.ts";
import { describeError } from "../system/failure.ts";
import { isFolder } from "../system/stats.ts";
import { type Ground, type Survey, surveyCheckout } from "./survey.ts";

/** All that removing one checkout would destroy. */
export interface Inspection extends Survey {
  /** Its folder is not where git has it on record. */
  readonly missing: boolean;
  readonly changes: readonly StatusEntry[];
  readonly commits: readonly string[];
}

/** Never throws: what cannot be read becomes a problem, and the state that can be read is still listed. */
export async function inspectCheckout(
  tree: WorkingTree,
  surroundings: Omit<Ground, "root">,
): Promise<Inspection> {
  const ground = { ...surroundings, root: tree.path };
  const problems: string[] = [];
  let missing = false;
  let entries: readonly StatusEntry[] | undefined;
  let commits: string[] = [];
  try {
    missing = isMissing(tree);
    const status = missing ? { detached: true, entries: [] } : await readWithSubmodules(tree);
    entries = status.entries;
    commits = commitsHeldOnlyHere(tree.gitDir, status.detached);
  } catch (error) {
    problems.push(describeError(error));
  }
  const survey = surveyCheckout(ground, entries ?? stateWithoutGit(ground));
  const otherWorktrees = new Set(ground.worktrees);
  const changes = (entries ?? []).filter(
    ({ path, kind }) => kind !== "ignored" && !otherWorktrees.has(join(tree.path, path)),
  );
  return { ...survey, problems: [...problems, ...survey.problems], missing, changes, commits };
}

/** A `.git` that is gone or leads nowhere is only damage. One that leads elsewhere is another checkout's. */
function isMissing({ path, gitDir }: WorkingTree): boolean {
  if (!isFolder(path)) return true;
  const own = gitDirOf(path);
  return own !== undefined && own !== gitDir && existsSync(own);
}

/** Git's status stops at a submodule, but removal does not. */
async function readWithSubmodules(tree: WorkingTree): Promise<{ detached: boolean; entries: StatusEntry[] }> {
  const status = await readStatus(tree);
  const entries = [...status.entries];
  for (const { name, ...submodule } of checkedOutSubmodules(tree.path)) {
    const inner = await readWithSubmodules(submodule);
    for (const entry of inner.entries) entries.push({ ...entry, path: `${name}/${entry.path}` });
  }
  return { detached: status.detached, entries };
}

function stateWithoutGit({ root, classifier }: Ground): StatusEntry[] {
  return classifier.stateRoots.flatMap((path): StatusEntry[] => {
    try {
      return kindAt(root, path) ? [{ path, kind: "untracked" }] : [];
    } catch {
      // The checkout is reported as unreadable already.
      return [];
    }
  });
}
