// npm runs this on install, on pack, and when it builds this package from a git URL.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./checkout.js";
import { makeReady } from "./make-ready.js";

await makeReady();
if (existsSync(join(ROOT, ".git")) && process.env.npm_command !== "pack") {
  const { status } = spawnSync(process.execPath, ["lint/cli/bin.cjs", "install"], {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
  });
  process.exitCode = status ?? 2;
}
