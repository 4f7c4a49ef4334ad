import { lstatSync, utimesSync } from "node:fs";
import { basename, dirname } from "node:path";
import { DONE_ENDING, mayHaveTopicDone, parseTimedName } from "../../rules/names.ts";
import { type HandoffFile, loadHandoff, maskedText } from "../freshness/handoff-file.ts";
import { findRepository } from "../git/repository.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { classify } from "../handoffs/classify.ts";
import { Inventory } from "../handoffs/inventory.ts";
import type { Located } from "../handoffs/locate.ts";
import { readMarks, type Version } from "../handoffs/marks.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { causeOf, Failure, isAbsent } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { notice } from "../system/notice.ts";
import { readIfPresent } from "../system/read.ts";
import { canWriteIn, rename } from "../system/write.ts";
import { setMarkWhenPossible } from "./pending.ts";
import { withStoreLock } from "./store-lock.ts";
import { updateIndexes } from "./topic-index.ts";

export interface Consumption {
  readonly path: string;
  /** The new path of a timestamped note. */
  readonly renamedTo: string | null;
  /** Someone had consumed it before. */
  readonly already: boolean;
}

/** Marks each of these as read. Whatever goes wrong with an index is only a notice. */
export async function consumeHandoffs(handoffs: readonly Located[]): Promise<Consumption[]> {
  const consumed: Consumption[] = [];
  for (const { path, workspace } of handoffs) {
    await withStoreLock(workspace, async () => {
      const bytes = readIfPresent(path);
      // With no bytes, another consumer renamed it while this one waited for the lock.
      const consumption = bytes
        ? consume(workspace, { path, digest: sha256(bytes) })
        : { path, renamedTo: null, already: true };
      if (bytes) (await indexConsumed(workspace, [consumption])).forEach(notice);
      consumed.push(consumption);
    });
  }
  return consumed;
}

interface NoteReader {
  /** Rejects if the notes did not reach their reader. */
  deliver(notes: readonly { readonly path: string; readonly text: string }[]): Promise<void>;
  /** Gets the failure of a note that cannot be read, which stays open. */
  onUnreadable(error: unknown): void;
}

/** Under the lock, so that each note goes to one consumer. None is marked until all have been delivered. */
export function consumeOpenNotes(workspace: Workspace, reader: NoteReader): Promise<Consumption[]> {
  return withStoreLock(workspace, async () => {
    const files = await openNotes(workspace, reader);
    await reader.deliver(
      files.map((file) => ({ path: file.path, text: maskedText(file, workspace.settings).trimEnd() })),
    );
    const consumed = files.map((file) => consume(workspace, file));
    (await indexConsumed(workspace, consumed)).forEach(notice);
    return consumed;
  });
}

/** Oldest first, and none of another project's. */
async function openNotes(workspace: Workspace, reader: NoteReader): Promise<HandoffFile[]> {
  const inventory = new Inventory(workspace);
  const session = findRepository(process.cwd());
  const notes: { file: HandoffFile; written: number }[] = [];
  for (const note of await inventory.open()) {
    if (note.profile !== "notes" || (session && (await inventory.isOtherProjects(note, session)))) continue;
    try {
      notes.push({ file: loadHandoff(note.path), written: await inventory.writtenAt(note) });
    } catch (error) {
      reader.onUnreadable(error);
    }
  }
  return notes.sort((a, b) => a.written - b.written).map(({ file }) => file);
}

/** Marks one version of a handoff as read. Hold the store's lock. */
function consume(workspace: Workspace, version: Version): Consumption {
  const { path } = version;
  const isDone = path.endsWith(DONE_ENDING);
  if (isDone && !mayHaveTopicDone(basename(path))) return { path, renamedTo: null, already: true };
  const already = readMarks(workspace, "consumed")(version);
  if (!already) setMarkWhenPossible(workspace, "consumed", version);
  return {
    path,
    renamedTo:
      !isDone && isTimestampedNote(workspace, path) && canWriteIn(dirname(path))
        ? renameAsDone(workspace, version)
        : null,
    already,
  };
}

/** Takes what was consumed out of the indexes of the checkouts that hold it. Hold the lock. Returns warnings. */
async function indexConsumed(workspace: Workspace, consumed: readonly Consumption[]): Promise<string[]> {
  if (workspace.dir !== undefined) return [];
  const topical = consumed.filter(({ path }) => parseTimedName(basename(path)));
  const holders = new Set(topical.flatMap(({ path }) => checkoutOf(workspace.checkouts, path) ?? []));
  return (await Promise.all([...holders].map((root) => updateIndexes(workspace, root)))).flat();
}

/** The location decides, and the name only outside all of them. */
function isTimestampedNote(workspace: Workspace, path: string): boolean {
  const name = basename(path);
  const profile = classify(workspace, path)?.profile ?? parseTimedName(name)?.profile;
  return profile === "notes" && parseTimedName(name) !== undefined;
}

/** `prune` counts from the mark and the file's time, so both are set before the new name appears. */
function renameAsDone(workspace: Workspace, { path, digest }: Version): string | null {
  const stem = path.slice(0, -".md".length);
  let done = stem + DONE_ENDING;
  for (let repeat = 2; lstatSync(done, { throwIfNoEntry: false }); repeat++)
    done = `${stem}-${repeat}${DONE_ENDING}`;
  setMarkWhenPossible(workspace, "consumed", { path: done, digest });
  try {
    utimesSync(path, new Date(), new Date());
    rename(path, done);
    return done;
  } catch (error) {
    // A consumer under another store's lock, or another tool, was first.
    if (isAbsent(error)) return null;
    throw new Failure(`cannot rename ${path}: ${causeOf(error)}`);
  }
}
