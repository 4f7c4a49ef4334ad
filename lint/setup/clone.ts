import { statSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { isSetUp, isShared, shareState } from "../git/state.ts";
import { openDigests } from "../handoffs/digests.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { setMark } from "../handoffs/marks.ts";
import { workspaceOf } from "../handoffs/workspace.ts";
import { takeSafetyCopies } from "../safety/copy.ts";
import { counted } from "../system/quote.ts";
import { planFinder } from "./hooks/finder.ts";
import { earlierHooksFolder, earlierHooksPath, planGitSettings } from "./hooks/git-settings.ts";
import { hasOwnHooks, planStubs } from "./hooks/hooks-folder.ts";
import { HUSKY_HOOKS_PATH, planHuskyActivation } from "./hooks/husky.ts";
import { planFirstSetUpRemoval } from "./hooks/upgrade.ts";
import { planExcludeLine } from "./ignore.ts";
import type { Step } from "./plan.ts";

/** Whether husky runs the hooks already, or could without switching off any of the user's. */
export function huskyCanLead(repository: Repository): boolean {
  const hooksPath = earlierHooksPath(repository);
  return hooksPath === undefined ? !hasOwnHooks(repository) : hooksPath === HUSKY_HOOKS_PATH;
}

/** The part of the set-up that lives in the git directory, and so is done again in each clone. */
export function planClone(repository: Repository, settings: Settings, withHusky: boolean): Step[] {
  return [
    ...planInheritance(repository, settings),
    ...planExcludeLine(repository),
    ...planSharing(repository),
    ...planFinder(repository),
    ...planHooks(repository, withHusky),
  ];
}

/** In this order no step leaves git without the user's hooks, or wakes one that was switched off. */
function planHooks(repository: Repository, withHusky: boolean): Step[] {
  const husky =
    withHusky && huskyCanLead(repository)
      ? planHuskyActivation(repository, earlierHooksPath(repository))
      : [];
  const earlier = husky.length > 0 ? join(repository.root, HUSKY_HOOKS_PATH) : earlierHooksFolder(repository);
  return [
    ...planFirstSetUpRemoval(repository),
    ...planStubs(repository, earlier),
    ...husky,
    ...planGitSettings(repository, husky.length > 0),
  ];
}

/** The first release kept its state to one user, even where a group shares the repository. */
function planSharing(repository: Repository): Step[] {
  const mode = statSync(repository.stateDir, { throwIfNoEntry: false })?.mode;
  if (mode === undefined || mode & 0o020 || !isShared(repository)) return [];
  const purpose = "the group that shares this repository can use it";
  return [{ action: "update", target: repository.stateDir, purpose, apply: () => shareState(repository) }];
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
