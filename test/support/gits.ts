import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Folder } from "./folder.ts";

/** Each version of git on PATH. `.ci/run` adds a current one behind the machine's own. */
export const GITS = [
  ...new Map(
    (process.env.PATH ?? "")
      .split(delimiter)
      .map((folder) => join(folder, "git"))
      .filter((path) => existsSync(path))
      .map((path) => [/\d+\.\d+/.exec(execFileSync(path, ["--version"], { encoding: "utf8" }))[0], path]),
  ),
].map(([version, path]) => ({ version, path, hasConfigHooks: Number(version.split(".")[1]) >= 54 }));

/** The same folder, where that git comes first on PATH. */
export function withGit(folder: Folder, git: { version: string; path: string }) {
  const bin = folder.folder(join(folder.env.HOME, `git-${git.version}`));
  if (!bin.has("git")) symlinkSync(git.path, bin.at("git"));
  return new Folder(folder.path, { ...folder.env, PATH: bin.path + delimiter + folder.env.PATH });
}
