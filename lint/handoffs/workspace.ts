import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadSettings } from "../config/load.ts";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import { isCheckout } from "../git/primary.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { checkouts } from "../git/worktrees.ts";
import { Failure } from "../system/failure.ts";
import { ancestors, expandHome, realPath } from "../system/paths.ts";
import { isFolder } from "../system/stats.ts";

/** All that decides which files are handoffs, and whose. */
export interface Workspace {
  readonly repository: Repository | undefined;
  readonly settings: Settings;
  /** The store's root first, then every linked worktree. */
  readonly checkouts: readonly string[];
  /** The folder given to `--dir`, whose handoffs then stand in for the repository's. */
  readonly dir?: string;
  /** Holds the marks and locks: the repository's state folder, or else a hidden one beside the handoffs. */
  readonly stateDir: string;
}

export interface RepositoryWorkspace extends Workspace {
  readonly repository: Repository;
}

export function workspaceOf(repository: Repository, settings: Settings): RepositoryWorkspace {
  return { repository, settings, checkouts: checkouts(repository), stateDir: repository.stateDir };
}

export async function loadWorkspace(repository: Repository): Promise<RepositoryWorkspace> {
  return workspaceOf(repository, await loadSettings(repository));
}

/** What a command acts on: the folder given to `--dir`, or else the repository that it runs in. */
export async function openWorkspace(dir?: string): Promise<Workspace> {
  if (dir !== undefined) return folderWorkspace(realPath(expandHome(dir)));
  const repository = findRepository(process.cwd());
  if (repository) return loadWorkspace(repository);
  throw new Failure(
    `${process.cwd()} is not in a git repository. Run this command inside one, or name a folder with --dir.`,
  );
}

/** What a file in `folder` is judged against. Outside a repository, the nearest settings hold, or else ours. */
export async function workspaceAround(folder: string): Promise<Workspace> {
  const repository = checkoutAbove(folder) === undefined ? undefined : findRepository(folder);
  if (repository) return loadWorkspace(repository);
  const nearest = await loadSettings(undefined, folder);
  return outsideGit(folder, nearest === DEFAULT_SETTINGS ? await loadSettings(undefined) : nearest);
}

export function outsideGit(folder: string, settings: Settings): Workspace {
  return { repository: undefined, settings, checkouts: [], stateDir: join(folder, ".handoff-guard") };
}

/** Whether it stands for a whole repository, and not for one folder. */
export function isWholeRepository(workspace: Workspace): workspace is RepositoryWorkspace {
  return workspace.repository !== undefined && workspace.dir === undefined;
}

export function checkoutAbove(folder: string): string | undefined {
  return [...ancestors(folder)].find((each) => existsSync(join(each, ".git")));
}

/** The repository of a folder that the user did not name. A worktree that git cannot use is a plain folder, and no error. */
export function reachableRepository(folder: string): Repository | undefined {
  const top = checkoutAbove(folder);
  return top !== undefined && !isCheckout(top) ? undefined : findRepository(folder);
}

async function folderWorkspace(dir: string): Promise<Workspace> {
  if (!isFolder(dir))
    throw new Failure(`${dir} is not a folder. Give --dir the folder that holds the handoffs.`);
  const repository = findRepository(dir);
  const settings = await loadSettings(repository, dir);
  return { ...(repository ? workspaceOf(repository, settings) : outsideGit(dir, settings)), dir };
}
