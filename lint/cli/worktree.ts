import { resolve } from "node:path";
import type { Command } from "commander";
import { loadSettings } from "../config/load.ts";
import { gitDirOf } from "../git/primary.ts";
import { commandLine } from "../report/command-line.ts";
import { ancestors } from "../system/paths.ts";
import { audit } from "../worktree/audit.ts";
import { describeAudit, summarizeAudit } from "../worktree/describe.ts";
import type { AuditReport } from "../worktree/report.ts";
import { chooseWorktrees, repositoryAt } from "../worktree/targets.ts";
import { addExamples } from "./options.ts";
import { print, printJson, warn } from "./output.ts";
import { type Invocation, readInvocation } from "./package-script.ts";

export function define(command: Command): void {
  command.description("see what removing a worktree would destroy, and rescue it");
  const auditCommand = command
    .command("audit")
    .description("list what exists only in a worktree; exit 1 while anything is at risk")
    .argument("[path]", "the worktree (default: this one, or from the primary every one)")
    .option("--all", "audit every worktree")
    .option("--rescue", "copy stranded state to the primary checkout, overwriting nothing")
    .option("--dry-run", "show what --rescue would copy, and write nothing")
    .option("--json", "print the report as JSON")
    .action(runAudit);
  addExamples(auditCommand, "worktree audit", "worktree audit --all --rescue");
  const removeCommand = command
    .command("remove")
    .description("rescue a worktree's state, verify it, then remove the worktree")
    .argument("<path>", "the worktree")
    .option("--json", "print the report as JSON")
    .action(runRemove);
  addExamples(removeCommand, "worktree remove ../feature");
  addExamples(command, "worktree audit --rescue", "worktree remove ../feature");
}

async function runAudit(given: string | undefined, flags: Partial<Invocation>): Promise<void> {
  const options = { ...readInvocation(), ...flags };
  // `npm --prefix` can start the script from a folder that is in no repository.
  const here = [...ancestors(options.cwd)].some(gitDirOf) ? options.cwd : process.cwd();
  const path = given === undefined ? here : resolve(options.cwd, given);
  const repository = repositoryAt(path, here);
  const worktrees = chooseWorktrees(repository, path, options.all);
  const report = await audit(repository, await loadSettings(repository), worktrees, options);
  const scope = options.all ? ["--all"] : given === undefined ? [] : [path];
  const rescueCommand = commandLine(repository, "worktree", "audit", ...scope, "--rescue");
  for (const warning of report.warnings) warn(warning);
  if (options.json) printJson(report);
  else print(...describeAudit(report, { dryRun: options.dryRun, rescueCommand }), summarizeAudit(report));
  process.exitCode = exitCodeOf(report, report.safe);
}

async function runRemove(given: string, { json }: { json?: boolean }): Promise<void> {
  const path = resolve(given);
  const repository = repositoryAt(path, process.cwd());
  const { removeWorktree } = await import("../worktree/remove.ts");
  const rescueCommand = commandLine(repository, "worktree", "remove", path);
  // Windows cannot delete a process's working directory.
  process.chdir(repository.commonDir);
  const removal = await removeWorktree(repository, await loadSettings(repository), path);
  for (const warning of removal.warnings) warn(warning);
  const outcome = removal.removed ? `removed: ${path}` : `not removed: ${removal.refusal}`;
  if (json) printJson(removal);
  else print(...describeAudit(removal, { dryRun: false, rescueCommand }), outcome);
  process.exitCode = exitCodeOf(removal, removal.removed);
}

function exitCodeOf({ worktrees }: AuditReport, succeeded: boolean): number {
  if (worktrees.some(({ status }) => status === "failed")) return 2;
  return succeeded ? 0 : 1;
}
