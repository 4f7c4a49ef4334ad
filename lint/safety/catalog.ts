import { isAbsolute, posix } from "node:path";
import { DONE_ENDING, mayHaveTopicDone } from "../../rules/names.ts";
import type { Settings } from "../config/settings.ts";
import { heldByGit } from "../git/held.ts";
import type { Repository } from "../git/repository.ts";
import { ignoredPaths } from "../git/tracking.ts";
import { linkedRoots } from "../git/worktrees.ts";
import { groupOf } from "../handoffs/handoff.ts";
import { layoutOf } from "../handoffs/locations.ts";
import { readMarks } from "../handoffs/marks.ts";
import { consumedPath, parseClashPath } from "../handoffs/store-paths.ts";
import { commandLine } from "../report/command-line.ts";
import { Failure } from "../system/failure.ts";
import { realPath, toPosix } from "../system/paths.ts";
import { readBytes } from "../system/read.ts";
import { blobPath, storedDigests } from "./blobs.ts";
import { type Ledger, type LedgerEntry, liveCheckouts, PRIMARY, versionKey } from "./ledger.ts";
import { openPlanner } from "./place.ts";
import { kindAt } from "./scan.ts";

/** Larger files are not looked for in git, since that takes reading them whole. */
const GIT_LOOKUP_BYTES = 16 << 20;

/**
 * Where a stored version stands now. Only a `lost` one is restored unasked.
 * - `present`: its file is in its place.
 * - `rescued`: it has reached the primary, whose own entry tells what happened next.
 * - `superseded`: its file was edited or renamed.
 * - `consumed`, `pruned`, `deleted`: it went on purpose.
 * - `committed`: git holds it.
 * - `damaged`: it is lost, and so is its copy.
 */
export type CopyStatus =
  "lost" | "present" | "rescued" | "superseded" | "consumed" | "pruned" | "deleted" | "committed" | "damaged";

export interface SafetyCopy extends LedgerEntry {
  readonly ledger: Ledger;
  readonly standing: CopyStatus;
}

/** Every stored version with its standing: the primary's first, and in each checkout the newest first. */
export function catalogOf(
  repository: Repository,
  settings: Settings,
  ledgers: readonly Ledger[],
): SafetyCopy[] {
  const stored = storedDigests(repository);
  const standingOf = openJudge(repository, settings, ledgers, stored);
  const copies = ledgers
    .flatMap((ledger) =>
      ledger.entries.map((entry) => ({ ...entry, ledger, standing: standingOf(entry, ledger) })),
    )
    .sort(
      (a, b) =>
        Number(b.ledger.key === PRIMARY) - Number(a.ledger.key === PRIMARY) ||
        Number(b.fate === "current") - Number(a.fate === "current") ||
        b.since - a.since ||
        b.mtime - a.mtime,
    );
  return consultGit(repository, copies, stored);
}

/** The copies that a user's word names: a file, the end of its path, a folder, a worktree, an id, a lineage or a topic. */
export function copiesNamed(
  repository: Repository,
  copies: readonly SafetyCopy[],
  name: string,
): SafetyCopy[] {
  const written = name.startsWith("..") || isAbsolute(name) ? realPath(name) : name;
  const ending = posix.normalize(`/${toPosix(written)}`).replace(/(?<=.)\/$/, "");
  const isFile = (path: string): boolean => path.endsWith(ending) || path.endsWith(`${ending}.md`);
  const byPath = copies.filter(({ path, ledger }) => {
    const [absolute, named] = [posix.join("/", toPosix(ledger.root), path), `/${ledger.name}/${path}`];
    const isInFolder = [named, `/${path}`].some((full) => full.startsWith(`${ending}/`));
    return isFile(absolute) || isFile(named) || isInFolder;
  });
  const byId = copies.filter((copy) => isIdOf(copy, name));
  const byGroup = copies.filter(({ handoff, path }) => handoff && groupOf(posix.basename(path)) === name);
  const named = [byPath, byId, byGroup].find((each) => each.length > 0);
  if (named) return named;
  const listing = commandLine(repository, "restore", "--versions");
  throw new Failure(`no safety copy has the name or id "${name}". See all of them with: ${listing}`);
}

export function isIdOf({ digest }: LedgerEntry, name: string): boolean {
  return name.length >= 7 && digest.startsWith(name);
}

/** Each path and content once, however many checkouts held it. */
export function distinct(copies: readonly SafetyCopy[]): SafetyCopy[] {
  const seen = new Set<string>();
  return copies.filter((copy) => !seen.has(versionKey(copy)) && seen.add(versionKey(copy)));
}

type CopyJudge = (entry: LedgerEntry, ledger: Ledger) => CopyStatus;

function openJudge(
  repository: Repository,
  settings: Settings,
  ledgers: readonly Ledger[],
  stored: ReadonlySet<string>,
): CopyJudge {
  const roots = new Map(liveCheckouts(repository).map(({ key, root }) => [key, root]));
  const [isConsumed, isPruned] = [readMarks(repository, "consumed"), readMarks(repository, "pruned")];
  const everSeen = new Set(ledgers.flatMap(({ entries }) => entries.map(versionKey)));
  const primary = ledgers.find(({ key }) => key === PRIMARY)?.entries ?? [];
  const inPrimary = new Set(primary.map(versionKey));
  const asClash = new Set(primary.map(({ path, digest }) => digest + (parseClashPath(path)?.original ?? "")));
  const layout = layoutOf(settings);
  const planner = openPlanner(repository, linkedRoots(repository));

  return (entry, ledger) => {
    const { path, digest, fate } = entry;
    const root = roots.get(ledger.key);
    if (fate === "current" && root !== undefined && kindAt(root, path) === "file") return "present";
    const done = { path: consumedPath(path), digest };
    const isDone =
      done.path.endsWith(DONE_ENDING) &&
      !mayHaveTopicDone(posix.basename(path)) &&
      everSeen.has(versionKey(done));
    if (isPruned(entry) || isPruned(done)) return "pruned";
    // Only a note is done with once it is read. Any other handoff stays part of its lineage.
    if (layout.profileOf(path) === "notes" && (isConsumed(entry) || isDone)) return "consumed";
    if (asClash.has(versionKey(entry))) return "rescued";
    if (fate === "replaced") return "superseded";
    if (fate === "deleted") return "deleted";
    if (ledger.key !== PRIMARY && inPrimary.has(versionKey(entry))) return "rescued";
    if (!stored.has(digest)) return "damaged";
    // The primary's ledger knows only what hooks copy, and a rescue brings more than that.
    const incoming = { source: blobPath(repository, digest), path, worktree: ledger.name };
    return !entry.handoff && planner(incoming)?.present ? "rescued" : "lost";
  };
}

/**
 * What git holds is not lost. It also takes no edit to replace an ignored file: checking out a branch that
 * tracks its path overwrites it. So there, a version that git holds supersedes nothing.
 */
function consultGit(repository: Repository, copies: SafetyCopy[], stored: ReadonlySet<string>): SafetyCopy[] {
  const edited = new Set(copies.filter(({ standing }) => standing === "superseded").map(({ path }) => path));
  const ignored = repository.primary ? ignoredPaths(repository.primary, [...edited]) : new Set<string>();
  const asked = distinct(copies.filter(({ standing, path }) => standing === "lost" || ignored.has(path)))
    .filter(({ digest, size }) => stored.has(digest) && size <= GIT_LOOKUP_BYTES)
    .map(({ path, digest }) => ({ path, digest, read: () => readBytes(blobPath(repository, digest)) }));
  const held = new Set([...heldByGit(repository, asked)].map(versionKey));

  const newerIsHeld = new Map<string, boolean>();
  return copies.map((copy): SafetyCopy => {
    const place = `${copy.ledger.key}/${copy.path}`;
    const isHeld = held.has(versionKey(copy));
    const wasOverwritten = ignored.has(copy.path) && newerIsHeld.get(place) === true && !isHeld;
    newerIsHeld.set(place, isHeld && newerIsHeld.get(place) !== false);
    if (copy.standing === "lost" && isHeld) return { ...copy, standing: "committed" };
    const isLost = copy.standing === "superseded" && wasOverwritten && stored.has(copy.digest);
    return isLost ? { ...copy, standing: "lost" } : copy;
  });
}
