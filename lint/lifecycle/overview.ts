import { basename } from "node:path";
import { parseContractName } from "../../rules/names.ts";
import type { Profile } from "../../rules/profiles.ts";
import { type LintRequest, lintHandoffs } from "../engine/lint.ts";
import type { Freshness } from "../freshness/freshness.ts";
import { type HandoffFile, loadHandoff, stampOf } from "../freshness/handoff-file.ts";
import { Verifier } from "../freshness/verify.ts";
import type { Handoff, Standing } from "../handoffs/handoff.ts";
import type { Inventory } from "../handoffs/inventory.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { describeError } from "../system/failure.ts";
import { readScore, type Score } from "./score.ts";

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
  lint: { errors: number; warnings: number } | null;
  /** Only open handoffs are compared. */
  freshness: Freshness | null;
  score: Score | null;
  /** Why it could not be read, linted or compared. */
  problem: string | null;
}

/** By group, the group with the latest handoff first, and the latest first within each. */
export async function overviewOf(inventory: Inventory, handoffs: readonly Handoff[]): Promise<Overview[]> {
  const { workspace } = inventory;
  const verifier = new Verifier();
  const rows: Overview[] = [];
  for (const handoff of handoffs) rows.push(await blankOverview(inventory, handoff));
  inventory.save();
  const linted: Overview[] = [];
  const refused = new Set<Overview | undefined>();
  async function* requests(): AsyncGenerator<LintRequest> {
    for (const row of rows) {
      const file = await inspect(row, workspace, verifier);
      if (file === undefined) continue;
      linted.push(row);
      yield { path: file.path, bytes: file.bytes, profile: row.profile, workspace };
    }
  }
  const results = await lintHandoffs(requests(), (error) => {
    const row = linted.at(-1);
    if (row) row.problem = describeError(error);
    refused.add(row);
  });
  for (const [at, row] of linted.entries()) {
    const findings = results[at] ?? [];
    const errors = findings.filter(({ severity }) => severity === "error").length;
    if (!refused.has(row)) row.lint = { errors, warnings: findings.length - errors };
  }
  return byGroup(rows);
}

async function blankOverview(inventory: Inventory, handoff: Handoff): Promise<Overview> {
  const { profile, group, rescuedFrom = null } = handoff;
  const { path } = inventory.lastingCopy(handoff);
  const standing = await inventory.standingOf(handoff);
  const written = new Date(await inventory.writtenAt(handoff)).toISOString();
  const unknown = { worktree: null, lint: null, freshness: null, score: null, problem: null };
  return { path, profile, group, standing, rescuedFrom, written, ...unknown };
}

/** Fills in a row as far as it can. One bad file must not hide the others. */
async function inspect(
  row: Overview,
  workspace: Workspace,
  verifier: Verifier,
): Promise<HandoffFile | undefined> {
  let file: HandoffFile | undefined;
  try {
    file = loadHandoff(row.path);
    row.worktree = stampOf(file)?.worktree ?? null;
    row.score = readScore(workspace, file);
    if (row.standing === "open") row.freshness = await verifier.verify(file);
  } catch (error) {
    row.problem = describeError(error);
  }
  return file;
}

function byGroup(rows: readonly Overview[]): Overview[] {
  const numberOf = ({ path }: Overview): number => parseContractName(basename(path))?.number ?? 0;
  const latestFirst = (a: Overview, b: Overview): number =>
    (b.written ?? "").localeCompare(a.written ?? "") ||
    numberOf(b) - numberOf(a) ||
    b.path.localeCompare(a.path);
  const groups = new Map<string, Overview[]>();
  for (const row of rows.toSorted(latestFirst)) {
    const key = `${row.profile} ${row.group}`;
    const group = groups.get(key) ?? [];
    group.push(row);
    groups.set(key, group);
  }
  return [...groups.values()].flat();
}
