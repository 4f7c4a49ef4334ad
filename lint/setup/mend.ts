import type { Repository } from "../git/repository.ts";
import { isSetUp } from "../git/state.ts";
import { commandLine } from "../report/command-line.ts";
import { describeError } from "../system/failure.ts";
import { hasFallenOff } from "./hooks/fallen-off.ts";

/** Sets the hooks up again where another tool or a move has undone them. Returns a warning if that failed. */
export async function mendHooks(repository: Repository): Promise<string | undefined> {
  if (!hasFallenOff(repository)) return undefined;
  try {
    const { mendClone } = await import("./init.ts");
    await mendClone(repository);
    return undefined;
  } catch (error) {
    return `the git hooks were changed, and could not be set up again: ${describeError(error)}`;
  }
}

/** What a new agent session should know, since git says nothing when it runs no hook. */
export async function hookWarnings(repository: Repository): Promise<string[]> {
  if (!repository.hasWorktree || !isSetUp(repository)) return [];
  const { Coverage } = await import("./hooks/coverage.ts");
  const gapNow = (): string | undefined => new Coverage(repository).routeGap(repository.root);
  const gap = gapNow();
  const failure = await mendHooks(repository);
  if (gap === undefined) return failure ? [failure] : [];
  const remaining = gapNow();
  return [
    remaining === undefined
      ? `This checkout was unguarded, and its hooks have been set up again: ${gap}.`
      : `This checkout is unguarded, so commits are not checked: ${remaining}. Run: ${commandLine(repository, "doctor", "--fix")}`,
  ];
}
