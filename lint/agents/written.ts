import { classify } from "../handoffs/classify.ts";
import { inRealFolder } from "../system/paths.ts";
import { isFile } from "../system/stats.ts";
import type { Answer } from "./hook-event.ts";
import { copyHandoffs, workspaceOfFile } from "./workspaces.ts";

/** Takes a safety copy of each of these files that is a handoff, and lints it. */
export async function checkWritten(files: readonly string[]): Promise<Answer> {
  const objection: string[] = [];
  const warnings: string[] = [];
  for (const file of new Set(files.filter(isFile))) {
    const path = inRealFolder(file);
    const workspace = await workspaceOfFile(path, warnings);
    const { repository } = workspace;
    // A location may be a symlink to a folder of any name.
    if (![file, path].some((each) => classify(workspace, each))) continue;
    if (repository) warnings.push(...copyHandoffs({ ...workspace, repository }));
    objection.push(...(await (await import("./review.ts")).review(path, workspace)));
  }
  return { objection, warnings: [...new Set(warnings)] };
}
