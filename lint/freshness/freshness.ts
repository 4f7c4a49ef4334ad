export interface FileChange {
  /** From the top of the worktree, or absolute for a file outside it. */
  readonly path: string;
  readonly change: "changed" | "gone" | "new";
  readonly cited: boolean;
}

/** A divergence that is not one file's. `unlisted-files` are the dirty ones that the record had no room to name. */
export type Reason = "body-edited" | "worktree-gone" | "commit-gone" | "unlisted-files";

/** Whether a handoff still describes the repository. */
export interface Freshness {
  readonly status: "fresh" | "diverged" | "unstamped";
  /** When the stamp was made, in UTC. A legacy state block does not say. */
  readonly time: string | null;
  /** The worktree and the commit on record. */
  readonly worktree: string | null;
  readonly commit: string | null;
  /** The checkout whose files were compared. It is not `worktree` when that is gone, or is another clone. */
  readonly comparedIn: string | null;
  /** Present where that checkout has left the branch on record. `checkedOut` is null for a detached HEAD. */
  readonly otherBranch?: {
    readonly written: string;
    readonly checkedOut: string | null;
    readonly exists: boolean;
  };
  readonly reasons: readonly Reason[];
  readonly files: readonly FileChange[];
}
