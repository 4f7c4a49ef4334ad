import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Workspace } from "../handoffs/workspace.ts";
import { withLock } from "../system/lock.ts";

/**
 * Runs `work` while no other process names, consumes or indexes a handoff of this store. Some agents' sandboxes
 * keep the git directory read-only. There it runs unlocked: files are still created exclusively, and a handoff
 * that is saved matters more than one that is numbered in turn.
 */
export async function withStoreLock<T>({ stateDir }: Workspace, work: () => T | Promise<T>): Promise<T> {
  const folder = join(stateDir, "locks", "store");
  return isWritable(folder) ? withLock(folder, work) : work();
}

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
