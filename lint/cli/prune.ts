import { join } from "node:path";
import { type Command, Option } from "commander";
import type { Version } from "../handoffs/marks.ts";
import { openWorkspace, type Workspace } from "../handoffs/workspace.ts";
import { deleteNote, expiredNotes } from "../lifecycle/prune.ts";
import { shownPath } from "../report/finding.ts";
import { catalogOf, copiesNamed, distinct, type SafetyCopy } from "../safety/catalog.ts";
import { dropCopies, expiredCopies, lastOfTheirContent } from "../safety/drop.ts";
import { readLedgers } from "../safety/ledger.ts";
import { describeCopies, type ListedCopy, toListed } from "../safety/listing.ts";
import { describeError } from "../system/failure.ts";
import { counted } from "../system/quote.ts";
import { addExamples, dirOption, wholeNumber } from "./options.ts";
import { print, printJson, warn } from "./output.ts";
import { readInvocation } from "./package-script.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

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
  const workspace = await openWorkspace(options.dir);
  const repository = workspace.dir === undefined ? workspace.repository : undefined;
  const cutoff = Date.now() - options.days * DAY_MS;
  const catalog = repository ? catalogOf(repository, readLedgers(repository)) : [];
  const purged =
    repository && options.purge !== undefined ? copiesNamed(repository, catalog, options.purge) : undefined;
  const dropped = purged ? withSameContent(catalog, purged) : expiredCopies(catalog, cutoff);
  const expired = purged ? [] : await expiredNotes(workspace, cutoff);

  const deleted = dryRun ? expired : expired.filter((note) => tryToDelete(workspace, note));
  if (repository && !dryRun) dropCopies(repository, dropped);

  const notes = deleted.map(({ path }) => shownPath(path, process.cwd()));
  const copies = distinct(lastOfTheirContent(catalog, dropped)).map(toListed);
  for (const { ledger, path } of dropped.filter(({ standing }) => standing === "present")) {
    warn(
      `${join(ledger.root, path)} is still on disk. Take any secret out of it, or the next hook copies it again.`,
    );
  }
  if (options.json) printJson({ version: 1, dryRun, notes, copies });
  else if (expired.length + copies.length === 0) print("nothing to prune");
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

/** A secret is gone only when its content is, under whatever names it was copied. */
function withSameContent(catalog: readonly SafetyCopy[], named: readonly SafetyCopy[]): SafetyCopy[] {
  const digests = new Set(named.map(({ digest }) => digest));
  return catalog.filter(({ digest }) => digests.has(digest));
}

function tryToDelete(workspace: Workspace, note: Version): boolean {
  try {
    deleteNote(workspace, note);
    return true;
  } catch (error) {
    warn(describeError(error));
    process.exitCode = 2;
    return false;
  }
}
