import { ensureStateDir } from "../git/state.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { withLock } from "../system/lock.ts";
import { isFile } from "../system/stats.ts";
import { canWriteIn } from "../system/write.ts";

/**
 * Runs `work` while no other process names, consumes or indexes a handoff of this store. Some agents' sandboxes
 * keep the git directory read-only, and a file may stand where the state belongs. There it runs unlocked: files
 * are still created exclusively, and a handoff that is saved matters more than one that is numbered in turn.
 */
export async function withStoreLock<T>(workspace: Workspace, work: () => T | Promise<T>): Promise<T> {
  return !isFile(workspace.stateDir) && canWriteIn(workspace.stateDir)
    ? withLock(ensureStateDir(workspace, "locks", "store"), work)
    : work();
}
