import { lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DONE_ENDING } from "../../rules/names.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { readMark, setMark, type Version } from "../handoffs/marks.ts";
import { isWholeRepository, type Workspace } from "../handoffs/workspace.ts";
import { catalogOf, copiesNamed, distinct, type SafetyCopy } from "../safety/catalog.ts";
import { dropCopies, expiredCopies, lastOfTheirContent } from "../safety/drop.ts";
import { readAllLedgers } from "../safety/unlisted.ts";
import { filterInTurn } from "../system/collections.ts";
import { causeOf, describeError, Failure } from "../system/failure.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

interface PruneRequest {
  readonly days: number;
  /** Delete only the safety copies of this file or id, at any age. */
  readonly purge?: string | undefined;
  readonly dryRun: boolean;
}

interface Pruning {
  /** The absolute paths of the notes that were deleted. */
  readonly notes: readonly string[];
  /** The safety copies whose content has left the disk. */
  readonly copies: readonly SafetyCopy[];
  /** Purged files that the next hook would copy again. */
  readonly stillOnDisk: readonly string[];
  /** Why some notes could not be deleted. */
  readonly problems: readonly string[];
}

export async function prune(workspace: Workspace, { days, purge, dryRun }: PruneRequest): Promise<Pruning> {
  const repository = isWholeRepository(workspace) ? workspace.repository : undefined;
  const cutoff = Date.now() - days * DAY_MS;
  const catalog = repository ? catalogOf(repository, workspace.settings, readAllLedgers(repository)) : [];
  // A secret is gone only when its content is, under whatever names it was copied.
  const purged =
    repository &&
    purge !== undefined &&
    new Set(copiesNamed(repository, catalog, purge).map(({ digest }) => digest));
  const dropped = purged
    ? catalog.filter(({ digest }) => purged.has(digest))
    : expiredCopies(catalog, cutoff);
  const notes: string[] = [];
  const problems: string[] = [];
  for (const note of purged ? [] : await expiredNotes(workspace, cutoff)) {
    try {
      if (!dryRun) deleteNote(workspace, note);
      notes.push(note.path);
    } catch (error) {
      problems.push(describeError(error));
    }
  }
  if (repository && !dryRun) dropCopies(repository, dropped);
  const stillOnDisk = dropped.flatMap(({ standing, ledger, path }) =>
    standing === "present" ? join(ledger.root, path) : [],
  );
  return { notes, copies: distinct(lastOfTheirContent(catalog, dropped)), stillOnDisk, problems };
}

/** The `_done.md` notes that were consumed by `cutoff`. No other profile's files are ever pruned. */
async function expiredNotes(workspace: Workspace, cutoff: number): Promise<Version[]> {
  const inventory = new Inventory(workspace);
  const done = inventory.handoffs.filter(
    ({ profile, name }) => profile === "notes" && name.endsWith(DONE_ENDING),
  );
  const read = await filterInTurn(done, async (note) => (await inventory.standingOf(note)) === "consumed");
  return read
    .flatMap(({ copies, digest }) => copies.map(({ path }) => ({ path, digest })))
    .filter((note) => consumedAt(workspace, note) <= cutoff);
}

/** The mark comes first, so that `restore` never takes the note for a lost one. */
function deleteNote(workspace: Workspace, note: Version): void {
  setMark(workspace, "pruned", note);
  try {
    rmSync(note.path, { force: true });
  } catch (error) {
    throw new Failure(`cannot delete ${note.path}: ${causeOf(error)}`);
  }
}

/** A note that someone renamed by hand has no mark. A rename keeps the mtime, but it does set the ctime. */
function consumedAt(workspace: Workspace, note: Version): number {
  const marked = Date.parse(String(readMark(workspace, "consumed", note)?.time));
  if (!Number.isNaN(marked)) return marked;
  const stats = lstatSync(note.path, { throwIfNoEntry: false });
  return stats ? Math.floor(Math.max(stats.mtimeMs, stats.ctimeMs)) : Number.POSITIVE_INFINITY;
}
