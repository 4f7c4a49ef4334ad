import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathWithin, realPath } from "../system/paths.ts";
import { listFolder, readIfPresent } from "../system/read.ts";
import type { LinkedWorktree, Repository } from "./repository.ts";

/**
 * Every linked worktree that git has on record, read from the common directory: before git 2.36,
 * `worktree list` cannot print a path that holds a newline, and it never prints the id.
 */
export function linkedWorktrees(repository: Repository): readonly LinkedWorktree[] {
  if (repository.worktrees) return repository.worktrees;
  const records = join(repository.commonDir, "worktrees");
  return listFolder(records).flatMap(({ name: id }) => {
    const gitDir = join(records, id);
    const dotGit = readIfPresent(join(gitDir, "gitdir"))
      ?.toString("utf8")
      .replace(/\r?\n$/, "");
    // A worktree that was moved by hand still works, and knows its own place better than git's record.
    const isThisOne = repository.hasWorktree && gitDir === repository.gitDir;
    if (!dotGit && !isThisOne) return [];
    const path = isThisOne ? repository.root : realPath(dirname(resolve(gitDir, dotGit ?? "")));
    return [{ id, path, gitDir, locked: existsSync(join(gitDir, "locked")) }];
  });
}

/** The same repository, with its worktrees as they are at this moment. */
export function withWorktrees(repository: Repository): Repository {
  return { ...repository, worktrees: linkedWorktrees(repository) };
}

export function linkedRoots(repository: Repository): string[] {
  return linkedWorktrees(repository).map(({ path }) => path);
}

/** The store's root first, then every linked worktree. */
export function checkouts(repository: Repository): string[] {
  return [repository.storeRoot, ...linkedRoots(repository)];
}

/** The innermost of `roots` that holds `path`, since a worktree can lie inside another. */
export function checkoutOf(roots: readonly string[], path: string): string | undefined {
  return roots.filter((root) => pathWithin(root, path) !== undefined).sort((a, b) => b.length - a.length)[0];
}
