import { withStamp } from "../../rules/stamp.ts";
import { captureState, makeStamp } from "../freshness/stamp.ts";
import { ensureStateDir } from "../git/state.ts";
import { readTemplate } from "../system/package.ts";
import { replaceFile } from "../system/write.ts";
import type { Answer, Session } from "./hook-event.ts";
import { SESSIONS, sessionFile } from "./session-state.ts";
import { copyHandoffs, loadWorkspaceLeniently, repositoryOf } from "./workspaces.ts";

/** Stamps the repository's state, outside every handoff location. A session keeps its latest checkpoint. */
export async function saveCheckpoint(session: Session): Promise<Answer> {
  const repository = repositoryOf(session);
  if (repository === undefined) return {};
  const warnings: string[] = [];
  const workspace = await loadWorkspaceLeniently(repository, warnings);
  warnings.push(...copyHandoffs(workspace));
  const body = readTemplate("agents/checkpoint.md");
  const authorship = { session: session.id ?? null, predecessor: null, harness: session.harness };
  const stamped = withStamp(body, makeStamp(body, authorship, captureState(workspace)));
  ensureStateDir(repository, SESSIONS);
  replaceFile(sessionFile(repository, session, "checkpoint.md"), stamped, { mode: 0o600 });
  return { warnings };
}
