import type { Obstacle } from "../../agents/adapter.ts";
import { ADAPTERS } from "../../agents/harness.ts";
import type { Repository } from "../../git/repository.ts";
import { commandLine } from "../../report/command-line.ts";
import { describeError } from "../../system/failure.ts";
import { planAgentScript } from "../hooks/finder.ts";
import type { SetupProblem } from "../problem.ts";
import { installedHarnesses, planAgents } from "./harnesses.ts";

/** Nothing, in a repository that never asked for agent hooks. */
export async function agentProblems(repository: Repository): Promise<SetupProblem[]> {
  const { root, primary } = repository;
  const problem = (message: string, remedy: string, paths: readonly string[] = []): SetupProblem => ({
    id: "agent-hooks",
    message,
    remedy,
    paths,
  });
  const fix = commandLine(repository, ...(root === primary ? ["doctor", "--fix"] : ["init"]));
  try {
    const script = installedHarnesses(root).length > 0 ? planAgentScript(repository) : [];
    const stale = [...(await planAgents(repository, {})).steps, ...script].map(({ target }) => target);
    return [
      ...(stale.length > 0
        ? [problem("The agent hooks or the skill are missing in part, or out of date.", fix, stale)]
        : []),
      ...obstaclesIn(repository)
        .filter(({ isCertain }) => isCertain)
        .map(({ message, path }) => problem(message, commandLine(repository, "doctor"), [path])),
    ];
  } catch (error) {
    return [problem(`The agent hooks cannot be checked: ${describeError(error)}`, fix)];
  }
}

/** What may keep the hooks from running, though only the harness can tell. */
export function agentWarnings(repository: Repository): string[] {
  try {
    return obstaclesIn(repository).flatMap(({ message, isCertain }) => (isCertain ? [] : message));
  } catch {
    // `agentProblems` gives the cause.
    return [];
  }
}

/** The hooks are committed files, so an older branch has none. */
export function missingAgentHooks({ storeRoot }: Repository, worktree: string): string | undefined {
  const present = installedHarnesses(worktree);
  const missing = installedHarnesses(storeRoot).filter(
    (each) => !ADAPTERS[each].readsPrimarysHooks && !present.includes(each),
  );
  if (missing.length === 0) return undefined;
  return `its branch has no hooks for ${missing.map((each) => ADAPTERS[each].title).join(" or ")}: commit them, and merge them in`;
}

function obstaclesIn({ root, storeRoot }: Repository): Obstacle[] {
  return installedHarnesses(root).flatMap(
    (harness) => ADAPTERS[harness].findObstacles?.({ root, primary: storeRoot }) ?? [],
  );
}
