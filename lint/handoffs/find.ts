import { statSync } from "node:fs";
import { sep } from "node:path";
import type { Profile } from "../../rules/profiles.ts";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { checkouts } from "../git/worktrees.ts";
import { isAbsent } from "../system/failure.ts";
import { listFolder } from "../system/read.ts";
import { isHandoffName, type Location, locationsIn } from "./locations.ts";

export interface FoundHandoff {
  /** Absolute. */
  readonly path: string;
  readonly profile: Profile;
  /** The checkout that holds it. Undefined for a location outside every checkout. */
  readonly checkout: string | undefined;
}

/** The handoffs on disk in the primary and in every linked worktree, whether git tracks them or not. */
export function findAllHandoffs(repository: Repository, settings: Settings): FoundHandoff[] {
  return findHandoffs(checkouts(repository), settings);
}

/** The handoffs at the locations of each of `roots`, each once. Symlinks inside a location are not followed. */
export function findHandoffs(roots: readonly string[], settings: Settings): FoundHandoff[] {
  const found = new Map<string, FoundHandoff>();
  for (const root of roots) {
    // Where one location lies inside another, the inner one comes later and wins.
    for (const location of locationsIn(root, settings).sort((a, b) => a.path.length - b.path.length)) {
      const checkout = location.isExternal ? undefined : root;
      for (const path of filesAt(location)) found.set(path, { path, profile: location.profile, checkout });
    }
  }
  return [...found.values()];
}

function filesAt({ path, isFile }: Location): string[] {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (isFile) return stats?.isFile() ? [path] : [];
    return stats?.isDirectory() ? handoffsUnder(path) : [];
  } catch (error) {
    if (isAbsent(error)) return [];
    throw error;
  }
}

export function handoffsUnder(folder: string): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = folder + sep + entry.name;
    if (entry.isDirectory()) return handoffsUnder(path);
    return entry.isFile() && isHandoffName(entry.name) ? [path] : [];
  });
}
