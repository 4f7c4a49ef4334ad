import { basename } from "node:path";
import { isCheckout } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { isSetUp } from "../git/state.ts";
import { checkouts } from "../git/worktrees.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import type { Action } from "../lifecycle/status-actions.ts";
import { commandLine } from "../report/command-line.ts";
import { Coverage } from "./hooks/coverage.ts";

/** What `status` says of the checkouts in which the guard would not run. */
export function unguardedActions({ repository }: RepositoryWorkspace): Action[] {
  if (!isSetUp(repository))
    return [
      {
        id: "unguarded",
        message: "The guard is not set up in this clone.",
        command: commandLine(repository, "init"),
      },
    ];
  const coverage = new Coverage(repository);
  const unguarded = checkouts(repository).filter(
    (root) => isCheckout(root) && coverage.routeGap(root) !== undefined,
  );
  const message = `The guard would not run in ${unguarded.map((root) => basename(root)).join(", ")}.`;
  return unguarded.length === 0
    ? []
    : [{ id: "unguarded", message, command: commandLine(repository, "doctor", "--fix") }];
}

/** What `init` says in place of "guarded", once it has tried to start the program from each checkout. */
export function describeGaps(repository: Repository): string[] {
  const coverage = new Coverage(repository);
  return checkouts(repository).flatMap((root) => {
    const gap = isCheckout(root) && coverage.gap(root);
    return gap ? `${root} is not guarded: ${gap}` : [];
  });
}
