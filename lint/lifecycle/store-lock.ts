import { accessSync, constants } from "node:fs";
import { ensureStateDir } from "../git/state.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { withLock } from "../system/lock.ts";

/**
 * Runs `work` while no other process names, consumes or indexes a handoff of this store. Some agents' sandboxes
 * keep the git directory read-only. There it runs unlocked: files are still created exclusively, and a handoff
 * that is saved matters more than one that is numbered in turn.
 */
export async function withStoreLock<T>(workspace: Workspace, work: () => T | Promise<T>): Promise<T> {
  const folder = writableLock(workspace);
  return folder === undefined ? work() : withLock(folder, work);
}

function writableLock(workspace: Workspace): string | undefined {
  try {
    const folder = ensureStateDir(workspace, "locks", "store");
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return undefined;
  }
}
