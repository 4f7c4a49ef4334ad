import type { Command } from "commander";
import { isWholeRepository, openWorkspace } from "../handoffs/workspace.ts";
import { statusOf } from "../lifecycle/status.ts";
import { commandLine } from "../report/command-line.ts";
import { unguardedActions } from "../setup/unguarded.ts";
import { addExamples, dirOption, type StoreOptions } from "./options.ts";
import { printJson, usesColor, write } from "./output.ts";

/** More rows than this are no longer taken in at a glance. */
const MOST_ROWS = 50;

export function define(command: Command): void {
  command
    .description("show where each lineage or topic stands, and what needs doing")
    .addOption(dirOption())
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "status", "status --json");
}

async function run({ dir, json }: StoreOptions): Promise<void> {
  const workspace = await openWorkspace(dir);
  const found = await statusOf(workspace, json ? undefined : MOST_ROWS);
  const status = {
    ...found,
    actions: [...found.actions, ...(isWholeRepository(workspace) ? unguardedActions(workspace) : [])],
  };
  if (json) return printJson({ version: 1, ...status });
  const { describeStatus } = await import("../lifecycle/status-text.ts");
  const listCommand = commandLine(
    workspace.repository,
    "list",
    "--all",
    ...(dir === undefined ? [] : ["--dir", dir]),
  );
  const screen = { columns: process.stdout.columns || 80, color: usesColor(process.stdout), listCommand };
  write(`${(await describeStatus(status, screen, Date.now())).join("\n")}\n`);
}
