import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../system/failure.ts";
import { type Fields, fieldsOf, parseJson } from "../system/json.ts";
import { readIfPresent } from "../system/read.ts";
import { replaceFile } from "../system/write.ts";

export const STATE_VERSION = 1;

interface HasState {
  readonly stateDir: string;
}

/** Creates a folder of the tool's own state, readable by its owner alone, and returns its path. */
export function ensureStateDir({ stateDir }: HasState, ...inner: string[]): string {
  const folder = join(stateDir, ...inner);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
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
  replaceFile(join(repository.stateDir, name), content, { mode: 0o600, disposable });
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
