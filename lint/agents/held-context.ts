import { rmSync } from "node:fs";
import { relative } from "node:path";
import { readState, writeState } from "../git/state.ts";
import type { Answer, Session } from "./hook-event.ts";
import { sessionFile } from "./session-state.ts";
import { repositoryOf } from "./workspaces.ts";

// Before a tool runs, some harnesses take only a refusal. A reply to a subagent's stop misses its parent.
// So what the agent should know waits in a file until its next tool has run.

export function holdContext({ context = [], ...answer }: Answer, session: Session): Answer {
  const repository = context.length > 0 ? repositoryOf(session) : undefined;
  if (repository) {
    const path = sessionFile(repository, session, "held");
    writeState(
      repository,
      relative(repository.stateDir, path),
      { lines: [...heldIn(path), ...context] },
      true,
    );
  }
  return answer;
}

export function releaseContext(answer: Answer, session: Session): Answer {
  const repository = repositoryOf(session);
  if (repository === undefined) return answer;
  const path = sessionFile(repository, session, "held");
  const context = [...heldIn(path), ...(answer.context ?? [])];
  rmSync(path, { force: true });
  return { ...answer, context };
}

function heldIn(path: string): string[] {
  const lines = readState(path)?.lines;
  return Array.isArray(lines) ? lines.map(String) : [];
}
