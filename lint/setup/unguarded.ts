import { basename } from "node:path";
import { gitDirOf } from "../git/primary.ts";
import { isSetUp } from "../git/state.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import type { Action } from "../lifecycle/status-actions.ts";
import { commandLine } from "../report/command-line.ts";
import { coverageGap } from "./coverage.ts";

/** What `status` says of the checkouts in which the guard would not run. */
export function unguardedActions({ repository, checkouts }: RepositoryWorkspace): Action[] {
  if (!isSetUp(repository))
    return [
      {
        id: "unguarded",
        message: "The guard is not set up in this clone.",
        command: commandLine(repository, "init"),
      },
    ];
  const unguarded = checkouts.filter((root) => gitDirOf(root) && coverageGap(repository, root) !== undefined);
  const message = `The guard would not run in ${unguarded.map((root) => basename(root)).join(", ")}.`;
  return unguarded.length === 0
    ? []
    : [{ id: "unguarded", message, command: commandLine(repository, "doctor", "--fix") }];
}
