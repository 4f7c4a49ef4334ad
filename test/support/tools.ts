import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Too heavy to be development dependencies, which every install from git would fetch. */
const FROM_NPM = { bun: "bun@1", corepack: "corepack@0.34", pnpm: "pnpm@10", lefthook: "lefthook@2" };
const CACHE = fileURLToPath(new URL("../../.cache/tools", import.meta.url));

export function isOnPath(program: string) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.some((folder) =>
    ["", ".exe", ".cmd"].some((ending) => existsSync(join(folder, program + ending))),
  );
}

/** Puts the programs that tests drive on PATH, and installs into an ignored cache those that the machine lacks. */
export function provideTools() {
  process.env.PATH += delimiter + join(CACHE, "node_modules", ".bin");
  const missing = Object.entries(FROM_NPM).filter(([program]) => !isOnPath(program));
  if (missing.length === 0) return;
  mkdirSync(CACHE, { recursive: true });
  const packages = missing.map(([, spec]) => spec).join(" ");
  // With CI set, lefthook's install script leaves the enclosing repository's hooks alone.
  execSync(`npm install --prefix . --no-audit --no-fund ${packages}`, {
    cwd: CACHE,
    env: { ...process.env, CI: "true" },
    stdio: ["ignore", 2, 2],
  });
}
