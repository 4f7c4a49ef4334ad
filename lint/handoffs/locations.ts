import { basename, dirname, isAbsolute, posix, resolve } from "node:path";
import type { Profile } from "../../rules/profiles.ts";
import { alternativesOf, compilePatterns } from "../config/patterns.ts";
import type { Settings } from "../config/settings.ts";
import { remembered } from "../system/collections.ts";
import { expandHome, pathWithin, toPosix } from "../system/paths.ts";
import { isAtOrUnder, parseClashPath } from "./store-paths.ts";

/** Where handoffs lie under one root. Every path here starts at that root, and has forward slashes. */
export interface Layout {
  /** The folders and files that the locations spell out before their first wildcard. */
  readonly starts: readonly string[];
  /** Undefined for a file that is no handoff. A rescued clash has the profile of its original path. */
  profileOf(path: string): Profile | undefined;
  /** Whether a path is at or under a location that is less than the whole root. */
  isInLocation(path: string): boolean;
  /** Whether a handoff can lie under this folder. */
  leadsToHandoffs(folder: string): boolean;
}

/** A layout, and the absolute folder that it starts at. */
export interface Site {
  readonly root: string;
  readonly layout: Layout;
}

interface Location {
  readonly profile: Profile;
  readonly pattern: string;
  readonly start: string;
  covers(path: string, isFolder?: boolean): boolean;
  liesUnder(folder: string): boolean;
}

const WILDCARD = /[*?]/;
/** A wildcard never leads into these. */
const FOREIGN_FOLDER = /(?:^|\/)(?:node_modules|\.git)(?:\/|$)/;
const MARKDOWN = /\.(?:md|markdown)$/i;

/** Markdown, and no index. */
export function isHandoffName(name: string): boolean {
  return MARKDOWN.test(name) && !/^(?:readme|latest)\.md$/i.test(name);
}

const layouts = new WeakMap<Settings, Layout>();

/** Where handoffs lie in any checkout. */
export function layoutOf(settings: Settings): Layout {
  return remembered(layouts, settings, () => layoutWhere(settings, () => true));
}

/** The same for only some of the locations. */
export function layoutWhere(settings: Settings, isWanted: (location: string) => boolean): Layout {
  const inside = writtenLocations(settings).filter(([, location]) => !isOutside(location));
  const locations = inside.filter(([, location]) => !location.startsWith("!") && isWanted(location));
  const dropped = inside.flatMap(([, location]) =>
    location.startsWith("!") ? [`/${location.slice(1)}`] : [],
  );
  const templates = Object.values(settings.profiles).map(({ ownTemplate }) => ownTemplate);
  const isDropped = compilePatterns(dropped);
  return toLayout(locations, (path) => isDropped(path) || templates.includes(path));
}

/** The locations that lie in no checkout, as `~/.claude/handoffs` does, seen from the checkout at `root`. */
export function outsideSites(settings: Settings, root: string): Site[] {
  return writtenLocations(settings)
    .filter(([, location]) => isOutside(location))
    .map(([profile, location]) => {
      const start = fixedStart(location);
      const absolute = resolve(root, expandHome(start));
      const pattern = basename(absolute) + location.slice(start.length);
      return { root: dirname(absolute), layout: toLayout([[profile, pattern]], () => false) };
    });
}

/** The profile that the first of these sites to hold an absolute path gives it. */
export function profileAt(sites: readonly Site[], path: string): Profile | undefined {
  if (!MARKDOWN.test(path)) return undefined;
  return sites.map(({ root, layout }) => layout.profileOf(pathWithin(root, path) ?? "")).find(Boolean);
}

/** The absolute folders in which a profile's new handoffs can be saved. The user's own come first. */
export function foldersOf(settings: Settings, profile: Profile, root: string): string[] {
  return (settings.profiles[profile]?.locations ?? [])
    .filter((location) => !/^!|\.md$/i.test(location) && !WILDCARD.test(location))
    .map((location) => resolve(root, expandHome(location)));
}

/** A team's own contracts come first, so that they win a location that is also a default. */
function writtenLocations({ profiles }: Settings): [Profile, string][] {
  return Object.entries(profiles).flatMap(([profile, { locations }]) =>
    locations.map((location): [Profile, string] => [profile, location]),
  );
}

function isOutside(location: string): boolean {
  return isAbsolute(expandHome(location)) || isAtOrUnder("..", location);
}

function toLayout(written: readonly [Profile, string][], isDropped: (path: string) => boolean): Layout {
  // Where one location lies inside another, the inner one wins.
  const locations = written
    .flatMap(([profile, location]) => alternativesOf(location).map((each) => toLocation(profile, each)))
    .sort((a, b) => b.pattern.length - a.pattern.length);
  return {
    starts: [...new Set(locations.map(({ start }) => start))],
    profileOf(path) {
      if (!MARKDOWN.test(path)) return undefined;
      const original = parseClashPath(path)?.original ?? path;
      const name = posix.basename(original);
      const isNamedRight = isHandoffName(name);
      const holder = locations.find(
        ({ pattern, covers }) => covers(original) && (isNamedRight || posix.basename(pattern) === name),
      );
      return holder && !isDropped(original) ? holder.profile : undefined;
    },
    isInLocation: (path) => locations.some(({ pattern, covers }) => pattern !== "" && covers(path)),
    leadsToHandoffs: (folder) =>
      locations.some(({ covers, liesUnder }) => liesUnder(folder) || covers(folder)),
  };
}

function toLocation(profile: Profile, written: string): Location {
  const pattern = posix.normalize(toPosix(written)).replace(/^\.$/, "");
  const start = fixedStart(pattern);
  const isOwn = (path: string): boolean => !FOREIGN_FOLDER.test(path.slice(start.length));
  if (start === pattern) {
    const covers = (path: string): boolean => isAtOrUnder(pattern, path) && isOwn(path);
    return { profile, pattern, start, covers, liesUnder: (folder) => isAtOrUnder(folder, pattern) };
  }
  const names = pattern.split("/");
  const anyDepth = names.indexOf("**");
  const upTo = names.map((_, at) => compilePatterns([`/${names.slice(0, at + 1).join("/")}`]));
  return {
    profile,
    pattern,
    start,
    covers: (path) => isOwn(path) && upTo.at(-1)?.(path) === true,
    liesUnder(folder) {
      const depth = Math.min(folder.split("/").length, anyDepth < 0 ? names.length : anyDepth);
      return isOwn(folder) && (folder === "" || (upTo[depth - 1]?.(folder) ?? true));
    },
  };
}

/** The names of a pattern before the first that holds a wildcard. */
function fixedStart(pattern: string): string {
  return pattern.replace(/\/?[^/]*[*?].*$/s, "");
}
