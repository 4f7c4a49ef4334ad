import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, errorCode, Failure } from "./failure.ts";
import { ancestors, realPath } from "./paths.ts";

interface WriteOptions {
  readonly mode?: number;
  readonly times?: { readonly atime: Date | number; readonly mtime: Date | number };
  /** Skips the flush to disk, for a file that can be made again. */
  readonly disposable?: boolean;
}

/** The content, or a function that writes it to an open file. */
type Content = Uint8Array | string | ((descriptor: number) => void);

/** Matches the name of a file that a killed write left behind. The group is the writer's process id. */
export const TEMPORARY_NAME = /^\.handoff-guard-(\d+)-[0-9a-z]+\.tmp$/;

const IN_USE = new Set(["EPERM", "EACCES", "EBUSY"]);
const READ_ONLY = new Set(["EROFS", "EACCES", "EPERM"]);
const RENAME_RETRIES = 40;
const RENAME_PAUSE_MS = 25;
const NO_HARD_LINKS = new Set(["EPERM", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EISDIR"]);

/** Makes a whole file appear at once. Returns false, and changes nothing, if the name is taken. */
export function createFile(path: string, content: Content, options: WriteOptions = {}): boolean {
  return throughTemporary(path, content, options, (temporary) => {
    try {
      fs.linkSync(temporary, path);
      return true;
    } catch (error) {
      if (errorCode(error) === "EEXIST") return false;
      if (!NO_HARD_LINKS.has(errorCode(error) ?? "")) throw error;
      return claimThenRename(temporary, path);
    }
  });
}

/** Swaps in a whole file at once. An existing file keeps its mode, and a symlink keeps pointing at it. */
export function replaceFile(path: string, content: Content, options: WriteOptions = {}): void {
  const target = realPath(path);
  const mode = options.mode ?? fs.statSync(target, { throwIfNoEntry: false })?.mode;
  throughTemporary(target, content, { ...options, mode }, (temporary) => rename(temporary, target));
}

/** Whether files could be made in `folder`, which need not exist. Only a try can tell: a sandbox may hide its rules. */
export function canWriteIn(folder: string): boolean {
  const probe = temporaryIn([...ancestors(folder)].find((each) => fs.existsSync(each)) ?? folder);
  try {
    fs.writeFileSync(probe, "", { flag: "wx" });
    fs.unlinkSync(probe);
    return true;
  } catch (error) {
    // Any other fault is left to the real write, which names it.
    return !READ_ONLY.has(errorCode(error) ?? "");
  }
}

export function temporaryIn(folder: string): string {
  return join(folder, `.handoff-guard-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

/** Windows refuses while a reader or a virus scanner has either file open, which is mostly for a moment. */
export function rename(from: string, to: string): void {
  for (let retries = process.platform === "win32" ? RENAME_RETRIES : 0; ; retries--) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (retries === 0 || !IN_USE.has(errorCode(error) ?? "")) throw error;
      sleep(RENAME_PAUSE_MS);
    }
  }
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** FAT and some network drives have no hard links, so there an empty file holds the name for a moment. */
function claimThenRename(temporary: string, path: string): boolean {
  try {
    fs.closeSync(fs.openSync(path, "wx"));
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
  rename(temporary, path);
  return true;
}

function throughTemporary<T>(
  path: string,
  content: Content,
  { mode, times, disposable }: WriteOptions,
  publish: (temporary: string) => T,
): T {
  const temporary = temporaryIn(dirname(path));
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    const descriptor = fs.openSync(temporary, "wx", mode);
    try {
      if (typeof content === "function") content(descriptor);
      else fs.writeFileSync(descriptor, content);
      if (mode !== undefined) fs.fchmodSync(descriptor, mode & 0o7777);
      if (times) fs.futimesSync(descriptor, times.atime, times.mtime);
      if (!disposable) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    return publish(temporary);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`cannot write ${path}: ${causeOf(error)}`);
  } finally {
    if (fs.existsSync(temporary)) fs.unlinkSync(temporary);
  }
}
