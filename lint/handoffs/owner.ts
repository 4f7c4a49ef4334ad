import { isAbsolute } from "node:path";
import { type HandoffFile, loadHandoff, stampOf } from "../freshness/handoff-file.ts";
import { gitDirOf } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { checkoutOf, checkouts } from "../git/worktrees.ts";
import { Failure } from "../system/failure.ts";
import { realPath } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import { type StoredHandoff, storedHandoffs } from "./standing.ts";
import type { Store } from "./store.ts";

interface OpenHandoffs {
  readonly here: StoredHandoff[];
  /** Those that belong to other worktrees. */
  readonly elsewhere: StoredHandoff[];
}

/** The open handoffs of a store, as the checkout `workplace` sees them. Without one, all are its own. */
export async function openHandoffsFor(
  store: Store,
  workplace: Repository | undefined,
): Promise<OpenHandoffs> {
  const open: OpenHandoffs = { here: [], elsewhere: [] };
  const roots = workplace ? checkouts(workplace) : [];
  for (const handoff of storedHandoffs(store).filter(({ standing }) => standing === "open")) {
    const isOwn = !workplace?.hasWorktree || (await belongsTo(handoff, workplace.root, roots));
    open[isOwn ? "here" : "elsewhere"].push(handoff);
  }
  return open;
}

/** The folder that its stamp, or else its §1, gives as its worktree. It may be gone. */
export async function namedWorktreeOf(file: HandoffFile): Promise<string | undefined> {
  const stamp = stampOf(file);
  if (stamp) return stamp.worktree ?? undefined;
  const [{ namedWorktree }, { readOutline }] = await Promise.all([
    import("../engine/facts.ts"),
    import("../engine/read.ts"),
  ]);
  const named = namedWorktree(await readOutline(file.text, file.path));
  return named !== undefined && isAbsolute(named) ? named : undefined;
}

/** A handoff that names no worktree of this repository belongs where it lies. */
async function belongsTo(
  { path, holders }: StoredHandoff,
  root: string,
  roots: readonly string[],
): Promise<boolean> {
  const named = await tryToName(path);
  const existing = named !== undefined && statsOf(named) ? realPath(named) : undefined;
  const owner = existing && checkoutOf(roots, existing);
  if (owner) return owner === root;
  if (holders.length > 0) return holders.includes(root);
  // A folder outside every checkout is shared by all the owner's projects.
  return existing === undefined || gitDirOf(existing) === undefined;
}

/** A handoff that cannot be read names nothing. It is still offered, and reading it then gives the cause. */
async function tryToName(path: string): Promise<string | undefined> {
  try {
    return await namedWorktreeOf(loadHandoff(path));
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
