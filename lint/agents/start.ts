import { existsSync } from "node:fs";
import { findAllHandoffs } from "../handoffs/find.ts";
import { findRescuedHandoffs } from "../handoffs/rescued.ts";
import { commandLine } from "../report/command-line.ts";
import type { Answer, Session } from "./moment.ts";
import { sessionFile } from "./session-state.ts";
import { openWorkplace, repositoryOf } from "./workplace.ts";

/** `hasHistory` is true after a compaction or a resume, when the agent only believes that it knows the task. */
export async function briefSession(session: Session, hasHistory: boolean): Promise<Answer> {
  const repository = repositoryOf(session);
  if (repository === undefined) return {};
  const warnings: string[] = [];
  const workplace = await openWorkplace(repository, warnings);
  const hasAny = [findAllHandoffs, findRescuedHandoffs].some(
    (find) => find(repository, workplace.settings).length > 0,
  );
  const context = hasAny ? await (await import("./open-lines.ts")).describeOpen(workplace, hasHistory) : [];
  const checkpoint = sessionFile(repository, session, "checkpoint.md");
  if (hasHistory && existsSync(checkpoint)) {
    context.push(
      `To see what changed since this session's last checkpoint (no handoff): ${commandLine(repository, "verify", checkpoint)}`,
    );
  }
  return { context, warnings };
}
