import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import type { Profile } from "../../rules/profiles.ts";
import { HANDOFF_PROFILES } from "../../rules/rule.ts";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { trackablePaths } from "../git/tracking.ts";
import { openWorkspace } from "../handoffs/workspace.ts";
import type { Subject } from "../lifecycle/destination.ts";
import { keepDraft } from "../lifecycle/draft.ts";
import { bodyFrom, type WriteOutcome, writeHandoff } from "../lifecycle/write.ts";
import { readHandoffFile, readHandoffStream } from "../markdown/input.ts";
import { commandLine } from "../report/command-line.ts";
import { toReport } from "../report/finding.ts";
import { describeError, Failure } from "../system/failure.ts";
import { expandHome, pathWithin, realPath } from "../system/paths.ts";
import { decodeText } from "../system/text.ts";
import { printFindings } from "./findings.ts";
import { addExamples, dirOption, profileOption, type StoreOptions } from "./options.ts";
import { print, printJson, warn } from "./output.ts";

const STDIN = "<stdin>";
const REPEATED_OPTIONS = ["session", "topic", "profile", "harness", "dir"] as const;

interface Options extends Subject, StoreOptions {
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
  const workplace = findRepository(process.cwd());
  const draftFor = (settings: Settings): string | undefined =>
    file === undefined ? tryToKeep(workplace, settings, source) : undefined;
  let settings = DEFAULT_SETTINGS;
  let outcome: WriteOutcome;
  try {
    if (options.dir !== undefined) mkdirSync(expandHome(options.dir), { recursive: true });
    const workspace = await openWorkspace(options.dir);
    settings = workspace.settings;
    outcome = await writeHandoff({ ...options, workspace, workplace, source });
  } catch (error) {
    const draft = draftFor(settings);
    throw draft
      ? new Failure(`${describeError(error).replace(/\.$/, "")}. The body is kept in ${draft}`)
      : error;
  }
  const draft = outcome.path === undefined ? draftFor(settings) : undefined;
  const editable = file === undefined ? draft : resolve(file);
  const findings = outcome.findings.map((finding) => ({
    ...finding,
    file: outcome.path ?? editable ?? STDIN,
  }));
  outcome.warnings.forEach(warn);
  if (
    outcome.path !== undefined &&
    outcome.profile === "contract" &&
    file !== undefined &&
    isTrackable(workplace, file)
  ) {
    warn(`git does not ignore ${file}, which holds the same text. Delete it before your next git add.`);
  }
  if (outcome.path === undefined) process.exitCode = 1;
  if (options.json) {
    printJson({
      ...toReport({ findings, files: 1 }, process.cwd()),
      saved: outcome.path ?? null,
      draft: draft ?? null,
    });
    return;
  }
  if (outcome.path !== undefined) print(...describeSaved(outcome.path, outcome.profile, workplace));
  printFindings({ findings, files: 1 }, {});
  if (draft !== undefined) print(`draft: ${draft}`);
  if (outcome.path === undefined) print(describeRefusal(editable, options, workplace));
}

function readStdin(): Promise<Buffer> {
  if (!process.stdin.isTTY) return readHandoffStream("the body", process.stdin);
  throw new Failure("give the body as a file, or pipe it in. For a skeleton, run: handoff-guard template");
}

/** A draft is a courtesy: failing to keep one must not hide why the body was refused. */
function tryToKeep(
  workplace: Repository | undefined,
  settings: Settings,
  source: Buffer,
): string | undefined {
  try {
    const body = decodeText(source) && bodyFrom(source);
    return body?.trim() ? keepDraft(workplace, settings, body) : undefined;
  } catch (error) {
    warn(`no draft was kept: ${describeError(error)}`);
    return undefined;
  }
}

function isTrackable(workplace: Repository | undefined, file: string): boolean {
  const inner = workplace?.hasWorktree ? pathWithin(workplace.root, realPath(file)) : undefined;
  return workplace !== undefined && inner !== undefined && trackablePaths(workplace.root, [inner]).size > 0;
}

function describeSaved(path: string, profile: Profile, workplace: Repository | undefined): string[] {
  const commands = profile === "contract" ? ["resume", "launch"] : ["resume"];
  return [`saved: ${path}`, ...commands.map((name) => `${name}: ${commandLine(workplace, name, path)}`)];
}

function describeRefusal(
  editable: string | undefined,
  options: Options,
  workplace: Repository | undefined,
): string {
  if (editable === undefined) return "The handoff was refused, and nothing was written.";
  const flags = REPEATED_OPTIONS.flatMap((name) =>
    options[name] === undefined ? [] : [`--${name}`, options[name]],
  );
  return `The handoff was refused. Mend the errors in that file, then run: ${commandLine(workplace, "write", editable, ...flags)}`;
}
