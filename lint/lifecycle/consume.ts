import { lstatSync, utimesSync } from "node:fs";
import { basename } from "node:path";
import { DONE_ENDING, parseTimedName } from "../../rules/names.ts";
import { checkoutOf, checkouts } from "../git/worktrees.ts";
import { locationsIn, profileAt } from "../handoffs/locations.ts";
import { readMarks, setMark, type Version } from "../handoffs/marks.ts";
import type { Store } from "../handoffs/store.ts";
import { causeOf, Failure, isAbsent } from "../system/failure.ts";
import { rename } from "../system/write.ts";
import { updateIndexes } from "./topic-index.ts";

export interface Consumption {
  readonly path: string;
  /** The new path of a timestamped note. */
  readonly renamedTo: string | null;
  /** Someone had consumed it before. */
  readonly already: boolean;
}

/** Marks one version of a handoff as read. Hold the store's lock. */
export function consume(store: Store, version: Version): Consumption {
  const { path } = version;
  if (path.endsWith(DONE_ENDING)) return { path, renamedTo: null, already: true };
  const already = readMarks(store, "consumed")(version);
  if (!already) setMark(store, "consumed", version);
  return { path, renamedTo: isTimestampedNote(store, path) ? renameAsDone(store, version) : null, already };
}

/** Takes what was consumed out of the indexes of the checkouts that hold it. Hold the lock. Returns warnings. */
export function indexConsumed(store: Store, consumed: readonly Consumption[]): string[] {
  if (store.dir !== undefined) return [];
  const roots = checkouts(store.repository);
  const topical = consumed.filter(({ path }) => parseTimedName(basename(path)));
  const holders = new Set(topical.flatMap(({ path }) => checkoutOf(roots, path) ?? []));
  return [...holders].flatMap((root) => updateIndexes(store, root));
}

/** The location decides, and the name only outside all of them. */
function isTimestampedNote({ repository, settings }: Store, path: string): boolean {
  const name = basename(path);
  const locations = (repository ? checkouts(repository) : []).flatMap((root) => locationsIn(root, settings));
  const profile = profileAt(locations, path) ?? parseTimedName(name)?.profile;
  return profile === "notes" && parseTimedName(name) !== undefined;
}

/** `prune` counts from the mark and the file's time, so both are set before the new name appears. */
function renameAsDone(store: Store, { path, digest }: Version): string | null {
  const stem = path.slice(0, -".md".length);
  let done = stem + DONE_ENDING;
  for (let repeat = 2; lstatSync(done, { throwIfNoEntry: false }); repeat++)
    done = `${stem}-${repeat}${DONE_ENDING}`;
  setMark(store, "consumed", { path: done, digest });
  try {
    utimesSync(path, new Date(), new Date());
    rename(path, done);
    return done;
  } catch (error) {
    // A consumer under another store's lock, or another tool, was first.
    if (isAbsent(error)) return null;
    throw new Failure(`cannot rename ${path}: ${causeOf(error)}`);
  }
}
