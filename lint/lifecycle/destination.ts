import { basename, dirname, join } from "node:path";
import { formatTimedName, lineageOf, nextContractName, parseContractName } from "../../rules/names.ts";
import type { Profile, ProfileDefinition } from "../../rules/profiles.ts";
import { requireProfile } from "../config/settings.ts";
import { findRepository } from "../git/repository.ts";
import { findFiles } from "../handoffs/find.ts";
import { foldersOf } from "../handoffs/locations.ts";
import { isOtherWork } from "../handoffs/succession.ts";
import { groupByTopic, type TopicEntry, topicKey } from "../handoffs/topics.ts";
import { isWholeRepository, type Workspace } from "../handoffs/workspace.ts";
import { Failure } from "../system/failure.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { listFolder } from "../system/read.ts";
import { statsOf } from "../system/stats.ts";
import { canWriteIn } from "../system/write.ts";

/** With the longest ending, a name of this many bytes still fits any file system. */
const LONGEST_NAME = 160;
/** Writers in the same second take the seconds after it. A name further ahead than this was simply misdated. */
const QUEUE_MS = 120_000;

/** What an author calls a handoff. */
export interface Naming {
  readonly session?: string;
  readonly topic?: string;
  readonly profile?: Profile;
}

/** Where a handoff goes, before it has a name. */
export interface Destination {
  readonly profile: Profile;
  readonly naming: NonNullable<ProfileDefinition["naming"]>;
  /** The checkout that it is written in. */
  readonly author: string | undefined;
  readonly folder: string;
  /** The store's place in the author's own worktree. A handoff waits there while the store is read-only. */
  readonly standIn: string | undefined;
  /** The session of a contract handoff, and the topic of another. */
  readonly label: string;
}

export interface FreeName {
  readonly path: string;
  /** The file name of the handoff that this one follows. */
  readonly predecessor: string | null;
  /** Earlier handoffs on the topic whose names are dated after this one's. */
  readonly misdated: readonly string[];
}

export function destinationOf(workspace: Workspace, { session, topic, profile: asked }: Naming): Destination {
  const profile = asked ?? (session !== undefined ? "contract" : topicProfile(workspace));
  const { naming } = requireProfile(workspace.settings, profile);
  if (naming === undefined)
    throw new Failure(`a file of the profile ${profile} is no handoff, and has no template`);
  if (naming === "session" && session === undefined) {
    throw new Failure(`a ${profile} handoff is named after its session. Give --session NAME.`);
  }
  const label = session !== undefined ? cleanName(session, "session") : cleanName(topic ?? "", "topic");
  const folder = folderFor(workspace, profile);
  const inStore =
    naming === "session" && isWholeRepository(workspace)
      ? pathWithin(workspace.repository.storeRoot, folder)
      : undefined;
  const here = workspace.repository?.hasWorktree ? workspace.repository.root : undefined;
  return {
    profile,
    naming,
    author: (workspace.dir === undefined ? workspace.repository : findRepository(process.cwd()))?.root,
    folder,
    standIn:
      inStore !== undefined && here !== undefined && !canWriteIn(folder) ? join(here, inStore) : undefined,
    // A note whose name ends so counts as read.
    label: naming === "session" ? label : label.replace(/_done$/, "-done"),
  };
}

/** The first free name. Hold the store's lock from here until the file is made. */
export function nextSlot(
  workspace: Workspace,
  { naming, author, folder, standIn, label }: Destination,
  now: number,
): FreeName {
  const taken = [folder, standIn ?? []]
    .flat()
    .flatMap(listFolder)
    .map(({ name }) => name);
  const isOwn = (path: string): boolean => !isOtherWork(workspace, path, author);
  if (naming === "session") {
    const own = taken.filter((name) => parseContractName(name)?.session === label);
    const numberOf = (name: string): number => parseContractName(name)?.number ?? 0;
    const previous = own
      .sort((a, b) => numberOf(a) - numberOf(b))
      .findLast((name) => isOwn(join(folder, name)));
    const predecessor = parseContractName(`${label}.md`) ? `${label}.md` : previous;
    return {
      path: join(standIn ?? folder, nextContractName(label, taken)),
      predecessor: predecessor ?? null,
      misdated: [],
    };
  }
  const earlier =
    groupByTopic(findFiles(workspace).map(({ path }) => path)).get(topicKey(folder, label)) ?? [];
  const isMisdated = ({ clock }: TopicEntry): boolean => Date.parse(clock) > now + QUEUE_MS;
  const last = earlier.findLast((entry) => !isMisdated(entry));
  const misdated = earlier.filter((entry) => isMisdated(entry) && isOwn(entry.path));
  const nameAt = (time: number): string =>
    formatTimedName(naming === "note" ? "notes" : "evidence", time, label);
  let time = last ? Math.max(now, Date.parse(last.clock) + 1000) : now;
  while (taken.includes(nameAt(time))) time += 1000;
  const predecessor = earlier.findLast((entry) => !isMisdated(entry) && isOwn(entry.path)) ?? misdated.at(-1);
  return {
    path: join(folder, nameAt(time)),
    predecessor: predecessor ? basename(predecessor.path) : null,
    misdated: misdated.map(({ path }) => path),
  };
}

/** A name that is one plain path segment on every system. */
export function cleanName(written: string, kind: "session" | "topic"): string {
  const refuse = (why: string): never => {
    const remedy =
      kind === "session"
        ? "Use the name that the session was launched with, or ask the owner."
        : "Use a few words, such as tax-rounding.";
    throw new Failure(`"${written}" cannot be a ${kind}'s name: ${why}. ${remedy}`);
  };
  if (/^[\\/]|(?:^|[\\/])\.\.(?:[\\/]|$)/.test(written.trim())) refuse("it is a path");
  const name = written
    .normalize("NFC")
    .replace(/\.md$/i, "")
    .replace(/-*[^\p{L}\p{M}\p{N}._-][^\p{L}\p{M}\p{N}._]*/gu, "-")
    .replace(/^[.-]+|[.-]+$/g, "");
  const base = kind === "session" ? lineageOf(name) : name;
  if (name === "") refuse("it has no letter or digit");
  if (base.toLowerCase() === "unknown") refuse("it tells nothing apart");
  if (Buffer.byteLength(base) > LONGEST_NAME) refuse(`it is over ${LONGEST_NAME} bytes long`);
  return name;
}

function topicProfile(workspace: Workspace): Profile {
  if (workspace.dir !== undefined)
    return basename(workspace.dir) === "history" && basename(dirname(workspace.dir)) === "handoffs"
      ? "evidence"
      : "notes";
  return foldersFor(workspace, "evidence").some(exists) ? "evidence" : "notes";
}

function folderFor(workspace: Workspace, profile: Profile): string {
  const folders = foldersFor(workspace, profile);
  // The owner's own location comes first. Only evidence goes by what exists, since its presence chose the profile.
  const folder = (profile === "evidence" ? folders.find(exists) : undefined) ?? folders[0];
  if (folder !== undefined) return realPath(folder);
  throw new Failure(
    `the settings leave no folder for ${profile} handoffs. Add one, with no wildcard, to its locations.`,
  );
}

function foldersFor({ dir, repository, settings }: Workspace, profile: Profile): string[] {
  if (dir !== undefined || repository === undefined) return dir === undefined ? [] : [dir];
  const inStore = settings.profiles[profile]?.naming === "session" || !repository.hasWorktree;
  return foldersOf(settings, profile, inStore ? repository.storeRoot : repository.root);
}

function exists(folder: string): boolean {
  return statsOf(folder) !== undefined;
}
