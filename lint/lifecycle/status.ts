import { parseContractName } from "../../rules/names.ts";
import type { Profile } from "../../rules/profiles.ts";
import { setupKey } from "../engine/setup-key.ts";
import type { Freshness } from "../freshness/freshness.ts";
import { recordsOf } from "../freshness/kept-records.ts";
import { Verifier } from "../freshness/verify.ts";
import type { Handoff } from "../handoffs/handoff.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { readMark } from "../handoffs/marks.ts";
import { isWholeRepository, type Workspace } from "../handoffs/workspace.ts";
import { findLost } from "../safety/lost.ts";
import { describeError } from "../system/failure.ts";
import type { Gist } from "./gist.ts";
import { type Action, actionsFor } from "./status-actions.ts";

/** A lineage whose last handoff was taken up longer ago than this has most likely ended. */
const RECENT_MS = 14 * 24 * 60 * 60_000;

/** One lineage or topic, by its latest handoff, as `status --json` gives it. What is not known is null. */
export interface Lineage extends Gist {
  readonly name: string;
  readonly profile: Profile;
  readonly path: string;
  /** How many handoffs it has had. */
  readonly generation: number;
  readonly worktree: string | null;
  readonly worktreeGone: boolean;
  readonly branch: string | null;
  readonly written: string;
  readonly state: "waiting" | "taken-up";
  readonly freshness: Freshness["status"] | null;
  /** Why it could not be read or compared. */
  readonly problem: string | null;
}

export interface Status {
  /** The latest first. */
  readonly lineages: readonly Lineage[];
  /** How many more there are than were asked for. */
  readonly omitted: number;
  /** How many were taken up long ago, or are history. */
  readonly ended: number;
  readonly actions: readonly Action[];
}

/** Where every lineage and topic stands, and what needs doing. Only the latest `most` are looked into. */
export async function statusOf(workspace: Workspace, most = Number.POSITIVE_INFINITY): Promise<Status> {
  const unlisted: string[] = [];
  const inventory = new Inventory(workspace, { onFailure: ({ message }) => unlisted.push(message) });
  const ends = await countByEnd(inventory);
  const current: { handoff: Handoff; written: number; isOpen: boolean }[] = [];
  for (const handoff of ends.keys()) {
    const standing = await inventory.standingOf(handoff);
    const isOpen = standing === "open";
    if (isOpen || (standing === "consumed" && (await takenUpAt(inventory, handoff)) > Date.now() - RECENT_MS))
      current.push({ handoff, written: await inventory.writtenAt(handoff), isOpen });
  }
  current.sort((a, b) => b.written - a.written || (a.handoff.group < b.handoff.group ? -1 : 1));

  const shown = current.slice(0, most);
  const lasting = shown.map(({ handoff }) => ({ ...handoff, path: inventory.lastingCopy(handoff).path }));
  const insights = await lookInto(inventory, lasting);
  const lineages: Lineage[] = [];
  for (const [at, { handoff, written, isOpen }] of shown.entries()) {
    const owner = await inventory.ownerOf(handoff);
    const { path } = inventory.lastingCopy(handoff);
    lineages.push({
      name: handoff.group,
      profile: handoff.profile,
      path,
      generation: parseContractName(handoff.name)?.number ?? ends.get(handoff) ?? 1,
      worktree: owner.path ?? handoff.checkout ?? null,
      worktreeGone: owner.kind === "gone",
      branch: (await inventory.originOf(handoff)).branch ?? null,
      written: new Date(written).toISOString(),
      state: isOpen ? "waiting" : "taken-up",
      ...(insights[at] ?? UNREAD),
    });
  }
  const lost = isWholeRepository(workspace) ? findLost(workspace, inventory.digests) : [];
  const unreadable = [...unlisted, ...lineages.flatMap(({ problem }) => problem ?? [])];
  const open = current.flatMap(({ handoff, isOpen }) => (isOpen ? [handoff] : []));
  const actions = await actionsFor(inventory, { open, lost, unreadable });
  inventory.save();
  return { lineages, omitted: current.length - lineages.length, ended: ends.size - current.length, actions };
}

/** The handoffs that nothing follows, each with the number of those that lead to it, itself included. */
async function countByEnd(inventory: Inventory): Promise<Map<Handoff, number>> {
  const counts = new Map<Handoff, number>();
  for (const handoff of inventory.handoffs) {
    const end = await inventory.latestAfter(handoff);
    counts.set(end, (counts.get(end) ?? 0) + 1);
  }
  return counts;
}

async function takenUpAt(inventory: Inventory, handoff: Handoff): Promise<number> {
  return (
    Date.parse(String(readMark(inventory.workspace, "consumed", handoff)?.time)) ||
    inventory.writtenAt(handoff)
  );
}

const UNREAD = { firstTask: null, questions: 0, freshness: null, problem: null };

type Insight = Pick<Lineage, keyof Gist | "freshness" | "problem">;

/** One bad file must not hide the others. */
async function lookInto(inventory: Inventory, handoffs: readonly Handoff[]): Promise<Insight[]> {
  const { workspace, digests } = inventory;
  const results = await new Verifier(workspace.repository).verifyAll(recordsOf(inventory, handoffs));
  const gists = inventory.tableByDigest<Gist>(`gists-${setupKey(workspace.settings, digests)}`);
  const insights: Insight[] = [];
  for (const [at, handoff] of handoffs.entries()) {
    const result = results[at];
    const freshness = typeof result === "object" ? result.status : null;
    try {
      const gist =
        gists.get(handoff.digest) ??
        gists.set(handoff.digest, await (await import("./gist.ts")).readGist(inventory, handoff));
      insights.push({ ...gist, freshness, problem: typeof result === "string" ? result : null });
    } catch (error) {
      insights.push({ ...UNREAD, problem: describeError(error) });
    }
  }
  return insights;
}
