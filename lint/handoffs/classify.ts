import { basename, dirname } from "node:path";
import { parseContractName, parseTimedName } from "../../rules/names.ts";
import type { Profile } from "../../rules/profiles.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { ancestors } from "../system/paths.ts";
import { layoutOf, layoutWhere, outsideSites, profileAt } from "./locations.ts";
import type { Workspace } from "./workspace.ts";

/** A file that lies at a handoff location. */
export interface PlacedFile {
  /** Absolute. */
  readonly path: string;
  readonly profile: Profile;
  /** The checkout that holds it. Undefined for a location outside every checkout. */
  readonly checkout: string | undefined;
}

/** What its place makes of an absolute path. Undefined where that is no handoff. Nothing need be there. */
export function classify(
  { settings, checkouts, repository }: Workspace,
  path: string,
): PlacedFile | undefined {
  const checkout = checkoutOf(checkouts, path);
  const outside = outsideSites(settings, repository?.root ?? dirname(path));
  // Outside every checkout, any folder may be a project's top. A lone `HANDOFF.md` says too little there.
  const layout =
    checkout === undefined ? layoutWhere(settings, (location) => location.includes("/")) : layoutOf(settings);
  const roots = checkout === undefined ? [...ancestors(dirname(path))] : [checkout];
  const profile = profileAt([...outside, ...roots.map((root) => ({ root, layout }))], path);
  return profile === undefined ? undefined : { path, profile, checkout };
}

/** In the folder given to `--dir`, a file's name gives its profile. */
export function profileByName(path: string): Profile {
  const name = basename(path);
  if (name === "MEMORY.md") return "memory";
  return parseTimedName(name)?.profile ?? (parseContractName(name) ? "contract" : "notes");
}

/** A memory index is linted like a handoff, but nobody takes it up. */
export function isHandoffProfile({ settings }: Pick<Workspace, "settings">, profile: Profile): boolean {
  return settings.profiles[profile]?.naming !== undefined;
}
