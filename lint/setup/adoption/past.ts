import type { Settings } from "../../config/settings.ts";
import { resolveCommit } from "../../git/objects.ts";
import type { Repository } from "../../git/repository.ts";
import { git, gitAnswer } from "../../git/run.ts";
import { trackedFiles } from "../../git/tracking.ts";
import type { Handoff } from "../../handoffs/handoff.ts";
import { Inventory } from "../../handoffs/inventory.ts";
import { type RepositoryWorkspace, workspaceOf } from "../../handoffs/workspace.ts";
import type { Finding } from "../../report/finding.ts";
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
  /** The errors that `check --all` would find. Undefined where that would take too long to learn. */
  readonly errors: readonly Finding[] | undefined;
  /** The commit that the setting `since` should move to, if any, and the errors that this would accept. */
  readonly since: string | undefined;
  readonly accepted: readonly Finding[];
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
  const errors = await findErrors(repository, settings);
  const shared = written.since === undefined || errors?.length ? lastSharedCommit(repository) : undefined;
  const since = shared === written.since ? undefined : shared;
  const left = since && errors?.length ? await findErrors(repository, { ...settings, since }) : errors;
  const keyOf = ({ file, line, column, rule }: Finding): string => `${file}:${line}:${column} ${rule}`;
  const stays = new Set(left?.map(keyOf));
  const accepted = errors?.filter((error) => !stays.has(keyOf(error))) ?? [];
  return { uncovered, settings, inventory, cutoff, old, errors, since, accepted };
}

async function findErrors(repository: Repository, settings: Settings): Promise<Finding[] | undefined> {
  if (trackedFiles(repository).length > MOST_FILES_TO_CHECK) return undefined;
  const { checkTracked } = await import("../../guard/tree.ts");
  // Whatever stops that check, such as a file too large to scan, is for `check --all` to name.
  const outcome = await checkTracked(repository, settings).catch(() => undefined);
  return outcome?.findings.filter(({ severity }) => severity === "error");
}

/**
 * The last commit that every clone will have, and that is public already: accepting an unpushed one would let its secrets
 * out, and a branch's own commits may be squashed away. With no remote, that is HEAD.
 */
function lastSharedCommit(repository: Repository): string | undefined {
  const head = resolveCommit(repository, "HEAD");
  const trunk = resolveCommit(repository, "refs/remotes/origin/HEAD");
  const tips = trunk
    ? [trunk]
    : (git(repository, ["for-each-ref", "--count=200", "--format=%(objectname)", "refs/remotes"]).match(
        /\w+/g,
      ) ?? []);
  return head && tips.length > 0 ? (gitAnswer(repository, ["merge-base", head, ...tips]) ?? head) : head;
}
