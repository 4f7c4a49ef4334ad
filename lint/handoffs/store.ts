import { accessSync, constants, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parseContractName, parseTimedName } from "../../rules/names.ts";
import type { Profile } from "../../rules/profiles.ts";
import { loadSettings } from "../config/load.ts";
import type { Settings } from "../config/settings.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { Failure } from "../system/failure.ts";
import { withLock } from "../system/lock.ts";
import { expandHome, realPath } from "../system/paths.ts";
import { isFolder } from "../system/stats.ts";
import { type FoundHandoff, findAllHandoffs, findHandoffs, handoffsUnder } from "./find.ts";

interface StoreBase {
  readonly settings: Settings;
  /** Holds the marks and locks: the repository's state folder, or else a hidden one in `dir`. */
  readonly stateDir: string;
}

/** The handoffs that a command acts on: those of a repository, or those of the folder given to `--dir`. */
export type Store = StoreBase &
  (
    | { readonly dir: undefined; readonly repository: Repository }
    | { readonly dir: string; readonly repository: Repository | undefined }
  );

/** The state folder of a store that lies in no repository. */
const FOLDER_STATE = ".handoff-guard";

export async function openStore(dir?: string): Promise<Store> {
  if (dir !== undefined) return folderStore(dir);
  const repository = findRepository(process.cwd());
  if (repository) return repositoryStore(repository);
  throw new Failure(
    `${process.cwd()} is not in a git repository. Run this command inside one, or name a folder with --dir.`,
  );
}

export async function repositoryStore(repository: Repository): Promise<Store> {
  const settings = await loadSettings(repository);
  return { dir: undefined, repository, settings, stateDir: repository.stateDir };
}

async function folderStore(written: string): Promise<Store> {
  const dir = realPath(expandHome(written));
  if (!isFolder(dir)) {
    throw new Failure(`${dir} is not a folder. Give --dir the folder that holds the handoffs.`);
  }
  const repository = findRepository(dir);
  const settings = await loadSettings(repository, dir);
  return { dir, repository, settings, stateDir: repository?.stateDir ?? join(dir, FOLDER_STATE) };
}

export function handoffsIn(store: Store): FoundHandoff[] {
  if (store.dir === undefined) return findAllHandoffs(store.repository, store.settings);
  const notes = [join(dirname(store.dir), "context-handoff.md")];
  const locations = { contract: [], evidence: [], notes, memory: [] };
  return [
    ...handoffsUnder(store.dir).map((path) => ({ path, profile: profileByName(path), checkout: undefined })),
    ...findHandoffs([store.dir], { ...store.settings, locations }),
  ];
}

function profileByName(path: string): Profile {
  const name = basename(path);
  if (name === "MEMORY.md") return "memory";
  return parseTimedName(name)?.profile ?? (parseContractName(name) ? "contract" : "notes");
}

/**
 * Runs `work` while no other process names, consumes or indexes a handoff of this store. Some agents' sandboxes
 * keep the git directory read-only. There it runs unlocked: files are still created exclusively, and a handoff
 * that is saved matters more than one that is numbered in turn.
 */
export async function withStoreLock<T>(store: Store, work: () => T | Promise<T>): Promise<T> {
  const folder = join(store.stateDir, "locks", "store");
  return isWritable(folder) ? withLock(folder, work) : work();
}

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
