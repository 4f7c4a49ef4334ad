import { resolve } from "node:path";
import type { Differences } from "../git/differences.ts";
import { expandHome } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import type { Baseline } from "./baseline.ts";
import { fingerprint, jointFingerprint } from "./fingerprint.ts";
import type { FileChange } from "./freshness.ts";
import { legacyFingerprint } from "./legacy.ts";

interface Comparison {
  readonly files: FileChange[];
  /** The dirty files that the record had no room to name cannot be shown to be the same. */
  readonly unlistedChanged: boolean;
}

/**
 * Compares a baseline with the files under `root`. `drift` holds the work files that differ from the baseline's
 * commit, and `written` is when the baseline was taken, in milliseconds.
 */
export function compare(baseline: Baseline, root: string, drift: Differences, written: number): Comparison {
  const listed = new Set(baseline.files.map(({ path }) => path));
  const others = [...drift.keys()].filter((path) => !listed.has(path) && path !== baseline.draft);
  const listedChanges = changesAmongListed(baseline, root);
  if (baseline.unlisted && baseline.unlisted.sha256 === jointFingerprint(root, others)) {
    return { files: listedChanges, unlistedChanged: false };
  }
  const isPartial = baseline.unlisted !== undefined || baseline.isCut;
  const otherChanges = others.flatMap((path): FileChange[] => {
    const stats = statsOf(resolve(root, path));
    // Which of these were already dirty is not on record, so only their times can tell.
    if (isPartial && (stats?.mtimeMs ?? 0) < written) return [];
    const isNew = drift.get(path) === undefined && !isPartial;
    return [{ path, change: stats === undefined ? "gone" : isNew ? "new" : "changed", cited: false }];
  });
  return { files: [...listedChanges, ...otherChanges], unlistedChanged: isPartial };
}

function changesAmongListed({ files, form }: Baseline, root: string): FileChange[] {
  return files.flatMap(({ path, sha256: then, cited }): FileChange[] => {
    const now = (form === "legacy" ? legacyFingerprint : fingerprint)(resolve(root, expandHome(path)));
    if (then === null) return now === null ? [] : [{ path, change: "new", cited }];
    if (now === null) return [{ path, change: "gone", cited }];
    return now.startsWith(then) ? [] : [{ path, change: "changed", cited }];
  });
}
