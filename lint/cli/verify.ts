import type { Command } from "commander";
import { describeFreshness } from "../freshness/describe.ts";
import { verifyHandoff } from "../freshness/verify.ts";
import { locateHandoff } from "../handoffs/locate.ts";
import { addExamples, dirOption, type StoreOptions } from "./options.ts";
import { print, printJson } from "./output.ts";

/** Users' scripts already test these, and take 1 for "could not run". */
const EXIT_CODES = { fresh: 0, diverged: 2, unstamped: 3 } as const;

export function define(command: Command): void {
  command
    .description(
      "compare a handoff's stamp with the files now: exit 0 if fresh, 2 if diverged, 3 if unstamped, 1 on failure",
    )
    .argument("<file>", "the handoff's path, name, lineage or topic")
    .addOption(dirOption())
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(command, "verify .session/handoffs/pay-handoff-01.md", "verify pay-handoff-01 --json");
}

async function run(file: string, options: StoreOptions): Promise<void> {
  const { path } = await locateHandoff(file, options.dir);
  const freshness = await verifyHandoff(path);
  if (options.json) printJson({ version: 1, path, ...freshness });
  else print(...describeFreshness(freshness));
  process.exitCode = EXIT_CODES[freshness.status];
}
