import { basename, dirname, join, resolve } from "node:path";
import { parseContractName, parseTimedName } from "../../rules/names.ts";
import type { Settings } from "../config/settings.ts";
import { foldersOf, layoutOf, outsideSites, profileAt } from "../handoffs/locations.ts";
import { TEMPORARY_NAME } from "../system/write.ts";

const OWN_FOLDER = /(?:^|[\\/])\.(?:session|handoff-guard)[\\/]/i;

/** Where the indexes of open topics may lie: beside each `evidence` folder. */
export function indexPaths(root: string, settings: Settings): string[] {
  return [...new Set(foldersOf(settings, "evidence", root).map((path) => join(dirname(path), "latest.md")))];
}

/**
 * Tells the work from the handoffs about it, whose coming and going is no divergence.
 * The test takes a path from `root`, or an absolute one. `folder` holds the handoff, which may be no location.
 */
export function workFileTest(root: string, settings: Settings, folder?: string): (path: string) => boolean {
  const sites = [{ root, layout: layoutOf(settings) }, ...outsideSites(settings, root)];
  const indexes = indexPaths(root, settings);
  return (path) => {
    const absolute = resolve(root, path);
    const name = basename(absolute);
    const isSibling = dirname(absolute) === folder && (parseTimedName(name) ?? parseContractName(name));
    const isOurs = OWN_FOLDER.test(path) || TEMPORARY_NAME.test(name) || indexes.includes(absolute);
    return !isSibling && !isOurs && profileAt(sites, absolute) === undefined;
  };
}
