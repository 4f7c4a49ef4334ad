import { undoneName } from "../../rules/names.ts";
import { readMark, setMark, type Version } from "../handoffs/marks.ts";
import type { Store } from "../handoffs/store.ts";

/** How many test questions a successor got right, by its own account. */
export interface Score {
  readonly right: number;
  readonly of: number;
  readonly selfGraded: true;
}

export function recordScore(store: Store, version: Version, right: number, of: number): Score {
  setMark(store, "scored", asWritten(version), { right, of });
  return { right, of, selfGraded: true };
}

export function readScore(store: Store, version: Version): Score | null {
  const { right, of } = readMark(store, "scored", asWritten(version)) ?? {};
  return typeof right === "number" && typeof of === "number" ? { right, of, selfGraded: true } : null;
}

export function describeScore({ right, of }: Score): string {
  return `quiz ${right}/${of} (self-graded)`;
}

/** A note keeps its score when consuming renames it. */
function asWritten({ path, digest }: Version): Version {
  return { path: undoneName(path), digest };
}
