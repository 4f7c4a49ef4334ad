import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { compilePatterns } from "../../config/patterns.ts";
import type { Settings } from "../../config/settings.ts";
import { gitDirOf } from "../../git/primary.ts";
import { git, splitNul } from "../../git/run.ts";
import { trackedFiles } from "../../git/tracking.ts";
import { isHandoffName, layoutOf } from "../../handoffs/locations.ts";
import { isSessionPath } from "../../handoffs/store-paths.ts";
import { walkFiles } from "../../handoffs/walk.ts";
import { MAX_HANDOFF_BYTES } from "../../markdown/limits.ts";
import { groupBy } from "../../system/collections.ts";
import { counted } from "../../system/quote.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { kindOfIgnoredFolder, kindOfToolFolder } from "../../worktree/known-paths.ts";

/** A location that would take in files which look like handoffs. */
export interface UncoveredLocation {
  readonly location: string;
  readonly files: number;
}

const WORD = "hand[-_]?(?:off|over)";
const AGE = "old|past|previous|archived?|history|legacy|done";
const HANDOFF_FOLDER = new RegExp(
  `^(?:.*/)?[._]?(?:(?:(?:session|agent|ai|context)s?|${AGE})[-_])?(?:${WORD}s?|traspasos)(?:[-_](?:${AGE}|notes|logs?|\\d{4}))?(?=/)`,
  "i",
);
const TITLE = `(?:(?:session|agent|context)[-_])?${WORD}`;
/** A name with the word in its middle, as in `fix-handoff-parser.md`, is about handoffs. */
const NAME_SHAPES: readonly (readonly [name: RegExp, glob: string])[] = [
  [new RegExp(`^(${TITLE}\\.md)$`, "i"), "$1"],
  [new RegExp(`^(${TITLE}[-_]).+\\.md$`, "i"), "$1*.md"],
  [new RegExp(`^.+([-_]${WORD}\\.md)$`, "i"), "*$1"],
  [new RegExp(`^.+([-_]${WORD}[-_])\\d[\\d_T-]*\\.md$`, "i"), "*$1[0-9]*.md"],
];
/** A heading or label for the work that is left. A guide or a design has none. */
const LOOKS_AHEAD =
  /^(?:#+|\*\*).{0,40}?(?:\b(?:next|pending|remaining|resum|in progress|open (?:questions|items|issues)|to-?do|first task|pendiente|siguiente)|pr[oó]xim|下一步|待办|次の)/im;
/** Text about handoffs, or that makes them, is none. */
const TOOLING =
  /(?:^|\/)(?:skills?|commands?|prompts?|agents|plugins|rules|templates?|examples?|samples?|fixtures?|tests?|vendor)\/|template/i;
/** Folders that git does not track are searched only this deep. */
const UNTRACKED_DEPTH = 4;
const MOST_FILES_READ = 10;
const SHOWN_LOCATIONS = 5;

/** Where this checkout seems to keep handoffs that no location covers. A `!` location says that they are none. */
export function findUncovered(root: string, settings: Settings): UncoveredLocation[] {
  const layout = layoutOf(settings);
  const written = Object.values(settings.profiles).flatMap(({ locations }) => locations);
  const isDismissed = compilePatterns(
    written.flatMap((each) => (each.startsWith("!") ? `/${each.slice(1)}` : [])),
  );
  const mentionsHandoff = new RegExp(`${WORD}|traspasos`, "i");
  const candidates = [...trackedFiles(root, [":(icase)*.md"]), ...untrackedFiles(root)].filter(
    (path) =>
      mentionsHandoff.test(path) &&
      isHandoffName(posix.basename(path)) &&
      !isSessionPath(path) &&
      !layout.profileOf(path) &&
      !TOOLING.test(path) &&
      !isDismissed(path),
  );
  const likely = [...groupBy(candidates, locationFor)].flatMap(([location, paths]) =>
    location !== undefined && areHandoffs(root, location, paths) ? [{ location, files: paths.length }] : [],
  );
  return joinSiblings(likely).sort((a, b) => b.files - a.files);
}

export function describeUncovered(uncovered: readonly UncoveredLocation[]): string[] {
  const more = uncovered.length - SHOWN_LOCATIONS;
  return [
    ...uncovered
      .slice(0, SHOWN_LOCATIONS)
      .map(({ location, files }) => `No location covers ${counted(files, "likely handoff")} in ${location}`),
    ...(more > 0 ? [`${counted(more, "more place holds", "more places hold")} likely handoffs.`] : []),
  ];
}

/** The folder that is named for handoffs, or else the files beside this one whose names have its shape. */
function locationFor(path: string): string | undefined {
  const [folder] = HANDOFF_FOLDER.exec(path) ?? [];
  const name = posix.basename(path);
  const shape = NAME_SHAPES.find(([pattern]) => pattern.test(name));
  return folder ?? (shape && posix.join(posix.dirname(path), name.replace(...shape)));
}

/** A folder's name is enough. Of files that only their names single out, most must also read like handoffs. */
function areHandoffs(root: string, location: string, paths: readonly string[]): boolean {
  if (HANDOFF_FOLDER.test(`${location}/`)) return paths.length > 1;
  if (location.includes("*") && paths.length === 1) return false;
  const sample = paths.slice(-MOST_FILES_READ);
  return sample.filter((path) => looksAhead(join(root, path))).length > sample.length / 2;
}

function looksAhead(path: string): boolean {
  try {
    const stats = statSync(path);
    return (
      stats.isFile() &&
      stats.size <= MAX_HANDOFF_BYTES &&
      LOOKS_AHEAD.test(readTextIfPresent(path)?.text ?? "")
    );
  } catch {
    // A guess must not stop `init` or `doctor`.
    return false;
  }
}

/** `specs/a/handoffs`, `specs/b/handoffs` and more of their kind become one glob. */
function joinSiblings(locations: readonly UncoveredLocation[]): UncoveredLocation[] {
  const byShape = groupBy(locations, ({ location }) => location.replace(/(?<=.\/)[^/]+(?=\/[^/]+$)/, "*"));
  return [...byShape].flatMap(([location, alike]) =>
    alike.length > 2 ? [{ location, files: alike.reduce((sum, { files }) => sum + files, 0) }] : alike,
  );
}

function untrackedFiles(root: string): string[] {
  const enters = (folder: string): boolean => {
    const name = posix.basename(folder);
    return (
      folder.split("/").length <= UNTRACKED_DEPTH && !kindOfToolFolder(name) && !kindOfIgnoredFolder(name)
    );
  };
  const listed = splitNul(git(root, ["ls-files", "-z", "--others", "--directory"]));
  const starts = listed.map((path) => path.replace(/\/$/, "")).filter(enters);
  const isCheckout = (path: string): boolean => gitDirOf(join(root, path)) !== undefined;
  return walkFiles(root, { starts: starts.filter((path) => !isCheckout(path)), enters, onFailure: () => {} });
}
