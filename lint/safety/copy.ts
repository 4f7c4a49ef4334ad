import { lstatSync, statSync } from "node:fs";
import { sep } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import type { Digests } from "../handoffs/digests.ts";
import { isStandIn, openDigests } from "../handoffs/digests.ts";
import { layoutOf } from "../handoffs/locations.ts";
import { readMark, setMark } from "../handoffs/marks.ts";
import { STATE_FOLDER } from "../handoffs/store-paths.ts";
import { absolutePath } from "../handoffs/walk.ts";
import { MAX_HANDOFF_BYTES } from "../markdown/limits.ts";
import { digestOfFile } from "../system/copy.ts";
import { describeError, Failure } from "../system/failure.ts";
import { notice } from "../system/notice.ts";
import { counted } from "../system/quote.ts";
import { blobFolder, storeBlob } from "./blobs.ts";
import {
  type Checkout,
  type Fate,
  type Ledger,
  type LedgerEntry,
  listPages,
  liveCheckouts,
  readLedger,
  versionKey,
  writeLedger,
} from "./ledger.ts";
import { kindAt, type SeenFile, scanCheckout } from "./scan.ts";

/** A flush can take 20 ms, so a first run over hundreds of files leaves the later ones to the system. */
const FLUSHED_BLOBS = 16;

/** What one round of copying shares between checkouts. */
interface Round {
  readonly repository: Repository;
  readonly digestOf: (path: string) => string | undefined;
  /** Makes sure that the store holds this content. It is new if the ledger does not have it as current. */
  readonly keep: (source: string, digest: string, isNew: boolean) => void;
  readonly problems: string[];
}

/**
 * Copies new and changed handoffs, from the primary and every worktree, into the common git directory. With `mends`,
 * it also takes a damaged copy again. It spawns no git, and reads no file that is unchanged. Returns warnings, and
 * never throws.
 */
export function takeSafetyCopies(
  repository: Repository,
  settings: Settings,
  digests: Digests,
  mends = true,
): string[] {
  const problems: string[] = [];
  attempt(problems, () => {
    const stored = mends ? openDigests(repository, "blobs.json") : undefined;
    const folder = blobFolder(repository) + sep;
    let written = 0;
    const keep = (source: string, digest: string, isNew: boolean): void => {
      if (isNew || (stored && stored.of(folder + digest) !== digest))
        storeBlob(repository, source, digest, written++ < FLUSHED_BLOBS);
    };
    const digestOf = (path: string): string | undefined => {
      const digest = digests.of(path);
      if (digest === undefined || !isStandIn(digest)) return digest;
      if (statSync(path).size <= MAX_HANDOFF_BYTES) return digestOfFile(path);
      if (readMark(repository, "oversize", { path, digest })) return undefined;
      setMark(repository, "oversize", { path, digest });
      throw new Failure(`${path} is over the limit of 1 MiB for a handoff, and has no safety copy`);
    };
    const round: Round = { repository, digestOf, keep, problems };
    const layout = layoutOf(settings);
    const pages = listPages(repository);
    for (const checkout of liveCheckouts(repository)) {
      attempt(problems, () => {
        const files = scanCheckout(checkout.root, layout, (problem) => problems.push(problem));
        record(round, checkout, pages.get(checkout.key) ?? [], files);
      });
    }
    stored?.save();
  });
  if (problems.length === 0) return [];
  const more = problems.length > 1 ? ` (and ${counted(problems.length - 1, "more problem")})` : "";
  return [`a safety copy could not be taken: ${problems[0]}${more}`];
}

/** The same for a caller that has no other use for the digests. */
export function refreshSafetyCopies(repository: Repository, settings: Settings): string[] {
  const digests = openDigests(repository);
  const warnings = takeSafetyCopies(repository, settings, digests);
  digests.save();
  return warnings;
}

/** Copies these files of one checkout whatever their size, flushed and checked. Returns what failed. */
export function secureFiles(
  repository: Repository,
  checkout: Checkout,
  files: readonly SeenFile[],
): string[] {
  const problems: string[] = [];
  const keep = (source: string, digest: string): void => storeBlob(repository, source, digest, true);
  attempt(problems, () => {
    const pages = listPages(repository).get(checkout.key) ?? [];
    record({ repository, digestOf: digestOfFile, keep, problems }, checkout, pages, files);
  });
  return problems;
}

/** Brings a checkout's ledger up to date. Blobs come first, so that no entry names bytes that are not there. */
function record(
  round: Round,
  checkout: Checkout,
  pages: readonly string[],
  files: readonly SeenFile[],
): void {
  const { repository, problems } = round;
  if (pages.length + files.length === 0) return;
  const ledger = readLedger(repository, checkout.key, pages);
  const unconfirmed = new Map(
    ledger.entries.filter(({ fate }) => fate === "current").map((entry) => [versionKey(entry), entry]),
  );
  const since = ledger.entries.reduce((latest, entry) => Math.max(latest, entry.since + 1), Date.now());
  const news: LedgerEntry[] = [];
  const copied = new Set<string>();
  const folderBornOf = openFolderBirths(repository, checkout.root);
  for (const { path, handoff } of files) {
    attempt(problems, () => {
      const source = absolutePath(checkout.root, path);
      const digest = round.digestOf(source);
      if (digest === undefined) return;
      const key = versionKey({ digest, path });
      const folderBorn = folderBornOf(path) ?? 0;
      const isNew = unconfirmed.get(key)?.folderBorn !== folderBorn;
      round.keep(source, digest, isNew);
      if (isNew) {
        const { size, mode, mtimeMs: mtime } = lstatSync(source);
        news.push({
          path,
          digest,
          handoff,
          size,
          mode: mode & 0o777,
          mtime,
          folderBorn,
          fate: "current",
          since,
        });
      }
      unconfirmed.delete(key);
      copied.add(path);
    });
  }
  const arrived = new Set(news.map(({ digest }) => digest));
  for (const entry of unconfirmed.values()) {
    attempt(problems, () => {
      const hasSuccessor = copied.has(entry.path);
      if (!hasSuccessor && kindAt(checkout.root, entry.path) === "file") return;
      const isFolderKept = folderBornOf(entry.path) === entry.folderBorn;
      const fate = fateOf(entry, { hasSuccessor, isFolderKept, isRenamed: arrived.has(entry.digest) });
      news.push({ ...entry, fate, since });
    });
  }
  const hasMoved = pages.length > 0 && ledger.root !== checkout.root;
  if (news.length > 0 || pages.length > 1 || hasMoved || ledger.isDamaged)
    writeLedger(repository, updated(ledger, checkout, news));
  if (ledger.isDamaged)
    notice(`the list of safety copies for ${checkout.root} was damaged, and has been rebuilt.`);
}

function updated(ledger: Ledger, checkout: Checkout, news: readonly LedgerEntry[]): Ledger {
  const entries = new Map([...ledger.entries, ...news].map((entry) => [versionKey(entry), entry]));
  return { ...ledger, ...checkout, entries: [...entries.values()] };
}

/** What became of a version that is no longer in its place. */
function fateOf(
  entry: LedgerEntry,
  facts: Record<"hasSuccessor" | "isFolderKept" | "isRenamed", boolean>,
): Fate {
  // After `git clean`, a new file may take a lost one's name before any hook has run. That is no edit.
  if (!facts.isFolderKept) return "vanished";
  if (facts.hasSuccessor || facts.isRenamed) return "replaced";
  return !entry.handoff && STATE_FOLDER.test(entry.path) ? "deleted" : "vanished";
}

/** Takes the path of a file. Undefined if its folder is gone. */
function openFolderBirths({ commonDir }: Repository, root: string): (path: string) => number | undefined {
  // A file system that keeps no birth times may give the time of the last change in their place.
  const { birthtimeMs, ctimeMs } = statSync(commonDir);
  const births = new Map<string, number | undefined>();
  return (path) => {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    if (!births.has(folder)) {
      const isThere = kindAt(root, folder) === "folder";
      const born =
        isThere && birthtimeMs !== ctimeMs ? Math.floor(statSync(`${root}/${folder}`).birthtimeMs) : 0;
      births.set(folder, isThere ? born : undefined);
    }
    return births.get(folder);
  };
}

function attempt(problems: string[], work: () => void): void {
  try {
    work();
  } catch (error) {
    problems.push(describeError(error));
  }
}
