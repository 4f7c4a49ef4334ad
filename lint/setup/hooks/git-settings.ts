import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { addConfig, type ConfigEntry, readConfigFile, removeConfig } from "../../git/config.ts";
import type { Repository } from "../../git/repository.ts";
import { git, gitAnswer } from "../../git/run.ts";
import { linkedWorktrees } from "../../git/worktrees.ts";
import { realPath, toPosix } from "../../system/paths.ts";
import type { Step } from "../plan.ts";
import { GUARD_HOOKS } from "./names.ts";
import { hooksFolder } from "./stubs.ts";

const HOOKS_PATH = "core.hookspath";
/** A repository's own `core.hooksPath` is renamed to this. Git then runs the stubs, and they run that folder. */
const EARLIER = "handoff-guard.earlierHooks";
/** The dot marks a `core.hooksPath` as ours, here and in hook.sh. */
const OVERRIDE_ENDING = "/hooks/.";

/** Git 2.54 and later run these wherever `core.hooksPath` points. An older git ignores them. */
const CONFIG_HOOKS: readonly ConfigEntry[] = GUARD_HOOKS.flatMap((hook) => [
  {
    key: `hook.handoff-guard-${hook}.command`,
    value: `sh "$(git rev-parse --git-common-dir)/handoff-guard/hook.sh" ${hook}`,
  },
  { key: `hook.handoff-guard-${hook}.event`, value: hook },
]);

/** The repository's config, and that of each worktree that has its own. */
export function configFiles(repository: Repository): string[] {
  const gitDirs = [repository.commonDir, ...linkedWorktrees(repository).map(({ gitDir }) => gitDir)];
  const own = gitDirs.map((gitDir) => join(gitDir, "config.worktree")).filter((file) => existsSync(file));
  return [join(repository.commonDir, "config"), ...own];
}

/** The `core.hooksPath` that this checkout would follow without handoff-guard. */
export function earlierHooksPath(repository: Repository): string | undefined {
  const entries = hookSettings(repository);
  const setHere = entries.findLast((entry) => entry.isOwn && isTheirs(entry));
  return (setHere ?? entries.findLast(isEarlier) ?? entries.findLast(isTheirs))?.value;
}

export function earlierHooksFolder(repository: Repository): string | undefined {
  const path = earlierHooksPath(repository);
  return path === undefined ? undefined : realPath(resolve(repository.root, path));
}

/** `willChange` says that an earlier step of the plan sets `core.hooksPath`. */
export function planGitSettings(repository: Repository, willChange: boolean): Step[] {
  const shared = join(repository.commonDir, "config");
  const entries = readConfigFile(repository, shared);
  const lacking = CONFIG_HOOKS.filter(
    (wanted) => !entries.some(({ key, value }) => key === wanted.key && value === wanted.value),
  );
  const overrides = entries.filter(isOverride);
  const override = hookSettings(repository).some((entry) => !entry.isOwn && isTheirs(entry))
    ? overrideValue(repository)
    : undefined;
  const steps: Step[] = [];
  if (lacking.length > 0) {
    const apply = (): void => {
      for (const entry of lacking) addConfig(repository, shared, entry);
    };
    steps.push({
      action: "set",
      target: "hook.handoff-guard-*",
      purpose: "git 2.54 and later run the guard themselves",
      apply,
    });
  }
  for (const file of configFiles(repository)) {
    if (!(willChange && file === shared) && !readConfigFile(repository, file).some(isTheirs)) continue;
    const purpose = `the hooks of husky, or of any core.hooksPath${file === shared ? "" : ` in ${file}`}, run after the guard`;
    steps.push({
      action: "set",
      target: EARLIER,
      purpose,
      apply: () => rename(repository, file, isTheirs, EARLIER),
    });
  }
  if (overrides.at(-1)?.value !== override) {
    const apply = (): void => {
      for (const entry of overrides) removeConfig(repository, shared, entry);
      if (override) addOverride(repository, shared, override);
    };
    const purpose = override
      ? "your global hooks now run after the guard"
      : "there are no global hooks to pass on";
    steps.push({ action: override ? "set" : "unset", target: "core.hooksPath", purpose, apply });
  }
  return steps;
}

/** `dropped` is a hooks path that is not worth bringing back. */
export function planGitSettingsRemoval(repository: Repository, dropped: string | undefined): Step[] {
  const isNeedless = (entry: ConfigEntry): boolean =>
    entry.key.startsWith("hook.handoff-guard-") ||
    isOverride(entry) ||
    ((isEarlier(entry) || isTheirs(entry)) && entry.value === dropped);
  return configFiles(repository).flatMap((file): Step[] => {
    if (!readConfigFile(repository, file).some((entry) => isNeedless(entry) || isEarlier(entry))) return [];
    const apply = (): void => {
      const entries = readConfigFile(repository, file);
      for (const entry of entries.filter(isNeedless)) removeConfig(repository, file, entry);
      // A core.hooksPath that was set since is the newer word.
      if (readConfigFile(repository, file).some(isTheirs))
        for (const entry of entries.filter(isEarlier)) removeConfig(repository, file, entry);
      else rename(repository, file, isEarlier, "core.hooksPath");
    };
    return [{ action: "update", target: file, purpose: "has your own hook settings again", apply }];
  });
}

/**
 * Only a `core.hooksPath` of our own can outrank a global one. A relative path outlasts a move, but a linked
 * worktree cannot follow it, so it is made absolute by the hook that runs when the first one is added.
 */
export function overrideValue(repository: Repository): string {
  const isAlone =
    repository.commonDir === join(repository.root, ".git") && linkedWorktrees(repository).length === 0;
  return `${isAlone ? ".git/hooks" : toPosix(hooksFolder(repository))}/.`;
}

/** Each value that this checkout sees, and whether the repository's own files hold it. `git -c` does not count. */
function hookSettings(repository: Repository): (ConfigEntry & { readonly isOwn: boolean })[] {
  const keys = String.raw`^(core\.hookspath|handoff-guard\.earlierhooks)$`;
  const listing =
    gitAnswer(repository, ["config", "-z", "--show-origin", "--type=path", "--get-regexp", keys]) ?? "";
  const own = [join(repository.commonDir, "config"), join(repository.gitDir, "config.worktree")];
  return Array.from(
    listing.matchAll(/file:([^\0]*)\0([^\0\n]*)\n([^\0]*)\0/g),
    ([, file = "", key = "", value = ""]) => ({
      key,
      value,
      isOwn: own.includes(realPath(resolve(repository.root, file))),
    }),
  );
}

/** In a section of its own at the end of the file, where it outranks what the file includes. */
function addOverride(repository: Repository, file: string, value: string): void {
  git(repository, ["config", "--file", file, "handoff-guard-new.hooksPath", value]);
  git(repository, ["config", "--file", file, "--rename-section", "handoff-guard-new", "core"]);
}

/** The new name is written first, so that a kill between the two steps loses nothing. */
function rename(
  repository: Repository,
  file: string,
  matches: (entry: ConfigEntry) => boolean,
  key: string,
): void {
  const entries = readConfigFile(repository, file).filter(matches);
  const last = entries.at(-1);
  if (last === undefined) return;
  git(repository, ["config", "--file", file, "--replace-all", key, last.value]);
  for (const entry of entries) removeConfig(repository, file, entry);
}

function isEarlier({ key }: ConfigEntry): boolean {
  return key === EARLIER.toLowerCase();
}

function isOverride({ key, value }: ConfigEntry): boolean {
  return key === HOOKS_PATH && value.endsWith(OVERRIDE_ENDING);
}

/** Release 0.1 pointed git at a folder in the state directory. */
function isOurs(entry: ConfigEntry): boolean {
  return isOverride(entry) || entry.value.endsWith("/handoff-guard/hooks");
}

function isTheirs(entry: ConfigEntry): boolean {
  return entry.key === HOOKS_PATH && !isOurs(entry);
}
