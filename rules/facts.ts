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
  /** For each relative path that resolves in the handoff's own worktree, its absolute form. */
  readonly resolved?: ReadonlyMap<string, string>;
}
