import { basename } from "node:path";
import { DONE_ENDING, parseContractName, parseTimedName, undoneName } from "../../rules/names.ts";
import type { FoundHandoff } from "./find.ts";
import { readMarks, type Version } from "./marks.ts";
import { digestIfPresent, openIn } from "./open.ts";
import { findRescuedHandoffs } from "./rescued.ts";
import { handoffsIn, type Store } from "./store.ts";

export type Standing = "open" | "consumed" | "followed";

/** One handoff, however many checkouts hold a copy of it. */
export interface StoredHandoff extends FoundHandoff {
  /** Its lineage or topic, or else its own name. */
  readonly group: string;
  readonly standing: Standing;
  readonly digest: string;
  /** The checkouts that hold this name with these bytes. `path` is the copy nearest to hand. */
  readonly holders: readonly string[];
  /** The worktree from which it was rescued, if its name was taken in the primary. */
  readonly rescuedFrom: string | undefined;
}

/** Every handoff of a store, with where it stands. Parses no markdown. */
export function storedHandoffs(store: Store): StoredHandoff[] {
  const found = handoffsIn(store).filter(({ profile }) => profile !== "memory");
  const rescued = (
    store.dir === undefined ? findRescuedHandoffs(store.repository, store.settings) : []
  ).filter(({ profile }) => profile !== "memory");
  // What follows a rescued clash by name was written after the other file, so only consuming closes it.
  const open = new Set([...openIn(store, found), ...rescued.flatMap((clash) => openIn(store, [clash]))]);
  const origins = new Map(rescued.map(({ path, worktree }) => [path, worktree]));
  const isConsumed = readMarks(store, "consumed");
  const isHere = ({ checkout }: FoundHandoff): boolean => checkout === store.repository?.root;
  const versions = new Map<string, StoredHandoff & { holders: string[] }>();
  for (const handoff of [...rescued, ...found.filter(isHere), ...found.filter((each) => !isHere(each))]) {
    const { path, profile, checkout } = handoff;
    const digest = digestIfPresent(path);
    if (digest === undefined) continue;
    const key = `${digest} ${basename(path)}`;
    const isRead = path.endsWith(DONE_ENDING) || isConsumed({ path, digest });
    const standing = open.has(handoff) ? "open" : isRead ? "consumed" : "followed";
    const version = versions.get(key) ?? {
      path,
      profile,
      checkout,
      group: groupOf(path),
      standing,
      digest,
      holders: [],
      rescuedFrom: origins.get(path),
    };
    if (checkout !== undefined) version.holders.push(checkout);
    versions.set(key, version);
  }
  return [...versions.values()];
}

/** Where one version stands, whichever checkout's copy of it this is. One outside the store can only be consumed. */
export function standingOf(store: Store, version: Version): Standing {
  const isSame = ({ path, digest }: Version): boolean =>
    digest === version.digest && basename(path) === basename(version.path);
  return (
    storedHandoffs(store).find(isSame)?.standing ??
    (readMarks(store, "consumed")(version) ? "consumed" : "open")
  );
}

function groupOf(path: string): string {
  const name = basename(path);
  return (
    parseTimedName(name)?.topic || (parseContractName(name)?.base ?? undoneName(name).replace(/\.\w+$/, ""))
  );
}
