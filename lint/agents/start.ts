import { existsSync } from "node:fs";
import { Inventory } from "../handoffs/inventory.ts";
import { commandLine } from "../report/command-line.ts";
import { announceLost } from "../safety/lost.ts";
import { filterInTurn } from "../system/collections.ts";
import type { Answer, Session } from "./hook-event.ts";
import { sessionFile } from "./session-state.ts";
import { loadWorkspaceLeniently, repositoryOf } from "./workspaces.ts";

/** `hasHistory` is true after a compaction or a resume, when the agent only believes that it knows the task. */
export async function briefSession(session: Session, hasHistory: boolean): Promise<Answer> {
  const repository = repositoryOf(session);
  if (repository === undefined) return {};
  const warnings: string[] = [];
  const workspace = await loadWorkspaceLeniently(repository, warnings);
  const inventory = new Inventory(workspace);
  const open = await filterInTurn(
    await inventory.openFor(repository),
    async (each) => !(await inventory.isAbandoned(each)),
  );
  const context =
    open.length > 0 ? await (await import("./open-lines.ts")).describeOpen(inventory, open, hasHistory) : [];
  inventory.save();
  context.push(...announceLost(workspace));
  const checkpoint = sessionFile(repository, session, "checkpoint.md");
  if (hasHistory && existsSync(checkpoint)) {
    context.push(
      `To see what changed since this session's last checkpoint (no handoff): ${commandLine(repository, "verify", checkpoint)}`,
    );
  }
  return { context, warnings };
}
