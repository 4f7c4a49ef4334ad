import { existsSync, statSync } from "node:fs";
import type { Repository } from "../git/repository.ts";
import { readCache, writeCache } from "../git/state.ts";
import { MAX_HANDOFF_BYTES } from "../markdown/limits.ts";
import { remembered } from "../system/collections.ts";
import { digestOfFile } from "../system/copy.ts";
import { isAbsent } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { fieldsOf } from "../system/json.ts";
import { realPath } from "../system/paths.ts";

/** A file changed more recently could change again within the same tick of a coarse file system clock. */
const SETTLED_MS = 2000;

/** SHA-256 of handoffs on disk. Like git's index, it rereads a file only when its stat data has changed. */
export interface Digests {
  /**
   * Undefined if the file is gone. One that is too large or cannot be read gets a stand-in that matches no content:
   * whoever reads it next says why.
   */
  of(path: string): string | undefined;
  save(): void;
}

export function isStandIn(digest: string): boolean {
  return digest.startsWith("unread-");
}

function standIn(signature: string): string {
  return `unread-${sha256(signature).slice(0, 16)}`;
}

/** Outside a repository nothing is cached. */
export function openDigests(repository: Repository | undefined, cache = "digests.json"): Digests {
  const stored: Record<string, unknown> = fieldsOf(repository && readCache(repository, cache).files);
  const asked = new Map<string, string | undefined>();
  let learned = false;

  function look(path: string): string | undefined {
    let signature = path;
    try {
      const { size, mtimeMs, ctimeMs, ino } = statSync(path);
      signature = `${size} ${mtimeMs} ${ctimeMs} ${ino} `;
      const entry = stored[path];
      if (typeof entry === "string" && entry.startsWith(signature)) return entry.slice(signature.length);
      if (size > MAX_HANDOFF_BYTES) return standIn(signature);
      const digest = digestOfFile(realPath(path));
      if (Date.now() - ctimeMs > SETTLED_MS) {
        stored[path] = signature + digest;
        learned = true;
      }
      return digest;
    } catch (error) {
      return isAbsent(error) || (signature !== path && !existsSync(path)) ? undefined : standIn(signature);
    }
  }

  return {
    of: (path) => asked.get(path) ?? remembered(asked, path, () => look(path)),
    save() {
      if (!learned || !repository) return;
      const present = Object.entries(stored).filter(([path]) => asked.get(path) ?? existsSync(path));
      writeCache(repository, cache, { files: Object.fromEntries(present) });
      learned = false;
    },
  };
}
