import { dirname, join, posix } from "node:path";
import { checkoutOf } from "../git/worktrees.ts";
import type { Failure } from "../system/failure.ts";
import { isFile } from "../system/stats.ts";
import { type PlacedFile, profileByName } from "./classify.ts";
import { isHandoffName, layoutOf, outsideSites, type Site } from "./locations.ts";
import { isAtOrUnder, RESCUED_FOLDER } from "./store-paths.ts";
import { absolutePath, walkFiles } from "./walk.ts";
import type { Workspace } from "./workspace.ts";

type OnFailure = (failure: Failure) => void;

/**
 * Every file at a location, in the primary and in each linked worktree, whether git tracks it or not. A folder that
 * cannot be listed goes to `onFailure`. Without that, it is an error in this checkout and passed over in another.
 */
export function findFiles(workspace: Workspace, onFailure?: OnFailure): PlacedFile[] {
  const { dir, settings, checkouts, repository } = workspace;
  if (dir !== undefined) return filesOfFolder(dir);
  const layout = layoutOf(settings);
  const found = new Map<string, PlacedFile>();

  function search({ root, layout }: Site, checkoutAt: (path: string) => string | undefined): void {
    const hasRescued = root === repository?.storeRoot;
    const files = walkFiles(root, {
      starts: hasRescued ? [...layout.starts, RESCUED_FOLDER] : layout.starts,
      enters: (folder) =>
        layout.leadsToHandoffs(folder) || (hasRescued && isAtOrUnder(RESCUED_FOLDER, folder)),
      onFailure: onFailure ?? (root === repository?.root ? raise : () => {}),
    });
    for (const inner of files) {
      const [path, profile] = [absolutePath(root, inner), layout.profileOf(inner)];
      if (profile !== undefined) found.set(path, { path, profile, checkout: checkoutAt(path) });
    }
  }

  for (const root of checkouts) search({ root, layout }, () => root);
  for (const site of outsideSites(settings, repository?.root ?? process.cwd()))
    search(site, (path) => checkoutOf(checkouts, path));
  return [...found.values()];
}

/** Every markdown file under a folder that could be a handoff, wherever the locations are. */
export function markdownUnder(folder: string): string[] {
  const enters = (inner: string): boolean => !/(?:^|\/)(?:\.git|node_modules)$/.test(inner);
  return walkFiles(folder, { starts: [""], enters, onFailure: raise })
    .filter((inner) => isHandoffName(posix.basename(inner)))
    .map((inner) => absolutePath(folder, inner));
}

/** The single legacy note belongs to the folder of notes beside it. */
function filesOfFolder(dir: string): PlacedFile[] {
  const paths = [...markdownUnder(dir), ...[join(dirname(dir), "context-handoff.md")].filter(isFile)];
  return paths.map((path) => ({ path, profile: profileByName(path), checkout: undefined }));
}

function raise(failure: Failure): never {
  throw failure;
}
