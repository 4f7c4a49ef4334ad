import { idOf } from "./blobs.ts";
import type { CopyStatus, SafetyCopy } from "./catalog.ts";

/** A safety copy in the JSON output of `restore` and `prune`. */
export interface ListedCopy {
  readonly id: string;
  /** From the top of the checkout that held it. */
  readonly path: string;
  /** Git's id of that worktree, or `primary`. */
  readonly worktree: string;
  readonly handoff: boolean;
  readonly size: number;
  readonly modified: string;
  readonly status: CopyStatus;
}

export function toListed(copy: SafetyCopy): ListedCopy {
  const { path, handoff, size, standing: status } = copy;
  const modified = new Date(copy.mtime).toISOString();
  return { id: idOf(copy), path, worktree: copy.ledger.name, handoff, size, modified, status };
}

/** One row a copy, with the path last. */
export function describeCopies(copies: readonly ListedCopy[]): string[] {
  const width = (field: "status" | "worktree"): number =>
    copies.reduce((widest, copy) => Math.max(widest, copy[field].length), 0);
  const [statusWidth, worktreeWidth] = [width("status"), width("worktree")];
  return copies.map(({ id, status, modified, worktree, path }) =>
    [
      status.padEnd(statusWidth),
      id,
      modified.replace(/\.\d+Z$/, "Z"),
      worktree.padEnd(worktreeWidth),
      path,
    ].join("  "),
  );
}
