import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { loadSettings } from "../config/load.ts";
import type { Settings } from "../config/settings.ts";
import type { LinkedWorktree, Repository } from "../git/repository.ts";
import { linkedRoots } from "../git/worktrees.ts";
import { openPlanner, type Planner, trackableDestinations } from "../safety/place.ts";
import { describeError } from "../system/failure.ts";
import { type Classifier, openClassifier } from "./classify.ts";
import { type Inspection, inspectCheckout } from "./inspect.ts";
import {
  type AuditOptions,
  type AuditReport,
  isStranded,
  type StateFile,
  type WorktreeAudit,
} from "./report.ts";
import { chooseWorktrees, repositoryAt } from "./targets.ts";

type Planned = LinkedWorktree & Omit<Inspection, "state"> & { readonly state: readonly StateFile[] };

/** Says what removing worktrees would destroy, and on request rescues their state. */
export async function auditWorktrees(options: AuditOptions = {}): Promise<AuditReport> {
  const caller = resolve(options.cwd ?? ".");
  const path = resolve(caller, options.path ?? ".");
  const repository = repositoryAt(path, caller);
  const worktrees = chooseWorktrees(repository, path, options.all === true);
  return audit(repository, await loadSettings(repository), worktrees, options);
}

export async function audit(
  repository: Repository,
  settings: Settings,
  worktrees: readonly LinkedWorktree[],
  options: Pick<AuditOptions, "rescue" | "dryRun"> & { readonly seeksHiddenEdits?: boolean } = {},
): Promise<AuditReport> {
  const { primary, storeRoot } = repository;
  const classifier = openClassifier(settings);
  const roots = [...new Set([...linkedRoots(repository), ...worktrees.map(({ path }) => path)])];
  const inspected = await inParallel(worktrees, async (worktree) => ({
    ...worktree,
    ...(await inspectCheckout(worktree, { primary, worktrees: roots, classifier }, options.seeksHiddenEdits)),
  }));
  const planner = openPlanner(repository, roots);
  let plans = inspected.map((worktree) => planRescue(worktree, planner, classifier));
  let warnings: string[] = [];
  if (options.rescue && !options.dryRun) {
    ({ plans, warnings } = (await import("./rescue.ts")).rescue(repository, settings, plans));
  }
  if (options.rescue || options.dryRun) plans = noteTrackable(repository, plans);
  const audits = plans.map(toAudit);
  const safe = audits.every(({ status }) => status === "safe");
  return { version: 1, primary: primary ?? null, store: storeRoot, safe, worktrees: audits, warnings };
}

function planRescue(
  worktree: LinkedWorktree & Inspection,
  planner: Planner,
  classifier: Classifier,
): Planned {
  const problems = [...worktree.problems];
  const state = worktree.state.map((path): StateFile => {
    const file = { path, handoff: classifier.isHandoff(path) };
    try {
      const place = planner({ source: `${worktree.path}/${path}`, path, worktree: worktree.id });
      if (place) {
        const { present, destination, clash } = place;
        return { ...file, status: present ? "safe" : "stranded", destination, clash };
      }
    } catch (error) {
      problems.push(describeError(error));
    }
    return { ...file, status: "stranded", destination: null, clash: false };
  });
  return { ...worktree, state, problems };
}

function noteTrackable(repository: Repository, plans: readonly Planned[]): Planned[] {
  const newCopy = ({ status, destination }: StateFile): string[] =>
    status === "safe" || destination === null ? [] : [destination];
  const trackable = trackableDestinations(
    repository,
    plans.flatMap(({ state }) => state.flatMap(newCopy)),
  );
  const noted = (file: StateFile): StateFile =>
    newCopy(file).length > 0 ? { ...file, trackable: trackable.has(file.destination ?? "") } : file;
  return plans.map((plan) => ({ ...plan, state: plan.state.map(noted) }));
}

function toAudit(plan: Planned): WorktreeAudit {
  const { id, path, locked, state, unknown, cache, disposable, identical, skipped, commits, problems } = plan;
  const saved = new Set(state.filter((file) => !isStranded(file)).map((file) => file.path));
  const uncommitted = plan.changes.filter((change) => change.kind === "staged" || !saved.has(change.path));
  const hidden = plan.hidden.filter((edited) => !state.some((file) => file.path === edited));
  return {
    id,
    path,
    locked,
    status: statusOf({ ...plan, hidden }),
    state,
    unknown,
    cache,
    disposable,
    identical,
    skipped,
    uncommitted: [...new Set(uncommitted.map((change) => change.path))],
    hidden,
    commits,
    problems,
  };
}

function statusOf({ problems, missing, state, unknown, hidden, commits }: Planned): WorktreeAudit["status"] {
  if (problems.length > 0) return "failed";
  if (missing) return "missing";
  return state.some(isStranded) || unknown.length + hidden.length + commits.length > 0 ? "at-risk" : "safe";
}

/** Keeps git busy with the next worktrees while this process sorts the paths of the last. */
async function inParallel<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const drain = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism() + 1, 8) }, drain));
  return results;
}
