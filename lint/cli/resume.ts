import type { Command } from "commander";
import { findRepository } from "../git/repository.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { locateHandoff, requireHandoff } from "../handoffs/locate.ts";
import { openWorkspace } from "../handoffs/workspace.ts";
import { describeOverview } from "../lifecycle/overview-text.ts";
import { chooseOpen, type NoChoice, resumeFrom, scoreQuiz } from "../lifecycle/resume.ts";
import { describeResumption } from "../lifecycle/resume-text.ts";
import { describeScore } from "../lifecycle/score.ts";
import { commandLine } from "../report/command-line.ts";
import { Failure } from "../system/failure.ts";
import { counted } from "../system/quote.ts";
import { addExamples, dirOption, type StoreOptions, wholeNumber } from "./options.ts";
import { print, printJson } from "./output.ts";

interface Options extends StoreOptions {
  readonly quiz?: boolean;
  readonly score?: number;
}

export function define(command: Command): void {
  command
    .description("brief a successor: is the handoff still true, what comes first, and what to re-verify")
    .argument(
      "[file]",
      "the handoff's path, name, lineage or topic; by default the one that is open for this worktree",
    )
    .option("--quiz", "add the test questions, without their answers")
    .option("--score <n>", "record how many of them you got right, by your own grading", wholeNumber)
    .addOption(dirOption())
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "resume", "resume pay-handoff-01 --quiz", "resume pay-handoff-01 --score 4");
}

async function run(written: string | undefined, options: Options): Promise<void> {
  const found =
    written === undefined
      ? await chooseOpen(new Inventory(await openWorkspace(options.dir)), findRepository(process.cwd()))
      : requireHandoff(await locateHandoff(written, options.dir));
  if ("candidates" in found) return reportNoChoice(found, options);
  if (options.score !== undefined) {
    const { path, score } = await scoreQuiz(found, options.score);
    return options.json
      ? printJson({ version: 1, path, score })
      : print(`recorded ${describeScore(score)} for ${path}`);
  }
  const resumption = await resumeFrom(found);
  if (options.json)
    printJson({ version: 1, ...resumption, questions: options.quiz ? resumption.questions : undefined });
  else
    print(
      ...describeResumption(resumption, options.quiz === true, (...args) => commandFor(options, ...args)),
    );
}

function reportNoChoice({ candidates, elsewhere }: NoChoice, options: Options): void {
  if (options.json) printJson({ version: 1, path: null, candidates });
  else print(...describeOverview(candidates, process.cwd(), Date.now()));
  if (candidates.length > 1) {
    throw new Failure(
      `${candidates.length} handoffs are open for this worktree. Name one: ${commandFor(options, "resume", "FILE")}`,
    );
  }
  const others = ` ${counted(elsewhere, "other is", "others are")} open. To see those, and the ones that they follow: ${commandFor(options, "list", "--all")}`;
  const none = `No handoff is open for this worktree.${elsewhere > 0 ? others : ""}`;
  if (options.score !== undefined) throw new Failure(none);
  if (!options.json) print(none);
}

/** A command for the user to paste, on the same store. */
function commandFor({ dir }: Options, ...args: string[]): string {
  return commandLine(findRepository(process.cwd()), ...args, ...(dir === undefined ? [] : ["--dir", dir]));
}
