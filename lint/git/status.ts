import { existsSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../system/read.ts";
import { parseStatus, STATUS, type StatusEntry } from "./porcelain.ts";
import type { LinkedWorktree } from "./repository.ts";
import { type GitPlace, git, gitStream } from "./run.ts";

interface GitStatus {
  readonly detached: boolean;
  readonly entries: readonly StatusEntry[];
}

export type WorkingTree = Pick<LinkedWorktree, "path" | "gitDir">;

/**
 * All that differs from HEAD, ignored paths too. Git does not look inside a folder that a pattern ignores.
 * Both directories are named, so this also works where the `.git` file is gone or points nowhere.
 */
export async function readStatus({ path, gitDir }: WorkingTree): Promise<GitStatus> {
  const args = [`--git-dir=${gitDir}`, `--work-tree=${path}`, ...STATUS, "--ignored=matching"];
  const { branch, entries } = parseStatus(await gitText(path, args, /^warning: could not open directory/m));
  return { detached: branch === null, entries };
}

/** Git's whole output, without holding up this process meanwhile. */
export async function gitText(
  place: GitPlace,
  args: readonly string[],
  fatalWarning?: RegExp,
): Promise<string> {
  const pieces: Buffer[] = [];
  for await (const piece of gitStream(place, args, "", fatalWarning)) pieces.push(piece);
  return Buffer.concat(pieces).toString("utf8");
}

/**
 * The commits that this worktree alone holds, newest first: those of a detached HEAD, and the changes that a
 * paused rebase or merge has put aside. Its own refs go with it, so they do not count as holders.
 */
export function commitsHeldOnlyHere(gitDir: string, isDetached: boolean): string[] {
  if (!isDetached && !existsSync(join(gitDir, "MERGE_HEAD"))) return [];
  const autostashes = ["rebase-merge", "rebase-apply"].flatMap(
    (folder) =>
      readIfPresent(join(gitDir, folder, "autostash"))
        ?.toString("utf8")
        .match(/\w+/) ?? [],
  );
  const passing = ["bisect/*", "worktree/*", "rewritten/*", "stash"].map((refs) => `--exclude=refs/${refs}`);
  const starts = ["HEAD", "MERGE_AUTOSTASH", ...autostashes];
  const args = [
    "rev-list",
    "--ignore-missing",
    "--topo-order",
    ...starts,
    "--not",
    ...passing,
    "--glob=refs/*",
    "--",
  ];
  const output = git(gitDir, [`--git-dir=${gitDir}`, `--work-tree=${gitDir}`, ...args]);
  return output.split("\n").filter((id) => id !== "");
}
