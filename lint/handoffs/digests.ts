import { statSync } from "node:fs";
import type { Repository } from "../git/repository.ts";
import { readCache, writeCache } from "../git/state.ts";
import { isAbsent } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { fieldsOf } from "../system/json.ts";
import { readIfPresent } from "../system/read.ts";

const CACHE = "digests.json";
/** A file changed more recently could change again within the same tick of a coarse file system clock. */
const SETTLED_MS = 2000;

/** SHA-256 of files on disk. Like git's index, it rereads a file only when its stat data has changed. */
export interface Digests {
  /** Undefined if the file is gone. */
  of(path: string): string | undefined;
  /** Keeps what was asked for since opening, and forgets the rest. */
  save(): void;
}

export function openDigests(repository: Repository): Digests {
  const stored = fieldsOf(readCache(repository, CACHE).files);
  const asked = new Map<string, string | undefined>();
  const settled: Record<string, string> = {};
  let learned = false;

  function look(path: string): string | undefined {
    const { size, mtimeMs, ctimeMs, ino } = statSync(path);
    const signature = `${size} ${mtimeMs} ${ctimeMs} ${ino} `;
    const entry = stored[path];
    if (typeof entry === "string" && entry.startsWith(signature)) {
      settled[path] = entry;
      return entry.slice(signature.length);
    }
    const bytes = readIfPresent(path);
    const digest = bytes && sha256(bytes);
    if (digest && Date.now() - ctimeMs > SETTLED_MS) {
      settled[path] = signature + digest;
      learned = true;
    }
    return digest;
  }

  return {
    of(path) {
      try {
        if (!asked.has(path)) asked.set(path, look(path));
      } catch (error) {
        if (!isAbsent(error)) throw error;
      }
      return asked.get(path);
    },
    save() {
      if (learned) writeCache(repository, CACHE, { files: settled });
      learned = false;
    },
  };
}
