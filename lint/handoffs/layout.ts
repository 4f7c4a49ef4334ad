import type { Profile } from "../../rules/profiles.ts";
import type { Settings } from "../config/settings.ts";
import { fileName, pathWithin } from "../system/paths.ts";
import { isHandoffName, locationsIn } from "./locations.ts";

export const SESSION_FOLDER = ".session";
export const SCRATCH_FOLDER = ".scratch";
export const RESCUED_FOLDER = `${SESSION_FOLDER}/rescued`;
/** Matches a path in either folder, at any depth. */
export const STATE_FOLDER = /(?:^|\/)\.(?:session|scratch)(?:\/|$)/i;

const SESSION_PATH = /(?:^|\/)\.session(?:\/|$)/i;
const CLASH_PATH = /^\.session\/rescued\/(?<worktree>[^/]+)\/(?:version-\d+\/)?(?<original>.+)$/s;

/** Where handoffs lie in any checkout. Every path here starts at the checkout's top, with forward slashes. */
export interface Layout {
  /** The handoff locations inside a checkout. */
  readonly locations: readonly string[];
  /** Undefined for a file that is no handoff. A rescued clash has the profile of its original path. */
  profileOf(path: string): Profile | undefined;
}

export function layoutOf(root: string, settings: Settings): Layout {
  const inside = locationsIn(root, settings)
    .flatMap((location) => {
      const path = location.isExternal ? undefined : pathWithin(root, location.path);
      return path === undefined ? [] : [{ ...location, path }];
    })
    .sort((a, b) => b.path.length - a.path.length);
  return {
    locations: inside.map(({ path }) => path),
    profileOf(path) {
      const original = parseClashPath(path)?.original ?? path;
      const isHandoff = isHandoffName(fileName(original));
      return inside.find((location) =>
        location.isFile ? location.path === original : isHandoff && isAtOrUnder(location.path, original),
      )?.profile;
    },
  };
}

export function isAtOrUnder(folder: string, path: string): boolean {
  return folder === "" || path === folder || (path.startsWith(folder) && path[folder.length] === "/");
}

/** Where a file goes when its own name is taken. Versions differ by folder, so the file keeps its name. */
export function clashPath(worktree: string, path: string, version: number): string {
  return `${RESCUED_FOLDER}/${worktree}/${version > 1 ? `version-${version}/` : ""}${path}`;
}

export function parseClashPath(path: string): { worktree: string; original: string } | undefined {
  const { worktree, original } = CLASH_PATH.exec(path)?.groups ?? {};
  return worktree === undefined || original === undefined ? undefined : { worktree, original };
}

/** The name that a timestamped note gets when it is consumed. */
export function consumedPath(path: string): string {
  return path.replace(/(?<!_done)\.md$/, "_done.md");
}

export function isSessionPath(path: string): boolean {
  return SESSION_PATH.test(path);
}
