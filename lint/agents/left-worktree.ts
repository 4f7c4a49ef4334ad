import { linkedRoots } from "../git/worktrees.ts";
import { rescueBeforeRemoval } from "../worktree/protect.ts";
import type { Answer, Session } from "./hook-event.ts";
import { listed } from "./listed.ts";
import { loadWorkspaceLeniently, repositoryOf } from "./workspaces.ts";

/**
 * Rescues the state of the worktree that a subagent has left. It never objects: the subagent cannot stop the
 * removal, and the harness keeps a worktree that holds changes or commits.
 */
export async function rescueLeftWorktree(session: Session): Promise<Answer> {
  const repository = repositoryOf(session);
  if (repository === undefined || !linkedRoots(repository).includes(repository.root)) return {};
  const warnings: string[] = [];
  const { settings } = await loadWorkspaceLeniently(repository, warnings);
  const { rescued, failures } = await rescueBeforeRemoval(repository, settings, repository.root);
  const told = (heading: string, items: readonly string[]): string[] =>
    items.length > 0 ? [heading, ...listed(items)] : [];
  const failed = told(`a subagent left state in ${repository.root} that could not be rescued:`, failures);
  return {
    context: [...told("the state in a subagent's worktree was rescued. It is now at:", rescued), ...failed],
    warnings: [...warnings, ...failed],
  };
}
