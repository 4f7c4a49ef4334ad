import { basename } from "node:path";
import type { Command } from "commander";
import { type HandoffFile, loadHandoff, maskedText, writtenAt } from "../freshness/handoff-file.ts";
import { type Located, locateHandoff, requireHandoff } from "../handoffs/locate.ts";
import { storedHandoffs } from "../handoffs/standing.ts";
import { openStore, type Store, withStoreLock } from "../handoffs/store.ts";
import { type Consumption, consume, indexConsumed } from "../lifecycle/consume.ts";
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
  if (options.all) return consumeNotes(await openStore(options.dir), options);
  // One wrong name consumes nothing.
  const handoffs: Located[] = [];
  for (const file of files) handoffs.push(requireHandoff(await locateHandoff(file, options.dir)));
  const consumed: Consumption[] = [];
  for (const { path, store } of handoffs)
    consumed.push(await withStoreLock(store, () => consumeAt(store, path)));
  if (options.json) printJson({ version: 1, consumed });
  else print(...consumed.map(describe));
}

function consumeAt(store: Store, path: string): Consumption {
  const bytes = readIfPresent(path);
  // Another consumer renamed it while this one waited for the lock.
  if (bytes === undefined) return { path, renamedTo: null, already: true };
  const consumption = consume(store, { path, digest: sha256(bytes) });
  indexConsumed(store, [consumption]).forEach(warn);
  return consumption;
}

/** Under the lock, so that each note goes to one consumer. None is marked until all have been printed. */
function consumeNotes(store: Store, options: Options): Promise<void> {
  return withStoreLock(store, async () => {
    const files = openNotes(store);
    const notes = files.map((file) => ({
      path: file.path,
      text: maskedText(file, store.settings).trimEnd(),
    }));
    await deliver(
      options.json ? `${JSON.stringify({ version: 1, notes }, null, 2)}\n` : notes.map(formatNote).join(""),
    );
    const consumed = files.map((file) => consume(store, file));
    indexConsumed(store, consumed).forEach(warn);
    if (!options.json) print(...(files.length > 0 ? consumed.map(describe) : ["no open notes"]));
  });
}

/** Oldest first. One that cannot be read is reported, and stays open. */
function openNotes(store: Store): HandoffFile[] {
  const open = storedHandoffs(store).filter(
    ({ profile, standing }) => profile === "notes" && standing === "open",
  );
  const files = open.flatMap(({ path }) => {
    try {
      return [loadHandoff(path)];
    } catch (error) {
      reportFailure(error, 2);
      return [];
    }
  });
  return files.sort((a, b) => writtenAt(a) - writtenAt(b));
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
