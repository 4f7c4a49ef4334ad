import { accessSync, constants, lstatSync } from "node:fs";
import { join } from "node:path";
import {
  blobIds,
  commitDifferences,
  type Differences,
  type HeadState,
  readHeadState,
} from "../git/differences.ts";
import type { Repository } from "../git/repository.ts";
import { linkedWorktrees } from "../git/worktrees.ts";
import { pathWithin } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";

/** One look at a checkout. It asks git each thing once, however many handoffs are compared with it. */
export class CheckoutView {
  readonly repository: Repository;
  readonly head: HeadState;
  private readonly drifts = new Map<string | null, Differences | undefined>();

  constructor(repository: Repository) {
    this.repository = repository;
    this.head = readHeadState(repository.root);
    // A worktree inside this one shows as untracked, but holds another session's work.
    for (const { path } of linkedWorktrees(repository))
      this.head.dirty.delete(pathWithin(repository.root, path) ?? "");
  }

  /**
   * The paths whose content on disk is not what `commit` holds, whether or not that was staged or committed
   * since. Null stands for the time before the first commit. Undefined if the commit no longer exists.
   */
  driftFrom(commit: string | null): Differences | undefined {
    if (!this.drifts.has(commit)) this.lookAt([commit]);
    return this.drifts.get(commit);
  }

  /** Finds the drift from many commits at once, with as few calls to git as for one. */
  lookAt(commits: Iterable<string | null>): void {
    const wanted = [...new Set(commits)].filter((commit) => !this.drifts.has(commit));
    const earlier = wanted.filter((commit) => commit !== this.head.commit);
    const committed = commitDifferences(this.repository, earlier, this.head.commit);
    if (wanted.length > earlier.length) this.drifts.set(this.head.commit, new Map(this.head.dirty));
    for (const [at, commit] of earlier.entries())
      this.drifts.set(commit, committed[at] && new Map([...this.head.dirty, ...committed[at]]));
    this.dropRestored(wanted.flatMap((commit) => this.drifts.get(commit) ?? []));
  }

  /** The paths that differ from HEAD, in order. */
  dirtyPaths(): string[] {
    return [...(this.driftFrom(this.head.commit)?.keys() ?? [])].sort();
  }

  /** Git also lists a file that has only a new mode, or whose change was undone on disk. */
  private dropRestored(drifts: readonly Differences[]): void {
    const { root } = this.repository;
    const [added, changed] = [new Set<string>(), new Set<string>()];
    for (const drift of drifts) {
      for (const [path, held] of drift) {
        if (held === undefined) added.add(path);
        else if (held.blob) changed.add(path);
      }
    }
    const absent = new Set([...added].filter((path) => statsOf(join(root, path)) === undefined));
    const readable = [...changed].filter((path) => isReadableFile(join(root, path)));
    const onDisk = new Map(blobIds(root, readable).map((id, at) => [readable[at], id]));
    for (const drift of drifts) {
      for (const [path, held] of drift)
        if (held === undefined ? absent.has(path) : held.blob && held.blob === onDisk.get(path))
          drift.delete(path);
    }
  }
}

function isReadableFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return lstatSync(path).isFile();
  } catch {
    return false;
  }
}
