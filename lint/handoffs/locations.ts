import { isAbsolute, resolve } from "node:path";
import { PROFILES, type Profile } from "../../rules/profiles.ts";
import type { Settings } from "../config/settings.ts";
import { expandHome, pathWithin } from "../system/paths.ts";

export interface Location {
  readonly profile: Profile;
  /** Absolute. */
  readonly path: string;
  /** A single file such as `HANDOFF.md`, not a folder. */
  readonly isFile: boolean;
  /** Belongs to no checkout, as `~/.claude/handoffs` does. */
  readonly isExternal: boolean;
}

/** Where handoffs are kept, seen from the checkout at `root`. The user's own come first in each profile. */
export function locationsIn(root: string, settings: Settings): Location[] {
  return PROFILES.flatMap((profile) =>
    settings.locations[profile].map((written) => {
      const path = expandHome(written);
      return {
        profile,
        path: resolve(root, path),
        isFile: /\.md$/i.test(path),
        isExternal: isAbsolute(path),
      };
    }),
  );
}

/** Markdown, and no index. */
export function isHandoffName(name: string): boolean {
  return /\.(?:md|markdown)$/i.test(name) && !/^(?:readme|latest)\.md$/i.test(name);
}

/** The profile that its place gives an absolute path. Undefined for a file that is no handoff there. */
export function profileAt(locations: readonly Location[], path: string): Profile | undefined {
  if (!/\.(?:md|markdown)$/i.test(path)) return undefined;
  const holds = (location: Location): boolean => {
    const inner = pathWithin(location.path, path);
    return location.isFile ? inner === "" : inner !== undefined && isHandoffName(inner.replace(/.*\//s, ""));
  };
  return locations.filter(holds).sort((a, b) => b.path.length - a.path.length)[0]?.profile;
}
