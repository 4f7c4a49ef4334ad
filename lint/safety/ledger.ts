import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { readState, writeState } from "../git/state.ts";
import { linkedWorktrees } from "../git/worktrees.ts";
import { Failure } from "../system/failure.ts";
import { shortHash } from "../system/hash.ts";
import { listFolder } from "../system/read.ts";
import { isFolder } from "../system/stats.ts";
import { DIGEST } from "./blobs.ts";

export const PRIMARY = "primary";

/**
 * What became of a version when its checkout was last looked at.
 * - `current`: the file held it.
 * - `replaced`: the file had been edited or renamed.
 * - `vanished`: the file was gone.
 * - `deleted`: the file, which is no handoff, was gone from a folder that stayed, so someone meant it.
 */
const FATES = ["current", "replaced", "vanished", "deleted"] as const;
export type Fate = (typeof FATES)[number];

/** One version of one file. Times are milliseconds since 1970. */
export interface Entry {
  /** From the top of the checkout, with forward slashes. */
  readonly path: string;
  readonly digest: string;
  readonly handoff: boolean;
  readonly size: number;
  readonly mode: number;
  readonly mtime: number;
  /** When its folder was made, or 0 where the file system does not say. */
  readonly folderBorn: number;
  readonly fate: Fate;
  readonly since: number;
}

export interface Checkout {
  /** Survives a move, and differs for a later worktree that git gives the same id. */
  readonly key: string;
  /** Git's id of the worktree, or `primary`. */
  readonly name: string;
  readonly root: string;
}

/** Every version seen in one checkout. */
export interface Ledger extends Checkout {
  readonly entries: readonly Entry[];
  /** The files that it was read from. */
  readonly pages: readonly string[];
}

/** The store's root, and each worktree that is where git has it on record. */
export function liveCheckouts(repository: Repository): Checkout[] {
  const worktrees = linkedWorktrees(repository).flatMap(({ id, path, gitDir }) => {
    if (!isFolder(path)) return [];
    // Git writes this file once, when it adds the worktree.
    const added = statSync(join(gitDir, "commondir"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return [{ key: shortHash(`${id} ${Math.round(added)}`), name: id, root: path }];
  });
  return [{ key: PRIMARY, name: PRIMARY, root: repository.storeRoot }, ...worktrees];
}

export function ledgerFolder({ stateDir }: Repository): string {
  return join(stateDir, "safety", "ledgers");
}

/** The file names of each ledger's pages, by the key of its checkout. */
export function listPages(repository: Repository): Map<string, string[]> {
  const pages = new Map<string, string[]>();
  for (const { name } of listFolder(ledgerFolder(repository))) {
    const key = /^(\w+)-\w+\.json$/.exec(name)?.[1];
    if (key !== undefined) pages.set(key, [...(pages.get(key) ?? []), name]);
  }
  return pages;
}

export function readLedgers(repository: Repository): Ledger[] {
  return [...listPages(repository)].map(([key, pages]) => readLedger(repository, key, pages));
}

/** Joins a ledger's pages. There is more than one only after two writers met, or one was killed. */
export function readLedger(repository: Repository, key: string, pages: readonly string[]): Ledger {
  const entries = new Map<string, Entry>();
  let place = { name: key, root: "" };
  for (const page of pages) {
    const path = join(ledgerFolder(repository), page);
    const state = readState(path);
    // Another writer has folded this page into a new one.
    if (state === undefined) return readLedger(repository, key, listPages(repository).get(key) ?? []);
    const { name, root, entries: written } = state;
    if (!isName(name) || typeof root !== "string" || !Array.isArray(written) || !written.every(isEntry)) {
      throw new Failure(`${path} is damaged. Move it aside and run the command again.`);
    }
    place = { name, root };
    for (const entry of written) {
      if (entry.since >= (entries.get(versionKey(entry))?.since ?? 0)) entries.set(versionKey(entry), entry);
    }
  }
  return { key, ...place, entries: [...entries.values()], pages };
}

/** Adds a page, then deletes only the pages that were read: writers need no lock, and lose no entry. */
export function writeLedger(repository: Repository, { key, name, root, entries, pages }: Ledger): void {
  const page = `${key}-${Date.now().toString(36)}${Math.random().toString(36).slice(2)}.json`;
  if (entries.length > 0) writeState(repository, join("safety", "ledgers", page), { name, root, entries });
  for (const old of pages) rmSync(join(ledgerFolder(repository), old), { force: true });
}

export function versionKey({ digest, path }: Pick<Entry, "digest" | "path">): string {
  return digest + path;
}

const LEAVES_CHECKOUT = /(?:^|\/)\.{0,2}(?:\/|$)/;

function isName(name: unknown): name is string {
  return typeof name === "string" && !name.includes("/") && !LEAVES_CHECKOUT.test(name);
}

function isEntry(value: Partial<Record<keyof Entry, unknown>> | null): value is Entry {
  return (
    typeof value?.path === "string" &&
    !LEAVES_CHECKOUT.test(value.path) &&
    typeof value.digest === "string" &&
    DIGEST.test(value.digest) &&
    typeof value.handoff === "boolean" &&
    typeof value.size === "number" &&
    typeof value.mode === "number" &&
    typeof value.mtime === "number" &&
    typeof value.folderBorn === "number" &&
    typeof value.since === "number" &&
    FATES.some((fate) => fate === value.fate)
  );
}
