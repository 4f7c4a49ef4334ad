import { join, posix } from "node:path";
import { compilePatterns } from "../../config/patterns.ts";
import type { Settings } from "../../config/settings.ts";
import { gitDirOf } from "../../git/primary.ts";
import { git, splitNul } from "../../git/run.ts";
import { trackedFiles } from "../../git/tracking.ts";
import { isHandoffName, layoutOf } from "../../handoffs/locations.ts";
import { isSessionPath } from "../../handoffs/store-paths.ts";
import { walkFiles } from "../../handoffs/walk.ts";
import { groupBy } from "../../system/collections.ts";
import { kindOfIgnoredFolder, kindOfToolFolder } from "../../worktree/known-paths.ts";

/** A location that would take in files which look like handoffs. */
export interface UncoveredLocation {
  readonly location: string;
  readonly files: number;
}

const HANDOFF_WORD = /hand[-_]?(?:off|over)/i;
const HANDOFF_FOLDER =
  /^(?:.*\/)?[._]?(?:(?:session|agent|ai|context)s?[-_])?(?:hand[-_]?(?:off|over)s?|traspasos)(?=\/)/i;
/** Text about handoffs, or that makes them, is none. */
const TOOLING =
  /(?:^|\/)(?:skills?|commands?|prompts?|agents|plugins|rules|templates?|examples?|samples?|fixtures?|tests?|vendor)\/|template/i;
/** Folders that git does not track are searched only this deep. */
const UNTRACKED_DEPTH = 4;

/** Where this checkout seems to keep handoffs that no location covers. A `!` location says that they are none. */
export function findUncovered(root: string, settings: Settings): UncoveredLocation[] {
  const layout = layoutOf(settings);
  const written = Object.values(settings.profiles).flatMap(({ locations }) => locations);
  const isDismissed = compilePatterns(
    written.flatMap((each) => (each.startsWith("!") ? `/${each.slice(1)}` : [])),
  );
  const markdown = [...trackedFiles(root, [":(icase)*.md"]), ...untrackedFiles(root)].filter(
    (path) => isHandoffName(posix.basename(path)) && !isSessionPath(path) && !layout.profileOf(path),
  );
  const candidates = markdown.filter((path) => !TOOLING.test(path) && !isDismissed(path));
  const byLocation = groupBy(candidates, locationFor);
  const likely = [...byLocation].flatMap(([location, paths]) =>
    // One file of any other name is more likely a page about handoffs.
    location !== undefined && (paths.length > 1 || /(?:^|\/)HAND-?OFF\.md$/.test(location))
      ? [{ location, files: paths.length }]
      : [],
  );
  return joinSiblings(likely).sort((a, b) => b.files - a.files);
}

/** The folder that is named for handoffs, or else the files beside this one that are. */
function locationFor(path: string): string | undefined {
  const [folder] = HANDOFF_FOLDER.exec(path) ?? [];
  const name = posix.basename(path);
  const [word] = HANDOFF_WORD.exec(name) ?? [];
  if (folder !== undefined || word === undefined) return folder;
  return name === `${word}.md` ? path : posix.join(posix.dirname(path), `*${word}*.md`);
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
