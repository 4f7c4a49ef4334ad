import { basename } from "node:path";
import type { Command } from "commander";
import { type Located, locateHandoff, requireHandoff } from "../handoffs/locate.ts";
import { openWorkspace, type Workspace } from "../handoffs/workspace.ts";
import { type Consumption, consumeHandoffs, consumeOpenNotes } from "../lifecycle/consume.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { printable } from "../system/quote.ts";
import { addExamples, dirOption, type StoreOptions } from "./options.ts";
import { print, printJson, reportFailure } from "./output.ts";

interface Options extends StoreOptions {
  readonly all?: boolean;
}

export function define(command: Command): void {
  command
    .description("mark handoffs as read; a timestamped note is renamed to end in _done.md")
    .argument("[files...]", "the handoffs' paths, names, lineages or topics")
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
  const consumed = await consumeHandoffs(handoffs);
  if (options.json) printJson({ version: 1, consumed });
  else print(...consumed.map(describe));
}

async function consumeNotes(workspace: Workspace, { json }: Options): Promise<void> {
  const consumed = await consumeOpenNotes(workspace, {
    deliver: (notes) =>
      deliver(json ? `${JSON.stringify({ version: 1, notes }, null, 2)}\n` : notes.map(formatNote).join("")),
    onUnreadable: (error) => reportFailure(error, 2),
  });
  if (!json) print(...(consumed.length > 0 ? consumed.map(describe) : ["no open notes"]));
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
