import { existsSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { addConfig, readConfigFile, removeConfig } from "../../git/config.ts";
import { PRIMARY_RECORD } from "../../git/primary.ts";
import type { Repository } from "../../git/repository.ts";
import { finderPath, readState, writeState } from "../../git/state.ts";
import { checkoutOf, checkouts } from "../../git/worktrees.ts";
import { packageRoot, readTemplate } from "../../system/package.ts";
import { pathWithin, toPosix } from "../../system/paths.ts";
import { shellQuote } from "../../system/quote.ts";
import { AGENT_SCRIPT, agentScript } from "../agents/command.ts";
import { deleteFile, ownFile } from "../file-steps.ts";
import { grouped, type Step } from "../plan.ts";
import { hasMoved, hookScriptPath } from "./fallen-off.ts";
import { readHook } from "./stubs.ts";

const ALIAS = {
  key: "alias.handoff-guard",
  value: '!sh "$(git rev-parse --path-format=absolute --git-common-dir)/handoff-guard/run" --from-alias',
};
const PURPOSE = "finds the program from any worktree";

/** The scripts that find the program, and the alias that makes `git handoff-guard` work in every worktree. */
export function planFinder(repository: Repository): Step[] {
  const scripts = [
    ...ownFile(hookScriptPath(repository), readTemplate("hooks/hook.sh"), PURPOSE, 0o755),
    ...planAgentScript(repository),
    ...ownFile(finderPath(repository), finderScript(repository), PURPOSE, 0o755),
  ];
  const config = join(repository.commonDir, "config");
  const hasAlias = readConfigFile(repository, config).some(({ key }) => key === ALIAS.key);
  const alias: Step = {
    action: "set",
    target: ALIAS.key,
    purpose: "`git handoff-guard` works in every worktree",
    apply: () => addConfig(repository, config, ALIAS),
  };
  return [
    ...grouped([...scripts, ...planPrimaryRecord(repository)], finderPath(repository), PURPOSE),
    ...(hasAlias ? [] : [alias]),
  ];
}

/** Every clone gets it, so that agent hooks work as soon as a pull brings them. */
export function planAgentScript({ stateDir }: Repository): Step[] {
  return ownFile(join(stateDir, AGENT_SCRIPT), agentScript(), PURPOSE);
}

export function planFinderRemoval(repository: Repository): Step[] {
  const config = join(repository.commonDir, "config");
  const aliases = readConfigFile(repository, config).filter(
    ({ key, value }) => key === ALIAS.key && value === ALIAS.value,
  );
  const paths = [
    finderPath(repository),
    hookScriptPath(repository),
    ...[AGENT_SCRIPT, "cache"].map((name) => join(repository.stateDir, name)),
  ];
  return [
    ...aliases.slice(0, 1).map(
      (entry): Step => ({
        action: "unset",
        target: ALIAS.key,
        purpose: "the git alias",
        apply: () => removeConfig(repository, config, entry),
      }),
    ),
    ...grouped(
      paths.flatMap((path) => deleteFile(path, "")),
      finderPath(repository),
      "the hook scripts and the cache",
    ),
  ];
}

function finderScript(repository: Repository): string {
  const current = readHook(finderPath(repository)) ?? "";
  const recorded = (name: string): string | undefined => {
    const word = new RegExp(`^${name}='?(.*?)'?$`, "m").exec(current)?.[1]?.replaceAll("'\\''", "'");
    return word !== undefined && existsSync(resolve(repository.stateDir, word)) && !hasMoved(repository)
      ? word
      : undefined;
  };
  // A linked worktree may be removed tomorrow, so its install does not replace one that is on record.
  const home = checkoutOf(checkouts(repository), packageRoot());
  const isPassing = home !== undefined && home !== repository.storeRoot;
  // A copy in the primary moves with the repository.
  const movesAlong = home === repository.storeRoot && pathWithin(home, repository.stateDir) !== undefined;
  const ownPath = movesAlong ? relative(repository.stateDir, packageRoot()) : packageRoot();
  const values: Readonly<Record<string, string>> = {
    COMMON_DIR: repository.commonDir,
    PACKAGE_ROOT: (isPassing && recorded("installed")) || ownPath,
    RUNTIME: recorded("runtime") ?? process.execPath,
  };
  return readTemplate("hooks/run.sh").replace(/@([A-Z_]+)@/g, (_, name: string) =>
    shellQuote(toPosix(values[name] ?? "")),
  );
}

function planPrimaryRecord(repository: Repository): Step[] {
  const { primary, stateDir } = repository;
  const path = join(stateDir, PRIMARY_RECORD);
  if (primary === undefined || readState(path)?.path === primary) return [];
  return [
    {
      action: "create",
      target: path,
      purpose: "records where the primary checkout is",
      apply: () => writeState(repository, PRIMARY_RECORD, { path: primary }),
    },
  ];
}
