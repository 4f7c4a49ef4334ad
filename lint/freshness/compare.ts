import type { Differences } from "../git/differences.ts";
import type { Baseline } from "./baseline.ts";
import type { DiskView } from "./disk-view.ts";
import { jointFingerprint } from "./fingerprint.ts";
import type { FileChange } from "./freshness.ts";

interface Comparison {
  readonly files: FileChange[];
  /** The dirty files that the record had no room to name cannot be shown to be the same. */
  readonly unlistedChanged: boolean;
}

/**
 * Compares a baseline with the files on disk. `drift` holds the work files that differ from the baseline's
 * commit, and `written` is when the baseline was taken, in milliseconds.
 */
export function compare(baseline: Baseline, disk: DiskView, drift: Differences, written: number): Comparison {
  const listed = new Set(baseline.files.map(({ path }) => path));
  const others = [...drift.keys()].filter((path) => !listed.has(path) && path !== baseline.draft);
  const listedChanges = changesAmongListed(baseline, disk);
  if (baseline.unlisted && baseline.unlisted.sha256 === jointFingerprint(disk.root, others)) {
    return { files: listedChanges, unlistedChanged: false };
  }
  const isPartial = baseline.unlisted !== undefined || baseline.isCut;
  const otherChanges = others.flatMap((path): FileChange[] => {
    const stats = disk.statsOf(path);
    // Which of these were already dirty is not on record, so only their times can tell.
    if (isPartial && (stats?.mtimeMs ?? 0) < written) return [];
    const isNew = drift.get(path) === undefined && !isPartial;
    return [{ path, change: stats === undefined ? "gone" : isNew ? "new" : "changed", cited: false }];
  });
  return { files: [...listedChanges, ...otherChanges], unlistedChanged: isPartial };
}

function changesAmongListed({ files, form }: Baseline, disk: DiskView): FileChange[] {
  return files.flatMap(({ path, sha256: then, cited }): FileChange[] => {
    const now = disk.fingerprintOf(path, form);
    if (then === null) return now === null ? [] : [{ path, change: "new", cited }];
    if (now === null) return [{ path, change: "gone", cited }];
    return now.startsWith(then) ? [] : [{ path, change: "changed", cited }];
  });
}
