import type { Command } from "commander";
import { compilePatterns } from "../config/patterns.ts";
import { stagedChanges } from "../git/changes.ts";
import { openInvokingRepository } from "../git/repository.ts";
import { runLintStaged } from "../guard/lint-staged.ts";
import { addExamples } from "./options.ts";

export function define(command: Command): void {
  command
    .description("run the project's lint-staged tasks, one worktree at a time")
    .argument("[pattern...]", "start lint-staged only if a staged file matches one of these")
    .action(run);
  addExamples(command, "lint-staged", "lint-staged '*.{ts,json}'");
}

async function run(patterns: string[]): Promise<void> {
  const repository = openInvokingRepository();
  const matches = compilePatterns(patterns.length > 0 ? patterns : ["*"]);
  if (!stagedChanges(repository).some(({ path }) => matches(path))) return;
  if (!(await runLintStaged(repository, { quiet: true }))) process.exitCode = 1;
}
