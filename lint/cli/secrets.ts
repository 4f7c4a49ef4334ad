import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { settingsSourceIn } from "../config/load.ts";
import { type ScanTarget, STDIN, scanFiles } from "../guard/scan-files.ts";
import { workspaceAround } from "../handoffs/workspace.ts";
import { ancestors, pathWithin } from "../system/paths.ts";
import { isReachableFolder } from "../system/stats.ts";
import { type FormatOptions, printFindings } from "./findings.ts";
import { addExamples, addFormatOptions } from "./options.ts";
import { reportFailure } from "./output.ts";
import { withProgress } from "./progress.ts";

export function define(command: Command): void {
  command
    .description("scan files or folders for secrets, in or out of git")
    .argument("<path...>", "files or folders, ignored by git or not; - reads standard input")
    .action(run);
  addFormatOptions(command);
  addExamples(command, "secrets HANDOFF.md", "secrets ~/.claude/handoffs --format json");
}

async function run(paths: string[], options: FormatOptions): Promise<void> {
  const here = await projectAround(process.cwd());
  const hereRoot = here.workspace.repository?.root;
  const targets: ScanTarget[] = [];
  for (const path of new Set(paths.map((each) => (each === "-" ? STDIN : resolve(each))))) {
    const isHere = path === STDIN || (hereRoot !== undefined && pathWithin(here.root, path) !== undefined);
    targets.push({ path, ...(isHere ? here : await projectAround(folderOf(path))) });
  }
  const { outcome, failures } = await withProgress((show) =>
    scanFiles(targets, (files) => show(`Scanning for secrets: ${files} files`)),
  );
  // With nothing found and something unread, a report would say "clean".
  const isWorthPrinting = failures.length === 0 || outcome.findings.length > 0;
  if (isWorthPrinting) printFindings(outcome, options, hereRoot);
  for (const failure of failures) reportFailure(failure, 2);
}

async function projectAround(folder: string): Promise<Omit<ScanTarget, "path">> {
  const workspace = await workspaceAround(folder);
  const root =
    workspace.repository?.root ?? [...ancestors(folder), ...ancestors(".")].find(settingsSourceIn) ?? folder;
  return { workspace, root };
}

/** The folder itself, or the nearest one above a file or a path that is missing or unreadable. */
function folderOf(path: string): string {
  return [...ancestors(path)].find(isReachableFolder) ?? dirname(path);
}
