// What the audit takes and gives. These types are public, so they import nothing.

export interface AuditOptions {
  /** The folder to start from. The default is the working directory. */
  readonly cwd?: string;
  /** The worktree to audit. The default is the one at `cwd`; the primary stands for all of them. */
  readonly path?: string;
  readonly all?: boolean;
  /** Copies stranded state to the primary. */
  readonly rescue?: boolean;
  /** Plans the rescue, and writes nothing. */
  readonly dryRun?: boolean;
}

/** The JSON output of `worktree audit`, field for field. */
export interface AuditReport {
  readonly version: 1;
  /** Null for a bare repository, and for a separate git directory before `init`. */
  readonly primary: string | null;
  /** Where rescued files go. */
  readonly store: string;
  readonly safe: boolean;
  readonly worktrees: readonly WorktreeAudit[];
  readonly warnings: readonly string[];
}

/** Paths inside a worktree start at its top, and a folder's ends in a slash. */
export interface WorktreeAudit {
  readonly id: string;
  readonly path: string;
  readonly locked: boolean;
  /** `missing`: its folder is not where git has it on record. `failed`: see `problems`. */
  readonly status: "safe" | "at-risk" | "missing" | "failed";
  readonly state: readonly StateFile[];
  readonly unknown: readonly string[];
  readonly cache: readonly string[];
  readonly disposable: readonly string[];
  readonly identical: readonly string[];
  readonly skipped: readonly Skipped[];
  /** Changed and untracked paths, but for state that the primary holds. */
  readonly uncommitted: readonly string[];
  /** Edited files that `git status` does not show, under `assume-unchanged` or `skip-worktree`. */
  readonly hidden: readonly string[];
  /** Held by nothing but its detached HEAD, or a paused rebase or merge, newest first. */
  readonly commits: readonly string[];
  readonly problems: readonly string[];
}

export interface StateFile {
  readonly path: string;
  readonly handoff: boolean;
  /** `rescued`: this run copied it. `safe`: the primary had these bytes before. */
  readonly status: "stranded" | "rescued" | "safe";
  /** Where it is or would go, from `store`. Null if it has nowhere to go. */
  readonly destination: string | null;
  /** Its own path in the primary holds something else. */
  readonly clash: boolean;
  /** The primary's git would pick up the copy. Known only in a rescue or a dry run. */
  readonly trackable?: boolean;
}

export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

export function isStranded({ status }: StateFile): boolean {
  return status === "stranded";
}
