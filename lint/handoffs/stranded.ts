import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { haveSameBytes } from "../system/copy.ts";
import { Failure } from "../system/failure.ts";
import { pathWithin } from "../system/paths.ts";
import { listFolder } from "../system/read.ts";
import { isFile } from "../system/stats.ts";
import { RESCUED_FOLDER } from "./store-paths.ts";

/** Whether a file lies in the `.session` of a linked worktree, and the primary lacks its bytes. */
export function isStranded(path: string, checkout: string, { storeRoot }: Repository): boolean {
  const inner = checkout === storeRoot ? undefined : pathWithin(checkout, path);
  if (inner === undefined || !/^\.session\//i.test(inner)) return false;
  if (isCopy(join(storeRoot, inner), path)) return false;
  // Where the name was taken, a rescue put the file in the folder of its worktree, or in a version under that.
  const clashes = foldersIn(join(storeRoot, RESCUED_FOLDER)).flatMap((each) => [each, ...foldersIn(each)]);
  return !clashes.some((folder) => isCopy(join(folder, inner), path));
}

function foldersIn(folder: string): string[] {
  return listFolder(folder).flatMap((entry) => (entry.isDirectory() ? [join(folder, entry.name)] : []));
}

/** What cannot be read is not known to be a copy. */
function isCopy(copy: string, original: string): boolean {
  try {
    return isFile(copy) && haveSameBytes(copy, original);
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}
