import { dirname } from "node:path";
import { loadKeptSettings, loadSettings } from "../config/load.ts";
import { DEFAULT_SETTINGS } from "../config/settings.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import {
  checkoutAbove,
  outsideGit,
  type RepositoryWorkspace,
  type Workspace,
  workspaceOf,
} from "../handoffs/workspace.ts";
import { refreshSafetyCopies } from "../safety/copy.ts";
import { remembered } from "../system/collections.ts";
import { describeError } from "../system/failure.ts";
import type { Session } from "./hook-event.ts";

const repositories = new WeakMap<Session, Repository | undefined>();

export function repositoryAround(path: string): Repository | undefined {
  const top = checkoutAbove(path);
  return top === undefined ? undefined : findRepository(top);
}

/** An agent may have walked out of its project, or removed the folder that it stood in. */
export function repositoryOf(session: Session): Repository | undefined {
  const { cwd, project } = session;
  return remembered(
    repositories,
    session,
    () => repositoryAround(cwd) ?? (project ? repositoryAround(project) : undefined),
  );
}

/** Broken settings must not switch the protection off: the defaults stand in, and `warnings` says so. */
export async function loadWorkspaceLeniently(
  repository: Repository,
  warnings: string[],
): Promise<RepositoryWorkspace> {
  const settings = await loadKeptSettings(repository).catch((error: unknown) => {
    warnings.push(`the default settings were used: ${describeError(error)}`);
    return DEFAULT_SETTINGS;
  });
  return workspaceOf(repository, settings);
}

/** What a file is judged against. It may lie in no repository, as in `~/.claude/handoffs`. */
export async function workspaceOfFile(path: string, warnings: string[]): Promise<Workspace> {
  const repository = repositoryAround(dirname(path));
  if (repository) return loadWorkspaceLeniently(repository, warnings);
  return outsideGit(dirname(path), await loadSettings(undefined, dirname(path)));
}

/** Returns warnings. */
export function copyHandoffs({ repository, settings }: RepositoryWorkspace): string[] {
  return refreshSafetyCopies(repository, settings);
}
