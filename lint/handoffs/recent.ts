import { basename, dirname } from "node:path";
import { parseContractName, parseTimedName } from "../../rules/names.ts";
import { groupBy } from "../system/collections.ts";
import type { PlacedFile } from "./classify.ts";
import { modifiedTime } from "./written.ts";

/** A handoff that this many have come after is no news to a session, and reading them all would keep it waiting. */
const MOST_IN_FOLDER = 500;

/** The files of each folder that were changed last, and any that may follow one of those. */
export function recentFiles(files: readonly PlacedFile[]): readonly PlacedFile[] {
  if (files.length <= MOST_IN_FOLDER) return files;
  return [...groupBy(files, ({ path }) => dirname(path)).values()].flatMap((folder) => {
    if (folder.length <= MOST_IN_FOLDER) return folder;
    const latestLast = folder
      .map((file) => ({ file, time: modifiedTime(file.path), ...placeInLine(basename(file.path)) }))
      .sort((a, b) => a.time - b.time);
    const recent = latestLast.splice(-MOST_IN_FOLDER);
    // Copying a folder mixes up the times.
    const lines = groupBy(recent, ({ line }) => line);
    const followers = latestLast.filter(({ line, rank }) =>
      lines.get(line)?.some((each) => each.rank < rank),
    );
    return [...followers, ...recent].map(({ file }) => file);
  });
}

function placeInLine(name: string): { line: string; rank: number | string } {
  const contract = parseContractName(name);
  if (contract) return { line: contract.base, rank: contract.number };
  const timed = parseTimedName(name);
  return { line: timed?.topic.toLowerCase() ?? name, rank: timed?.clock ?? 0 };
}
