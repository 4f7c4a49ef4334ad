import type { Repository } from "../git/repository.ts";
import { checkouts } from "../git/worktrees.ts";
import { hasPending } from "../lifecycle/pending.ts";
import type { Answer, HookEvent, Session } from "./hook-event.ts";
import { repositoryOf } from "./workspaces.ts";

/** Mends the git hooks, and says whether they had fallen off. It comes from the layer that sets them up. */
export type HookCheck = (repository: Repository) => Promise<string[]>;

/** What a hook does before it answers: it finishes what a sandboxed command left, and at a start checks the git hooks. */
export async function doUpkeep(
  { kind }: HookEvent,
  session: Session,
  checkHooks: HookCheck,
): Promise<Answer> {
  const repository = repositoryOf(session);
  if (repository === undefined) return {};
  const { stored = [], warnings = [] } = hasPending(checkouts(repository))
    ? await (await import("../lifecycle/finish-pending.ts")).finishPending(repository)
    : {};
  const gaps = kind === "start" ? await checkHooks(repository) : [];
  return { context: [...(kind === "stop" ? [] : stored), ...gaps], warnings: [...warnings, ...gaps] };
}
