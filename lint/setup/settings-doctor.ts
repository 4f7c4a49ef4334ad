import { SettingsFailure } from "../config/failure.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import { commandLine } from "../report/command-line.ts";
import { describeUncovered, findUncovered } from "./adoption/uncovered.ts";
import type { SetupProblem } from "./problem.ts";

/** The templates and plugins that cannot be used. Otherwise that would show only once a handoff is linted. */
export async function settingsProblems(workspace: RepositoryWorkspace): Promise<SetupProblem[]> {
  const { repository, settings } = workspace;
  const problems: SetupProblem[] = [];
  const record = (error: unknown): void => {
    if (!(error instanceof SettingsFailure)) throw error;
    const message = `Handoffs cannot be linted: ${error.message}`;
    problems.push({ id: "settings", message, remedy: commandLine(repository, "doctor"), paths: [] });
  };
  for (const [profile, { ownTemplate }] of Object.entries(settings.profiles)) {
    if (ownTemplate !== undefined)
      await (await import("../engine/contracts.ts")).contractOf(settings, profile).catch(record);
  }
  if (settings.plugins.length > 0)
    await (await import("../engine/processor.ts")).linterFor(workspace, "all").catch(record);
  return problems;
}

/** These are guesses, so they only warn. */
export function locationWarnings({ repository, settings }: RepositoryWorkspace): string[] {
  const uncovered = repository.hasWorktree ? findUncovered(repository.root, settings) : [];
  const adopt = commandLine(repository, "init", "--adopt");
  const advice = `To dismiss a place, list it in locations.notes after a "!". To add them all: ${adopt}`;
  return uncovered.length === 0 ? [] : [...describeUncovered(uncovered), advice];
}
