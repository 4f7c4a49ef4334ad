import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../system/failure.ts";
import { type Fields, fieldsOf, parseJson } from "../system/json.ts";
import { readIfPresent } from "../system/read.ts";
import { replaceFile } from "../system/write.ts";

export const STATE_VERSION = 1;

interface HasState {
  readonly stateDir: string;
}

/** Creates a folder of the tool's own state, and returns its path. Only those who can write the repository can read it. */
export function ensureStateDir(repository: HasState, ...inner: string[]): string {
  const folder = join(repository.stateDir, ...inner);
  const first = mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (first !== undefined && isShared(repository)) shareState({ stateDir: first });
  return folder;
}

/** Whether a group may write the repository, as after `git init --shared`. */
export function isShared({ stateDir }: HasState): boolean {
  const mode = statSync(dirname(stateDir), { throwIfNoEntry: false })?.mode ?? 0;
  return process.platform !== "win32" && (mode & 0o020) !== 0;
}

export function stateFileMode(repository: HasState): number {
  return isShared(repository) ? 0o660 : 0o600;
}

/** Gives the group what the owner has, in the whole state folder. */
export function shareState({ stateDir }: HasState): void {
  for (const name of [...readdirSync(stateDir, { recursive: true, encoding: "utf8" }), "."]) {
    const stats = statSync(join(stateDir, name), { throwIfNoEntry: false });
    if (stats === undefined || stats.uid !== process.getuid?.()) continue;
    chmodSync(
      join(stateDir, name),
      stats.mode | ((stats.mode & 0o700) >> 3) | (stats.isDirectory() ? 0o2000 : 0),
    );
  }
}

/** The script that finds the program. `init` makes it `git handoff-guard`. */
export function finderPath({ stateDir }: HasState): string {
  return join(stateDir, "run");
}

/** Whether `init` or `install` has run in this clone. */
export function isSetUp(repository: HasState): boolean {
  return existsSync(finderPath(repository));
}

/** A JSON state file's fields, or undefined if there is none or it is damaged. One from a later release is a failure. */
export function readState(path: string): Fields | undefined {
  const bytes = readIfPresent(path);
  if (bytes === undefined) return undefined;
  const state = fieldsOf(parseJson(bytes.toString("utf8")));
  if (state.version === STATE_VERSION) return state;
  if (typeof state.version !== "number") return undefined;
  throw new Failure(
    `${path} has format version ${state.version}, which this release cannot read. Update handoff-guard.`,
  );
}

/** Writes `name` (which may lie in subfolders) under the state folder. */
export function writeState(repository: HasState, name: string, fields: object, disposable = false): void {
  ensureStateDir(repository, name, "..");
  const content = `${JSON.stringify({ version: STATE_VERSION, ...fields })}\n`;
  replaceFile(join(repository.stateDir, name), content, { mode: stateFileMode(repository), disposable });
}

/** A cache that is missing, damaged or of another release is simply empty. */
export function readCache({ stateDir }: HasState, name: string): Fields {
  try {
    return readState(join(stateDir, "cache", name)) ?? {};
  } catch {
    return {};
  }
}

/** A cache that cannot be written costs only time, so that is no failure. */
export function writeCache(repository: HasState, name: string, fields: object): void {
  try {
    writeState(repository, join("cache", name), fields, true);
  } catch {}
}
