import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { pathWithin } from "../system/paths.ts";
import { type FoundHandoff, handoffsUnder } from "./find.ts";
import { layoutOf, parseClashPath, RESCUED_FOLDER } from "./layout.ts";

/** A handoff that was rescued or restored beside another file of the same name. */
interface RescuedHandoff extends FoundHandoff {
  /** Git's id of the worktree that it came from, or `primary`. */
  readonly worktree: string;
  /** The path that it had there, from the top of the checkout. */
  readonly original: string;
}

export function findRescuedHandoffs({ storeRoot }: Repository, settings: Settings): RescuedHandoff[] {
  const layout = layoutOf(storeRoot, settings);
  return handoffsUnder(join(storeRoot, RESCUED_FOLDER)).flatMap((path) => {
    const clash = parseClashPath(pathWithin(storeRoot, path) ?? "");
    const profile = clash && layout.profileOf(clash.original);
    return clash && profile ? [{ path, profile, checkout: storeRoot, ...clash }] : [];
  });
}
