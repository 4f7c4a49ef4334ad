import { basename } from "node:path";
import type { Command } from "commander";
import { type HandoffFile, loadHandoff, maskedText } from "../freshness/handoff-file.ts";
import { findRepository } from "../git/repository.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { type Located, locateHandoff, requireHandoff } from "../handoffs/locate.ts";
import { openWorkspace, type Workspace } from "../handoffs/workspace.ts";
import { type Consumption, consume, indexConsumed } from "../lifecycle/consume.ts";
import { withStoreLock } from "../lifecycle/store-lock.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { printable } from "../system/quote.ts";
import { readIfPresent } from "../system/read.ts";
import { addExamples, dirOption, type StoreOptions } from "./options.ts";
import { print, printJson, reportFailure, warn } from "./output.ts";

interface Options extends StoreOptions {
  readonly all?: boolean;
}

export function define(command: Command): void {
  command
    .description("mark handoffs as read; a timestamped note is renamed to end in _done.md")
    .argument("[files...]", "the handoffs' paths or names")
    .option("--all", "print every open note, then mark it")
    .addOption(dirOption())
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "consume pay-handoff-01", "consume --all --dir ~/.claude/handoffs");
}

async function run(files: readonly string[], options: Options): Promise<void> {
  if (files.length > 0 === Boolean(options.all)) {
    throw new Failure("give either the handoffs to consume, or --all. See: handoff-guard consume --help");
  }
  if (options.all) return consumeNotes(await openWorkspace(options.dir), options);
  // One wrong name consumes nothing.
  const handoffs: Located[] = [];
  for (const file of files) handoffs.push(requireHandoff(await locateHandoff(file, options.dir)));
  const consumed: Consumption[] = [];
  for (const { path, workspace } of handoffs)
    consumed.push(await withStoreLock(workspace, () => consumeAt(workspace, path)));
  if (options.json) printJson({ version: 1, consumed });
  else print(...consumed.map(describe));
}

async function consumeAt(workspace: Workspace, path: string): Promise<Consumption> {
  const bytes = readIfPresent(path);
  // Another consumer renamed it while this one waited for the lock.
  if (bytes === undefined) return { path, renamedTo: null, already: true };
  const consumption = consume(workspace, { path, digest: sha256(bytes) });
  (await indexConsumed(workspace, [consumption])).forEach(warn);
  return consumption;
}

/** Under the lock, so that each note goes to one consumer. None is marked until all have been printed. */
function consumeNotes(workspace: Workspace, options: Options): Promise<void> {
  return withStoreLock(workspace, async () => {
    const files = await openNotes(workspace);
    const notes = files.map((file) => ({
      path: file.path,
      text: maskedText(file, workspace.settings).trimEnd(),
    }));
    await deliver(
      options.json ? `${JSON.stringify({ version: 1, notes }, null, 2)}\n` : notes.map(formatNote).join(""),
    );
    const consumed = files.map((file) => consume(workspace, file));
    (await indexConsumed(workspace, consumed)).forEach(warn);
    if (!options.json) print(...(files.length > 0 ? consumed.map(describe) : ["no open notes"]));
  });
}

/** Oldest first, and none of another project's. One that cannot be read is reported, and stays open. */
async function openNotes(workspace: Workspace): Promise<HandoffFile[]> {
  const inventory = new Inventory(workspace);
  const session = findRepository(process.cwd());
  const notes: { file: HandoffFile; written: number }[] = [];
  for (const note of await inventory.open()) {
    if (note.profile !== "notes" || (session && (await inventory.isOtherProjects(note, session)))) continue;
    try {
      notes.push({ file: loadHandoff(note.path), written: await inventory.writtenAt(note) });
    } catch (error) {
      reportFailure(error, 2);
    }
  }
  return notes.sort((a, b) => a.written - b.written).map(({ file }) => file);
}

function formatNote({ path, text }: { path: string; text: string }): string {
  const lines = text.split(/\r\n?|\n/).map((line) => line.split("\t").map(printable).join("\t"));
  return `==> ${printable(path)} <==\n${lines.join("\n")}\n\n`;
}

/** Waits until the reader has the text. If it hangs up first, the notes were not read. */
function deliver(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.once("error", () => {});
    process.stdout.write(text, (error) =>
      error
        ? reject(new Failure(`the notes could not be printed, so none was consumed: ${causeOf(error)}`))
        : resolve(),
    );
  });
}

function describe({ path, renamedTo, already }: Consumption): string {
  return `${already ? "already consumed" : "consumed"}: ${path}${renamedTo ? ` -> ${basename(renamedTo)}` : ""}`;
}
