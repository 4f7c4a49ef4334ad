import { existsSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { openRepository } from "../git/repository.ts";
import { openDigests } from "../handoffs/digests.ts";
import { findFiles, markdownUnder } from "../handoffs/find.ts";
import { checkoutAbove, loadWorkspace, type Workspace, workspaceAround } from "../handoffs/workspace.ts";
import { groupBy } from "../system/collections.ts";
import { Failure } from "../system/failure.ts";
import { inRealFolder, realPath } from "../system/paths.ts";

export interface LintTarget {
  readonly path: string;
  readonly workspace: Workspace;
}

/** Every handoff of the repository at `folder`. Where worktrees hold the same file, one copy stands for all. */
export async function foundTargets(
  folder: string,
  onFailure: (failure: Failure) => void,
): Promise<LintTarget[]> {
  const workspace = await loadWorkspace(openRepository(folder));
  const digests = openDigests(workspace.repository);
  const namesakes = groupBy(findFiles(workspace, onFailure), ({ path }) => basename(path));
  const distinct = [...namesakes.values()].flatMap((files) =>
    files.length === 1
      ? files
      : [...groupBy(files, ({ path }) => digests.of(path)).values()].flatMap((copies) => copies.slice(0, 1)),
  );
  return distinct.map(({ path }) => ({ path, workspace }));
}

function filesNamedBy(given: string): string[] {
  const path = resolve(given);
  if (!existsSync(path)) throw new Failure(`cannot read ${given}: no such file or folder`);
  // The name stays as given, since a rule reads it; the folder must match git's own idea of the checkout.
  return statSync(path).isDirectory() ? markdownUnder(realPath(path)) : [inRealFolder(path)];
}

/** The files that these paths name, each once, with the markdown files under each folder. */
export async function namedTargets(paths: readonly string[]): Promise<LintTarget[]> {
  const byFolder = new Map<string, Workspace>();
  const targets: LintTarget[] = [];
  for (const path of new Set(paths.flatMap(filesNamedBy))) {
    const folder = dirname(path);
    const top = byFolder.has(folder) ? folder : (checkoutAbove(folder) ?? folder);
    const workspace = byFolder.get(top) ?? (await workspaceAround(top));
    byFolder.set(top, workspace).set(folder, workspace);
    targets.push({ path, workspace });
  }
  return targets;
}
