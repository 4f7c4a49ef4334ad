import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { RuleId } from "../../rules/catalog.ts";
import type { Facts } from "../../rules/facts.ts";
import { parseContractName } from "../../rules/names.ts";
import { readCitations, readLinkedFiles } from "../../rules/outline/citations.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import type { PathMention } from "../../rules/outline/paths.ts";
import { readRelativePaths } from "../../rules/outline/relative-paths.ts";
import type { Profile } from "../../rules/profiles.ts";
import type { Repository } from "../git/repository.ts";
import { originIn } from "../handoffs/stated-origin.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { commandLine } from "../report/command-line.ts";
import { expandHome, pathWithin, toPosix } from "../system/paths.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Survey } from "./survey.ts";

/** A handoff that has been read, and the rules that will run on it. */
export interface Case {
  readonly workspace: Workspace;
  /** The checkout that holds it, and the profile of the location that it lies at. */
  readonly checkout: string | undefined;
  readonly profile: Profile | undefined;
  readonly path: string;
  readonly outline: Outline;
  readonly repository: Repository | undefined;
  readonly tracked: boolean | undefined;
  readonly rules: ReadonlySet<RuleId>;
}

/** Where its relative paths start. A named worktree that is gone gives way to no other. */
function ownWorktree({ outline, checkout }: Case, inquiry: Inquiry): string | undefined {
  return inquiry.worktreeAt(originIn(outline).worktree ?? "", checkout ?? "") ?? checkout;
}

function onThisSystem(path: string): string {
  return expandHome(sep === "/" ? path.replaceAll("\\", "/") : path);
}

function resolvedPaths(handoff: Case, inquiry: Inquiry): Map<string, string> {
  const paths = readRelativePaths(handoff.outline);
  const worktree = paths.length > 0 ? ownWorktree(handoff, inquiry) : undefined;
  return new Map(
    paths.flatMap(({ path, kind }): [string, string][] => {
      if (kind !== "home" && worktree === undefined) return [];
      const absolute = resolve(worktree ?? "", onThisSystem(path)) + (/[\\/]$/.test(path) ? sep : "");
      return inquiry.exists(absolute) ? [[path, absolute]] : [];
    }),
  );
}

/** False too for a path that cannot be judged here: another system's, or a relative one with no checkout. */
function isMissing(
  { path, kind }: PathMention,
  handoff: Case,
  worktree: string | undefined,
  inquiry: Inquiry,
): boolean {
  if (kind === "absolute" && (path.startsWith("\\\\") || path.startsWith("/") !== (sep === "/")))
    return false;
  const local = onThisSystem(path);
  if (isAbsolute(local)) return !inquiry.exists(local);
  const { checkout } = handoff;
  const starts = [worktree, checkout, dirname(handoff.path)].filter((start) => start !== undefined);
  if (starts.some((start) => inquiry.exists(join(start, local)))) return false;
  if (checkout === undefined || !inquiry.exists(join(checkout, ".git")))
    return worktree !== undefined && kind !== "name";
  // Writers often give a path from a package's folder, or only the file's name.
  const ending = `/${path.replaceAll("\\", "/").replace(/^(?:\.+\/)+/, "")}`;
  if (ending.endsWith("/")) return false;
  const namesakes = inquiry.trackedNamed(checkout, basename(ending));
  return namesakes !== undefined && !namesakes.some((file) => `/${file}`.endsWith(ending.normalize()));
}

function missingCitations(handoff: Case, inquiry: Inquiry): Set<string> {
  const { outline, rules } = handoff;
  if (rules.has("memory-index")) {
    const links = readLinkedFiles(outline).map(({ path }) => path);
    return new Set(
      links.filter((link) => !inquiry.exists(resolve(dirname(handoff.path), onThisSystem(link)))),
    );
  }
  if (!rules.has("cited-exists")) return new Set();
  const { paths, commits } = readCitations(outline);
  const worktree = ownWorktree(handoff, inquiry);
  const distinct = new Map(paths.map((mention) => [mention.path, mention]));
  return new Set([
    ...[...distinct.values()]
      .filter((path) => isMissing(path, handoff, worktree, inquiry))
      .map(({ path }) => path),
    ...commits.map(({ value }) => value).filter((id) => !inquiry.hasCommit(id)),
  ]);
}

/** A slip of the pen leaves the folder right. These come from another machine or project, or from a folder that is gone. */
function foreignPaths(missing: Set<string>, handoff: Case, inquiry: Inquiry): Set<string> {
  const { checkout } = handoff;
  return new Set(
    [...missing].filter((path) => {
      const local = onThisSystem(path);
      const [top = "", ...rest] = local.split(/[\\/]/);
      if (!isAbsolute(local))
        return rest.length > 0 && checkout !== undefined && !inquiry.exists(join(checkout, top));
      return !inquiry.exists(dirname(local)) && !inquiry.isInCheckout(local);
    }),
  );
}

function isTracked({ path, outline, checkout, tracked }: Case, inquiry: Inquiry): boolean | undefined {
  const namesAHome = /[\\/](?:home|Users)[\\/]/.test(outline.source) || outline.source.includes(homedir());
  if (tracked !== undefined || !namesAHome) return tracked;
  if (checkout === undefined) return undefined;
  return inquiry
    .trackedNamed(checkout, basename(path))
    ?.includes((pathWithin(checkout, path) ?? "").normalize());
}

function rescueCommand({ path, checkout, repository }: Case, inquiry: Inquiry): string | undefined {
  if (!repository || checkout === undefined || !inquiry.isStranded(path, checkout)) return undefined;
  return commandLine(
    repository,
    "worktree",
    "audit",
    "--rescue",
    ...(checkout === repository.root ? [] : [checkout]),
  );
}

/** A lineage lives in the primary's store, wherever this one of its files lies. */
function siblings({ path, checkout, repository, profile }: Case, inquiry: Inquiry): string[] | undefined {
  // A file that was rescued under a taken name lies apart from its lineage.
  if (profile !== "contract" || toPosix(path).includes("/.session/rescued/")) return undefined;
  const folder = dirname(path);
  const base = parseContractName(basename(path))?.base ?? "";
  const names = inquiry.lineageIn(folder, base);
  if (!repository || checkout === undefined || checkout === repository.storeRoot) return names;
  return [
    ...names,
    ...inquiry.lineageIn(join(repository.storeRoot, pathWithin(checkout, folder) ?? ""), base),
  ];
}

/** Whether its facts will take a call to git, which is then worth sharing with the handoffs after it. */
export function awaitsGit({ repository, rules, outline }: Case, survey: Survey): boolean {
  if (!repository || !rules.has("cited-exists")) return false;
  return survey.expectCommits(
    repository,
    readCitations(outline).commits.map(({ value }) => value),
  );
}

/** The facts that this handoff's rules read, and no others. */
export function gatherFacts(handoff: Case, inquiry: Inquiry): Facts {
  const { rules } = handoff;
  const missing = missingCitations(handoff, inquiry);
  return {
    now: Date.now(),
    inStore: handoff.profile === "contract",
    missing,
    foreign: foreignPaths(missing, handoff, inquiry),
    resolved: rules.has("absolute-paths") ? resolvedPaths(handoff, inquiry) : undefined,
    tracked: rules.has("no-home-paths") ? isTracked(handoff, inquiry) : undefined,
    home: homedir(),
    tops: handoff.workspace.checkouts.toSorted((a, b) => b.length - a.length),
    siblings: rules.has("lineage") ? siblings(handoff, inquiry) : undefined,
    rescueCommand: rules.has("location") ? rescueCommand(handoff, inquiry) : undefined,
  };
}
