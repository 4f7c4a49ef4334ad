import { ago } from "../freshness/age.ts";
import { summarizeFreshness } from "../freshness/describe.ts";
import { pathWithin } from "../system/paths.ts";
import { counted } from "../system/quote.ts";
import type { Overview } from "./overview.ts";
import { describeScore } from "./score.ts";

/** A heading for each lineage or topic, and a line for each handoff. Paths under `cwd` start there. */
export function describeOverview(rows: readonly Overview[], cwd: string, now: number): string[] {
  return rows.flatMap((row, at) => {
    const previous = rows[at - 1];
    const isFirst = previous?.group !== row.group || previous.profile !== row.profile;
    const line = `  ${pathWithin(cwd, row.path) ?? row.path}  ${describeState(row, cwd, now).join(" · ")}`;
    return isFirst ? [`${row.group} (${row.profile})`, line] : [line];
  });
}

function describeState(row: Overview, cwd: string, now: number): string[] {
  const { standing, written, lint, freshness, score, worktree, rescuedFrom, problem } = row;
  return [
    standing !== "open" && standing,
    written && ago(Date.parse(written), now),
    lint && describeLint(lint),
    freshness && summarizeFreshness(freshness),
    score && describeScore(score),
    worktree && pathWithin(worktree, cwd) === undefined && `worktree ${worktree}`,
    rescuedFrom && `rescued clash, from ${rescuedFrom}`,
    problem,
  ].filter((part) => typeof part === "string");
}

function describeLint({ errors, warnings }: NonNullable<Overview["lint"]>): string {
  const counts = [errors > 0 && counted(errors, "error"), warnings > 0 && counted(warnings, "warning")];
  return counts.filter(Boolean).join(", ") || "lint ok";
}
