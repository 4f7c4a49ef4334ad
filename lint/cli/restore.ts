import { type Command, Option } from "commander";
import { loadSettings } from "../config/load.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { commandLine } from "../report/command-line.ts";
import { idOf } from "../safety/blobs.ts";
import type { SafetyCopy } from "../safety/catalog.ts";
import { describeCopies, toListed } from "../safety/listing.ts";
import { describePlace } from "../safety/place.ts";
import { chooseCopies, freshCatalog, restoreCopies } from "../safety/restore.ts";
import { Failure } from "../system/failure.ts";
import { counted } from "../system/quote.ts";
import { addExamples } from "./options.ts";
import { print, printJson, warn } from "./output.ts";

interface Options {
  readonly all?: boolean;
  readonly versions?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("list lost handoffs, or bring them back to the primary from their safety copies")
    .argument("[name]", "a lost file, a lineage, topic, folder or worktree of them, or the id of any version")
    .option("--all", "bring back everything that is lost")
    .addOption(
      new Option("--versions", "list every stored version, of all files or of NAME").conflicts("all"),
    )
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(
    command,
    "restore",
    "restore --all",
    "restore pay-handoff-01.md",
    "restore HANDOFF.md --versions",
  );
}

async function run(name: string | undefined, options: Options): Promise<void> {
  if (name !== undefined && options.all) throw new Failure("give restore a name or --all, not both.");
  const repository = openRepository(process.cwd());
  const catalog = freshCatalog(repository, await loadSettings(repository));
  for (const warning of catalog.warnings) warn(warning);
  const { named, wanted } = chooseCopies(repository, catalog.copies, name);

  if (options.versions) list(repository, named, options, "to bring one back, run:", "ID");
  else if (name === undefined && !options.all)
    list(repository, wanted, options, "to bring back all, run:", "--all");
  else if (options.all || wanted.length > 0) restore(repository, wanted, options);
  else list(repository, named, options, "none of them lost; to bring one back anyway, run:", "ID");
}

function list(
  repository: Repository,
  copies: readonly SafetyCopy[],
  options: Options,
  hint: string,
  word: string,
): void {
  const listed = copies.map(toListed).sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  if (options.json)
    printJson({ version: 1, store: repository.storeRoot, copies: listed, restored: [], problems: [] });
  else if (listed.length === 0) print(options.versions ? "there are no safety copies" : "nothing to restore");
  else {
    const count = counted(listed.length, "safety copy", "safety copies");
    print(...describeCopies(listed), `${count}; ${hint} ${commandLine(repository, "restore", word)}`);
  }
}

function restore(repository: Repository, copies: readonly SafetyCopy[], { json }: Options): void {
  const { restored, problems, warnings } = restoreCopies(repository, copies);
  for (const message of [...warnings, ...problems]) warn(message);
  if (problems.length > 0) process.exitCode = 2;
  const store = repository.storeRoot;
  if (json) {
    const places = restored.map(({ copy, ...place }) => ({ id: idOf(copy), path: copy.path, ...place }));
    printJson({ version: 1, store, copies: copies.map(toListed), restored: places, problems });
    return;
  }
  for (const place of restored) {
    print(
      place.present
        ? `already there  ${place.destination}`
        : `restored  ${place.copy.path}${describePlace(place)}`,
    );
  }
  const count = restored.filter(({ present }) => !present).length;
  const where = repository.primary ? store : `${store}, since no primary checkout is known`;
  if (count > 0) print(`${counted(count, "file")} restored to ${where}`);
  else if (problems.length === 0) print("nothing to restore");
}
