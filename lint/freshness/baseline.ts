import type { Stamp } from "../../rules/stamp-schema.ts";

/** The part of a stamp that says how the repository stood. */
export type RepositoryState = Pick<Stamp, "worktree" | "branch" | "commit" | "draft" | "unlisted" | "files">;

/** How one repository stood when the handoff was written. A legacy block's hashes are only their first digits. */
export interface Baseline extends RepositoryState {
  readonly form: "stamp" | "legacy";
  readonly hadRepository: boolean;
  /** Some dirty files were left out, and nothing stands for them. */
  readonly isCut: boolean;
}
