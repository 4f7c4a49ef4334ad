import { resolve } from "node:path";
import { type Command, Option } from "commander";
import type { Profile } from "../../rules/profiles.ts";
import { HANDOFF_PROFILES } from "../../rules/rule.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import type { Naming } from "../lifecycle/destination.ts";
import { submitHandoff } from "../lifecycle/submit.ts";
import { readHandoffFile, readHandoffStream } from "../markdown/input.ts";
import { commandLine } from "../report/command-line.ts";
import { toReport } from "../report/report.ts";
import { Failure } from "../system/failure.ts";
import { printFindings } from "./findings.ts";
import { addExamples, dirOption, profileOption, type StoreOptions } from "./options.ts";
import { print, printJson, warn } from "./output.ts";

const STDIN = "<stdin>";
const REPEATED_OPTIONS = ["session", "topic", "profile", "harness", "dir"] as const;

interface Options extends Naming, StoreOptions {
  readonly harness?: string;
}

export function define(command: Command): void {
  command
    .description("check a handoff, name it, stamp it and save it where its successor will look")
    .argument("[file]", "the body; by default it is read from stdin")
    .addOption(
      new Option("--session <name>", "your session's name, for a contract handoff").conflicts("topic"),
    )
    .option("--topic <slug>", "what the work is about, for an evidence or notes handoff")
    .addOption(profileOption("the kind of handoff, if not the one that the above implies", HANDOFF_PROFILES))
    .option("--harness <name>", "the agent harness that you run in, if not the one in §1")
    .addOption(dirOption())
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "write /tmp/pay.md --session pay", "write --topic tax-rounding < notes.md");
}

async function run(argument: string | undefined, options: Options): Promise<void> {
  if (options.session === undefined && options.topic === undefined) {
    throw new Failure("give --session NAME or --topic SLUG. See: handoff-guard write --help");
  }
  const file = argument === "-" ? undefined : argument;
  const source = file === undefined ? await readStdin() : readHandoffFile(file);
  const author = findRepository(process.cwd());
  const outcome = await submitHandoff({ ...options, author, source, file });
  const { draft } = outcome;
  const editable = file === undefined ? draft : resolve(file);
  const findings = outcome.findings.map((finding) => ({
    ...finding,
    file: outcome.path ?? editable ?? STDIN,
  }));
  outcome.warnings.forEach(warn);
  if (outcome.path === undefined) process.exitCode = 1;
  if (options.json) {
    printJson({
      ...toReport({ findings, files: 1 }, process.cwd()),
      saved: outcome.path ?? null,
      pending: outcome.pending ?? null,
      draft: draft ?? null,
    });
    return;
  }
  if (outcome.path !== undefined) print(...describeSaved(outcome.path, outcome.profile, author));
  if (outcome.pending !== undefined) {
    print(
      `pending: the store is read-only here, so the next hook copies the handoff to ${outcome.pending}`,
      `If no hook is set up, run this outside the sandbox: ${commandLine(author, "worktree", "audit", "--rescue")}`,
    );
  }
  printFindings({ findings, files: 1 }, {});
  if (draft !== undefined) print(`draft: ${draft}`);
  if (outcome.path === undefined) print(describeRefusal(editable, options, author));
}

function readStdin(): Promise<Buffer> {
  if (!process.stdin.isTTY) return readHandoffStream("the body", process.stdin);
  throw new Failure("give the body as a file, or pipe it in. For a skeleton, run: handoff-guard template");
}

function describeSaved(path: string, profile: Profile, author: Repository | undefined): string[] {
  const commands = profile === "contract" ? ["resume", "launch"] : ["resume"];
  return [`saved: ${path}`, ...commands.map((name) => `${name}: ${commandLine(author, name, path)}`)];
}

function describeRefusal(
  editable: string | undefined,
  options: Options,
  author: Repository | undefined,
): string {
  if (editable === undefined) return "The handoff was refused, and nothing was written.";
  const flags = REPEATED_OPTIONS.flatMap((name) =>
    options[name] === undefined ? [] : [`--${name}`, options[name]],
  );
  return `The handoff was refused. Mend the errors in that file, then run: ${commandLine(author, "write", editable, ...flags)}`;
}
