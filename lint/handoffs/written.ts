import { parseTimedName } from "../../rules/names.ts";
import { statsOf } from "../system/stats.ts";
import type { Origin } from "./origin.ts";

const DAY_MS = 24 * 60 * 60_000;
/** `2026-03-02`, `2026_03_02` or `20260302`, anywhere in a name. */
const DATE = /(?<!\d)(20\d\d)([-_.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)/;

/** When a handoff was written by its stamp, or else by its name, which may be misdated into the future. */
export function statedTime(path: string, name: string, { time }: Origin): number | undefined {
  const stamped = Date.parse(time ?? "");
  if (!Number.isNaN(stamped)) return stamped;
  const clock = parseTimedName(name)?.clock;
  if (clock) return Math.min(Date.parse(clock), modifiedTime(path));
  const [, year, , month, day] = DATE.exec(name) ?? [];
  // A date alone stands for the end of that day, so that a note from this morning is as old as its file.
  return year
    ? Math.min(Date.parse(`${year}-${month}-${day}T00:00`) + DAY_MS - 1000, modifiedTime(path))
    : undefined;
}

export function modifiedTime(path: string): number {
  return Math.floor(statsOf(path)?.mtimeMs ?? Date.now());
}
