import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { realPath } from "../system/paths.ts";
import { readIfPresent } from "../system/read.ts";
import { parseEntries } from "./config.ts";
import { gitAnswer } from "./run.ts";
import { readState } from "./state.ts";

/** Written by `init`. It saves each hook a call to git, and nothing else leads back from a separate git directory. */
export const PRIMARY_RECORD = "primary.json";

/** The primary checkout, seen from elsewhere. `git worktree list` gets it wrong for submodules. */
export function findPrimary(commonDir: string, stateDir: string): string | undefined {
  const recorded = readState(join(stateDir, PRIMARY_RECORD))?.path;
  if (typeof recorded === "string" && gitDirOf(recorded) === commonDir) return realPath(recorded);
  const query = ["--git-dir", commonDir, "config", "-z", "--get-regexp", String.raw`^core\.(bare|worktree)$`];
  const config = new Map(parseEntries(gitAnswer(commonDir, query)).map(({ key, value }) => [key, value]));
  if (/^(?:true|yes|on|1)$/i.test(config.get("core.bare") ?? "")) return undefined;
  const worktree = config.get("core.worktree");
  if (worktree !== undefined) return realPath(resolve(commonDir, worktree));
  return basename(commonDir) === ".git" ? dirname(commonDir) : undefined;
}

/** Where a checkout's `.git` leads, read without git. Undefined if it has none. */
export function gitDirOf(checkout: string): string | undefined {
  const dotGit = join(checkout, ".git");
  const parent = statSync(checkout, { throwIfNoEntry: false });
  const stats = parent?.isDirectory() ? statSync(dotGit, { throwIfNoEntry: false }) : undefined;
  if (stats === undefined) return undefined;
  if (stats.isDirectory()) return realPath(dotGit);
  const target = /^gitdir: (.*?)[\r\n]*$/s.exec(readIfPresent(dotGit)?.toString("utf8") ?? "")?.[1];
  return target === undefined ? undefined : realPath(resolve(checkout, target));
}

/** Whether git can be asked there. After a repository moves, its linked worktrees lead nowhere until they are repaired. */
export function isCheckout(folder: string): boolean {
  const gitDir = gitDirOf(folder);
  return gitDir !== undefined && existsSync(gitDir);
}
