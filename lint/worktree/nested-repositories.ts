import { type Dirent, existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";

/**
 * The tops of the repositories at or under a cache folder, from `root`. Among installed packages, only each package's own
 * top is looked at, since there are thousands of folders below.
 */
export function repositoriesUnder(root: string, folder: string): string[] {
  const entries = listIfAllowed(join(root, folder));
  if (entries.some(({ name }) => name === ".git")) return [folder];
  const holdsPackages = /(?:^|\/)node_modules(?:\/@[^/]+)?$/.test(folder);
  return entries.flatMap((entry) => {
    const inner = posix.join(folder, entry.name);
    if (!entry.isDirectory()) return [];
    if (!holdsPackages || entry.name.startsWith("@")) return repositoriesUnder(root, inner);
    return existsSync(join(root, inner, ".git")) ? [inner] : [];
  });
}

/** Builds in containers leave folders that the user may not enter, and cannot have worked in. */
function listIfAllowed(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
