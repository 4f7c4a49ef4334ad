import { compilePatterns } from "../config/patterns.ts";
import type { Settings } from "../config/settings.ts";
import { layoutOf } from "../handoffs/locations.ts";
import {
  isAtOrUnder,
  PENDING_FOLDER,
  RECEIPTS_FOLDER,
  SCRATCH_FOLDER,
  SESSION_FOLDER,
  STATE_FOLDER,
} from "../handoffs/store-paths.ts";
import {
  type Expendable,
  isAgentLocal,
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
  /** Whether the user has said that this folder may be lost. */
  mayBeLost(folder: string): boolean;
  /** Whether state may lie under a folder, whatever its own kind. */
  leadsToState(folder: string): boolean;
}

/** A handoff is always state. After that the user's patterns decide, and the built-in names come last. */
export function openClassifier(settings: Settings): Classifier {
  const layout = layoutOf(settings);
  const { state, cache, disposable } = settings.worktree;
  const isState = compilePatterns(state);
  const isCache = compilePatterns(cache);
  const isDisposable = compilePatterns(disposable);
  const stateRoots = [SESSION_FOLDER, SCRATCH_FOLDER, ...layout.starts, ...state.flatMap(fixedStart)];
  const isHandoff = (path: string): boolean => layout.profileOf(path) !== undefined;

  return {
    stateRoots,
    isHandoff,
    mayBeLost: (folder) => isDisposable(folder, true),
    leadsToState: (folder) =>
      layout.leadsToHandoffs(folder) || stateRoots.some((start) => isAtOrUnder(folder, start)),
    kindOf(path, isFolder, asWhole) {
      if ((!isFolder && isHandoff(path)) || isState(path, isFolder)) return "state";
      if (isCache(path, isFolder)) return "cache";
      if (isDisposable(path, isFolder)) return "disposable";
      if (isAtOrUnder(RECEIPTS_FOLDER, path) || isAtOrUnder(PENDING_FOLDER, path)) return "disposable";
      if (STATE_FOLDER.test(path) || layout.isInLocation(path))
        return INSTALLED.test(path) ? "cache" : "state";
      return builtInKind(path, isFolder, asWhole);
    },
  };
}

function builtInKind(path: string, isFolder: boolean, asWhole: boolean): Expendable | undefined {
  if (isCachePath(path)) return "cache";
  if (isAgentLocal(path)) return "disposable";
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
