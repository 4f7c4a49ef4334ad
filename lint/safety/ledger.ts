import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { readState, writeState } from "../git/state.ts";
import { linkedWorktrees } from "../git/worktrees.ts";
import { type Fields, parseJson } from "../system/json.ts";
import { listFolder, readIfPresent } from "../system/read.ts";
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
export interface LedgerEntry {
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
  readonly entries: readonly LedgerEntry[];
  /** The files that it was read from. */
  readonly pages: readonly string[];
  /** Part of one of them could not be read. */
  readonly isDamaged?: boolean;
}

/** The store's root, and each worktree that is where git has it on record. */
export function liveCheckouts(repository: Repository): Checkout[] {
  const worktrees = linkedWorktrees(repository).flatMap(({ id, path, gitDir }) => {
    if (!isFolder(path)) return [];
    // Git writes this file once, when it adds the worktree.
    const added = statSync(join(gitDir, "commondir"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return [{ key: keyOf(`${id} ${Math.round(added)}`), name: id, root: path }];
  });
  return [{ key: PRIMARY, name: PRIMARY, root: repository.storeRoot }, ...worktrees];
}

/** FNV-1a in 16 hex digits. Stored ledgers are named by it, so another hash would make every worktree look removed. */
function keyOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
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
  const entries = new Map<string, LedgerEntry>();
  let place = { name: key, root: "" };
  let isDamaged = false;
  for (const page of pages) {
    const path = join(ledgerFolder(repository), page);
    const state = readState(path) ?? salvage(path);
    // Another writer has folded this page into a new one.
    if (state === undefined) return readLedger(repository, key, listPages(repository).get(key) ?? []);
    const { name, root, entries: written } = state;
    const sound: LedgerEntry[] = Array.isArray(written) ? written.filter(isEntry) : [];
    const hasPlace = isName(name) && typeof root === "string";
    if (hasPlace) place = { name, root };
    isDamaged ||= !hasPlace || !Array.isArray(written) || sound.length < written.length;
    for (const entry of sound) {
      if (entry.since >= (entries.get(versionKey(entry))?.since ?? 0)) entries.set(versionKey(entry), entry);
    }
  }
  return { key, ...place, entries: [...entries.values()], pages, isDamaged };
}

/** What can still be read of a page that is no JSON. Undefined if it is gone. */
function salvage(path: string): Fields | undefined {
  const text = readIfPresent(path)?.toString("utf8");
  return text === undefined
    ? undefined
    : { entries: (text.match(/\{"path":.*?"since":[\d.]+\}/g) ?? []).map(parseJson) };
}

/** Adds a page, then deletes only the pages that were read: writers need no lock, and lose no entry. */
export function writeLedger(repository: Repository, { key, name, root, entries, pages }: Ledger): void {
  const page = `${key}-${Date.now().toString(36)}${Math.random().toString(36).slice(2)}.json`;
  if (entries.length > 0) writeState(repository, join("safety", "ledgers", page), { name, root, entries });
  for (const old of pages) rmSync(join(ledgerFolder(repository), old), { force: true });
}

export function versionKey({ digest, path }: Pick<LedgerEntry, "digest" | "path">): string {
  return digest + path;
}

const LEAVES_CHECKOUT = /(?:^|\/)\.{0,2}(?:\/|$)/;

function isName(name: unknown): name is string {
  return typeof name === "string" && !name.includes("/") && !LEAVES_CHECKOUT.test(name);
}

function isEntry(
  value: Partial<Record<keyof LedgerEntry, unknown>> | null | undefined,
): value is LedgerEntry {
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
