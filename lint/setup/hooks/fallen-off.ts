import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { finderPath } from "../../git/state.ts";
import { toPosix } from "../../system/paths.ts";
import { shellQuote } from "../../system/quote.ts";
import { readIfPresent } from "../../system/read.ts";
import { overrideValue } from "./git-settings.ts";
import { GUARD_HOOKS } from "./names.ts";
import { hasStub, hooksFolder } from "./stubs.ts";

export function hookScriptPath({ stateDir }: Repository): string {
  return join(stateDir, "hook.sh");
}

/** Whether the repository was set up in another place, and has been moved or copied since. */
export function hasMoved(repository: Repository): boolean {
  const finder = readIfPresent(finderPath(repository));
  return finder !== undefined && !finder.includes(`\ncommon=${shellQuote(toPosix(repository.commonDir))}\n`);
}

/**
 * Whether something has undone a part of the set-up: husky or another tool set `core.hooksPath`, or wrote over
 * a stub. Every hook asks, so this reads a few small files and starts no process.
 */
export function hasFallenOff(repository: Repository): boolean {
  if (hasMoved(repository)) return true;
  if (!existsSync(hookScriptPath(repository))) return false;
  const paths = [join(repository.commonDir, "config"), join(repository.gitDir, "config.worktree")].flatMap(
    (file) =>
      readIfPresent(file)
        ?.toString("utf8")
        .match(/(?<=^\s*hooksPath\s*=\s*"?)[^"\s].*?(?="?\s*$)/gim) ?? [],
  );
  return (
    paths.some((path) => path !== overrideValue(repository)) ||
    !GUARD_HOOKS.every((hook) => hasStub(hooksFolder(repository), hook))
  );
}
