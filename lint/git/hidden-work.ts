import { lstatSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../system/failure.ts";
import { blobIds } from "./differences.ts";
import { git, splitNul } from "./run.ts";
import { gitText, type WorkingTree } from "./status.ts";

/** With `ls-files -v`, `S` marks skip-worktree, and a small letter assume-unchanged. */
const UNWATCHED = /^[a-zS] 100\d+ (?<blob>\w+) \d\t(?<path>.+)$/s;

/** The edited files that `git status` does not show, because the index tells it not to look at them. */
export async function hiddenEdits({ path: root, gitDir }: WorkingTree): Promise<string[]> {
  const listing = await gitText(root, [`--git-dir=${gitDir}`, `--work-tree=${root}`, "ls-files", "-vsz"]);
  const unwatched = splitNul(listing)
    .map((line) => UNWATCHED.exec(line)?.groups)
    .filter((fields) => fields !== undefined)
    .filter(({ path = "" }) => isPlainFile(join(root, path)));
  const ids = blobIds(
    root,
    unwatched.map(({ path = "" }) => path),
  );
  return unwatched.flatMap(({ path = "", blob }, at) => (ids[at] === blob ? [] : [path]));
}

/** Whether a repository has changes, a stash or commits that no remote has. One that git cannot read may. */
export function holdsUniqueWork(root: string): boolean {
  const ask = (...args: string[]): boolean =>
    git(root, ["--git-dir=.git", "-c", "core.fsmonitor=false", ...args]) !== "";
  const commits = ["rev-list", "-n", "1", "--ignore-missing"];
  try {
    // A dependency is often cloned at a tag alone.
    return (
      ask(...commits, "--branches", "refs/stash", "--not", "--remotes", "--") ||
      ask(...commits, "HEAD", "--not", "--remotes", "--tags", "--") ||
      ask("status", "--porcelain")
    );
  } catch (error) {
    if (error instanceof Failure) return true;
    throw error;
  }
}

/** A sparse checkout leaves most such files out, and often their folders too. */
function isPlainFile(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() === true;
  } catch {
    return false;
  }
}
