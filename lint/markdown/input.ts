import { closeSync, openSync, readSync } from "node:fs";
import { causeOf, Failure } from "../system/failure.ts";
import { MAX_HANDOFF_BYTES, tooLargeToLint } from "./limits.ts";

// Reading stops at the limit, so that a huge file or an endless pipe is refused at once.

let space: Buffer | undefined;

export function readHandoffFile(path: string): Buffer {
  space ??= Buffer.allocUnsafe(MAX_HANDOFF_BYTES + 1);
  let length = 0;
  try {
    const descriptor = openSync(path, "r");
    try {
      for (let count = 1; count > 0 && length < space.length; length += count) {
        count = readSync(descriptor, space, length, space.length - length, null);
      }
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new Failure(`cannot read ${path}: ${causeOf(error)}`);
  }
  if (length > MAX_HANDOFF_BYTES) throw tooLargeToLint(path);
  return Buffer.from(space.subarray(0, length));
}

export async function readHandoffStream(name: string, stream: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of stream) {
    length += piece.length;
    if (length > MAX_HANDOFF_BYTES) throw tooLargeToLint(name);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
