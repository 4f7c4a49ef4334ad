import { Failure } from "../system/failure.ts";
import { type GitPlace, git, gitAnswer, gitBytes, gitBytesIfSmall, gitStream } from "./run.ts";

const BATCH_BYTES = 8 * 1024 * 1024;
const CAT_FILE = ["--no-replace-objects", "cat-file"];
const BATCH = [...CAT_FILE, "--batch=%(objectsize)"];
const FEW = 100;

interface GitObject {
  readonly id: string;
  /** Undefined for an object over the size limit. */
  readonly bytes: Buffer | undefined;
}

/** The objects in the order asked for. Only a few megabytes are held at a time. */
export function* readObjects(
  place: GitPlace,
  ids: readonly string[],
  maxBytes = Number.POSITIVE_INFINITY,
): Generator<GitObject> {
  if (ids.length === 0) return;
  // Most commits hold a few small files, and asking for their sizes first would double the calls to git.
  const small =
    ids.length <= FEW && gitBytesIfSmall(place, BATCH, lines(ids), Math.min(BATCH_BYTES, maxBytes));
  if (small) return yield* splitBatch(small, ids);
  const sizes = git(place, [...CAT_FILE, "--batch-check=%(objectsize)"], lines(ids)).split("\n");
  let batch: string[] = [];
  let batchBytes = 0;
  for (const [at, id] of ids.entries()) {
    const size = Number(sizes[at]);
    if (Number.isNaN(size)) throw notFound(id);
    if (size > maxBytes || batchBytes + size > BATCH_BYTES) {
      yield* readBatch(place, batch);
      [batch, batchBytes] = [[], 0];
    }
    if (size > maxBytes) {
      yield { id, bytes: undefined };
    } else {
      batch.push(id);
      batchBytes += size;
    }
  }
  yield* readBatch(place, batch);
}

/** The same, while git reads on ahead of the caller. */
export async function* streamObjects(
  place: GitPlace,
  ids: readonly string[],
  maxBytes: number,
): AsyncGenerator<GitObject> {
  if (ids.length <= FEW) return yield* readObjects(place, ids, maxBytes);
  let [header, count] = ["", 0];
  let object: { id: string; bytes: Buffer | undefined; size: number; read: number } | undefined;
  for await (let piece of gitStream(place, [...BATCH, "--buffer"], lines(ids))) {
    while (piece.length > 0) {
      if (object === undefined) {
        const end = piece.indexOf("\n") + 1;
        header += piece.toString("latin1", 0, end || piece.length);
        if (end === 0) break;
        const [id = "", size] = [ids[count++], Number(header)];
        if (Number.isNaN(size)) throw notFound(id);
        object = { id, bytes: size > maxBytes ? undefined : Buffer.allocUnsafe(size), size, read: 0 };
        [header, piece] = ["", piece.subarray(end)];
      }
      // A line break follows the content.
      const taken = Math.min(piece.length, object.size + 1 - object.read);
      if (object.bytes) piece.copy(object.bytes, object.read, 0, taken);
      object.read += taken;
      piece = piece.subarray(taken);
      if (object.read <= object.size) continue;
      yield object;
      object = undefined;
    }
  }
  if (object !== undefined || count < ids.length) throw notFound(object?.id ?? ids[count] ?? "");
}

function notFound(id: string): Failure {
  return new Failure(`git cannot find the object ${id}. Check the repository with: git fsck`);
}

export function readBlob(place: GitPlace, id: string): Buffer {
  return gitBytes(place, [...CAT_FILE, "blob", id]);
}

/** At least the first `length` bytes of a blob, without holding the rest. */
export async function readBlobStart(place: GitPlace, id: string, length: number): Promise<Buffer> {
  let start: Buffer = Buffer.alloc(0);
  for await (const piece of gitStream(place, [...CAT_FILE, "blob", id])) {
    start = Buffer.concat([start, piece]);
    if (start.length >= length) break;
  }
  return start;
}

/** The id that a name stands for. Undefined if there is no such object here. */
export function resolveObject(place: GitPlace, name: string): string | undefined {
  return gitAnswer(place, ["rev-parse", "--quiet", "--verify", "--end-of-options", name]);
}

export function resolveCommit(place: GitPlace, name: string): string | undefined {
  return resolveObject(place, `${name}^{commit}`);
}

function* readBatch(place: GitPlace, ids: readonly string[]): Generator<GitObject> {
  if (ids.length > 0) yield* splitBatch(gitBytes(place, BATCH, lines(ids)), ids);
}

function* splitBatch(output: Buffer, ids: readonly string[]): Generator<GitObject> {
  let at = 0;
  for (const id of ids) {
    const start = output.indexOf("\n", at) + 1;
    const end = start + Number(output.toString("latin1", at, start));
    if (!(end < output.length))
      throw new Failure(`git cannot read the object ${id}. Check the repository with: git fsck`);
    yield { id, bytes: output.subarray(start, end) };
    at = end + 1;
  }
}

function lines(ids: readonly string[]): string {
  return `${ids.join("\n")}\n`;
}

/** Whether some remote-tracking branch holds the commit, as of the last fetch or push. */
export function isPushed(place: GitPlace, commit: string): boolean {
  return git(place, ["rev-list", "-n", "1", commit, "--not", "--remotes", "--"]) === "";
}
