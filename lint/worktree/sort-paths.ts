import { type Dirent, existsSync, lstatSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { holdsUniqueWork } from "../git/hidden-work.ts";
import type { StatusEntry } from "../git/porcelain.ts";
import { haveSameBytes } from "../system/copy.ts";
import { describeError, isAbsent } from "../system/failure.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { listFolder } from "../system/read.ts";
import { TEMPORARY_NAME } from "../system/write.ts";
import type { Classifier } from "./classify.ts";
import { CACHE_MARKERS, type Expendable } from "./known-paths.ts";
import { repositoriesUnder } from "./nested-repositories.ts";
import type { Skipped } from "./report.ts";

/** What lies in one checkout outside git's care. A folder's path ends in a slash. */
export interface SortedPaths {
  readonly state: string[];
  readonly cache: string[];
  readonly disposable: string[];
  /** Ignored files that the primary has too, byte for byte. */
  readonly identical: string[];
  readonly unknown: string[];
  /** Among state, but no file that can be copied. */
  readonly skipped: Skipped[];
  readonly problems: string[];
}

export interface SortingScope {
  readonly root: string;
  /** The checkout to compare unknown files with. */
  readonly primary: string | undefined;
  /** The tops of all worktrees. One that lies inside this checkout gets a survey of its own. */
  readonly worktrees: readonly string[];
  readonly classifier: Classifier;
}

type Node = Dirent | Stats;

/** Sorts the paths that git lists. It follows no symlink, and looks in a cache only for other repositories. */
export function sortPaths(scope: SortingScope, entries: readonly StatusEntry[]): SortedPaths {
  const { root, classifier } = scope;
  const found: SortedPaths = {
    state: [],
    cache: [],
    disposable: [],
    identical: [],
    unknown: [],
    skipped: [],
    problems: [],
  };
  const nested = new Set(
    scope.worktrees.filter((path) => path.startsWith(root)).map((path) => pathWithin(root, path)),
  );
  const markedFolders = new Map<string, boolean>();
  let sorted = 0;

  function add(kind: Exclude<keyof SortedPaths, "skipped" | "problems">, path: string): void {
    found[kind].push(path);
    if (kind === "state" || kind === "identical") sorted++;
  }

  function isMarkedCache(folder: string): boolean {
    const isMarked =
      markedFolders.get(folder) ?? CACHE_MARKERS.some((name) => existsSync(join(root, folder, name)));
    markedFolders.set(folder, isMarked);
    return isMarked;
  }

  function visit(path: string, node: Node, listed: boolean, around?: Expendable): void {
    if (nested.has(path)) {
      sorted++;
      return;
    }
    if (TEMPORARY_NAME.test(posix.basename(path))) return;
    const kind = classifier.kindOf(path, node.isDirectory(), listed) ?? around;
    if (node.isDirectory()) visitFolder(path, kind ?? (isMarkedCache(path) ? "cache" : undefined));
    else if (!node.isFile()) visitSpecial(path, node, kind === "state");
    else add(kind ?? (isInPrimary(scope, path) ? "identical" : "unknown"), path);
  }

  /** A symlink, a socket or a pipe holds no data of its own. */
  function visitSpecial(path: string, node: Node, isState: boolean): void {
    const reason = node.isSymbolicLink() ? "a symlink, which is not followed" : "not a regular file";
    if (isState || classifier.leadsToState(path)) found.skipped.push({ path, reason });
    else add("disposable", path);
  }

  function visitFolder(folder: string, kind: "state" | Expendable | undefined): void {
    const expendable = kind === "state" ? undefined : kind;
    if (expendable && !classifier.leadsToState(folder)) addExpendable(expendable, folder);
    else enter(folder, expendable);
  }

  /** Someone may have cloned a dependency there, and worked in it. */
  function addExpendable(kind: Expendable, folder: string): void {
    if (found[kind].at(-1) === `${folder}/`) return;
    add(kind, `${folder}/`);
    for (const top of repositoriesUnder(root, folder))
      if (isIrreplaceable(top)) add("unknown", `${top}/.git/`);
  }

  function isIrreplaceable(top: string): boolean {
    return !nested.has(top) && !classifier.mayBeLost(`${top}/.git`) && holdsUniqueWork(join(root, top));
  }

  function enter(folder: string, expendable: Expendable | undefined): void {
    const children = listFolder(join(root, folder));
    const [unknownBefore, sortedBefore] = [found.unknown.length, sorted];
    for (const child of children) {
      const path = `${folder}/${child.name}`;
      if (child.name === ".git") visitRepository(path, child.isDirectory());
      else attempt(path, () => visit(path, checked(path, child), false, expendable));
    }
    const isAllUnknown = found.unknown.length > unknownBefore && sorted === sortedBefore;
    if (isAllUnknown && !classifier.leadsToState(folder))
      found.unknown.splice(unknownBefore, Infinity, `${folder}/`);
  }

  /** Another repository's history cannot be rescued file by file, and may exist nowhere else. */
  function visitRepository(path: string, isFolder: boolean): void {
    const kind = classifier.kindOf(path, isFolder, false);
    add(
      kind === undefined || kind === "state" || isIrreplaceable(posix.dirname(path)) ? "unknown" : kind,
      isFolder ? `${path}/` : path,
    );
  }

  /** Node cannot open a name that is not UTF-8, and would take the file for one that has just been deleted. */
  function checked(path: string, node: Node): Node {
    return path.includes("\uFFFD") ? lstatSync(join(root, path)) : node;
  }

  function visitListed({ path, kind: listedAs }: StatusEntry): void {
    const node = lstatSync(`${root}/${path}`);
    const kind = classifier.kindOf(path, node.isDirectory(), false);
    if (listedAs === "ignored") {
      const folder = posix.dirname(path);
      const shared = kindSharedWith(folder, kind);
      if (shared) addExpendable(shared, folder);
      else visit(path, node, true);
    } else if (kind === "state" || (node.isSymbolicLink() && classifier.leadsToState(path))) {
      visit(path, node, false);
    }
  }

  /** Many tools' folders ignore their own content, so git lists what is inside them in their place. */
  function kindSharedWith(folder: string, inner: "state" | Expendable | undefined): Expendable | undefined {
    if (inner === "state" || folder === "." || classifier.leadsToState(folder)) return undefined;
    if (inner !== undefined && classifier.kindOf(folder, true, false) === inner) return inner;
    return isMarkedCache(folder) ? "cache" : undefined;
  }

  function attempt(path: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isAbsent(error)) found.problems.push(describeError(error));
      else if (path.includes("\uFFFD")) found.problems.push(`the name of ${path} is not UTF-8. Rename it.`);
    }
  }

  for (const entry of entries) attempt(entry.path, () => visitListed(entry));
  const once = (paths: string[]): string[] => [...new Set(paths)].sort();
  return {
    ...found,
    unknown: [...new Set(found.unknown)],
    state: once(found.state),
    cache: once(found.cache),
    disposable: once(found.disposable),
  };
}

function isInPrimary({ root, primary, worktrees }: SortingScope, path: string): boolean {
  if (primary === undefined || primary === root || !existsSync(join(primary, path))) return false;
  const [own, twin] = [join(root, path), realPath(join(primary, path))];
  if (worktrees.some((worktree) => pathWithin(worktree, twin) !== undefined)) return false;
  const stats = lstatSync(twin);
  return stats.isFile() && stats.size === lstatSync(own).size && haveSameBytes(own, twin);
}
