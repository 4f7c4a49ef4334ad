import { Command, CommanderError } from "commander";
import { Failure } from "../system/failure.ts";
import { packageVersion } from "../system/package.ts";
import { addExamples } from "./options.ts";
import { reportFailure, write } from "./output.ts";

/** A command's file declares its description, arguments, options, examples and action. */
type LoadCommand = () => Promise<{ define(command: Command): void }>;

/** In the order of `--help`. Only the one that is asked for gets loaded. */
const COMMANDS: Readonly<Record<string, LoadCommand>> = {
  // Set up
  init: () => import("./init.ts"),
  doctor: () => import("./doctor.ts"),
  // Check
  check: () => import("./check.ts"),
  secrets: () => import("./secrets.ts"),
  lint: () => import("./lint.ts"),
  explain: () => import("./explain.ts"),
  // Keep
  worktree: () => import("./worktree.ts"),
  restore: () => import("./restore.ts"),
  prune: () => import("./prune.ts"),
  // Hand over
  measure: () => import("./measure.ts"),
  template: () => import("./template.ts"),
  write: () => import("./write.ts"),
  launch: () => import("./launch.ts"),
  status: () => import("./status.ts"),
  list: () => import("./list.ts"),
  verify: () => import("./verify.ts"),
  resume: () => import("./resume.ts"),
  consume: () => import("./consume.ts"),
  // Called by hooks
  hook: () => import("./hook.ts"),
  install: () => import("./install.ts"),
  "lint-staged": () => import("./lint-staged.ts"),
};

export async function runProgram(args: readonly string[]): Promise<void> {
  const [name = ""] = args;
  try {
    const program = await buildProgram(Object.hasOwn(COMMANDS, name) ? [name] : Object.keys(COMMANDS));
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    // Users' scripts already read exit 2 from `verify` as "diverged".
    const couldNotRun = name === "verify" ? 1 : 2;
    if (!(error instanceof CommanderError)) reportFailure(error, couldNotRun);
    else if (error.exitCode === 0) process.exitCode = 0;
    else if (error.code === "commander.help") process.exitCode = couldNotRun;
    else reportFailure(usageFailure(error, name), couldNotRun);
  }
}

export async function buildProgram(names: readonly string[] = Object.keys(COMMANDS)): Promise<Command> {
  const program = new Command("handoff-guard")
    .description("Lint, guard and rescue the handoff files that coding agents leave their successors.")
    .version(packageVersion())
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ writeOut: write, outputError: () => {} });
  addExamples(program, "init", "lint", "worktree audit --rescue");
  for (const name of names) (await COMMANDS[name]?.())?.define(program.command(name));
  return program;
}

function usageFailure(error: CommanderError, name: string): Failure {
  const help = `handoff-guard ${Object.hasOwn(COMMANDS, name) ? `${name} ` : ""}--help`;
  return new Failure(`${error.message.replace(/^error: /, "").replace(/\.$/, "")}. See: ${help}`);
}
