import { DONE_ENDING } from "../../rules/names.ts";
import { sha256 } from "../system/hash.ts";
import { readIfPresent } from "../system/read.ts";
import type { Digests } from "./digests.ts";
import type { FoundHandoff } from "./find.ts";
import { followedInLineage } from "./lineage.ts";
import { type Mark, type MarkKeeper, readMarks } from "./marks.ts";
import { groupByTopic } from "./topics.ts";

/** The handoffs that nobody has consumed and no later one follows. Runs at every commit: it parses no markdown. */
export function openHandoffs(
  keeper: MarkKeeper,
  handoffs: readonly FoundHandoff[],
  digests: Pick<Digests, "of">,
): FoundHandoff[] {
  const lacks = (mark: Mark): ((path: string) => boolean) => {
    const isMarked = readMarks(keeper, mark);
    return (path) => {
      const digest = digests.of(path);
      return digest !== undefined && !isMarked({ path, digest });
    };
  };
  const [isUnread, isUnfollowed] = [lacks("consumed"), lacks("followed")];
  const paths = handoffs.map(({ path }) => path);
  const followed = followedInLineage(paths);
  for (const entries of groupByTopic(paths).values()) {
    const latest = entries.findLast(({ path }) => isUnfollowed(path));
    for (const { path, order } of entries) if (order !== latest?.order) followed.add(path);
  }
  return handoffs.filter(
    ({ path, profile }) =>
      profile !== "memory" && !path.endsWith(DONE_ENDING) && !followed.has(path) && isUnread(path),
  );
}

/** The same for a command that runs once, and so needs no cache of digests. */
export function openIn(keeper: MarkKeeper, handoffs: readonly FoundHandoff[]): FoundHandoff[] {
  return openHandoffs(keeper, handoffs, { of: digestIfPresent });
}

/** Undefined if the file is gone. One that cannot be read matches no mark: whoever reads it next says why. */
export function digestIfPresent(path: string): string | undefined {
  try {
    const bytes = readIfPresent(path);
    return bytes && sha256(bytes);
  } catch {
    return "unreadable";
  }
}
