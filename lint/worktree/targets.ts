import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gitDirOf } from "../git/primary.ts";
import type { LinkedWorktree } from "../git/repository.ts";
import { findRepository, openRepository, type Repository } from "../git/repository.ts";
import { checkoutOf, linkedWorktrees } from "../git/worktrees.ts";
import { Failure } from "../system/failure.ts";
import { ancestors, pathWithin, realPath } from "../system/paths.ts";
import { isFolder } from "../system/stats.ts";

/** The repository of the worktree at `path`. One that git can no longer open is looked up from `caller`. */
export function repositoryAt(path: string, caller: string): Repository {
  let failure: unknown;
  try {
    const own = isFolder(path) ? findRepository(path) : undefined;
    if (own) return own.primary === undefined ? withPrimaryOf(caller, own) : own;
  } catch (error) {
    failure = error;
  }
  if (failure === undefined) return openRepository(caller);
  // Git's record of the worktree is gone, but its `.git` file still says where the repository is.
  const commonDir = dirname(dirname(gitDirOf(path) ?? path));
  if (existsSync(join(commonDir, "HEAD"))) return openRepository(commonDir);
  if (path === caller) throw failure;
  return openRepository(caller);
}

/** A separate git directory does not lead to its primary, but the caller may be standing in that. */
function withPrimaryOf(caller: string, repository: Repository): Repository {
  const root = [...ancestors(caller)].find((folder) => gitDirOf(folder) !== undefined);
  const primary =
    root !== undefined && gitDirOf(root) === repository.commonDir ? findRepository(root)?.primary : undefined;
  return primary === undefined ? repository : { ...repository, primary, storeRoot: primary };
}

/** The linked worktree that holds `path`. Undefined for a place in the primary or the git directory. */
export function worktreeAt(repository: Repository, path: string): LinkedWorktree | undefined {
  const real = realPath(path);
  const worktrees = linkedWorktrees(repository);
  const gitDir = gitDirOf(real);
  const isOwnRecord = gitDir !== undefined && dirname(gitDir) === join(repository.commonDir, "worktrees");
  if (isOwnRecord) {
    return { id: basename(gitDir), path: real, gitDir, locked: existsSync(join(gitDir, "locked")) };
  }
  const shared = [repository.storeRoot, repository.commonDir];
  const root = checkoutOf([...shared, ...worktrees.map((worktree) => worktree.path)], real);
  if (root === undefined || (root !== real && !existsSync(real))) {
    // A bare repository's folder often holds just a `.git` file and the worktrees.
    if (gitDir === repository.commonDir) return undefined;
    const cause = existsSync(real) ? "is no worktree of this repository" : "does not exist";
    throw new Failure(`${path} ${cause}. See: git worktree list`);
  }
  return worktrees.find((worktree) => worktree.path === root);
}

/** The worktrees that lie inside `outer`, and so would go with it. */
export function worktreesInside(repository: Repository, outer: string): readonly LinkedWorktree[] {
  return linkedWorktrees(repository).filter(({ path }) => pathWithin(outer, path));
}

/** The worktree at `path` with those inside it; from the primary, or with `all`, every one. */
export function chooseWorktrees(
  repository: Repository,
  path: string,
  all: boolean,
): readonly LinkedWorktree[] {
  const chosen = worktreeAt(repository, path);
  if (chosen === undefined) return linkedWorktrees(repository);
  const others = all ? linkedWorktrees(repository) : worktreesInside(repository, chosen.path);
  return [chosen, ...others.filter(({ id }) => id !== chosen.id)];
}
