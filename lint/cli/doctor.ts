import type { Command } from "commander";
import { openRepository } from "../git/repository.ts";
import { shownPath } from "../report/finding.ts";
import { type Diagnosis, diagnose } from "../setup/doctor.ts";
import { carryOut, planRepair } from "../setup/init.ts";
import type { SetupProblem } from "../setup/problem.ts";
import { addExamples } from "./options.ts";
import { print, printJson } from "./output.ts";
import { changesOf, printPlan } from "./plan.ts";

const SHOWN_PATHS = 10;

export function define(command: Command): void {
  command
    .description("say for each worktree whether the guard would really run")
    .option("--fix", "mend the set-up first; it moves and untracks no file")
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "doctor", "doctor --fix");
}

async function run({ fix, json }: { fix?: boolean; json?: boolean }): Promise<void> {
  const repository = openRepository(process.cwd());
  const repairs = fix ? await carryOut(repository, () => planRepair(repository, process.cwd())) : undefined;
  const diagnosis = await diagnose(repository);
  if (!diagnosis.ok) process.exitCode = 1;
  if (json) {
    printJson({ ...diagnosis, changes: repairs ? changesOf(repairs) : [] });
    return;
  }
  if (repairs) printPlan(repairs);
  print(...describe(diagnosis));
}

function describe({ worktrees, problems, warnings }: Diagnosis): string[] {
  const wellness = warnings.length === 0 ? "All is well." : "All else is well.";
  return [
    ...worktrees.map(
      ({ status, path, reason }) => `${status.padEnd(9)} ${path}${reason ? `: ${reason}` : ""}`,
    ),
    ...warnings.map((warning) => `warning: ${warning}`),
    ...(problems.length === 0 ? [wellness] : problems.flatMap(describeProblem)),
  ];
}

function describeProblem({ id, message, remedy, paths }: SetupProblem): string[] {
  const listed = id === "unguarded" || id === "ignore-line" ? [] : paths;
  const more = listed.length > SHOWN_PATHS ? [`  and ${listed.length - SHOWN_PATHS} more`] : [];
  return [
    "",
    message,
    ...listed.slice(0, SHOWN_PATHS).map((path) => `  ${shownPath(path, process.cwd())}`),
    ...more,
    `Run: ${remedy}`,
  ];
}
