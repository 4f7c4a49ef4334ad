import { existsSync } from "node:fs";
import { basename, isAbsolute, resolve } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { git, splitNul } from "../git/run.ts";
import { checkoutOf, checkouts } from "../git/worktrees.ts";
import type { Digests } from "../handoffs/digests.ts";
import { type FoundHandoff, findHandoffs } from "../handoffs/find.ts";
import { isSessionPath } from "../handoffs/layout.ts";
import { readMarks } from "../handoffs/marks.ts";
import { openHandoffs } from "../handoffs/open.ts";
import type { Finding } from "../report/finding.ts";
import { expandHome, pathWithin, realPath } from "../system/paths.ts";
import { openVerdicts, type Verdict } from "./verdicts.ts";

interface OpenHandoffsResult {
  readonly blocking: Finding[];
  /** Paths of handoffs whose errors are another checkout's business, or older than the guard. */
  readonly unblocking: string[];
}

/** An ignored handoff is never staged, so the contract is checked on disk or not at all. */
export async function checkOpenHandoffs(
  repository: Repository,
  settings: Settings,
  digests: Digests,
): Promise<OpenHandoffsResult> {
  const roots = checkouts(repository);
  const open = openHandoffs(repository, findHandoffs(roots, settings), digests);
  const verdicts = openVerdicts(repository, settings, digests);
  const suspects = untracked(
    repository,
    open.filter((handoff) => concerns(repository, handoff) && verdicts.cached(handoff)?.failed !== false),
  );
  const isInherited = readMarks(repository, "inherited");

  const result: OpenHandoffsResult = { blocking: [], unblocking: [] };
  for (const handoff of suspects) {
    const { path } = handoff;
    const verdict = verdicts.cached(handoff) ?? (await verdicts.judge(handoff));
    if (!verdict.failed) continue;
    if (
      ownerOf(handoff, verdict, roots) === repository.root &&
      !isInherited({ path, digest: digests.of(path) ?? "" })
    ) {
      result.blocking.push(...(await verdicts.errorsOf(handoff)));
    } else {
      result.unblocking.push(path);
    }
  }
  verdicts.save();
  return result;
}

/** Other worktrees' notes are mostly their branches' tracked files, and asking git about each would be slow. */
function concerns({ root, storeRoot }: Repository, { checkout, path }: FoundHandoff): boolean {
  return (
    checkout === undefined ||
    checkout === root ||
    checkout === storeRoot ||
    isSessionPath(pathWithin(checkout, path) ?? "")
  );
}

function untracked(repository: Repository, handoffs: readonly FoundHandoff[]): FoundHandoff[] {
  const tracked = new Set<string>();
  for (const checkout of new Set([repository.root, repository.primary])) {
    if (checkout === undefined || !handoffs.some((handoff) => handoff.checkout === checkout)) continue;
    // This checkout is asked through the index that is being committed.
    const listing = git(checkout === repository.root ? repository : checkout, [
      "ls-files",
      "-z",
      "--",
      ":(icase)*.md",
      ":(icase)*.markdown",
    ]);
    for (const path of splitNul(listing)) tracked.add(resolve(checkout, path).normalize());
  }
  // On macOS, git and the disk may spell an accent differently.
  return handoffs.filter(({ path }) => !tracked.has(path.normalize()));
}

/**
 * The checkout that a handoff names, or the one it lies in if it names none. One whose worktree is gone blocks
 * nobody, whereas `store/owner.ts` must still offer it to somebody.
 */
function ownerOf(
  { checkout }: FoundHandoff,
  { worktree }: Verdict,
  roots: readonly string[],
): string | undefined {
  if (worktree === null) return checkout;
  const named = expandHome(worktree);
  if (!/[\\/]/.test(named)) return roots.find((root) => basename(root) === named) ?? checkout;
  const path = isAbsolute(named) ? named : resolve(checkout ?? "", named);
  // A nested worktree that was removed must not pass for the checkout around it.
  return existsSync(path) ? checkoutOf(roots, realPath(path)) : undefined;
}
