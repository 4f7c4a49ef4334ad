import { statSync } from "node:fs";
import type { Repository } from "../git/repository.ts";
import { SESSION_FOLDER } from "../handoffs/store-paths.ts";
import { blobPath, DIGEST, idOf, storedDigests } from "./blobs.ts";
import { type Ledger, type LedgerEntry, readLedgers } from "./ledger.ts";

/**
 * Every ledger, and one more for the copies that none of them names, as after a ledger was damaged or deleted. Their
 * names are gone, so each is called by its id.
 */
export function readAllLedgers(repository: Repository): Ledger[] {
  const stored = storedDigests(repository);
  const ledgers = readLedgers(repository);
  for (const { entries } of ledgers) for (const { digest } of entries) stored.delete(digest);
  const entries = [...stored].flatMap((digest): LedgerEntry[] => {
    const stats = DIGEST.test(digest)
      ? statSync(blobPath(repository, digest), { throwIfNoEntry: false })
      : undefined;
    if (stats === undefined) return [];
    const { size, mtimeMs: mtime } = stats;
    const path = `${SESSION_FOLDER}/recovered/${idOf({ digest })}.md`;
    return [
      {
        path,
        digest,
        handoff: true,
        size,
        mode: 0o600,
        mtime,
        folderBorn: 0,
        fate: "vanished",
        since: mtime,
      },
    ];
  });
  return [...ledgers, { key: "unlisted", name: "unknown", root: "", entries, pages: [] }];
}
