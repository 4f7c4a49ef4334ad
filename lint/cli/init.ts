import { isAbsolute } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { HARNESSES, type Harness } from "../agents/harness.ts";
import { openRepository } from "../git/repository.ts";
import { surveyRepository } from "../setup/adoption/plan.ts";
import { HUSKY_HOOKS_PATH } from "../setup/hooks/husky.ts";
import { carryOut, type InitOptions, planInit, planRemoval } from "../setup/init.ts";
import type { Plan } from "../setup/plan.ts";
import { describeGaps } from "../setup/unguarded.ts";
import { CI_SERVICES } from "../setup/workflow.ts";
import { pathWithin } from "../system/paths.ts";
import { addExamples } from "./options.ts";
import { print, printJson } from "./output.ts";
import { changesOf, printPlan } from "./plan.ts";

interface Options extends InitOptions {
  readonly dryRun?: boolean;
  readonly remove?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("set up the hooks, the ignore line and the worktree:audit script")
    .addOption(
      new Option(
        "--hooks <manager>",
        "by default husky, where there is a package.json and no other manager",
      ).choices(["husky", "git"]),
    )
    .option("--agent <harnesses>", `also set up hooks and the skill for: ${HARNESSES.join(",")}`, harnessList)
    .option("--checkpoints", "have the agent hooks stamp the repository's state before each compaction")
    .option("--no-checkpoints", "switch that off again")
    .option(
      "--context-threshold <size>",
      "have Claude Code offer you a handoff past 60% or 500k, say; or off",
    )
    .addOption(new Option("--ci <service>", "also write a CI job, or update it").choices(CI_SERVICES))
    .option("--adopt", "accept the handoffs and findings that are here already, in the shared settings")
    .option("--dry-run", "say what would change, and change nothing")
    .addOption(
      new Option(
        "--remove",
        "undo the set-up, or only that of --agent; handoffs and safety copies stay",
      ).conflicts(["adopt", "hooks", "ci", "checkpoints", "contextThreshold"]),
    )
    .option("--json", "print the changes as JSON")
    .action(run);
  addExamples(
    command,
    "init",
    "init --adopt",
    "init --agent claude,codex",
    "init --ci github --dry-run",
    "init --remove",
  );
}

function harnessList(written: string, earlier: readonly Harness[] = []): Harness[] {
  const named = written.split(",").map((name) => HARNESSES.find((each) => each === name.trim()));
  if (named.includes(undefined)) throw new InvalidArgumentError(`Expected some of ${HARNESSES.join(",")}.`);
  return HARNESSES.filter((each) => named.includes(each) || earlier.includes(each));
}

async function run({ dryRun = false, remove, json, ...options }: Options): Promise<void> {
  const folder = process.cwd();
  const repository = openRepository(folder);
  const decide = (): Plan | Promise<Plan> =>
    remove ? planRemoval(repository, folder, options) : planInit(repository, folder, options);
  const plan = await (dryRun ? decide() : carryOut(repository, decide));
  const survey = remove || (dryRun && options.adopt) ? [] : await surveyRepository(repository, folder);
  const gaps = remove || dryRun ? [] : describeGaps(repository);
  if (gaps.length > 0) process.exitCode = 1;
  if (json) {
    printJson({ version: 1, dryRun, changes: changesOf(plan), notes: [...plan.notes, ...gaps, ...survey] });
    return;
  }
  printPlan(plan, dryRun);
  const isCommitted = (path: string): boolean =>
    isAbsolute(path) &&
    pathWithin(repository.commonDir, path) === undefined &&
    !path.endsWith(HUSKY_HOOKS_PATH);
  if (gaps.length > 0) print(...gaps);
  else if (plan.steps.length === 0) print(remove ? "Nothing to remove." : "Already set up: nothing changed.");
  else if (!dryRun && !remove) {
    print(
      `Every worktree is guarded.${plan.steps.some(({ target }) => isCommitted(target)) ? " Commit the changed files to share the set-up." : ""}`,
    );
  }
  if (survey.length > 0) print("", ...survey);
}
