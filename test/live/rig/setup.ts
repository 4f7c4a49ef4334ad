import { execFileSync } from "node:child_process";
import type { TestProject } from "vitest/node";
import { type Folder, lastingScratch, PROJECT } from "../../support/folder.ts";
import { cacheOf, PACKAGES } from "./cache.ts";
import { isolated, requireIsolation, withEmptyEnvironment } from "./isolation.ts";

/** Installs the newest agents, and this project's tarball in a folder that each test copies. */
export default function setup({ provide }: TestProject) {
  const place = withEmptyEnvironment(lastingScratch());
  const remove = () => place.remove(".");
  try {
    requireIsolation(place);
    for (const name of Object.keys(PACKAGES)) installAgent(place, name);
    provide("installed", installTarball(place));
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}

/** Only npm gets the user's environment, and with it the way to the registry. */
function npm(folder: Folder, ...args: string[]) {
  const flags = ["--prefix", folder.path, "--no-audit", "--no-fund"];
  return execFileSync("npm", [...args, ...flags], { cwd: folder.path, encoding: "utf8", stdio: "pipe" });
}

function installAgent(place: Folder, name: string) {
  const cache = place.folder(cacheOf(name));
  if (!cache.has("package.json")) cache.write("package.json", "{}\n");
  npm(cache, "install", "--ignore-scripts", `${PACKAGES[name]}@latest`);
  const installed = cache.folder(`node_modules/${PACKAGES[name]}`);
  const { version, scripts } = JSON.parse(installed.read("package.json"));
  // The script puts the native program in place. It is the agent's code, so it too runs in isolation.
  const { status, output } = installed.run(...isolated(["sh", "-c", scripts?.postinstall ?? "true"]));
  if (status !== 0) throw new Error(`The install script of ${PACKAGES[name]} failed:\n${output}`);
  console.log(`${PACKAGES[name]} ${version}`);
}

function installTarball(place: Folder) {
  const packed = npm(place.folder(PROJECT), "pack", "--json", "--pack-destination", place.path);
  const app = place.folder("app");
  app.write("package.json", '{\n  "name": "app",\n  "private": true\n}\n');
  npm(app, "install", "--prefer-offline", "--save-dev", place.at(JSON.parse(packed)[0].filename));
  return app.path;
}
