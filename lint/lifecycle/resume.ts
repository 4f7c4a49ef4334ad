import { contractOf } from "../engine/contracts.ts";
import { type Advice, advise } from "../freshness/advice.ts";
import type { Freshness } from "../freshness/freshness.ts";
import { loadHandoff } from "../freshness/handoff-file.ts";
import { Verifier } from "../freshness/verify.ts";
import type { Repository } from "../git/repository.ts";
import type { Standing } from "../handoffs/handoff.ts";
import type { Inventory } from "../handoffs/inventory.ts";
import { type Located, located } from "../handoffs/locate.ts";
import { Failure } from "../system/failure.ts";
import { type Briefing, readBriefing } from "./briefing.ts";
import { type Overview, overviewOf } from "./overview.ts";
import { recordScore, type Score } from "./score.ts";

/** All that a successor is told. */
export interface Resumption extends Briefing {
  readonly path: string;
  readonly standing: Standing;
  /** The path of the newest handoff that follows this one, if any does. */
  readonly latest: string | null;
  /** In UTC. */
  readonly written: string;
  /** Null if the stamp is damaged, and `damage` then says how. */
  readonly freshness: Freshness | null;
  readonly damage?: string | undefined;
  readonly advice: Advice;
}

/** What is open where there is not exactly one handoff for a worktree. */
export interface NoChoice {
  readonly candidates: readonly Overview[];
  /** How many are open for other worktrees. */
  readonly elsewhere: number;
}

/** The one handoff that is open for a session's worktree. It does not guess among several. */
export async function chooseOpen(
  inventory: Inventory,
  session: Repository | undefined,
): Promise<Located | NoChoice> {
  const here = await inventory.openFor(session);
  if (here.length === 1 && here[0]) return located(inventory, here[0]);
  return {
    candidates: await overviewOf(inventory, here),
    elsewhere: (await inventory.open()).length - here.length,
  };
}

export async function resumeFrom({ path, handoff, inventory, workspace }: Located): Promise<Resumption> {
  const file = loadHandoff(path);
  const { record } = file;
  const written = await inventory.writtenAt(handoff);
  // A broken template must not keep a successor from its briefing.
  const contract = await contractOf(workspace.settings, handoff.profile).catch(() => undefined);
  const briefing = await readBriefing(file, workspace.settings, written, contract);
  const freshness = record.form === "damaged" ? undefined : await new Verifier().verify(file);
  const newest = await inventory.latestAfter(handoff);
  const latest = newest === handoff ? null : inventory.lastingCopy(newest).path;
  return {
    path: file.path,
    standing: await inventory.standingOf(handoff),
    latest,
    written: new Date(written).toISOString(),
    freshness: freshness ?? null,
    damage: record.form === "damaged" ? record.cause : undefined,
    ...briefing,
    advice: latest
      ? { action: "check", text: "A newer handoff carries this work on: resume that one." }
      : advise(freshness, record),
  };
}

/** Records how many test questions the successor got right, by its own grading. */
export async function scoreQuiz(
  { path, workspace }: Located,
  right: number,
): Promise<{ path: string; score: Score }> {
  const file = loadHandoff(path);
  const { length: count } = (await readBriefing(file, workspace.settings)).questions;
  if (count === 0) throw new Failure(`${file.path} has no test questions, so there is nothing to score`);
  if (right > count)
    throw new Failure(`--score takes 0 to ${count}, the number of test questions in ${file.path}`);
  return { path: file.path, score: recordScore(workspace, file, right, count) };
}
