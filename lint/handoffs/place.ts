import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Profile } from "../../rules/profiles.ts";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { pathWithin, toPosix } from "../system/paths.ts";
import { listFolder, readIfPresent } from "../system/read.ts";
import { locationsIn, profileAt } from "./locations.ts";

// What follows from where a file lies. Nothing here loads markdown code.

export interface Place {
  /** The checkout that holds the file. */
  readonly checkout: string | undefined;
  /** The profile of the location that it lies at. */
  readonly profile: Profile | undefined;
}

/** `roots` are the repository's checkouts. Outside them, as in `~/.claude/handoffs`, a location's ending counts. */
export function placeOf(path: string, roots: readonly string[], settings: Settings): Place {
  const checkout = checkoutOf(roots, path);
  const posixPath = toPosix(path);
  const tops = Object.values(settings.locations)
    .flat()
    .flatMap((location) => {
      // A lone `HANDOFF.md` says too little about a file's form to overrule its headings.
      const at = location.includes("/") ? posixPath.lastIndexOf(`/${location}`) : -1;
      return at < 0 ? [] : [resolve(path.slice(0, at + 1))];
    });
  const locations = [...new Set(checkout === undefined ? tops : [checkout, ...tops])].flatMap((top) =>
    locationsIn(top, settings),
  );
  return { checkout, profile: profileAt(locations, path) };
}

/** Whether the only copy of a file is in the `.session` of a linked worktree. */
export function isStranded(
  path: string,
  bytes: Uint8Array,
  checkout: string,
  { storeRoot }: Repository,
): boolean {
  const inner = pathWithin(checkout, path);
  if (checkout === storeRoot || inner === undefined || !/^\.session\//i.test(inner)) return false;
  const holdsIt = (file: string): boolean => {
    const stats = existsSync(file) ? statSync(file) : undefined;
    return (
      stats?.isFile() === true && stats.size === bytes.length && readIfPresent(file)?.equals(bytes) === true
    );
  };
  const foldersIn = (folder: string): string[] =>
    listFolder(folder).flatMap((entry) => (entry.isDirectory() ? [join(folder, entry.name)] : []));
  const own = join(storeRoot, inner);
  if (holdsIt(own)) return false;
  // Where the name was taken, a rescue put the file in the folder of its worktree, or in a version under that.
  const clashes = foldersIn(join(storeRoot, ".session", "rescued")).flatMap((each) => [
    each,
    ...foldersIn(each),
  ]);
  return !clashes.some((folder) => holdsIt(join(folder, inner)));
}
