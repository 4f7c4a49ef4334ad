import { dirname } from "node:path";
import { loadSettings } from "../config/load.ts";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { checkouts } from "../git/worktrees.ts";
import { placeOf } from "../handoffs/place.ts";
import type { Surroundings } from "../handoffs/surroundings.ts";
import { checkoutAbove } from "../handoffs/surroundings.ts";
import { refreshSafetyCopies } from "../safety/copy.ts";
import { describeError } from "../system/failure.ts";
import type { Session } from "./moment.ts";

/** A checkout that an agent acts on. */
export interface Workplace {
  readonly repository: Repository;
  readonly settings: Settings;
}

export function repositoryAround(path: string): Repository | undefined {
  const top = checkoutAbove(path);
  return top === undefined ? undefined : findRepository(top);
}

/** An agent may have walked out of its project, or removed the folder that it stood in. */
export function repositoryOf({ cwd }: Session): Repository | undefined {
  const project = process.env.CLAUDE_PROJECT_DIR;
  return repositoryAround(cwd) ?? (project ? repositoryAround(project) : undefined);
}

/** Broken settings must not switch the protection off: the defaults stand in, and `warnings` says so. */
export async function openWorkplace(repository: Repository, warnings: string[]): Promise<Workplace> {
  const settings = await loadSettings(repository).catch((error: unknown) => {
    warnings.push(`the default settings were used: ${describeError(error)}`);
    return DEFAULT_SETTINGS;
  });
  return { repository, settings };
}

/** What a file is judged against. It may lie in no repository, as in `~/.claude/handoffs`. */
export async function surroundingsOfFile(path: string, warnings: string[]): Promise<Surroundings> {
  const repository = repositoryAround(dirname(path));
  if (repository) return openWorkplace(repository, warnings);
  return { repository, settings: await loadSettings(undefined, dirname(path)) };
}

/** Whether a path lies at a handoff location. Nothing need be there. */
export function isAtLocation(path: string, { repository, settings }: Surroundings): boolean {
  return placeOf(path, repository ? checkouts(repository) : [], settings).profile !== undefined;
}

/** Returns warnings. */
export function copyHandoffs({ repository, settings }: Workplace): string[] {
  return refreshSafetyCopies(repository, settings);
}
