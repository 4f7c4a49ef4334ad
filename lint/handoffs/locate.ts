import { basename, dirname, join, resolve } from "node:path";
import { DONE_ENDING, undoneName } from "../../rules/names.ts";
import { findRepository } from "../git/repository.ts";
import { commandLine } from "../report/command-line.ts";
import { filterInTurn } from "../system/collections.ts";
import { Failure } from "../system/failure.ts";
import { expandHome, inRealFolder, realPath } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import { classify, profileByName } from "./classify.ts";
import { findFiles } from "./find.ts";
import type { Handoff } from "./handoff.ts";
import { Inventory } from "./inventory.ts";
import { isHandoffName } from "./locations.ts";
import { loadWorkspace, openWorkspace, reachableRepository, type Workspace } from "./workspace.ts";

export interface Located {
  /** Absolute. After a rescue, this is the primary's copy. */
  readonly path: string;
  readonly handoff: Handoff;
  /** Of the workspace that keeps its marks. It holds the handoff even where that lies at no location. */
  readonly inventory: Inventory;
  readonly workspace: Workspace;
}

/**
 * The handoff that a command line names: by its path, or from any worktree and folder by its bare name, its lineage or
 * its topic. A note that was consumed since is found under its new name.
 */
export async function locateHandoff(written: string, dir?: string): Promise<Located> {
  const here = findRepository(process.cwd());
  const given = dir !== undefined ? await openWorkspace(dir) : here && (await loadWorkspace(here));
  const found = findByPath(written, given);
  if (found === undefined) {
    if (given === undefined) throw notFound(written, given);
    const inventory = new Inventory(given);
    return located(inventory, await findByName(written, inventory));
  }
  // An index may be a link to the latest handoff.
  const path = isHandoffName(basename(found)) ? inRealFolder(found) : realPath(found);
  const workspace = await workspaceHolding(path, given);
  const file = classify(workspace, path) ?? { path, profile: profileByName(path), checkout: undefined };
  const others = findFiles(workspace).filter((each) => each.path !== path);
  const profile = file.profile === "memory" ? "notes" : file.profile;
  const inventory = new Inventory(workspace, { files: [{ ...file, profile }, ...others] });
  const handoff = inventory.at(path);
  // A consumer has renamed it this very moment.
  if (handoff === undefined) return locateHandoff(written, dir);
  // The copy that was named stands, unless it would go with its worktree.
  const named = { ...handoff, path, checkout: file.checkout };
  return { path: inventory.lastingCopy(named).path, handoff, inventory, workspace };
}

export function located(inventory: Inventory, handoff: Handoff): Located {
  return { path: inventory.lastingCopy(handoff).path, handoff, inventory, workspace: inventory.workspace };
}

/** For the commands that act on a handoff as one, which must not take an index or a source file for it. */
export function requireHandoff(found: Located): Located {
  if (isHandoffName(basename(found.path))) return found;
  throw new Failure(
    `${found.path} is not a handoff, so nothing was done. To see the handoffs, run: ${commandLine(found.workspace.repository, "list")}`,
  );
}

/** A relative path may start here, or where the store is: `.session/` is only in the primary checkout. */
function findByPath(written: string, workspace: Workspace | undefined): string | undefined {
  return [process.cwd(), workspace?.dir ?? workspace?.repository?.storeRoot ?? []]
    .flat()
    .map((start) => resolve(start, expandHome(written)))
    .flatMap((path) => [path, path.replace(/\.md$/, DONE_ENDING)])
    .find((path) => statsOf(path)?.isFile());
}

async function workspaceHolding(path: string, given: Workspace | undefined): Promise<Workspace> {
  if (given?.dir !== undefined) return given;
  const holder = reachableRepository(dirname(path));
  if (holder && holder.commonDir !== given?.repository?.commonDir) return loadWorkspace(holder);
  if (given && (holder || findFiles(given).some((each) => realPath(each.path) === realPath(path))))
    return given;
  // The single legacy note belongs to the folder of notes beside it.
  const notes = join(dirname(path), "handoffs");
  const isBeside = basename(path) === "context-handoff.md" && statsOf(notes)?.isDirectory();
  return openWorkspace(isBeside ? notes : dirname(path));
}

async function findByName(written: string, inventory: Inventory): Promise<Handoff> {
  const named = inventory.handoffs.filter(({ name }) =>
    [written, `${written}.md`].includes(undoneName(name)),
  );
  // A clash that is still open may be a later version of the file that kept the name.
  const byName = await narrowed(named, async (each) => !each.rescuedFrom || (await isOpen(each, inventory)));
  const matches = byName.length > 0 ? byName : await latestOfGroup(written, inventory);
  const [first] = matches;
  if (first === undefined) throw notFound(written, inventory.workspace);
  if (matches.every(({ digest }) => digest === first.digest)) return first;
  const paths = matches.map((each) => inventory.lastingCopy(each).path);
  throw new Failure(`${written} names several handoffs. Give the path of one: ${paths.join(", ")}`);
}

/** The ends of a lineage or topic. Where it has several, those that wait and are meant for this worktree count. */
async function latestOfGroup(written: string, inventory: Inventory): Promise<Handoff[]> {
  const key = (group: string): string => group.normalize().toLowerCase();
  const group = inventory.handoffs.filter((handoff) => key(handoff.group) === key(written));
  const session = findRepository(process.cwd());
  const ends = await narrowed(group, async (each) => (await inventory.successorOf(each)) === undefined);
  const own = await narrowed(ends, async (each) => !session || inventory.isMeantFor(each, session));
  const open = await narrowed(own, (each) => isOpen(each, inventory));
  if (open[0] && (await isOpen(open[0], inventory))) return open;
  const times = await Promise.all(open.map((each) => inventory.writtenAt(each)));
  return open.filter((_, at) => at === times.lastIndexOf(Math.max(...times)));
}

async function isOpen(handoff: Handoff, inventory: Inventory): Promise<boolean> {
  return (await inventory.standingOf(handoff)) === "open";
}

/** Those that pass a test, or all of them if none does. */
async function narrowed(
  handoffs: Handoff[],
  passes: (handoff: Handoff) => Promise<boolean>,
): Promise<Handoff[]> {
  const passed = await filterInTurn(handoffs, passes);
  return passed.length > 0 ? passed : handoffs;
}

function notFound(written: string, workspace: Workspace | undefined): Failure {
  const cause = statsOf(written) ? "it is not a file" : "no such file, lineage or topic";
  const repository = workspace?.repository;
  const lost = repository ? `If it was deleted, ${commandLine(repository, "restore")} may have a copy. ` : "";
  return new Failure(
    `cannot read ${written}: ${cause}. ${lost}To see the handoffs, run: ${commandLine(repository, "list")}`,
  );
}
