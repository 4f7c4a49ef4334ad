import { type Command, Option } from "commander";
import { loadSettings } from "../config/load.ts";
import { openInvokingRepository } from "../git/repository.ts";
import { checkRange } from "../guard/range.ts";
import { checkStaged } from "../guard/staged.ts";
import { checkTracked } from "../guard/tree.ts";
import { openDigests } from "../handoffs/digests.ts";
import { workspaceOf } from "../handoffs/workspace.ts";
import { Failure } from "../system/failure.ts";
import { printCommitOutcome } from "./commit.ts";
import { type FormatOptions, printFindings } from "./findings.ts";
import { addExamples, addFormatOptions } from "./options.ts";
import { withProgress } from "./progress.ts";

interface CheckOptions extends FormatOptions {
  readonly range?: string;
  readonly all?: boolean;
}

export function define(command: Command): void {
  command
    .description("check for blocked paths, secrets and faulty handoffs, as the hooks do")
    .addOption(
      new Option("--staged", "what is about to be committed (the default)").conflicts(["range", "all"]),
    )
    .addOption(new Option("--range <A..B>", "each commit that B has and A lacks").conflicts("all"))
    .option("--all", "every tracked file")
    .action(run);
  addFormatOptions(command);
  addExamples(command, "check", "check --range origin/main..HEAD --format github", "check --all");
}

async function run({ range, all, ...format }: CheckOptions): Promise<void> {
  const repository = openInvokingRepository();
  if (range === undefined && !repository.hasWorktree) {
    throw new Failure(`${repository.root} has no index to check. Run this in a checkout, or use --range.`);
  }
  const settings = await loadSettings(repository);
  if (range === undefined && !all) {
    printCommitOutcome(repository, await checkStaged(repository, settings, openDigests(repository)), format);
    return;
  }
  await (await import("../engine/lint.ts")).checkSettings(workspaceOf(repository, settings));
  const outcome = await withProgress((show) =>
    range === undefined
      ? checkTracked(repository, settings, show)
      : checkRange(repository, settings, range, show),
  );
  printFindings(outcome, format, repository.root);
}
