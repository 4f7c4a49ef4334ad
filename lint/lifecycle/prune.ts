import { lstatSync, rmSync } from "node:fs";
import { DONE_ENDING } from "../../rules/names.ts";
import { readMark, setMark, type Version } from "../handoffs/marks.ts";
import { findRescuedHandoffs } from "../handoffs/rescued.ts";
import { handoffsIn, type Store } from "../handoffs/store.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { readIfPresent } from "../system/read.ts";

/** The `_done.md` notes that were consumed by `cutoff`. No other profile's files are ever pruned. */
export function expiredNotes(store: Store, cutoff: number): Version[] {
  const rescued = store.dir === undefined ? findRescuedHandoffs(store.repository, store.settings) : [];
  return [...handoffsIn(store), ...rescued].flatMap(({ path, profile }) => {
    const bytes = profile === "notes" && path.endsWith(DONE_ENDING) ? readIfPresent(path) : undefined;
    const note = bytes && { path, digest: sha256(bytes) };
    return note && consumedAt(store, note) <= cutoff ? [note] : [];
  });
}

/** The mark comes first, so that `restore` never takes the note for a lost one. */
export function deleteNote(store: Store, note: Version): void {
  setMark(store, "pruned", note);
  try {
    rmSync(note.path, { force: true });
  } catch (error) {
    throw new Failure(`cannot delete ${note.path}: ${causeOf(error)}`);
  }
}

/** A note that someone renamed by hand has no mark. A rename keeps the mtime, but it does set the ctime. */
function consumedAt(store: Store, note: Version): number {
  const marked = Date.parse(String(readMark(store, "consumed", note)?.time));
  if (!Number.isNaN(marked)) return marked;
  const stats = lstatSync(note.path, { throwIfNoEntry: false });
  return stats ? Math.floor(Math.max(stats.mtimeMs, stats.ctimeMs)) : Number.POSITIVE_INFINITY;
}
