import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Fields, fieldsOf, parseJson, textOf } from "../system/json.ts";
import { readTextIfPresent } from "../system/read.ts";

/** The status line that Claude Code would show in this project, were there none in the personal settings. */
export function inheritedStatusLine(project: string): Fields {
  const folders = [join(project, ".claude"), process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude")];
  const lines = folders.map(
    (folder) => fieldsOf(parseJson(readTextIfPresent(join(folder, "settings.json"))?.text ?? "")).statusLine,
  );
  return fieldsOf(lines.find((line) => line !== undefined));
}

/** What that status line prints. It is looked up each time, so that the owner can go on changing it. */
export function runInheritedStatusLine(project: string, folder: string, payload: string): string {
  const command = textOf(inheritedStatusLine(project).command);
  // A copy of our own line would call itself for ever.
  if (command === undefined || command.includes("--context-threshold")) return "";
  // Git has started us at the top of the checkout.
  const cwd = existsSync(folder) ? folder : undefined;
  return spawnSync("sh", ["-c", command], { cwd, input: payload, encoding: "utf8" }).stdout ?? "";
}
