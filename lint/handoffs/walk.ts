import { type Dirent, statSync } from "node:fs";
import { sep } from "node:path";
import { causeOf, Failure, isAbsent } from "../system/failure.ts";
import { listFolder } from "../system/read.ts";
import { isAtOrUnder } from "./store-paths.ts";

interface Walk {
  /** Files or folders, from the root. */
  readonly starts: readonly string[];
  enters(folder: string): boolean;
  onFailure(failure: Failure): void;
}

/**
 * The plain files at or under some places, from `root` and with forward slashes. A start may be a symlink, but none
 * under it is followed, and no other repository or worktree is entered.
 */
export function walkFiles(root: string, { starts, enters, onFailure }: Walk): string[] {
  const files = new Set<string>();
  const listed = new Set<string>();

  function visit(path: string, node: Pick<Dirent, "isFile" | "isDirectory"> | undefined): void {
    if (node?.isFile()) files.add(path);
    if (!node?.isDirectory() || listed.has(path)) return;
    listed.add(path);
    attempt(path, () => {
      const entries = listFolder(absolutePath(root, path));
      const isOnTheWay = starts.some((start) => isAtOrUnder(path, start));
      if (!isOnTheWay && entries.some(({ name }) => name === ".git")) return;
      for (const entry of entries) {
        const inner = path === "" ? entry.name : `${path}/${entry.name}`;
        if (!entry.isDirectory() || enters(inner)) visit(inner, entry);
      }
    });
  }

  function attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Failure) onFailure(error);
      else if (!isAbsent(error))
        onFailure(new Failure(`cannot read ${absolutePath(root, path)}: ${causeOf(error)}`));
    }
  }

  for (const start of starts)
    attempt(start, () => visit(start, statSync(absolutePath(root, start), { throwIfNoEntry: false })));
  return [...files];
}

/** `join` for a path that is known to be clean. */
export function absolutePath(root: string, path: string): string {
  return path === ""
    ? root
    : (root.endsWith(sep) ? root : root + sep) + (sep === "/" ? path : path.replaceAll("/", sep));
}
