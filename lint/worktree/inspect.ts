import { existsSync } from "node:fs";
import { join } from "node:path";
import { hiddenEdits } from "../git/hidden-work.ts";
import type { StatusEntry } from "../git/porcelain.ts";
import { gitDirOf } from "../git/primary.ts";
import { commitsHeldOnlyHere, readStatus, type WorkingTree } from "../git/status.ts";
import { checkedOutSubmodules } from "../git/submodules.ts";
import { kindAt } from "../safety/scan.ts";
import { describeError } from "../system/failure.ts";
import { isFolder } from "../system/stats.ts";
import { type SortedPaths, type SortingScope, sortPaths } from "./sort-paths.ts";

/** All that removing one checkout would destroy. */
export interface Inspection extends SortedPaths {
  /** Its folder is not where git has it on record. */
  readonly missing: boolean;
  readonly changes: readonly StatusEntry[];
  /** Edited files that are not among those, since git was told not to look at them. */
  readonly hidden: readonly string[];
  readonly commits: readonly string[];
}

/** Never throws: what cannot be read becomes a problem, and the state that can be read is still listed. */
export async function inspectCheckout(
  tree: WorkingTree,
  shared: Omit<SortingScope, "root">,
  seeksHiddenEdits = true,
): Promise<Inspection> {
  const scope = { ...shared, root: tree.path };
  const problems: string[] = [];
  let missing = false;
  let entries: readonly StatusEntry[] | undefined;
  let hidden: string[] = [];
  let commits: string[] = [];
  try {
    missing = isMissing(tree);
    const status = missing ? { detached: true, entries: [] } : await readWithSubmodules(tree);
    entries = status.entries;
    hidden = missing || !seeksHiddenEdits ? [] : await hiddenEdits(tree);
    commits = commitsHeldOnlyHere(tree.gitDir, status.detached);
  } catch (error) {
    problems.push(describeError(error));
  }
  const found = sortPaths(scope, [
    ...(entries ?? stateWithoutGit(scope)),
    ...hidden.map((path) => ({ path, kind: "changed" as const })),
  ]);
  const otherWorktrees = new Set(scope.worktrees);
  const changes = (entries ?? []).filter(
    ({ path, kind }) => kind !== "ignored" && !otherWorktrees.has(join(tree.path, path)),
  );
  return { ...found, problems: [...problems, ...found.problems], missing, changes, hidden, commits };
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

function stateWithoutGit({ root, classifier }: SortingScope): StatusEntry[] {
  return classifier.stateRoots.flatMap((path): StatusEntry[] => {
    try {
      return kindAt(root, path) ? [{ path, kind: "untracked" }] : [];
    } catch {
      // The checkout is reported as unreadable already.
      return [];
    }
  });
}
