import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { ensureStateDir, STATE_VERSION } from "../git/state.ts";
import { createFile } from "../system/write.ts";
import type { Session } from "./hook-event.ts";

/** In the state folder. */
export const SESSIONS = "sessions";

/** A file that the tool keeps about one session. `templates/agents/agent.sh` knows these names too. */
export function sessionFile({ stateDir }: Repository, { id = "unnamed" }: Session, ending: string): string {
  return join(stateDir, SESSIONS, `${id.replace(/[^\w-]/g, "_").slice(0, 100)}.${ending}`);
}

/** True for the first caller alone, however many race. */
export function markOnce(repository: Repository, session: Session, mark: string): boolean {
  ensureStateDir(repository, SESSIONS);
  const content = `${JSON.stringify({ version: STATE_VERSION })}\n`;
  return createFile(sessionFile(repository, session, mark), content, { mode: 0o600, disposable: true });
}
