import { emptyTree } from "./changes.ts";
import { parseStatus, STATUS } from "./porcelain.ts";
import type { Repository } from "./repository.ts";
import { git } from "./run.ts";

/** What a commit holds at a path. A symlink or a submodule has no `blob` to compare a file with. */
interface Held {
  readonly blob: string | undefined;
}

/** Paths from the top of the checkout, each with what a commit holds there, if anything. */
export type Differences = Map<string, Held | undefined>;

export interface HeadState {
  /** Null before the first commit. */
  readonly commit: string | null;
  /** Null when HEAD is detached. */
  readonly branch: string | null;
  /** What is staged, changed or untracked, against `commit`. Ignored files are left out. */
  readonly dirty: Differences;
}

export function readHeadState(root: string): HeadState {
  const { commit, branch, entries } = parseStatus(git(root, STATUS));
  const dirty: Differences = new Map();
  // After `git rm --cached` a path is listed twice, and only the first entry knows its blob.
  for (const { path, mode, blob } of entries) if (!dirty.has(path)) dirty.set(path, held(mode, blob));
  return { commit, branch, dirty };
}

/** The pair of trees that the next entries are about, or one entry. */
const TREE_DIFF = /(?<tree>\w+) \w+\n|:(?<mode>\d+) \d+ (?<blob>\w+) \w+ \w+\0(?<path>[^\0]*)\0/gy;

/**
 * Where each of some earlier commits differs from `latest`, against the earlier one, from two calls to git. Null is
 * the time before any commit. Undefined for one that is gone.
 */
export function commitDifferences(
  repository: Repository,
  earlier: readonly (string | null)[],
  latest: string | null,
): (Differences | undefined)[] {
  if (earlier.length === 0) return [];
  const names = [latest, ...earlier].map((commit) =>
    commit === null ? emptyTree(repository) : `${commit}^{commit}^{tree}`,
  );
  const [to, ...trees] = git(repository, ["cat-file", "--batch-check=%(objectname)"], `${names.join("\n")}\n`)
    .split("\n")
    .slice(0, -1);
  const byTree = new Map(trees.filter((tree) => !tree.includes(" ")).map((tree) => [tree, new Map()]));
  const pairs = Array.from(byTree.keys(), (tree) => `${tree} ${to}\n`).join("");
  const output = git(repository, ["diff-tree", "--stdin", "-r", "-z", "--no-renames", "--no-abbrev"], pairs);
  let differences: Differences | undefined;
  for (const { groups: { tree, mode, blob, path = "" } = {} } of output.matchAll(TREE_DIFF)) {
    if (tree === undefined) differences?.set(path, held(mode, blob));
    else differences = byTree.get(tree);
  }
  return trees.map((tree) => byTree.get(tree));
}

/** The blob that each of some plain files would be stored as. Nothing is written. */
export function blobIds(root: string, paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  // This input has no -z form, but takes paths quoted as in C.
  const octal = (char: string): string => `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const lines = paths.map((path) => `"${path.replace(/["\\\r\n]/g, octal)}"\n`);
  return git(root, ["hash-object", "--stdin-paths"], lines.join("")).split("\n").slice(0, -1);
}

function held(mode = "000000", blob?: string): Held | undefined {
  return mode === "000000" ? undefined : { blob: mode.startsWith("100") ? blob : undefined };
}
