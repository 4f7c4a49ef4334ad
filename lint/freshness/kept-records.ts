import { homedir } from "node:os";
import type { Inventory } from "../handoffs/inventory.ts";
import type { Version } from "../handoffs/marks.ts";
import { describeError } from "../system/failure.ts";
import { loadHandoff } from "./handoff-file.ts";
import type { StateRecord } from "./record.ts";
import type { RecordedFile } from "./verify.ts";

/** What each handoff has on record, or why it cannot be read. None is read for that twice. */
export function recordsOf(inventory: Inventory, handoffs: readonly Version[]): (RecordedFile | string)[] {
  // A record has `~` spelled out.
  const table = inventory.tableByDigest<{ home: string; record: StateRecord }>("records");
  const home = homedir();
  function read({ path, digest }: Version): RecordedFile | string {
    const kept = table.get(digest);
    if (kept?.home === home) return { path, record: kept.record };
    try {
      const file = loadHandoff(path);
      return { path, record: table.set(file.digest, { home, record: file.record }).record };
    } catch (error) {
      return describeError(error);
    }
  }
  return handoffs.map(read);
}
