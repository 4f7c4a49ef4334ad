import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BUILD_RECORD, isInstalled, ROOT } from "./checkout.js";

/** Changes whenever something that goes into the bundle does. */
function sourceDigest() {
  /** @param {string} folder */
  const under = (folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  const hash = createHash("sha256");
  for (const name of ["package.json", ...under("lint"), ...under("rules")].sort()) {
    if (statSync(join(ROOT, name)).isFile()) hash.update(`${name}\0`).update(readFileSync(join(ROOT, name)));
  }
  return hash.digest("hex");
}

/** Installs and builds whatever is missing or out of date. All its words go to stderr, for `npm pack --json`. */
export async function makeReady({ force = false } = {}) {
  if (!isInstalled()) install();
  const digest = sourceDigest();
  if (!force && existsSync(BUILD_RECORD) && readFileSync(BUILD_RECORD, "utf8") === digest) return;
  await (await import("./build.js")).build(digest);
}

function install() {
  console.error("Installing the development dependencies…");
  // The flags of the npm command that started us, such as --global or --dry-run, must not reach this one.
  const outer =
    /^npm_config_(?:global|prefix|local_prefix|location|dry_run|json|omit|production|install_links)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`handoff-guard: "${command}" failed`);
  process.exit(2);
}
