import { undoneName } from "../../rules/names.ts";
import { readMark, readMarks, type Version } from "../handoffs/marks.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { setMarkWhenPossible } from "./pending.ts";

/** How many test questions a successor got right, by its own account. */
export interface Score {
  readonly right: number;
  readonly of: number;
  readonly selfGraded: true;
}

export function recordScore(workspace: Workspace, version: Version, right: number, of: number): Score {
  setMarkWhenPossible(workspace, "scored", asWritten(version), { right, of });
  return { right, of, selfGraded: true };
}

export function readScore(workspace: Workspace, version: Version): Score | null {
  const { right, of } = readMark(workspace, "scored", asWritten(version)) ?? {};
  return typeof right === "number" && typeof of === "number" ? { right, of, selfGraded: true } : null;
}

/** The same for many handoffs, few of which have one. */
export function readScores(workspace: Workspace): (version: Version) => Score | null {
  const isScored = readMarks(workspace, "scored");
  return (version) => (isScored(asWritten(version)) ? readScore(workspace, version) : null);
}

export function describeScore({ right, of }: Score): string {
  return `quiz ${right}/${of} (self-graded)`;
}

/** A note keeps its score when consuming renames it. */
function asWritten({ path, digest }: Version): Version {
  return { path: undoneName(path), digest };
}
