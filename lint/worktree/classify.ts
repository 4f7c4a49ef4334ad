import { compilePatterns } from "../config/patterns.ts";
import type { Settings } from "../config/settings.ts";
import { isAtOrUnder, layoutOf, SCRATCH_FOLDER, SESSION_FOLDER, STATE_FOLDER } from "../handoffs/layout.ts";
import {
  type Expendable,
  isCachePath,
  kindOfFile,
  kindOfIgnoredFolder,
  kindOfToolFolder,
} from "./known-paths.ts";

/** The only caches that are left out from among state: nobody keeps notes in them. */
const INSTALLED = /(?:^|\/)(?:node_modules|__pycache__|\.venv)(?:\/|$)/;

/** Sorts paths by their names alone. Each starts at the top of a checkout, and has forward slashes. */
export interface Classifier {
  /** The places where state is known to lie. */
  readonly stateRoots: readonly string[];
  isHandoff(path: string): boolean;
  /** `asWhole` is for a folder that git lists as ignored, unlike one found inside such a folder. */
  kindOf(path: string, isFolder: boolean, asWhole: boolean): "state" | Expendable | undefined;
  /** Whether state may lie under a folder, whatever its own kind. */
  leadsToState(folder: string): boolean;
}

/** A handoff is always state. After that the user's patterns decide, and the built-in names come last. */
export async function openClassifier(root: string, settings: Settings): Promise<Classifier> {
  const layout = layoutOf(root, settings);
  const { state, cache, disposable } = settings.worktree;
  const isState = await compilePatterns(state);
  const isCache = await compilePatterns(cache);
  const isDisposable = await compilePatterns(disposable);
  const stateRoots = [SESSION_FOLDER, SCRATCH_FOLDER, ...layout.locations, ...state.flatMap(fixedStart)];
  // A location that is the whole checkout makes state of its handoffs, and of nothing else.
  const locations = layout.locations.filter((location) => location !== "");
  const isHandoff = (path: string): boolean => layout.profileOf(path) !== undefined;
  const isInLocation = (path: string): boolean => locations.some((location) => isAtOrUnder(location, path));

  return {
    stateRoots,
    isHandoff,
    leadsToState: (folder) => isInLocation(folder) || stateRoots.some((start) => isAtOrUnder(folder, start)),
    kindOf(path, isFolder, asWhole) {
      if ((!isFolder && isHandoff(path)) || isState(path)) return "state";
      if (isCache(path)) return "cache";
      if (isDisposable(path)) return "disposable";
      if (STATE_FOLDER.test(path) || isInLocation(path)) return INSTALLED.test(path) ? "cache" : "state";
      return builtInKind(path, isFolder, asWhole);
    },
  };
}

function builtInKind(path: string, isFolder: boolean, asWhole: boolean): Expendable | undefined {
  if (isCachePath(path)) return "cache";
  const names = path.split("/");
  const name = names.at(-1) ?? "";
  const folders = isFolder ? names : names.slice(0, -1);
  const byFolder = folders.map(kindOfToolFolder).find((kind) => kind !== undefined);
  if (byFolder) return byFolder;
  if (!isFolder) return kindOfFile(name);
  return asWhole ? kindOfIgnoredFolder(name) : undefined;
}

/** The folders that a pattern with a slash spells out before its first wildcard. */
function fixedStart(pattern: string): string[] {
  if (pattern.startsWith("!") || !pattern.replace(/\/+$/, "").includes("/")) return [];
  const start = pattern.replace(/^\.?\//, "").replace(/\/?[^/]*[*?[{(].*$|\/+$/s, "");
  return start === "" ? [] : [start];
}
