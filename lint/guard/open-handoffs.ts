import type { PlacedFile } from "../handoffs/classify.ts";
import type { Digests } from "../handoffs/digests.ts";
import type { Handoff } from "../handoffs/handoff.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { isSessionPath } from "../handoffs/store-paths.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import type { Finding } from "../report/finding.ts";
import { pathWithin } from "../system/paths.ts";
import { openVerdicts } from "./verdicts.ts";

interface OpenHandoffsResult {
  readonly blocking: Finding[];
  /** Paths of handoffs whose errors are another checkout's business, or older than the guard. */
  readonly unblocking: string[];
}

/** An ignored handoff is never staged, so the contract is checked on disk or not at all. */
export async function checkOpenHandoffs(
  workspace: RepositoryWorkspace,
  digests: Digests,
): Promise<OpenHandoffsResult> {
  const inventory = new Inventory(workspace, { digests });
  const verdicts = openVerdicts(workspace, digests);
  const result: OpenHandoffsResult = { blocking: [], unblocking: [] };
  for (const handoff of inventory.handoffs) {
    const suspects = handoff.copies.filter((copy) => concerns(workspace, copy) && !verdicts.hasPassed(copy));
    if (suspects.length === 0 || (await inventory.progressOf(handoff)) !== "open") continue;
    for (const copy of suspects) {
      if (inventory.isTracked(copy) || !(await verdicts.fails(copy))) continue;
      if (await blocks(inventory, handoff, copy)) result.blocking.push(...(await verdicts.errorsOf(copy)));
      else result.unblocking.push(copy.path);
    }
  }
  verdicts.save();
  inventory.save();
  return result;
}

/** Other worktrees' notes are mostly their branches' tracked files, and asking git about each would be slow. */
function concerns(
  { repository: { root, storeRoot } }: RepositoryWorkspace,
  { checkout, path }: PlacedFile,
): boolean {
  if (checkout === undefined || checkout === root || checkout === storeRoot) return true;
  return isSessionPath(pathWithin(checkout, path) ?? "");
}

/** A faulty handoff stops commits in the checkout that it names, or else where it lies. If that is gone, in none. */
async function blocks(inventory: Inventory, handoff: Handoff, copy: PlacedFile): Promise<boolean> {
  if (inventory.isMarked("inherited", handoff)) return false;
  const owner = await inventory.ownerOf(handoff);
  return (owner.path ?? copy.checkout) === inventory.workspace.repository?.root;
}
