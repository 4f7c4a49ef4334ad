import { type Command, Option } from "commander";
import { openWorkspace } from "../handoffs/workspace.ts";
import { prune } from "../lifecycle/prune.ts";
import { shownPath } from "../report/finding.ts";
import { describeCopies, type ListedCopy, toListed } from "../safety/listing.ts";
import { counted } from "../system/quote.ts";
import { addExamples, dirOption, wholeNumber } from "./options.ts";
import { print, printJson, warn } from "./output.ts";
import { readInvocation } from "./package-script.ts";

interface Options {
  readonly days: number;
  readonly purge?: string;
  readonly dir?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  const purge = new Option("--purge <name>", "delete only the safety copies of this file or id, at any age");
  command
    .description("delete notes that were consumed long ago, and safety copies that are no longer needed")
    .option("--days <n>", "how long to keep them", wholeNumber, 7)
    .addOption(purge.conflicts(["days", "dir"]))
    .addOption(dirOption())
    .option("--dry-run", "show what would be deleted, and delete nothing")
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "prune --dry-run", "prune --days 30", "prune --purge pay-handoff-01.md");
}

async function run(options: Options): Promise<void> {
  const dryRun = options.dryRun === true || readInvocation().dryRun;
  const pruned = await prune(await openWorkspace(options.dir), { ...options, dryRun });
  const notes = pruned.notes.map((path) => shownPath(path, process.cwd()));
  const copies = pruned.copies.map(toListed);
  pruned.problems.forEach(warn);
  if (pruned.problems.length > 0) process.exitCode = 2;
  for (const path of pruned.stillOnDisk)
    warn(`${path} is still on disk. Take any secret out of it, or the next hook copies it again.`);
  if (options.json) printJson({ version: 1, dryRun, notes, copies });
  else if (notes.length + copies.length + pruned.problems.length === 0) print("nothing to prune");
  else printReport(notes, copies, dryRun);
}

function printReport(notes: readonly string[], copies: readonly ListedCopy[], dryRun: boolean): void {
  const [deletes, drops] = dryRun ? ["would delete", "would drop"] : ["deleted", "dropped"];
  for (const note of notes) print(`${deletes}  ${note}`);
  for (const row of describeCopies(copies)) print(`${drops}  ${row}`);
  const totals = [
    ...(notes.length > 0 ? [`${deletes} ${counted(notes.length, "consumed note")}`] : []),
    ...(copies.length > 0 ? [`${drops} ${counted(copies.length, "safety copy", "safety copies")}`] : []),
  ];
  if (totals.length > 0) print(totals.join(", "));
}
