import type { Outline } from "./outline/outline.ts";

/**
 * What the repository and the clock say about a handoff. Rules never look for themselves: where a fact is
 * absent, as under remark-cli, the rule that needs it stays quiet.
 */
export interface Facts {
  /** Milliseconds since the epoch. */
  readonly now?: number;
  readonly tracked?: boolean;
  /** The home folder of whoever lints it, and the tops of the repository's checkouts, innermost first. */
  readonly home?: string;
  readonly tops?: readonly string[];
  /** Whether the file lies at a location of the contract profile. */
  readonly inStore?: boolean;
  /** The file names in the store, or at least those of its lineage. */
  readonly siblings?: readonly string[];
  /** Given when the file lies in a linked worktree and the primary lacks its bytes. */
  readonly rescueCommand?: string;
  /** Cited paths and commits, as written, that are not there. */
  readonly missing?: ReadonlySet<string>;
  /** Those of the missing paths that lead into no folder of this machine or project. */
  readonly foreign?: ReadonlySet<string>;
  /** For each relative path that resolves in the handoff's own worktree, its absolute form. */
  readonly resolved?: ReadonlyMap<string, string>;
  /** Given only while the handoff is being written, so that later work cannot make a true one false. */
  readonly writing?: Writing;
}

/** How things stand at the moment of writing. */
export interface Writing {
  /** Absent where there is no checkout to ask. */
  readonly git?: GitFacts | undefined;
  readonly predecessor?: { readonly name: string; readonly outline: Outline } | undefined;
  /** The receipts of the commands that the text speaks of, newest first. */
  readonly receipts?: readonly ReceiptFacts[];
  /** The number of lines in each file that is cited with a line number, by its path as written. */
  readonly lineCounts?: ReadonlyMap<string, number>;
  /** The package scripts and script files that cited commands run, and that the checkout lacks. */
  readonly missingScripts?: ReadonlySet<string>;
}

/** Commit ids are whole, unless it says otherwise. */
export interface GitFacts {
  /** The names of the folders of this checkout and its primary. */
  readonly folders: readonly string[];
  /** Null when HEAD is detached. */
  readonly branch: string | null;
  /** Null before the first commit. */
  readonly head: string | null;
  /** The work that differs from HEAD, from the top of the checkout. */
  readonly dirty: readonly { readonly path: string; readonly isNew: boolean }[];
  /** The tip of each local branch, and of each remote-tracking one under a name such as `origin/main`. */
  readonly branches: ReadonlyMap<string, string>;
  readonly remoteBranches: ReadonlyMap<string, string>;
  /** The commits of HEAD that no remote branch holds, newest first. Empty if there is no remote branch. */
  readonly ahead: readonly {
    readonly id: string;
    readonly subject: string;
    readonly parents: readonly string[];
  }[];
  /** HEAD, and the commits that the text makes claims of, by their ids as written. Unknown ones are left out. */
  readonly commits: ReadonlyMap<string, CommitFacts>;
}

export interface CommitFacts {
  readonly id: string;
  /** Whether a remote branch holds it, or only its changes, as after a squash merge. */
  readonly onRemote: "itself" | "changes" | "no";
  /** Why it may have been pushed although no remote branch shows it, as in "this clone is shallow". */
  readonly doubt?: string | undefined;
  /** Whether each branch that a claim names holds it, under the claim's `targetOf`. Unknown branches are left out. */
  readonly mergedInto?: ReadonlyMap<string, boolean>;
}

/** The latest run of one command under `measure`. */
export interface ReceiptFacts {
  readonly command: string;
  readonly exit: number;
  /** In UTC. */
  readonly time: string;
  /** The files that have changed since. */
  readonly changed: readonly string[];
}
