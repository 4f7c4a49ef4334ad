import { Command, CommanderError } from "commander";
import { Failure } from "../system/failure.ts";
import { packageVersion } from "../system/package.ts";
import { addExamples } from "./options.ts";
import { reportFailure, write } from "./output.ts";

/** A command's file declares its description, arguments, options, examples and action. */
type LoadCommand = () => Promise<{ define(command: Command): void }>;

const PLUMBING = "Called by hooks";

/** By job, in the order of `--help`. Only the one that is asked for gets loaded. */
const JOBS: Readonly<Record<string, Readonly<Record<string, LoadCommand>>>> = {
  "Set up": {
    init: () => import("./init.ts"),
    doctor: () => import("./doctor.ts"),
  },
  "See where work stands": {
    status: () => import("./status.ts"),
    list: () => import("./list.ts"),
  },
  "Hand work over": {
    measure: () => import("./measure.ts"),
    template: () => import("./template.ts"),
    write: () => import("./write.ts"),
    launch: () => import("./launch.ts"),
  },
  "Take work up": {
    resume: () => import("./resume.ts"),
    verify: () => import("./verify.ts"),
    consume: () => import("./consume.ts"),
  },
  "Check files": {
    lint: () => import("./lint.ts"),
    check: () => import("./check.ts"),
    secrets: () => import("./secrets.ts"),
    explain: () => import("./explain.ts"),
  },
  "Keep and recover handoffs": {
    worktree: () => import("./worktree.ts"),
    restore: () => import("./restore.ts"),
    prune: () => import("./prune.ts"),
  },
  [PLUMBING]: {
    hook: () => import("./hook.ts"),
    install: () => import("./install.ts"),
    "lint-staged": () => import("./lint-staged.ts"),
  },
};

const COMMANDS = new Map(
  Object.entries(JOBS).flatMap(([job, commands]) =>
    Object.entries(commands).map(([name, load]) => [name, { job, load }] as const),
  ),
);

export async function runProgram(args: readonly string[]): Promise<void> {
  const [name = ""] = args;
  try {
    const program = await buildProgram(COMMANDS.has(name) ? name : undefined);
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

export async function buildProgram(only?: string): Promise<Command> {
  const program = new Command("handoff-guard")
    .description("Lint, guard and rescue the handoff files that coding agents leave their successors.")
    .version(packageVersion())
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .commandsGroup("Get help:")
    .helpCommand("help [command]", "show a command's arguments, options and examples")
    .configureOutput({ writeOut: write, outputError: () => {} });
  addExamples(program, "init", "status", "worktree audit --rescue");
  for (const [name, { job, load }] of COMMANDS) {
    if (only !== undefined && name !== only) continue;
    (await load()).define(program.command(name, { hidden: job === PLUMBING }).helpGroup(`${job}:`));
  }
  return program;
}

function usageFailure(error: CommanderError, name: string): Failure {
  const help = `handoff-guard ${COMMANDS.has(name) ? `${name} ` : ""}--help`;
  return new Failure(`${error.message.replace(/^error: /, "").replace(/\.$/, "")}. See: ${help}`);
}
