import { existsSync } from "node:fs";
import { withWorktrees } from "../git/worktrees.ts";
import { findFiles } from "../handoffs/find.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { recentFiles } from "../handoffs/recent.ts";
import { commandLine } from "../report/command-line.ts";
import { announceLost } from "../safety/lost.ts";
import { filterInTurn } from "../system/collections.ts";
import type { Answer, Session } from "./hook-event.ts";
import { sessionFile } from "./session-state.ts";
import { loadWorkspaceLeniently, repositoryOf } from "./workspaces.ts";

/** `hasHistory` is true after a compaction or a resume, when the agent only believes that it knows the task. */
export async function briefSession(session: Session, hasHistory: boolean): Promise<Answer> {
  const found = repositoryOf(session);
  if (found === undefined) return {};
  const repository = withWorktrees(found);
  const warnings: string[] = [];
  const workspace = await loadWorkspaceLeniently(repository, warnings);
  const files = findFiles(workspace);
  const recent = recentFiles(files);
  const isPartial = recent.length < files.length;
  const inventory = new Inventory(workspace, { files: recent });
  const open = await filterInTurn(
    await inventory.openFor(repository),
    async (each) => !(await inventory.isAbandoned(each)),
  );
  const context =
    open.length > 0
      ? await (await import("./open-lines.ts")).describeOpen(inventory, open, {
          withQuestions: hasHistory,
          isPartial,
        })
      : [];
  inventory.save();
  context.push(...announceLost(workspace, inventory.digests, files));
  const checkpoint = sessionFile(repository, session, "checkpoint.md");
  if (hasHistory && existsSync(checkpoint)) {
    context.push(
      `To see what changed since this session's last checkpoint (no handoff): ${commandLine(repository, "verify", checkpoint)}`,
    );
  }
  return { context, warnings };
}
