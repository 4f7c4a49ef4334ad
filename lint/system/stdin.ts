import { closeSync, existsSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { causeOf, Failure } from "./failure.ts";
import { temporaryIn } from "./write.ts";

/**
 * Calls `start` with what a child process should get as its stdin. That is a file and not a pipe, because
 * Codex's sandbox forbids the call with which Node closes a pipe, and the child would wait forever.
 * `spare` is used where the folder for temporary files cannot be written.
 */
export function withStdin<T>(
  input: string | Buffer | undefined,
  spare: string,
  start: (stdin: number | "ignore") => T,
): T {
  if (!input?.length) return start("ignore");
  const descriptor = namelessFile(input, [tmpdir(), spare]);
  try {
    return start(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function namelessFile(input: string | Buffer, folders: readonly string[]): number {
  let failure: unknown;
  for (const folder of folders) {
    const path = temporaryIn(folder);
    try {
      writeFileSync(path, input, { flag: "wx", mode: 0o600 });
      return openSync(path, "r");
    } catch (error) {
      failure ??= error;
    } finally {
      if (existsSync(path)) rmSync(path);
    }
  }
  throw new Failure(
    `cannot write in ${tmpdir()}: ${causeOf(failure)}. Set TMPDIR to a folder that can be written.`,
  );
}
