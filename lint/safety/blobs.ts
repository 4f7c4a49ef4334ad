import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { ensureStateDir, stateFileMode } from "../git/state.ts";
import { digestOfFile } from "../system/copy.ts";
import { Failure, isAbsent } from "../system/failure.ts";
import { replaceFile } from "../system/write.ts";

export const DIGEST = /^[0-9a-f]{64}$/;

const ID_LENGTH = 12;

/** What a user calls one stored version by. */
export function idOf({ digest }: { readonly digest: string }): string {
  return digest.slice(0, ID_LENGTH);
}

export function blobFolder({ stateDir }: Repository): string {
  return join(stateDir, "safety", "blobs");
}

export function blobPath(repository: Repository, digest: string): string {
  return join(blobFolder(repository), digest);
}

/** The names in the folder of blobs: the digests, and any temporary file. */
export function storedDigests(repository: Repository): Set<string> {
  try {
    return new Set(readdirSync(blobFolder(repository)));
  } catch (error) {
    if (isAbsent(error)) return new Set();
    throw error;
  }
}

export function isIntact(repository: Repository, digest: string): boolean {
  const path = blobPath(repository, digest);
  return existsSync(path) && digestOfFile(path) === digest;
}

/** Stores the file that `digest` was taken from. It replaces a damaged blob of that name. */
export function storeBlob(repository: Repository, source: string, digest: string, flush: boolean): void {
  if (isIntact(repository, digest)) return;
  ensureStateDir(repository, "safety", "blobs");
  const path = blobPath(repository, digest);
  const copy = (descriptor: number): void => {
    if (digestOfFile(source, (piece) => writeFileSync(descriptor, piece)) !== digest) {
      throw new Failure(`${source} changed while it was being copied`);
    }
  };
  replaceFile(path, copy, { mode: stateFileMode(repository), disposable: !flush });
}

export function deleteBlob(repository: Repository, digest: string): void {
  rmSync(blobPath(repository, digest), { force: true });
}
