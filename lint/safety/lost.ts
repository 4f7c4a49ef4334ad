import { posix } from "node:path";
import { readCache, writeCache } from "../git/state.ts";
import { type Digests, openDigests } from "../handoffs/digests.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import { commandLine } from "../report/command-line.ts";
import { counted } from "../system/quote.ts";
import { catalogOf, distinct, type SafetyCopy } from "./catalog.ts";
import { takeSafetyCopies } from "./copy.ts";
import { type Ledger, type LedgerEntry, liveCheckouts, versionKey } from "./ledger.ts";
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
): string[] {
  const { repository } = workspace;
  const { ledgers, departures } = lookForDepartures(workspace, digests);
  const { seen } = readCache(repository, "departures.json");
  const known = new Set(Array.isArray(seen) ? seen : []);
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

/** The versions that have left their place. Telling which of them are lost takes git, and most often there are none. */
function lookForDepartures(
  { repository, settings }: RepositoryWorkspace,
  digests: Digests,
): { ledgers: Ledger[]; departures: string[] } {
  takeSafetyCopies(repository, settings, digests);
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
