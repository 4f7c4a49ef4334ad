import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { gitDirOf } from "../../git/primary.ts";
import type { Repository } from "../../git/repository.ts";
import { clearedEnvironment, git, gitAnswer, tryGit } from "../../git/run.ts";
import { finderPath, isSetUp } from "../../git/state.ts";
import { remembered } from "../../system/collections.ts";
import { realPath } from "../../system/paths.ts";
import { isExecutable } from "../file-steps.ts";
import { hookScriptPath } from "./fallen-off.ts";
import { HUSKY_HOOKS_PATH, huskyCallsGuard } from "./husky.ts";
import { lefthookCallsGuard } from "./lefthook.ts";
import { GUARD_HOOKS, type GuardHook } from "./names.ts";
import { hasStub, readHook, stubPath } from "./stubs.ts";

/** A call that the user wrote, or the first release did. */
const GUARD_CALL = /^[^#\n]*handoff[-_]guard(?:\w*\/\w+\.sh| hook | check)/m;

/** Says why the guard would not run in a checkout, or nothing if it would. It runs none of the user's hooks. */
export class Coverage {
  readonly #repository: Repository;
  readonly #routes = new Map<string, { hooksPath: string; configured: GuardHook[] }>();
  #hasStarted = false;

  constructor(repository: Repository) {
    this.#repository = repository;
  }

  /** Whether git would call the guard at all. */
  routeGap(checkout: string): string | undefined {
    const { hooksPath, configured } = this.#routeOf(checkout);
    const folder = realPath(resolve(checkout, hooksPath));
    const silent = GUARD_HOOKS.filter(
      (hook) => !configured.includes(hook) && !callsGuard(checkout, folder, hook),
    );
    if (silent.length === 0) return isSetUp(this.#repository) ? undefined : "this clone has not been set up";
    if (gitAnswer(checkout, ["config", "--show-scope", "--get", "core.hooksPath"])?.startsWith("command"))
      return "this shell's environment overrides core.hooksPath, as Gemini CLI's does. Check from another terminal";
    return existsSync(folder)
      ? `git runs the hooks in ${folder}, where ${silent.join(", ")} would not run the guard`
      : `git looks for hooks in ${folder}, which does not exist`;
  }

  /** The same, and then it starts the program as a hook does. */
  gap(checkout: string): string | undefined {
    return this.routeGap(checkout) ?? this.#startGap(checkout);
  }

  /** Linked worktrees that have no config of their own all get the same answer from git. */
  #routeOf(checkout: string): { hooksPath: string; configured: GuardHook[] } {
    const gitDir = gitDirOf(checkout) ?? checkout;
    const isUsual = gitDir !== this.#repository.commonDir && !existsSync(join(gitDir, "config.worktree"));
    return remembered(this.#routes, isUsual ? "" : gitDir, () => {
      const hooksPath = git(checkout, ["rev-parse", "--git-path", "hooks"]).replace(/\n$/, "");
      const isListed = (hook: GuardHook): boolean =>
        tryGit(checkout, ["hook", "list", hook])
          .stdout.toString("utf8")
          .split("\n")
          .includes(`handoff-guard-${hook}`);
      const needsAsking = (hook: GuardHook): boolean => !hasStub(resolve(checkout, hooksPath), hook);
      return { hooksPath, configured: GUARD_HOOKS.filter((hook) => needsAsking(hook) && isListed(hook)) };
    });
  }

  /** A checkout with no install of its own finds the copy that all of them share, so one such start speaks for all. */
  #startGap(checkout: string): string | undefined {
    if (this.#hasStarted) return undefined;
    const script = hookScriptPath(this.#repository);
    const { error, status, stdout, stderr } = spawnSync(
      "sh",
      [existsSync(script) ? script : finderPath(this.#repository), "--version"],
      {
        cwd: checkout,
        env: { ...clearedEnvironment(), HUSKY: undefined },
        encoding: "utf8",
        stdio: ["ignore", "pipe", "pipe"],
      },
    );
    // With no sh on PATH, as in a Windows console, git still has its own.
    if (status === null && error) return this.#startThroughGit(checkout);
    if (status !== 0)
      return `its hooks cannot start the program: ${stderr
        .trim()
        .split("\n")[0]
        ?.replace(/^handoff-guard: /, "")}`;
    if (!/^\d+\.\d+/m.test(stdout))
      return "its hooks are switched off, by HUSKY=0 in husky's init.sh or by an emptied run script";
    this.#hasStarted =
      checkout === this.#repository.primary || !existsSync(join(checkout, "node_modules", "handoff-guard"));
    return undefined;
  }

  #startThroughGit(checkout: string): string | undefined {
    return tryGit(checkout, ["handoff-guard", "--version"]).stdout.length > 0
      ? undefined
      : "its hooks cannot start the program";
  }
}

function callsGuard(checkout: string, folder: string, hook: GuardHook): boolean {
  const path = stubPath(folder, hook);
  if (!isExecutable(path)) return false;
  const script = readHook(path) ?? "";
  if (folder === realPath(join(checkout, HUSKY_HOOKS_PATH)))
    return existsSync(join(folder, "h")) && (huskyCallsGuard(checkout, hook) || GUARD_CALL.test(script));
  return GUARD_CALL.test(script) || (script.includes("call_lefthook") && lefthookCallsGuard(checkout));
}
