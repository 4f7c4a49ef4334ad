import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Repository } from "../git/repository.ts";
import { trackablePaths } from "../git/tracking.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { setMark, type Version } from "../handoffs/marks.ts";
import { clashPath, consumedPath, RESCUED_FOLDER } from "../handoffs/store-paths.ts";
import { haveSameBytes, readPieces } from "../system/copy.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { realPath } from "../system/paths.ts";
import { isReachableFolder } from "../system/stats.ts";
import { createFile } from "../system/write.ts";

/** How often a copy starts again because its name was taken, or its source edited, at that moment. */
const ATTEMPTS = 20;

/** A file on its way into the primary, from a worktree or from a safety copy. */
interface IncomingFile {
  /** The file that holds its bytes. */
  readonly source: string;
  /** Its own path, from the top of a checkout. */
  readonly path: string;
  /** Names its folder under `.session/rescued`. */
  readonly worktree: string;
}

export interface Placement {
  /** From the top of the primary. */
  readonly destination: string;
  /** Its own path holds something else. */
  readonly clash: boolean;
  /** The same bytes are there already. */
  readonly present: boolean;
}

interface Attributes {
  readonly mode: number;
  readonly folderMode: number;
  readonly atimeMs: number;
  readonly mtimeMs: number;
}

/** Undefined when the file has nowhere to go, since the way to `.session/rescued` is barred too. */
export type Planner = (incoming: IncomingFile) => Placement | undefined;

export const NO_PLACE =
  "the primary's .session or .session/rescued is a file, or a symlink that leads out of the primary. " +
  "Make it a real folder";

type FolderKind = "folder" | "absent" | "barred";

/** Finds each file's place and writes nothing. It remembers its answers, so two files never get one place. */
export function openPlanner({ storeRoot, commonDir }: Repository, worktrees: readonly string[]): Planner {
  const folders = new Map<string, FolderKind>([[".", "folder"]]);
  const promised = new Map<string, string>();

  function folderKind(folder: string): FolderKind {
    let kind = folders.get(folder);
    if (kind === undefined) {
      const above = folderKind(posix.dirname(folder));
      kind = above === "folder" ? inspect(join(storeRoot, folder)) : above;
      folders.set(folder, kind);
    }
    return kind;
  }

  /** A file put in a nested worktree, or through a symlink into one, would go when that worktree does. */
  function inspect(folder: string): FolderKind {
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (stats === undefined) return "absent";
    if (!stats.isSymbolicLink())
      return stats.isDirectory() && !worktrees.includes(folder) ? "folder" : "barred";
    if (!isReachableFolder(folder)) return "barred";
    return checkoutOf([storeRoot, commonDir, ...worktrees], realPath(folder)) === storeRoot
      ? "folder"
      : "barred";
  }

  function look(destination: string, source: string): "free" | "present" | "promised" | "taken" | "barred" {
    const folder = folderKind(posix.dirname(destination));
    if (folder === "barred") return "barred";
    const path = `${storeRoot}/${destination}`;
    const stats = folder === "folder" ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
    if (stats) return stats.isFile() && haveSameBytes(source, path) ? "present" : "taken";
    const rival = promised.get(destination);
    if (rival === undefined) return "free";
    return haveSameBytes(source, rival) ? "promised" : "taken";
  }

  return ({ source, path, worktree }) => {
    let free: Placement | undefined;
    // A copy that was rescued as a clash stays the rescued one, even if the name has become free since.
    for (let version = 0; ; version++) {
      const clash = version > 0;
      const destination = clash ? clashPath(worktree, path, version) : path;
      const found = look(destination, source);
      if (found === "present") return { destination, clash, present: true };
      const consumed = consumedPath(destination);
      if (consumed !== destination && look(consumed, source) === "present") {
        return { destination: consumed, clash, present: true };
      }
      if (found === "free" || found === "promised") free ??= { destination, clash, present: false };
      const isLast =
        found === "barred" ? folderKind(`${RESCUED_FOLDER}/${worktree}`) === "barred" : found !== "taken";
      if (clash && isLast) break;
    }
    if (free) promised.set(free.destination, source);
    return free;
  };
}

/** Copies a file to its place, whole or not at all, and reads it back. It overwrites nothing. */
export function deliver(
  repository: Repository,
  worktrees: readonly string[],
  incoming: IncomingFile,
  { mode, folderMode, atimeMs, mtimeMs }: Attributes,
): Placement {
  const copy = (descriptor: number): void => {
    readPieces(incoming.source, (piece) => writeFileSync(descriptor, piece));
  };
  const times = { atime: toSeconds(atimeMs), mtime: toSeconds(mtimeMs) };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // Planned afresh: another run may be filling the same folders.
    const place = openPlanner(repository, worktrees)(incoming);
    if (place === undefined) throw new Failure(NO_PLACE);
    if (place.present) return place;
    const path = join(repository.storeRoot, place.destination);
    try {
      if (repository.primary === undefined) mkdirSync(repository.storeRoot, { recursive: true, mode: 0o700 });
      mkdirSync(dirname(path), { recursive: true, mode: folderMode });
    } catch (error) {
      throw new Failure(`cannot create ${dirname(path)}: ${causeOf(error)}`);
    }
    if (createFile(path, copy, { mode, times }) && haveSameBytes(incoming.source, path)) return place;
  }
  throw new Failure(
    `${incoming.source} keeps changing. Stop what is writing to it, and run the command again.`,
  );
}

/** Node cuts a time down to whole microseconds, which would turn x.123 into x.122999. */
function toSeconds(milliseconds: number): number | Date {
  return milliseconds < 0 ? new Date(milliseconds) : milliseconds / 1000 + 5e-7;
}

/** Those of `destinations` that the primary's git would pick up. */
export function trackableDestinations({ primary }: Repository, destinations: readonly string[]): Set<string> {
  return primary === undefined ? new Set() : trackablePaths(primary, destinations);
}

/** Keeps the lint errors of a handoff that comes into the primary from blocking anyone's commit. */
export function markInherited(repository: Repository, version: Version): string[] {
  try {
    setMark(repository, "inherited", version);
    return [];
  } catch (error) {
    return [`lint errors in a copied handoff may block a commit: ${causeOf(error)}`];
  }
}

/** What a report says about a copy's place, after its path. */
export function describePlace({ destination, clash, trackable }: DescribedPlace): string {
  const notes = [
    ...(clash ? ["clash: another file has its name, and both are kept"] : []),
    ...(trackable ? ["not ignored in the primary: git would track it"] : []),
  ];
  return `${clash ? ` -> ${destination}` : ""}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

interface DescribedPlace {
  readonly destination: string | null;
  readonly clash: boolean;
  readonly trackable?: boolean;
}
