import type { Command } from "commander";
import { contractOf } from "../engine/contracts.ts";
import { advise } from "../freshness/advice.ts";
import { ago } from "../freshness/age.ts";
import { describeFreshness } from "../freshness/describe.ts";
import { type HandoffFile, loadHandoff } from "../freshness/handoff-file.ts";
import { Verifier } from "../freshness/verify.ts";
import { findRepository } from "../git/repository.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { type Located, located, locateHandoff, requireHandoff } from "../handoffs/locate.ts";
import { openWorkspace, type Workspace } from "../handoffs/workspace.ts";
import { readBriefing } from "../lifecycle/briefing.ts";
import { describeBriefing, describeQuiz } from "../lifecycle/briefing-text.ts";
import { overviewOf } from "../lifecycle/overview.ts";
import { describeOverview } from "../lifecycle/overview-text.ts";
import { describeScore, recordScore } from "../lifecycle/score.ts";
import { commandLine } from "../report/command-line.ts";
import { Failure } from "../system/failure.ts";
import { counted } from "../system/quote.ts";
import { addExamples, dirOption, type StoreOptions, wholeNumber } from "./options.ts";
import { print, printJson } from "./output.ts";

/** `verify` lists them all. */
const MOST_FILES = 20;
const FORK_NOTE = "A fork of a session shares its disk: give it a worktree of its own.";
const CLOSED = {
  consumed: "This handoff was consumed before: another session may have taken it up.",
  history: "This handoff is older than the setting historyBefore.",
  followed: "A later handoff follows this one.",
} as const;

interface Options extends StoreOptions {
  readonly quiz?: boolean;
  readonly score?: number;
}

export function define(command: Command): void {
  command
    .description("brief a successor: is the handoff still true, what comes first, and what to re-verify")
    .argument("[file]", "the handoff's path or name; by default the one that is open for this worktree")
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
      ? await chooseOpen(options)
      : requireHandoff(await locateHandoff(written, options.dir));
  if (found === undefined) return;
  const file = loadHandoff(found.path);
  if (options.score === undefined) await brief(file, found, options);
  else await score(file, found.workspace, options.score, options);
}

/** With none or several it says so, and does not guess. */
async function chooseOpen(options: Options): Promise<Located | undefined> {
  const inventory = new Inventory(await openWorkspace(options.dir));
  const here = await inventory.openFor(findRepository(process.cwd()));
  if (here.length === 1 && here[0]) return located(inventory, here[0]);
  const elsewhere = (await inventory.open()).length - here.length;
  const candidates = await overviewOf(inventory, here);
  if (options.json) printJson({ version: 1, path: null, candidates });
  else print(...describeOverview(candidates, process.cwd(), Date.now()));
  if (here.length > 1) {
    throw new Failure(
      `${here.length} handoffs are open for this worktree. Name one: ${commandFor(options, "resume", "FILE")}`,
    );
  }
  const others = ` ${counted(elsewhere, "other is", "others are")} open. To see those, and the ones that they follow: ${commandFor(options, "list", "--all")}`;
  const none = `No handoff is open for this worktree.${elsewhere > 0 ? others : ""}`;
  if (options.score !== undefined) throw new Failure(none);
  if (!options.json) print(none);
  return undefined;
}

async function brief(
  file: HandoffFile,
  { handoff, inventory, workspace }: Located,
  options: Options,
): Promise<void> {
  const { path, record } = file;
  const written = await inventory.writtenAt(handoff);
  // A broken template must not keep a successor from its briefing.
  const contract = await contractOf(workspace.settings, handoff.profile).catch(() => undefined);
  const { questions, ...briefing } = await readBriefing(file, workspace.settings, written, contract);
  const freshness = record.form === "damaged" ? undefined : await new Verifier().verify(file);
  const advice = advise(freshness);
  const standing = await inventory.standingOf(handoff);
  if (options.json) {
    const facts = { path, standing, written: new Date(written).toISOString(), freshness: freshness ?? null };
    return printJson({ version: 1, ...facts, ...briefing, advice, ...(options.quiz && { questions }) });
  }
  const now = Date.now();
  const verdict = record.form === "damaged" ? [`not verified: ${record.cause}`] : [];
  printParagraphs(
    [
      `handoff: ${path} (written ${ago(written, now)})`,
      ...(briefing.session ? [`your session: ${briefing.session}`] : []),
      ...(freshness ? describeFreshness(freshness, MOST_FILES) : verdict),
      ...(standing === "open" ? [] : [CLOSED[standing]]),
    ],
    ...describeBriefing(briefing, now),
    options.quiz ? describeQuiz(questions, commandFor(options, "resume", path, "--score", "N")) : [],
    [`Advice: ${advice.text}`, FORK_NOTE],
    ["When you have read the whole handoff, run:", commandFor(options, "consume", path)],
  );
}

async function score(
  file: HandoffFile,
  workspace: Workspace,
  right: number,
  options: Options,
): Promise<void> {
  const { length: count } = (await readBriefing(file, workspace.settings)).questions;
  if (count === 0) throw new Failure(`${file.path} has no test questions, so there is nothing to score`);
  if (right > count)
    throw new Failure(`--score takes 0 to ${count}, the number of test questions in ${file.path}`);
  const recorded = recordScore(workspace, file, right, count);
  if (options.json) printJson({ version: 1, path: file.path, score: recorded });
  else print(`recorded ${describeScore(recorded)} for ${file.path}`);
}

/** A command for the user to paste, on the same store. */
function commandFor({ dir }: Options, ...args: string[]): string {
  return commandLine(findRepository(process.cwd()), ...args, ...(dir === undefined ? [] : ["--dir", dir]));
}

function printParagraphs(...paragraphs: readonly (readonly string[])[]): void {
  print(
    ...paragraphs
      .filter((lines) => lines.length > 0)
      .flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines)),
  );
}
