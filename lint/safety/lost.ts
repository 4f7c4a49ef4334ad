import { posix } from "node:path";
import type { Repository } from "../git/repository.ts";
import { readCache, writeCache } from "../git/state.ts";
import type { PlacedFile } from "../handoffs/classify.ts";
import { type Digests, openDigests } from "../handoffs/digests.ts";
import { findFiles } from "../handoffs/find.ts";
import { absolutePath } from "../handoffs/walk.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import { commandLine } from "../report/command-line.ts";
import { counted } from "../system/quote.ts";
import { catalogOf, distinct, type SafetyCopy } from "./catalog.ts";
import { takeSafetyCopies } from "./copy.ts";
import { type Ledger, type LedgerEntry, liveCheckouts, readLedgers, versionKey } from "./ledger.ts";
import { readAllLedgers } from "./unlisted.ts";

const NAMED = 5;

/** The handoffs that only a safety copy still holds. */
export function findLost(workspace: RepositoryWorkspace, digests: Digests): SafetyCopy[] {
  const { ledgers, departures } = lookForDepartures(workspace, digests);
  return departures.length === 0 ? [] : distinct(lostAmong(workspace, ledgers));
}

/** Lines for a session's start, on the handoffs that were lost since the last one. No hook sees a worktree go. */
export function announceLost(
  workspace: RepositoryWorkspace,
  digests = openDigests(workspace.repository),
  present = findFiles(workspace),
): string[] {
  const { repository } = workspace;
  const { seen } = readCache(repository, "departures.json");
  const known = new Set(Array.isArray(seen) ? seen : []);
  if (isAsRecorded(repository, present, known)) return [];
  const { ledgers, departures } = lookForDepartures(workspace, digests);
  if (departures.every((key) => known.has(key))) return [];
  const lost = distinct(
    lostAmong(workspace, ledgers).filter((copy) => !known.has(departureKey(copy, copy.ledger))),
  );
  writeCache(repository, "departures.json", { seen: departures });
  if (lost.length === 0) return [];
  const names = lost.slice(0, NAMED).map(({ path }) => posix.basename(path));
  const more = lost.length > NAMED ? ` and ${lost.length - NAMED} more` : "";
  return [
    `${counted(lost.length, "handoff was", "handoffs were")} lost since the last session: ${names.join(", ")}${more}.`,
    `Tell the owner. Safety copies bring them back: ${commandLine(repository, "restore", "--all")}`,
  ];
}

/** Whether the ledgers have just these handoffs in place, and no departure but the known ones. It reads no handoff. */
function isAsRecorded(
  repository: Repository,
  present: readonly PlacedFile[],
  known: ReadonlySet<string>,
): boolean {
  const unrecorded = new Set(present.flatMap(({ path, checkout }) => (checkout === undefined ? [] : path)));
  const roots = new Map(liveCheckouts(repository).map(({ key, root }) => [key, root]));
  const isAccountedFor = (entry: LedgerEntry, ledger: Ledger): boolean => {
    const root = roots.get(ledger.key);
    return root !== undefined && entry.fate === "current"
      ? unrecorded.delete(absolutePath(root, entry.path))
      : known.has(departureKey(entry, ledger));
  };
  const isSound = (ledger: Ledger): boolean =>
    !ledger.isDamaged && ledger.entries.every((entry) => !entry.handoff || isAccountedFor(entry, ledger));
  return readLedgers(repository).every(isSound) && unrecorded.size === 0;
}

/** The versions that have left their place. Telling which of them are lost takes git, and most often there are none. */
function lookForDepartures(
  { repository, settings }: RepositoryWorkspace,
  digests: Digests,
): { ledgers: Ledger[]; departures: string[] } {
  takeSafetyCopies(repository, settings, digests, false);
  digests.save();
  const live = new Set(liveCheckouts(repository).map(({ key }) => key));
  const ledgers = readAllLedgers(repository);
  const departures = ledgers.flatMap((ledger) =>
    ledger.entries
      .filter(({ handoff, fate }) => handoff && (fate !== "current" || !live.has(ledger.key)))
      .map((entry) => departureKey(entry, ledger)),
  );
  return { ledgers, departures };
}

function lostAmong({ repository, settings }: RepositoryWorkspace, ledgers: readonly Ledger[]): SafetyCopy[] {
  return catalogOf(repository, settings, ledgers).filter(
    ({ handoff, standing }) => handoff && standing === "lost",
  );
}

function departureKey(entry: LedgerEntry, { key }: Ledger): string {
  return `${key} ${entry.since} ${versionKey(entry)}`;
}
