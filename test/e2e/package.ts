import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { expectGuarded, expectRefused, sampleHandoff, tryCommit } from "../support/guarded.ts";
import { type Folder, PROJECT } from "../support/scratch.ts";

export const HANDOFF = ".session/handoffs/search-handoff-01.md";

/**
 * Runs a package manager, and fails the test if it fails. It gets this machine's own home and certificates,
 * which hold its cache and its way to the registry; git's global settings stay out of reach.
 */
export function manage(folder: Folder, line: string, ...args: string[]) {
  const { HOME, USERPROFILE, NODE_EXTRA_CA_CERTS } = process.env;
  const env = {
    HOME,
    USERPROFILE,
    NODE_EXTRA_CA_CERTS,
    GIT_CONFIG_GLOBAL: join(folder.env.HOME, ".gitconfig"),
  };
  const result = folder.run("sh", ["-c", `${line} "$@"`, "sh", ...args], { env });
  expect(result.status, result.output).toBe(0);
  return result;
}

/** This project's files as they are now, committed to a new repository with nothing installed or built. */
export function freshClone(place: Folder, name: string) {
  const clone = place.folder(name);
  const listing = place
    .folder(PROJECT)
    .git("-c", "safe.directory=*", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const path of listing.split("\0").filter((each) => each && existsSync(join(PROJECT, each)))) {
    cpSync(join(PROJECT, path), clone.at(path));
  }
  clone.git("init", "-q", "-b", "main");
  clone.git("add", "--all");
  clone.git("commit", "-q", "-m", "All");
  return clone;
}

export function gitUrl(clone: Folder) {
  return `git+${pathToFileURL(clone.path).href}`;
}

export function pack(place: Folder) {
  const { stdout } = manage(place.folder(PROJECT), "npm pack --json --pack-destination", place.path);
  // npm 11 prints a list, and npm 12 an object.
  return place.at(Object.values(JSON.parse(stdout))[0].filename);
}

export function emptyProject(place: Folder, name: string) {
  return place.repository(name, {
    "package.json": '{\n  "name": "app",\n  "private": true\n}\n',
    ".gitignore": "node_modules\n",
  });
}

/** The least that any install must do, once `init` has run. `audit` is how this one runs the rescue. */
export function expectWorkingInstall(repository: Folder, audit: string) {
  repository.git("add", "--all");
  expect(tryCommit(repository).status).toBe(0);
  expectGuarded(repository);

  const linked = repository.worktree(`${repository.path}-linked`);
  expectGuarded(linked);
  linked.write(HANDOFF, sampleHandoff(linked.path));
  expectRefused(tryCommit(linked), "location");
  expect(linked.run("sh", ["-c", `${audit} --rescue`]).status).toBe(0);
  expect(repository.read(HANDOFF)).toBe(sampleHandoff(linked.path));
}
