// The folders that handoff-guard itself keeps in a checkout. Every path here starts at its top, with forward slashes.

export const SESSION_FOLDER = ".session";
export const SCRATCH_FOLDER = ".scratch";
/** Where `measure` keeps its receipts if the git directory is read-only. */
export const RECEIPTS_FOLDER = `${SESSION_FOLDER}/receipts`;
/** What a command in a sandbox left for the next hook to finish. */
export const PENDING_FOLDER = `${SESSION_FOLDER}/pending`;
export const RESCUED_FOLDER = `${SESSION_FOLDER}/rescued`;
/** Matches a path in either folder, at any depth. */
export const STATE_FOLDER = /(?:^|\/)\.(?:session|scratch)(?:\/|$)/i;

const SESSION_PATH = /(?:^|\/)\.session(?:\/|$)/i;
const CLASH_PATH = /^\.session\/rescued\/(?<worktree>[^/]+)\/(?:version-\d+\/)?(?<original>.+)$/s;

export function isAtOrUnder(folder: string, path: string): boolean {
  return folder === "" || path === folder || (path.startsWith(folder) && path[folder.length] === "/");
}

/** Where a file goes when its own name is taken. Versions differ by folder, so the file keeps its name. */
export function clashPath(worktree: string, path: string, version: number): string {
  return `${RESCUED_FOLDER}/${worktree}/${version > 1 ? `version-${version}/` : ""}${path}`;
}

export function parseClashPath(path: string): { worktree: string; original: string } | undefined {
  const { worktree, original } = CLASH_PATH.exec(path)?.groups ?? {};
  return worktree === undefined || original === undefined ? undefined : { worktree, original };
}

/** The name that a timestamped note gets when it is consumed. */
export function consumedPath(path: string): string {
  return path.replace(/(?<!_done)\.md$/, "_done.md");
}

export function isSessionPath(path: string): boolean {
  return SESSION_PATH.test(path);
}
