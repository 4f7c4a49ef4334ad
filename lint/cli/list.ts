import type { Command } from "commander";
import { Inventory } from "../handoffs/inventory.ts";
import { openWorkspace } from "../handoffs/workspace.ts";
import { overviewOf } from "../lifecycle/overview.ts";
import { describeOverview } from "../lifecycle/overview-text.ts";
import { addExamples, dirOption, type StoreOptions } from "./options.ts";
import { print, printJson, reportFailure } from "./output.ts";

interface Options extends StoreOptions {
  readonly all?: boolean;
}

export function define(command: Command): void {
  command
    .description("show the open handoffs of every worktree, with their age, lint state and freshness")
    .option("--all", "add those that are consumed, or that a later one follows")
    .addOption(dirOption())
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "list", "list --all --dir ~/.claude/handoffs");
}

async function run(options: Options): Promise<void> {
  const inventory = new Inventory(await openWorkspace(options.dir), {
    onFailure: (failure) => reportFailure(failure, 2),
  });
  const handoffs = await overviewOf(inventory, options.all ? inventory.handoffs : await inventory.open());
  if (options.json) printJson({ version: 1, handoffs });
  else if (handoffs.length === 0) print(options.all ? "no handoffs" : "no open handoffs");
  else print(...describeOverview(handoffs, process.cwd(), Date.now()));
  if (handoffs.some(({ problem }) => problem !== null)) process.exitCode = 2;
}
