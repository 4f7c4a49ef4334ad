// Rewrites every derived file. The rule list comes first, since the references are made from it.
import { spawnSync } from "node:child_process";
import { ROOT } from "./checkout.js";

for (const script of ["lint/dev/rule-list.ts", "lint/dev/references.ts"]) {
  const args = ["lint/dev/run-ts.js", script, ...process.argv.slice(2)];
  process.exitCode ||= spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status ?? 2;
}
