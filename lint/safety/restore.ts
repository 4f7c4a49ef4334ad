import { dirname, join } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { linkedRoots } from "../git/worktrees.ts";
import { sweepTemporaries } from "../system/copy.ts";
import { describeError, Failure } from "../system/failure.ts";
import { blobPath, isIntact } from "./blobs.ts";
import { catalogOf, copiesNamed, distinct, isIdOf, type SafetyCopy } from "./catalog.ts";
import { refreshSafetyCopies, secureFiles } from "./copy.ts";
import { PRIMARY } from "./ledger.ts";
import { deliver, markInherited, type Placement, trackableDestinations } from "./place.ts";
import { readAllLedgers } from "./unlisted.ts";

interface Restored extends Placement {
  readonly copy: SafetyCopy;
  /** The primary's git would pick it up. */
  readonly trackable: boolean;
}

interface Restoration {
  readonly restored: readonly Restored[];
  /** Why some were not restored. */
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

/** Looks at every checkout first, since much may have happened after the last hook. */
export function freshCatalog(
  repository: Repository,
  settings: Settings,
): { copies: SafetyCopy[]; warnings: string[] } {
  const warnings = refreshSafetyCopies(repository, settings);
  return { copies: catalogOf(repository, settings, readAllLedgers(repository)), warnings };
}

/** Those of a catalog that a user's word names, and those among them that it asks to have back. */
export function chooseCopies(
  repository: Repository,
  catalog: readonly SafetyCopy[],
  name: string | undefined,
): { named: readonly SafetyCopy[]; wanted: SafetyCopy[] } {
  const named = name === undefined ? catalog : copiesNamed(repository, catalog, name);
  const byId = named.filter((copy) => name !== undefined && isIdOf(copy, name));
  const lost = named.filter(({ standing }) => standing === "lost" || standing === "damaged");
  return { named, wanted: distinct(byId.length > 0 ? byId : lost) };
}

/** Brings copies back to the primary, overwriting nothing. One that fails stops no other. */
export function restoreCopies(repository: Repository, copies: readonly SafetyCopy[]): Restoration {
  const worktrees = linkedRoots(repository);
  const placed: (Placement & { copy: SafetyCopy })[] = [];
  const problems: string[] = [];
  const warnings: string[] = [];
  for (const copy of copies) {
    const { path, digest, mode, mtime, ledger } = copy;
    const source = blobPath(repository, digest);
    try {
      if (!isIntact(repository, digest)) throw new Failure(`its safety copy ${source} is missing or damaged`);
      if (copy.handoff) warnings.push(...markInherited(repository, copy));
      const attributes = { mode, folderMode: 0o777, atimeMs: mtime, mtimeMs: mtime };
      placed.push({
        copy,
        ...deliver(repository, worktrees, { source, path, worktree: ledger.name }, attributes),
      });
    } catch (error) {
      problems.push(`cannot restore ${path}: ${describeError(error)}`);
    }
  }
  const destinations = placed.map(({ destination }) => destination);
  for (const folder of new Set(destinations.map(dirname)))
    sweepTemporaries(join(repository.storeRoot, folder));
  // Once the primary's ledger has them, a later edit there will not make the old version look lost again.
  const files = placed.map(({ destination, copy }) => ({ path: destination, handoff: copy.handoff }));
  warnings.push(
    ...secureFiles(repository, { key: PRIMARY, name: PRIMARY, root: repository.storeRoot }, files),
  );
  const trackable = trackableDestinations(repository, destinations);
  const restored = placed.map((place) => ({ ...place, trackable: trackable.has(place.destination) }));
  return { restored, problems, warnings: [...new Set(warnings)] };
}
