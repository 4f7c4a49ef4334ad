import { lstatSync, rmSync } from "node:fs";
import { DONE_ENDING } from "../../rules/names.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { readMark, setMark, type Version } from "../handoffs/marks.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { filterInTurn } from "../system/collections.ts";
import { causeOf, Failure } from "../system/failure.ts";

/** The `_done.md` notes that were consumed by `cutoff`. No other profile's files are ever pruned. */
export async function expiredNotes(workspace: Workspace, cutoff: number): Promise<Version[]> {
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
export function deleteNote(workspace: Workspace, note: Version): void {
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
