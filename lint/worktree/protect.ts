import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { gitDirOf } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { linkedRoots, linkedWorktrees } from "../git/worktrees.ts";
import { secureFiles } from "../safety/copy.ts";
import { liveCheckouts } from "../safety/ledger.ts";
import { NO_PLACE } from "../safety/place.ts";
import { describeError } from "../system/failure.ts";
import { realPath } from "../system/paths.ts";
import { counted } from "../system/quote.ts";
import { audit } from "./audit.ts";
import { openClassifier } from "./classify.ts";
import { inspectCheckout } from "./inspect.ts";
import { isStranded, type WorktreeAudit } from "./report.ts";
import { chooseWorktrees } from "./targets.ts";

/** The state files that exist only in a linked worktree, as absolute paths, and what could not be read. */
export async function findStranded(
  repository: Repository,
  settings: Settings,
): Promise<{ files: string[]; problems: string[] }> {
  const { worktrees } = await audit(repository, settings, linkedWorktrees(repository), {
    seeksHiddenEdits: false,
  });
  return {
    files: worktrees.flatMap(({ path, state }) =>
      state.filter(isStranded).map((file) => join(path, file.path)),
    ),
    problems: worktrees.flatMap(({ problems }) => problems),
  };
}

export interface LastRescue {
  /** Why some state could not be rescued. */
  readonly failures: string[];
  /** Where the rescued files now are. */
  readonly rescued: string[];
  /** What the removal would still destroy, each in a few words. */
  readonly doomed: string[];
}

/** Rescues the state of the worktree at `path`, and of those inside it, ahead of a removal by someone else. */
export async function rescueBeforeRemoval(
  repository: Repository,
  settings: Settings,
  path: string,
): Promise<LastRescue> {
  try {
    const { worktrees, store } = await audit(repository, settings, chooseWorktrees(repository, path, false), {
      rescue: true,
    });
    const rescued = worktrees.flatMap(({ state }) => state.filter(({ status }) => status === "rescued"));
    return {
      failures: worktrees.flatMap(failuresOf),
      rescued: rescued.map(({ destination }) => join(store, destination ?? "")),
      doomed: worktrees.flatMap(doomedIn),
    };
  } catch (error) {
    return { failures: [describeError(error)], rescued: [], doomed: [] };
  }
}

/**
 * Takes a safety copy of all the state in the checkout at `root`, of any size, ahead of a `git clean -x` or
 * an `rm -r`. Returns why some could not be copied.
 */
export async function secureState(
  repository: Repository,
  settings: Settings,
  root: string,
): Promise<string[]> {
  try {
    const checkout = liveCheckouts(repository).find((live) => live.root === realPath(root));
    if (checkout === undefined) return [`${root} is no checkout of this repository`];
    const classifier = openClassifier(settings);
    const tree = { path: checkout.root, gitDir: gitDirOf(checkout.root) ?? repository.commonDir };
    const worktrees = linkedRoots(repository);
    const { state, problems } = await inspectCheckout(tree, { primary: undefined, worktrees, classifier });
    const files = state.map((path) => ({ path, handoff: classifier.isHandoff(path) }));
    return [...problems, ...secureFiles(repository, checkout, files)];
  } catch (error) {
    return [describeError(error)];
  }
}

function failuresOf({ problems, state }: WorktreeAudit): readonly string[] {
  return problems.length === 0 && state.some(isStranded) ? [NO_PLACE] : problems;
}

function doomedIn({ path, unknown, uncommitted, hidden, commits }: WorktreeAudit): string[] {
  return [
    ...uncommitted.map((inner) => `${join(path, inner)} (not committed)`),
    ...unknown.map((inner) => `${join(path, inner)} (ignored by git, and found nowhere else)`),
    ...hidden.map((inner) => `${join(path, inner)} (an edit that git status does not show)`),
    ...(commits[0]
      ? [`${counted(commits.length, "commit")} on no branch in ${path}, up to ${commits[0].slice(0, 12)}`]
      : []),
  ];
}
