import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { causeOf, Failure } from "./failure.ts";
import { isRunning } from "./lock.ts";
import { listFolder } from "./read.ts";
import { TEMPORARY_NAME } from "./write.ts";

const PIECE_BYTES = 1 << 18;
/** What was a file a moment ago may be a symlink or a pipe by now. Windows has neither flag. */
const PLAIN_READ = fs.constants.O_RDONLY | (fs.constants.O_NOFOLLOW ?? 0) | (fs.constants.O_NONBLOCK ?? 0);

let buffers: readonly [Buffer, Buffer] | undefined;

/** Passes a file of any size to `take`, piece by piece. Fails if the file changes meanwhile. */
export function readPieces(path: string, take: (piece: Buffer) => void): fs.Stats {
  return withFile(path, (descriptor) => {
    const before = fs.fstatSync(descriptor);
    const buffer = Buffer.allocUnsafe(Math.min(before.size + 1, PIECE_BYTES));
    for (let piece = fill(descriptor, buffer); piece.length > 0; piece = fill(descriptor, buffer))
      take(piece);
    const after = fs.fstatSync(descriptor);
    if (after.size !== before.size || after.mtimeMs !== before.mtimeMs) {
      throw new Failure(`${path} changed while it was being copied. Run the command again.`);
    }
    return before;
  });
}

/** The SHA-256 of a file of any size. `take` gets each piece too. */
export function digestOfFile(path: string, take?: (piece: Buffer) => void): string {
  const hash = createHash("sha256");
  readPieces(path, (piece) => {
    hash.update(piece);
    take?.(piece);
  });
  return hash.digest("hex");
}

export function haveSameBytes(first: string, second: string): boolean {
  buffers ??= [Buffer.allocUnsafe(PIECE_BYTES), Buffer.allocUnsafe(PIECE_BYTES)];
  const [left, right] = buffers;
  return withFile(first, (one) =>
    withFile(second, (other) => {
      for (;;) {
        const piece = fill(one, left);
        if (!piece.equals(fill(other, right))) return false;
        if (piece.length < PIECE_BYTES) return true;
      }
    }),
  );
}

/** Deletes the temporary files that killed writers left in a folder. */
export function sweepTemporaries(folder: string): void {
  for (const { name } of listFolder(folder)) {
    const writer = TEMPORARY_NAME.exec(name)?.[1];
    if (writer !== undefined && !isRunning(Number(writer))) fs.rmSync(join(folder, name), { force: true });
  }
}

function fill(descriptor: number, buffer: Buffer): Buffer {
  let filled = 0;
  while (filled < buffer.length) {
    const count = fs.readSync(descriptor, buffer, filled, buffer.length - filled, null);
    if (count === 0) break;
    filled += count;
  }
  return buffer.subarray(0, filled);
}

function withFile<T>(path: string, use: (descriptor: number) => T): T {
  let descriptor: number;
  try {
    descriptor = fs.openSync(path, PLAIN_READ);
  } catch (error) {
    throw new Failure(`cannot read ${path}: ${causeOf(error)}`);
  }
  try {
    return use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
