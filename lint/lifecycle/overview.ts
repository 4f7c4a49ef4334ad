import { basename } from "node:path";
import { parseContractName } from "../../rules/names.ts";
import type { Profile } from "../../rules/profiles.ts";
import { countFindings, type FindingCounts } from "../engine/counts.ts";
import type { Freshness } from "../freshness/freshness.ts";
import { stampOf } from "../freshness/handoff-file.ts";
import { recordsOf } from "../freshness/kept-records.ts";
import { Verifier } from "../freshness/verify.ts";
import type { Handoff, Standing } from "../handoffs/handoff.ts";
import type { Inventory } from "../handoffs/inventory.ts";
import { readScores, type Score } from "./score.ts";

/** One handoff as `list --json` gives it, field for field. What could not be found out is null. */
export interface Overview {
  path: string;
  profile: Profile;
  group: string;
  standing: Standing;
  rescuedFrom: string | null;
  written: string | null;
  /** The stamped worktree. */
  worktree: string | null;
  lint: FindingCounts | null;
  /** Only open handoffs are compared. */
  freshness: Freshness | null;
  score: Score | null;
  /** Why it could not be read, linted or compared. */
  problem: string | null;
}

/** By group, the group with the latest handoff first, and the latest first within each. */
export async function overviewOf(inventory: Inventory, handoffs: readonly Handoff[]): Promise<Overview[]> {
  const { workspace } = inventory;
  const lasting = handoffs.map((handoff) => ({ ...handoff, path: inventory.lastingCopy(handoff).path }));
  const records = recordsOf(inventory, lasting);
  const counts = await countFindings(inventory, lasting);
  const scoreOf = readScores(workspace);
  const rows: Overview[] = [];
  for (const [at, handoff] of handoffs.entries()) {
    const { path, digest, profile, group, rescuedFrom = null } = lasting[at] ?? handoff;
    const [file, lint] = [records[at], counts.get(path)];
    // One bad file must not hide the others.
    rows.push({
      path,
      profile,
      group,
      standing: await inventory.standingOf(handoff),
      rescuedFrom,
      written: new Date(await inventory.writtenAt(handoff)).toISOString(),
      worktree: (typeof file === "object" && stampOf(file)?.worktree) || null,
      lint: typeof lint === "object" ? lint : null,
      freshness: null,
      score: scoreOf({ path, digest }),
      problem: [file, lint].find((each) => typeof each === "string") ?? null,
    });
  }
  const open = rows.filter(({ standing }) => standing === "open");
  const results = await new Verifier(workspace.repository).verifyAll(
    records.filter((_, at) => rows[at]?.standing === "open"),
  );
  for (const [at, row] of open.entries()) {
    const result = results[at] ?? null;
    if (typeof result === "string") row.problem ??= result;
    else row.freshness = result;
  }
  inventory.save();
  return byGroup(rows);
}

function byGroup(rows: readonly Overview[]): Overview[] {
  const numberOf = ({ path }: Overview): number => parseContractName(basename(path))?.number ?? 0;
  const latestFirst = (a: Overview, b: Overview): number =>
    Date.parse(b.written ?? "") - Date.parse(a.written ?? "") ||
    numberOf(b) - numberOf(a) ||
    (a.path < b.path ? 1 : -1);
  const groups = new Map<string, Overview[]>();
  for (const row of rows.toSorted(latestFirst)) {
    const key = `${row.profile} ${row.group}`;
    const group = groups.get(key) ?? [];
    group.push(row);
    groups.set(key, group);
  }
  return [...groups.values()].flat();
}
