import { lstatSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { linkedRoots } from "../git/worktrees.ts";
import { refreshSafetyCopies } from "../safety/copy.ts";
import { deliver, markInherited } from "../safety/place.ts";
import { digestOfFile, sweepTemporaries } from "../system/copy.ts";
import { describeError } from "../system/failure.ts";
import type { StateFile } from "./report.ts";

/** A worktree's state files with their planned places, and what went wrong so far. */
export interface RescuePlan {
  readonly id: string;
  readonly path: string;
  readonly state: readonly StateFile[];
  readonly problems: readonly string[];
}

/** Copies every stranded file to the primary. A file that fails stays stranded, and stops no other. */
export function rescue<P extends RescuePlan>(
  repository: Repository,
  settings: Settings,
  plans: readonly P[],
): { plans: P[]; warnings: string[] } {
  const worktrees = [...linkedRoots(repository), ...plans.map(({ path }) => path)];
  const warnings: string[] = [];
  const swept = new Set<string>();

  function rescueFile({ id, path: root }: RescuePlan, file: StateFile): StateFile {
    const folder =
      file.destination === null ? undefined : dirname(join(repository.storeRoot, file.destination));
    if (folder !== undefined && !swept.has(folder)) {
      swept.add(folder);
      sweepTemporaries(folder);
    }
    if (file.status !== "stranded" || file.destination === null) return file;
    const source = join(root, file.path);
    const { mode, atimeMs, mtimeMs } = lstatSync(source);
    // The mark comes first: after a kill, the next run finds the copy and has no reason to set it.
    if (file.handoff)
      warnings.push(...markInherited(repository, { path: source, digest: digestOfFile(source) }));
    const attributes = { mode: mode & 0o777, folderMode: folderMode(root, file.path), atimeMs, mtimeMs };
    const { present, ...place } = deliver(
      repository,
      worktrees,
      { source, path: file.path, worktree: id },
      attributes,
    );
    return { ...file, ...place, status: present ? "safe" : "rescued" };
  }

  const done = plans.map((plan) => {
    const problems = [...plan.problems];
    const state = plan.state.map((file) => {
      try {
        return rescueFile(plan, file);
      } catch (error) {
        (file.status === "stranded" ? problems : warnings).push(describeError(error));
        return file;
      }
    });
    return { ...plan, state, problems };
  });
  warnings.push(...refreshSafetyCopies(repository, settings));
  return { plans: done, warnings: [...new Set(warnings)] };
}

/** A file that a private folder hid from others stays hidden. */
function folderMode(root: string, path: string): number {
  const folder = posix.dirname(path);
  if (folder === ".") return 0o777;
  return 0o700 | (lstatSync(join(root, folder)).mode & folderMode(root, folder));
}
