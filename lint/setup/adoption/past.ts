import type { Settings } from "../../config/settings.ts";
import { trackedFiles } from "../../git/tracking.ts";
import type { Handoff } from "../../handoffs/handoff.ts";
import { Inventory } from "../../handoffs/inventory.ts";
import { type RepositoryWorkspace, workspaceOf } from "../../handoffs/workspace.ts";
import { filterInTurn } from "../../system/collections.ts";
import { findUncovered, type UncoveredLocation } from "./uncovered.ts";

/** A handoff that nobody has taken up in two weeks waits for nobody. */
const RECENT_DAYS = 14;
/** `init` stays quick: a larger repository is left to `check --all`. */
const MOST_FILES_TO_CHECK = 5000;

/** What a repository brings with it from before the guard. */
export interface Past {
  readonly uncovered: readonly UncoveredLocation[];
  /** The settings with those locations added. */
  readonly settings: Settings;
  readonly inventory: Inventory;
  /** The date before which a tracked handoff counts as old, and those that are still open. */
  readonly cutoff: string;
  readonly old: readonly Handoff[];
  /** How many errors `check --all` would find. Undefined where that would take too long to learn. */
  readonly errors: number | undefined;
}

export async function surveyPast({ repository, settings: written }: RepositoryWorkspace): Promise<Past> {
  const uncovered = findUncovered(repository.root, written);
  const notes = written.profiles.notes;
  const locations = [...(notes?.locations ?? []), ...uncovered.map(({ location }) => location)];
  const settings = { ...written, profiles: { ...written.profiles, notes: { ...notes, locations } } };
  const inventory = new Inventory(workspaceOf(repository, settings));
  const cutoff = new Date(Date.now() - RECENT_DAYS * 24 * 60 * 60_000).toISOString().slice(0, 10);
  const old = await filterInTurn(
    await inventory.open(),
    async (handoff) =>
      inventory.isTracked(handoff) && (await inventory.writtenAt(handoff)) < Date.parse(cutoff),
  );
  return {
    uncovered,
    settings,
    inventory,
    cutoff,
    old,
    errors: await countErrors(workspaceOf(repository, settings)),
  };
}

async function countErrors({ repository, settings }: RepositoryWorkspace): Promise<number | undefined> {
  if (trackedFiles(repository).length > MOST_FILES_TO_CHECK) return undefined;
  const { checkTracked } = await import("../../guard/tree.ts");
  // Whatever stops that check, such as a file too large to scan, is for `check --all` to name.
  const outcome = await checkTracked(repository, settings).catch(() => undefined);
  return outcome?.findings.filter(({ severity }) => severity === "error").length;
}
