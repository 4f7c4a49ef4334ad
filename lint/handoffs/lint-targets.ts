import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Profile } from "../../rules/profiles.ts";
import { loadSettings } from "../config/load.ts";
import { openRepository } from "../git/repository.ts";
import { haveSameBytes } from "../system/copy.ts";
import { Failure } from "../system/failure.ts";
import { inRealFolder, pathWithin, realPath } from "../system/paths.ts";
import { listFolder } from "../system/read.ts";
import { findAllHandoffs } from "./find.ts";
import { isHandoffName } from "./locations.ts";
import { findRescuedHandoffs } from "./rescued.ts";
import { checkoutAbove, type Surroundings, surroundingsOf } from "./surroundings.ts";

export interface LintTarget extends Surroundings {
  readonly path: string;
  readonly profile?: Profile;
}

/** Every handoff of the repository at `folder`. Where worktrees hold the same file, one copy stands for all. */
export async function foundTargets(folder: string): Promise<LintTarget[]> {
  const repository = openRepository(folder);
  const settings = await loadSettings(repository);
  const found = [...findAllHandoffs(repository, settings), ...findRescuedHandoffs(repository, settings)];
  const copies = new Map<string, string[]>();
  const distinct = found.filter(({ path, checkout }) => {
    const key = (checkout && pathWithin(checkout, path)) ?? path;
    const others = copies.get(key) ?? [];
    if (others.some((other) => haveSameBytes(other, path))) return false;
    copies.set(key, [...others, path]);
    return true;
  });
  return distinct.map(({ path, profile }) => ({ path, profile, repository, settings }));
}

function markdownUnder(folder: string): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^(?:\.git|node_modules)$/.test(entry.name) ? [] : markdownUnder(path);
    return entry.isFile() && isHandoffName(entry.name) ? [path] : [];
  });
}

function filesNamedBy(given: string): string[] {
  const path = resolve(given);
  if (!existsSync(path)) throw new Failure(`cannot read ${given}: no such file or folder`);
  // The name stays as given, since a rule reads it; the folder must match git's own idea of the checkout.
  return statSync(path).isDirectory() ? markdownUnder(realPath(path)) : [inRealFolder(path)];
}

/** The files that these paths name, each once, with the markdown files under each folder. */
export async function namedTargets(paths: readonly string[]): Promise<LintTarget[]> {
  const byFolder = new Map<string, Surroundings>();
  const targets: LintTarget[] = [];
  for (const path of new Set(paths.flatMap(filesNamedBy))) {
    const folder = dirname(path);
    const top = byFolder.has(folder) ? folder : (checkoutAbove(folder) ?? folder);
    const surroundings = byFolder.get(top) ?? (await surroundingsOf(top));
    byFolder.set(top, surroundings).set(folder, surroundings);
    targets.push({ path, ...surroundings });
  }
  return targets;
}
