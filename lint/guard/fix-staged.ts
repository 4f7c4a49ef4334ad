import { resolve } from "node:path";
import type { Settings } from "../config/settings.ts";
import { mergeHeads, newToEveryParent } from "../git/changes.ts";
import { readBlob } from "../git/objects.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import { workspaceOf } from "../handoffs/workspace.ts";
import { Failure } from "../system/failure.ts";
import { readBytes } from "../system/read.ts";
import { changedHandoffs, type TrackedHandoff } from "./tracked-handoffs.ts";

/** Fixes and restages the staged handoffs that have something to fix, and returns their paths. */
export async function fixStagedHandoffs(
  repository: Repository,
  settings: Settings,
  staged: readonly Change[],
): Promise<string[]> {
  const handoffs = changedHandoffs(
    repository,
    settings,
    newToEveryParent(repository, staged, mergeHeads(repository)),
  );
  if (handoffs.length === 0) return [];
  const { fixHandoff, planFix } = await import("../engine/fix.ts");
  const common = { workspace: workspaceOf(repository, settings), tracked: true };

  const fixable = new Map<string, TrackedHandoff>();
  for (const handoff of handoffs) {
    const { file: path, blob, profile } = handoff;
    if ((await planFix({ ...common, path, profile, bytes: readBlob(repository, blob) })).fixes > 0)
      fixable.set(path, handoff);
  }
  if (fixable.size === 0) return [];

  const fixed: string[] = [];
  const task = async (files: readonly string[]): Promise<void> => {
    for (const { file: path, profile } of files.flatMap((file) => fixable.get(resolve(file)) ?? [])) {
      if ((await fixHandoff({ ...common, path, profile, bytes: readBytes(path) })).fixes > 0)
        fixed.push(path);
    }
  };
  const { runLintStaged } = await import("./lint-staged.ts");
  const config = { "*.{md,markdown,MD}": { title: "handoff-guard lint --fix", task } };
  if (await runLintStaged(repository, { config, quiet: true, allowEmpty: true })) return fixed;
  throw new Failure(
    "lint-staged could not fix and restage the handoffs. Run `handoff-guard lint --fix`, stage them, and commit again.",
  );
}
