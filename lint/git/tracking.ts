import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { inRealFolder, pathWithin } from "../system/paths.ts";
import { type GitPlace, git, gitAnswer, splitNul } from "./run.ts";

const MARKDOWN = [":(icase)*.md", ":(icase)*.markdown"];

/** Those of `paths` that a pattern ignores in the checkout at `root`, whether git tracks them or not. */
export function ignoredPaths(root: string, paths: readonly string[]): Set<string> {
  if (paths.length === 0) return new Set();
  const asked = paths.map((path) => behindSymlinks(root, path));
  // "./" keeps a leading colon from being read as pathspec magic.
  const input = asked.flatMap((path) => (path === undefined ? [] : [`./${path}\0`])).join("");
  const ignored = new Set(
    splitNul(gitAnswer(root, ["check-ignore", "--no-index", "-z", "--stdin"], input) ?? ""),
  );
  return new Set(paths.filter((_, index) => ignored.has(`./${asked[index]}`)));
}

/** Those of `paths` that `git add -A` would stage in the checkout at `root`: tracked, or not ignored. */
export function trackablePaths(root: string, paths: readonly string[]): Set<string> {
  if (paths.length === 0) return new Set();
  const ignored = ignoredPaths(root, paths);
  const tops = new Set(paths.map((path) => path.replace(/\/.*/s, "")));
  const tracked = new Set(
    trackedFiles(
      root,
      [...tops].map((top) => `:(literal)${top}`),
    ),
  );
  return new Set(paths.filter((path) => tracked.has(path.normalize()) || !ignored.has(path)));
}

/** Git refuses a path that leads through a symlink. Undefined for one that leads out of the checkout. */
function behindSymlinks(root: string, path: string): string | undefined {
  return pathWithin(root, inRealFolder(join(root, path)));
}

export function isTracked(root: string, path: string): boolean {
  return git(root, ["--literal-pathspecs", "ls-files", "-z", "--", path]) !== "";
}

/** From the top of the checkout, in NFC: on macOS, git and the disk may spell an accent differently. */
export function trackedFiles(place: GitPlace, pathspecs: readonly string[] = []): string[] {
  return splitNul(git(place, ["ls-files", "-z", "--", ...pathspecs]).normalize());
}

/** The files that `git add -A` would leave in the index, from the top of the checkout. */
export function trackableFiles(root: string, pathspecs: readonly string[]): string[] {
  const listing = git(root, [
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
    "--",
    ...pathspecs,
  ]);
  return splitNul(listing).filter((path) => existsSync(join(root, path)));
}

/** The absolute paths of a checkout's tracked markdown files, in NFC. */
export function trackedMarkdown(place: GitPlace): Set<string> {
  const root = (typeof place === "string" ? place : place.root).normalize();
  return new Set(trackedFiles(place, MARKDOWN).map((path) => resolve(root, path)));
}

/** Beyond this many paths, a command line may be too long. */
const MOST_PATHSPECS = 100;

/** When each of these files was last committed, in milliseconds. One that has been edited since is left out. */
export function lastCommitTimes(root: string, paths: readonly string[]): Map<string, number> {
  const times = new Map<string, number>();
  if (gitAnswer(root, ["rev-parse", "--quiet", "--verify", "HEAD"]) === undefined) return times;
  const scope = paths.length > MOST_PATHSPECS ? MARKDOWN : paths.map((path) => `:(literal)${path}`);
  const names = ["--name-only", "-z", "--no-renames"];
  const log = git(root, [
    "log",
    "--format=%x00/%at %ct",
    "--no-show-signature",
    "--no-follow",
    "--root",
    ...names,
    "--",
    ...scope,
  ]);
  let time = 0;
  for (const field of splitNul(log.normalize())) {
    // No path starts with a slash. A rebase moves only the second of the two dates.
    if (field.startsWith("/")) time = Math.min(...field.slice(1).split(" ").map(Number)) * 1000;
    else if (!times.has(field.replace(/^\n/, ""))) times.set(field.replace(/^\n/, ""), time);
  }
  for (const path of splitNul(git(root, ["diff", ...names, "HEAD", "--", ...scope]).normalize()))
    times.delete(path);
  return times;
}
