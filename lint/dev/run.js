// Runs the command line from this checkout's sources. A worktree with no install borrows the primary's.
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { isInstalled, ROOT } from "./checkout.js";
import { makeReady } from "./make-ready.js";

function installedPrimary() {
  const ask = ["rev-parse", "--path-format=absolute", "--git-common-dir"];
  const { status, stdout } = spawnSync("git", ask, { cwd: ROOT, encoding: "utf8" });
  const primary = status === 0 ? dirname(stdout.trimEnd()) : undefined;
  return primary !== undefined && isInstalled(primary) ? primary : undefined;
}

const lender = isInstalled() ? undefined : installedPrimary();
if (lender === undefined) await makeReady();
await import(pathToFileURL(lender ? join(lender, "lint/dev/run.js") : join(ROOT, "lint/cli/bin.cjs")).href);
