import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { findRepository } from "../git/repository.ts";
import { STATE_VERSION } from "../git/state.ts";
import { type Mark, setMark, type Version } from "../handoffs/marks.ts";
import { PENDING_FOLDER } from "../handoffs/store-paths.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { notice } from "../system/notice.ts";
import { canWriteIn, createFile } from "../system/write.ts";

// An agent's sandbox may keep the git directory, and the primary checkout, read-only. Hooks run outside it.
// So a command leaves what it could not do in its own checkout, and finish-pending.ts does it at the next hook.

/** None of these lets a faulty handoff through, or a file be deleted sooner than its reader meant. */
export const PENDING_MARKS = [
  "consumed",
  "launched",
  "scored",
  "followed",
] as const satisfies readonly Mark[];

type PendingMark = (typeof PENDING_MARKS)[number];

/** `handoff` is a path from the top of the checkout. */
type PendingWork =
  { readonly handoff: string } | ({ readonly mark: PendingMark; readonly details: object } & Version);

export function leavePending(checkout: string, work: PendingWork): void {
  const folder = join(checkout, PENDING_FOLDER);
  const name = `${Date.now()}-${Math.random().toString(36).slice(2)}.json`;
  createFile(join(folder, name), `${JSON.stringify({ version: STATE_VERSION, ...work })}\n`);
}

/** A hook asks this before it loads anything else. */
export function hasPending(checkouts: readonly string[]): boolean {
  return checkouts.some((root) => existsSync(join(root, PENDING_FOLDER)));
}

/** Sets a mark, or leaves it to the next hook where the git directory is read-only. */
export function setMarkWhenPossible(
  workspace: Workspace,
  mark: PendingMark,
  version: Version,
  details: object = {},
): void {
  const here =
    workspace.repository && !canWriteIn(workspace.stateDir) ? findRepository(process.cwd()) : undefined;
  if (!here?.hasWorktree || here.stateDir !== workspace.stateDir) {
    setMark(workspace, mark, version, details);
    return;
  }
  leavePending(here.root, { mark, path: version.path, digest: version.digest, details });
  notice(
    `the git directory is read-only here, so the next hook marks ${basename(version.path)} as ${mark}. If no hook is set up, run this command again outside the sandbox.`,
  );
}
