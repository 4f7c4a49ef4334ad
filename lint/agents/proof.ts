import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseContractName, parseTimedName } from "../../rules/names.ts";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import { DEFAULT_SETTINGS } from "../config/settings.ts";
import { classify } from "../handoffs/classify.ts";
import { findFiles } from "../handoffs/find.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { consumedPath } from "../handoffs/store-paths.ts";
import { outsideGit, type RepositoryWorkspace } from "../handoffs/workspace.ts";
import { isDraft } from "../lifecycle/draft.ts";
import { commandLine } from "../report/command-line.ts";
import { expandHome, realPath } from "../system/paths.ts";
import { isFile } from "../system/stats.ts";
import type { SaveClaim } from "./claims.ts";
import { workspaceOfFile } from "./workspaces.ts";

/** An agent that says "the handoff is saved" may mean one from a turn or two ago. */
const RECENT_MS = 30 * 60_000;
const MOST_FILES = 5;

interface ClaimContext {
  readonly cwd: string;
  readonly workspace: RepositoryWorkspace | undefined;
  /** When the turn began, if that is known. */
  readonly since: number | undefined;
}

/** Where the disk disagrees with these claims, as lines for the agent. */
export async function faultsIn(claims: readonly SaveClaim[], context: ClaimContext): Promise<string[]> {
  const { repository, settings = DEFAULT_SETTINGS } = context.workspace ?? {};
  const team = Object.keys(settings.profiles).find(
    (name) => settings.profiles[name]?.ownTemplate !== undefined,
  );
  const naming = team === undefined ? ["--session", "NAME"] : ["--profile", team, "--topic", "SLUG"];
  const write = commandLine(repository, "write", "FILE", ...naming);
  const named = claims.flatMap((claim) => handoffsNamedBy(claim, context));
  if (named.length === 0 && context.workspace && claims.some(({ namesHandoff }) => namesHandoff)) {
    const recent = await latestWritten(context.workspace, context.since);
    if (recent === undefined)
      return [`you said that a handoff was saved, but none was written just now. To save one: ${write}`];
    named.push(recent);
  }
  const files = new Map(named.map((written) => [written, locate(written, context)]));
  const faults: string[] = [];
  for (const [written, path] of [...files].filter(([, path]) => path === undefined || isDraft(path))) {
    const fault = path === undefined ? "there is no such file" : "that is only a draft";
    const shown = maskSecrets(written, { patterns: settings.secrets.patterns });
    faults.push(`${shown} was reported as saved, but ${fault}. To save a handoff: ${write}`);
  }
  const present = new Set([...files.values()].flatMap((path) => (path && !isDraft(path) ? path : [])));
  for (const path of [...present].slice(0, MOST_FILES)) {
    faults.push(...(await (await import("./review.ts")).review(path, await workspaceOfFile(path, []))));
  }
  return faults;
}

function handoffsNamedBy({ namesHandoff, target, paths }: SaveClaim, context: ClaimContext): string[] {
  const surroundings = context.workspace ?? outsideGit(context.cwd, DEFAULT_SETTINGS);
  const isHandoff = (written: string): boolean => {
    const name = basename(written);
    if (name === "MEMORY.md") return false;
    if (namesHandoff && (written === target || /hand-?off/i.test(name) || parseTimedName(name))) return true;
    return (
      parseContractName(name) !== undefined ||
      placesOf(written, context).some((path) => classify(surroundings, path))
    );
  };
  // In "saved it to A and deleted B", the words are not about B.
  return (target !== undefined ? [target] : namesHandoff ? paths : []).filter(isHandoff);
}

function placesOf(written: string, { cwd, workspace }: ClaimContext): string[] {
  const starts = workspace ? [cwd, workspace.repository.root, workspace.repository.storeRoot] : [cwd];
  return starts.map((start) => resolve(start, expandHome(written)));
}

/** A successor may have consumed the file already, and an agent may give its name alone. */
function locate(written: string, context: ClaimContext): string | undefined {
  const { workspace } = context;
  const stored = workspace && basename(written) === written ? findFiles(workspace) : [];
  const found = [
    ...placesOf(written, context).flatMap((path) => [path, consumedPath(path)]),
    ...stored
      .map(({ path }) => path)
      .filter((path) => [written, consumedPath(written)].includes(basename(path))),
  ].find(isFile);
  return found && realPath(found);
}

/** The newest of the recent handoffs, leaving out those that agents in other worktrees wrote. */
async function latestWritten(
  workspace: RepositoryWorkspace,
  since = Date.now(),
): Promise<string | undefined> {
  const inventory = new Inventory(workspace);
  const recent = inventory.handoffs
    .map((handoff) => ({ handoff, time: statSync(handoff.path).mtimeMs }))
    .filter(({ time }) => time >= Math.min(since, Date.now() - RECENT_MS))
    .sort((a, b) => b.time - a.time);
  for (const { handoff } of recent) {
    // One with no stamp may have been put in the store by hand, from any worktree.
    const isInStore =
      handoff.checkout === workspace.repository.storeRoot &&
      (await inventory.ownerOf(handoff)).kind === "unnamed";
    if (isInStore || (await inventory.isMeantFor(handoff, workspace.repository))) return handoff.path;
  }
  return undefined;
}
