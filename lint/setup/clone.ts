import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { gitDirOf } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { isSetUp } from "../git/state.ts";
import { checkouts } from "../git/worktrees.ts";
import { openDigests } from "../handoffs/digests.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { setMark } from "../handoffs/marks.ts";
import { workspaceOf } from "../handoffs/workspace.ts";
import { takeSafetyCopies } from "../safety/copy.ts";
import { counted } from "../system/quote.ts";
import { planDispatchers } from "./dispatchers.ts";
import { planFinder, planFinderRemoval } from "./finder.ts";
import { hasPlainHooks, ownHooksPath } from "./hook-files.ts";
import { HUSKY_HOOKS_PATH, planHuskyActivation, usesHusky } from "./husky.ts";
import { planExcludeLine } from "./ignore.ts";
import { planPlainHooks, planPlainHooksRemoval } from "./plain-hooks.ts";
import type { Step } from "./plan.ts";

/** Whether husky runs the hooks already, or could without switching off any of the user's. */
export function huskyCanLead(repository: Repository): boolean {
  const hooksPath = ownHooksPath(repository.root);
  return hooksPath === undefined ? !hasPlainHooks(repository) : hooksPath === HUSKY_HOOKS_PATH;
}

/** The part of the set-up that lives in the git directory, and so is done again in each clone. */
export function planClone(repository: Repository, settings: Settings, withHusky: boolean): Step[] {
  return [
    ...planInheritance(repository, settings),
    ...planExcludeLine(repository),
    ...planFinder(repository),
    ...planHooks(repository, withHusky),
  ];
}

export function planCloneRemoval(repository: Repository): Step[] {
  return [
    ...planPlainHooksRemoval(repository),
    ...planDispatchers(repository, "none"),
    ...planFinderRemoval(repository),
  ];
}

function planHooks(repository: Repository, withHusky: boolean): Step[] {
  const { root, primary = root } = repository;
  if (withHusky && huskyCanLead(repository)) {
    // The primary keeps stock husky. Set up from elsewhere, it may have no husky hooks to keep.
    const primaryHasHusky =
      primary === root || (usesHusky(primary) && existsSync(join(primary, HUSKY_HOOKS_PATH)));
    return [
      ...planHuskyActivation(repository),
      ...planDispatchers(repository, primaryHasHusky ? "linked" : "all"),
    ];
  }
  const plain = hasOwnHooksPath(repository) ? undefined : planPlainHooks(repository);
  return plain ? [...plain, ...planDispatchers(repository, "none")] : planDispatchers(repository, "all");
}

function hasOwnHooksPath(repository: Repository): boolean {
  const roots = checkouts(repository).filter((root) => gitDirOf(root) !== undefined);
  return roots.some((root) => ownHooksPath(root) !== undefined);
}

/** Handoffs from before the guard must not block the first commit after it. */
function planInheritance(repository: Repository, settings: Settings): Step[] {
  if (isSetUp(repository)) return [];
  const digests = openDigests(repository);
  const inventory = new Inventory(workspaceOf(repository, settings), { digests });
  const open = inventory.handoffs.filter(
    (handoff) => !inventory.isTracked(handoff) && !inventory.isMarked("consumed", handoff),
  );
  if (open.length === 0) return [];
  const apply = (): void => {
    for (const handoff of open) setMark(repository, "inherited", handoff);
    // The next hook takes them again, and warns of any that fail.
    takeSafetyCopies(repository, settings, digests);
  };
  const purpose = `errors in the ${counted(open.length, "untracked handoff")} already here only warn, until an edit`;
  return [{ action: "create", target: join(repository.stateDir, "marks"), purpose, apply }];
}
