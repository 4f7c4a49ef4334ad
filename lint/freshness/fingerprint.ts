import { createHash, type Hash } from "node:crypto";
import { closeSync, openSync, readlinkSync, readSync } from "node:fs";
import { join } from "node:path";
import { readHeadState } from "../git/differences.ts";
import { isCheckout } from "../git/primary.ts";
import { errorCode, isAbsent } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { statsOf } from "../system/stats.ts";

const PIECE_BYTES = 1 << 20;

/** A stretch of a file: where it starts, and its length. */
type Stretch = readonly [start: number, length: number];

/**
 * The SHA-256 of a file's content, or null if nothing is there. What has no content to read is described
 * instead: a submodule by its own state, a dangling link by its target, a forbidden file by its size and time.
 */
export function fingerprint(path: string): string | null {
  const stats = statsOf(path);
  if (stats === undefined) return null;
  if (stats.isSymbolicLink()) return sha256(`link to ${readlinkSync(path)}`);
  if (stats.isDirectory()) return isCheckout(path) ? checkoutFingerprint(path) : null;
  if (!stats.isFile()) return sha256("special file");
  try {
    return hashStretches(createHash("sha256"), path, [[0, stats.size]]);
  } catch (error) {
    if (isAbsent(error)) return null;
    if (!["EACCES", "EPERM", "EBUSY"].includes(errorCode(error) ?? "")) throw error;
    return sha256(`unreadable ${stats.size} ${stats.mtimeMs}`);
  }
}

/** One hash for many files, whatever their order. */
export function jointFingerprint(root: string, paths: readonly string[]): string {
  return sha256(JSON.stringify(paths.toSorted().map((path) => [path, fingerprint(join(root, path))])));
}

/** Reads piece by piece, since a dirty file can be a data set. */
export function hashStretches(hash: Hash, path: string, stretches: readonly Stretch[]): string {
  const descriptor = openSync(path, "r");
  try {
    for (const [start, length] of stretches) {
      const piece = Buffer.allocUnsafe(Math.min(length, PIECE_BYTES));
      for (let done = 0; done < length; ) {
        const count = readSync(descriptor, piece, 0, Math.min(piece.length, length - done), start + done);
        if (count === 0) break;
        hash.update(piece.subarray(0, count));
        done += count;
      }
    }
    return hash.digest("hex");
  } finally {
    closeSync(descriptor);
  }
}

function checkoutFingerprint(root: string): string {
  const { commit, dirty } = readHeadState(root);
  return sha256(`${commit} ${jointFingerprint(root, [...dirty.keys()])}`);
}
