import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Too heavy to be development dependencies, which every install from git would fetch. */
const FROM_NPM = { bun: "bun@1", corepack: "corepack@0.34", pnpm: "pnpm@10", lefthook: "lefthook@2" };
/** These go by their own path, since their programs' names are taken. */
const BY_PATH = { npm12: "npm@12", yarn4: "@yarnpkg/cli-dist@4" };
const CACHE = fileURLToPath(new URL("../../.cache/tools", import.meta.url));
const MANAGERS = join(CACHE, "..", "managers");

export const NPM_12 = join(MANAGERS, "node_modules", "npm12", "bin", "npm-cli.js");
export const YARN_4 = join(MANAGERS, "node_modules", "yarn4", "bin", "yarn.js");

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
  install(
    CACHE,
    missing.map(([, spec]) => spec),
  );
  if (!existsSync(YARN_4))
    install(
      MANAGERS,
      Object.entries(BY_PATH).map(([name, spec]) => `${name}@npm:${spec}`),
    );
}

function install(folder: string, packages: string[]) {
  if (packages.length === 0) return;
  mkdirSync(folder, { recursive: true });
  // With CI set, lefthook's install script leaves the enclosing repository's hooks alone.
  execSync(`npm install --prefix . --no-audit --no-fund ${packages.join(" ")}`, {
    cwd: folder,
    env: { ...process.env, CI: "true" },
    stdio: ["ignore", 2, 2],
  });
}
