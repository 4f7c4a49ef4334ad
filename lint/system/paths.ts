import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isAbsent } from "./failure.ts";

export function toPosix(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** `path` from `folder`, with forward slashes. Undefined if it lies outside; "" for the folder itself. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = toPosix(relative(folder, path));
  return inner === ".." || inner.startsWith("../") || isAbsolute(inner) ? undefined : inner;
}

/** The absolute path with symlinks resolved, as far as it exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch (error) {
    if (!isAbsent(error) || dirname(absolute) === absolute) throw error;
    return join(realPath(dirname(absolute)), basename(absolute));
  }
}

/** The same for its folder alone: a file that is a symlink keeps its own name. */
export function inRealFolder(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}

export function expandHome(path: string): string {
  return /^~(?:[\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : path;
}

/** `start`, then each folder above it. */
export function* ancestors(start: string): Generator<string> {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    yield folder;
    if (dirname(folder) === folder) return;
  }
}
