import { basename, join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { readState, writeState } from "../git/state.ts";
import type { Fields } from "../system/json.ts";
import { listFolder } from "../system/read.ts";

/**
 * What has happened to one version of a handoff.
 * - `inherited`: it was rescued, restored, or there before `init`, so its errors block no commit.
 * - `consumed`: its successor has read it.
 * - `followed`: a later handoff on its topic was written, though the time in its own name is later still.
 * - `scored`: its successor graded its own answers to the test questions.
 * - `pruned`: it was deleted on purpose.
 * - `launched`: `launch` gave the line that starts its successor.
 * - `oversize`: the user was told that it is too large for a safety copy.
 */
export type Mark = "launched" | "oversize" | "inherited" | "consumed" | "followed" | "scored" | "pruned";

/** A repository, or a store outside any. */
export type MarkKeeper = Pick<Repository, "stateDir">;

/** A mark belongs to a name and its bytes: it follows a copy to another checkout, and an edit ends it. */
export interface Version {
  readonly path: string;
  readonly digest: string;
}

/** One file a mark, so that any number of processes can mark at once without a lock. */
export function setMark(keeper: MarkKeeper, mark: Mark, version: Version, details: object = {}): void {
  const fields = { time: new Date().toISOString(), path: version.path, ...details };
  writeState(keeper, join("marks", mark, markName(version)), fields);
}

/** Reads all marks of one kind at once. */
export function readMarks(keeper: MarkKeeper, mark: Mark): (version: Version) => boolean {
  const names = new Set(listFolder(join(keeper.stateDir, "marks", mark)).map(({ name }) => name));
  return (version) => names.size > 0 && names.has(markName(version));
}

/** The fields of one mark, if it is set. */
export function readMark(keeper: MarkKeeper, mark: Mark, version: Version): Fields | undefined {
  return readState(join(keeper.stateDir, "marks", mark, markName(version)));
}

/** The end of the file name tells two handoffs apart, and keeps the mark's own name under 255 bytes. */
function markName({ path, digest }: Version): string {
  return `${digest}-${Buffer.from(basename(path)).subarray(-80).toString("hex")}.json`;
}
