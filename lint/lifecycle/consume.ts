import { lstatSync, utimesSync } from "node:fs";
import { basename } from "node:path";
import { DONE_ENDING, mayHaveTopicDone, parseTimedName } from "../../rules/names.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { classify } from "../handoffs/classify.ts";
import { readMarks, setMark, type Version } from "../handoffs/marks.ts";
import type { Workspace } from "../handoffs/workspace.ts";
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
export function consume(workspace: Workspace, version: Version): Consumption {
  const { path } = version;
  const isDone = path.endsWith(DONE_ENDING);
  if (isDone && !mayHaveTopicDone(basename(path))) return { path, renamedTo: null, already: true };
  const already = readMarks(workspace, "consumed")(version);
  if (!already) setMark(workspace, "consumed", version);
  return {
    path,
    renamedTo: !isDone && isTimestampedNote(workspace, path) ? renameAsDone(workspace, version) : null,
    already,
  };
}

/** Takes what was consumed out of the indexes of the checkouts that hold it. Hold the lock. Returns warnings. */
export async function indexConsumed(
  workspace: Workspace,
  consumed: readonly Consumption[],
): Promise<string[]> {
  if (workspace.dir !== undefined) return [];
  const topical = consumed.filter(({ path }) => parseTimedName(basename(path)));
  const holders = new Set(topical.flatMap(({ path }) => checkoutOf(workspace.checkouts, path) ?? []));
  return (await Promise.all([...holders].map((root) => updateIndexes(workspace, root)))).flat();
}

/** The location decides, and the name only outside all of them. */
function isTimestampedNote(workspace: Workspace, path: string): boolean {
  const name = basename(path);
  const profile = classify(workspace, path)?.profile ?? parseTimedName(name)?.profile;
  return profile === "notes" && parseTimedName(name) !== undefined;
}

/** `prune` counts from the mark and the file's time, so both are set before the new name appears. */
function renameAsDone(workspace: Workspace, { path, digest }: Version): string | null {
  const stem = path.slice(0, -".md".length);
  let done = stem + DONE_ENDING;
  for (let repeat = 2; lstatSync(done, { throwIfNoEntry: false }); repeat++)
    done = `${stem}-${repeat}${DONE_ENDING}`;
  setMark(workspace, "consumed", { path: done, digest });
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
