import { basename, dirname, join, resolve } from "node:path";
import { DONE_ENDING, undoneName } from "../../rules/names.ts";
import { findRepository } from "../git/repository.ts";
import { commandLine } from "../report/command-line.ts";
import { haveSameBytes } from "../system/copy.ts";
import { Failure } from "../system/failure.ts";
import { expandHome, inRealFolder, realPath } from "../system/paths.ts";
import { statsOf } from "../system/stats.ts";
import { isHandoffName } from "./locations.ts";
import { storedHandoffs } from "./standing.ts";
import { handoffsIn, openStore, repositoryStore, type Store } from "./store.ts";

export interface Located {
  /** Absolute. */
  readonly path: string;
  /** The store that keeps its marks. */
  readonly store: Store;
}

/**
 * The handoff that a command line names: by its path, or by its bare name, which works from any worktree and
 * folder. A note that was consumed since is found under its new name.
 */
export async function locateHandoff(written: string, dir?: string): Promise<Located> {
  const here = findRepository(process.cwd());
  const given = dir !== undefined ? await openStore(dir) : here && (await repositoryStore(here));
  const found = findByPath(written, given) ?? findByName(written, given);
  // An index may be a link to the latest handoff.
  const path = isHandoffName(basename(found)) ? inRealFolder(found) : realPath(found);
  if (given?.dir !== undefined) return { path, store: given };
  const holder = findRepository(dirname(path));
  if (holder && holder.commonDir !== here?.commonDir) return { path, store: await repositoryStore(holder) };
  if (given && (holder || handoffsIn(given).some((each) => realPath(each.path) === realPath(path)))) {
    return { path, store: given };
  }
  // The single legacy note belongs to the folder of notes beside it.
  const notes = join(dirname(path), "handoffs");
  const isBeside = basename(path) === "context-handoff.md" && statsOf(notes)?.isDirectory();
  return { path, store: await openStore(isBeside ? notes : dirname(path)) };
}

/** A relative path may start here, or where the store is: `.session/` is only in the primary checkout. */
function findByPath(written: string, store: Store | undefined): string | undefined {
  const starts = [process.cwd(), ...(store ? [store.dir ?? store.repository.storeRoot] : [])];
  return starts
    .map((start) => resolve(start, expandHome(written)))
    .flatMap((path) => [path, path.replace(/\.md$/, DONE_ENDING)])
    .find((path) => statsOf(path)?.isFile());
}

function findByName(written: string, store: Store | undefined): string {
  const names = [written, `${written}.md`];
  // An open clash may be a later version of the file that kept the name.
  const clashes = (store ? storedHandoffs(store) : []).filter(
    ({ rescuedFrom, standing }) => rescuedFrom && standing === "open",
  );
  const matches = [...(store ? handoffsIn(store) : []), ...clashes].filter(({ path }) =>
    names.includes(undoneName(basename(path))),
  );
  const paths = matches.map(({ path }) => path);
  const [first] = paths;
  if (first === undefined) {
    const cause = statsOf(written) ? "it is not a file" : "no such file";
    throw new Failure(
      `cannot read ${written}: ${cause}. To see the handoffs, run: ${commandLine(store?.repository, "list")}`,
    );
  }
  if (paths.every((path) => haveSameBytes(path, first))) {
    return (matches.find(({ checkout }) => checkout === store?.repository?.root) ?? { path: first }).path;
  }
  throw new Failure(`${written} names several handoffs. Give the path of one: ${paths.join(", ")}`);
}

/** For the commands that act on a handoff as one, which must not take an index or a source file for it. */
export function requireHandoff(located: Located): Located {
  if (isHandoffName(basename(located.path))) return located;
  throw new Failure(
    `${located.path} is not a handoff, so nothing was done. To see the handoffs, run: ${commandLine(located.store.repository, "list")}`,
  );
}
