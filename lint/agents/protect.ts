import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { gitDirOf } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { isSetUp } from "../git/state.ts";
import { checkoutOf, linkedRoots } from "../git/worktrees.ts";
import { findFiles } from "../handoffs/find.ts";
import { SCRATCH_FOLDER, SESSION_FOLDER } from "../handoffs/store-paths.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import { checkoutAbove } from "../handoffs/workspace.ts";
import { commandLine } from "../report/command-line.ts";
import { describeError } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { pathWithin, realPath, toPosix } from "../system/paths.ts";
import { openClassifier } from "../worktree/classify.ts";
import type { LastRescue } from "../worktree/protect.ts";
import type { Answer, Session } from "./hook-event.ts";
import { listed } from "./listed.ts";
import { markOnce } from "./session-state.ts";
import type { Removal } from "./shell/removals.ts";
import { loadWorkspaceLeniently, repositoryAround, repositoryOf } from "./workspaces.ts";

/** The checkouts of one repository that a command puts at risk. */
interface Risk {
  /** Linked worktrees that are sure to go whole. Their state is rescued to the primary. */
  readonly removed: readonly string[];
  /** Checkouts that may lose state. It gets a safety copy, since a needless rescue would litter the primary. */
  readonly cleaned: readonly string[];
}

/**
 * Rescues or copies what these removals would destroy. It objects while that fails, and once over work that
 * no rescue takes along.
 */
export async function protectFrom(removals: readonly Removal[], session: Session): Promise<Answer> {
  const warnings: string[] = [];
  const context: string[] = [];
  for (const repository of repositoriesOf(removals, session, warnings)) {
    const workspace = await loadWorkspaceLeniently(repository, warnings);
    const { failures, rescued, doomed } = await protect(workspace, removals).catch((error: unknown) =>
      failedRescue(describeError(error)),
    );
    if (rescued.length > 0)
      context.push(
        "ahead of the removal, the worktree's state was rescued. It is now at:",
        ...listed(rescued),
      );
    const audit = commandLine(repository, "worktree", "audit", "--all");
    if (failures.length > 0) {
      const isVague = removals.some(({ kind }) => kind === "unknown" || kind === "prefix");
      const objection = [
        "this command may delete handoffs or session state, and they could not be saved first:",
        ...listed(failures),
        `Mend that and try again, or ask the owner. To see what is at risk: ${audit}`,
        ...(isVague
          ? ["If the command deletes neither, spell its paths out: no variable, no wildcard."]
          : []),
      ];
      return { objection, context, warnings };
    }
    if (doomed.length > 0 && markOnce(repository, session, `${sha256(doomed.join()).slice(0, 12)}.refused`)) {
      const objection = [
        "this removal would destroy work that exists nowhere else:",
        ...listed(doomed),
        `Move or commit what should last, or ask the owner. To see all of it: ${audit}`,
        "If it is meant to go, run the command again: it is refused only once.",
      ];
      return { objection, context, warnings };
    }
  }
  return { context, warnings };
}

function failedRescue(...failures: string[]): LastRescue {
  return { failures, rescued: [], doomed: [] };
}

/** The session's own, and any other that the command reaches into and where the guard is set up. */
function repositoriesOf(removals: readonly Removal[], session: Session, warnings: string[]): Repository[] {
  const tryToOpen = (open: () => Repository | undefined): Repository[] => {
    try {
      return [open() ?? []].flat();
    } catch (error) {
      // A worktree that git has lost track of must stay removable.
      warnings.push(`nothing was saved first: ${describeError(error)}`);
      return [];
    }
  };
  const tops = new Set(removals.flatMap(({ path }) => checkoutAbove(path) ?? []));
  tops.delete(checkoutAbove(session.cwd) ?? "");
  const others = [...tops].flatMap((top) => tryToOpen(() => repositoryAround(top))).filter(isSetUp);
  return [...tryToOpen(() => repositoryOf(session)), ...others].filter(
    ({ commonDir }, at, all) => all.findIndex((other) => other.commonDir === commonDir) === at,
  );
}

async function protect(workspace: RepositoryWorkspace, removals: readonly Removal[]): Promise<LastRescue> {
  const { repository, settings } = workspace;
  if (takesEverything(removals, workspace)) {
    return failedRescue(
      `it takes ${repository.commonDir}, which holds the safety copies too. Move the handoffs out first.`,
    );
  }
  const linked = linkedRoots(repository).filter((path) => gitDirOf(path) !== undefined);
  const risks = await Promise.all(removals.map((removal) => riskOf(removal, workspace, linked)));
  const removed = new Set(risks.flatMap((risk) => risk.removed));
  const cleaned = new Set(risks.flatMap((risk) => risk.cleaned).filter((root) => !removed.has(root)));
  if (removed.size + cleaned.size === 0) return { failures: [], rescued: [], doomed: [] };
  const { rescueBeforeRemoval, secureState } = await import("../worktree/protect.ts");
  const rescues: LastRescue[] = [];
  // From the primary, one call takes in every worktree.
  const starts = removed.size > 1 && removed.size === linked.length ? [repository.commonDir] : removed;
  for (const root of starts) rescues.push(await rescueBeforeRemoval(repository, settings, root));
  const failures = rescues.flatMap((each) => each.failures);
  // Copies come last: the same command may delete what was just rescued to the primary.
  for (const root of cleaned) failures.push(...(await secureState(repository, settings, root)));
  return {
    failures,
    rescued: rescues.flatMap((each) => each.rescued),
    doomed: rescues.flatMap((each) => each.doomed),
  };
}

/** With the git directory goes the place where a copy would be kept. */
function takesEverything(removals: readonly Removal[], workspace: RepositoryWorkspace): boolean {
  const { repository } = workspace;
  const paths = removals.filter(({ kind }) => kind === "path").map(({ path }) => realPath(path));
  const goes = (inner: string): boolean => paths.some((path) => pathWithin(path, inner) !== undefined);
  if (!goes(repository.commonDir)) return false;
  // One in a linked worktree can still be rescued, if the primary stays.
  const hasNoRefuge = (checkout: string | undefined): boolean =>
    checkout === repository.storeRoot || goes(repository.storeRoot);
  return findFiles(workspace).some(
    ({ profile, path, checkout }) => profile === "contract" && goes(path) && hasNoRefuge(checkout),
  );
}

async function riskOf(
  removal: Removal,
  workspace: RepositoryWorkspace,
  linked: readonly string[],
): Promise<Risk> {
  const { primary } = workspace.repository;
  const path = realPath(removal.path);
  const holder = checkoutOf([primary ?? [], linked].flat(), path);
  const inside = (folder: string): string[] =>
    linked.filter((root) => pathWithin(folder, root) !== undefined);
  switch (removal.kind) {
    case "unknown":
      return { removed: [], cleaned: [primary ?? [], linked].flat() };
    case "checkout":
      return { removed: linked.filter((root) => root === holder), cleaned: [] };
    case "worktree": {
      const named = realPath(resolve(path, removal.name));
      const ending = `/${toPosix(removal.name).replace(/\/+$/, "")}`;
      return {
        removed: linked.filter((root) => root === named || toPosix(root).endsWith(ending)),
        cleaned: [],
      };
    }
    case "untracked":
      // Given -ff, `git clean` takes the worktrees that lie inside this checkout too.
      return { removed: [], cleaned: holder === undefined ? [] : [holder, ...inside(holder)] };
    case "path":
      return {
        removed: inside(path),
        cleaned: holder !== undefined && (await holdsState(workspace, holder, path)) ? [holder] : [],
      };
    case "prefix": {
      const folder = removal.path.endsWith(sep) ? path : dirname(path);
      const reached = linked.filter((root) =>
        folder === path ? pathWithin(path, root) : root.startsWith(path),
      );
      const touches =
        holder !== undefined && (holder === path || (await holdsState(workspace, holder, folder)));
      return { removed: [], cleaned: touches ? [holder, ...reached] : reached };
    }
  }
}

/** Whether `path`, in the checkout at `root`, is state or may have some under it. */
async function holdsState({ settings }: RepositoryWorkspace, root: string, path: string): Promise<boolean> {
  const inner = pathWithin(root, path);
  if (!inner) return true;
  const classifier = openClassifier(settings);
  return (
    classifier.leadsToState(inner) ||
    classifier.kindOf(inner, false, true) === "state" ||
    settings.worktree.state.length > 0 ||
    [SESSION_FOLDER, SCRATCH_FOLDER].some((name) => existsSync(join(path, name)))
  );
}
