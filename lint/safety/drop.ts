import type { Repository } from "../git/repository.ts";
import { parseClashPath } from "../handoffs/store-paths.ts";
import { sweepTemporaries } from "../system/copy.ts";
import { blobFolder, deleteBlob } from "./blobs.ts";
import type { SafetyCopy } from "./catalog.ts";
import { ledgerFolder, PRIMARY, readLedgers, versionKey, writeLedger } from "./ledger.ts";

/** The copies that nobody has needed since `cutoff`. What is lost, or still on disk, is never among them. */
export function expiredCopies(copies: readonly SafetyCopy[], cutoff: number): SafetyCopy[] {
  const fileOf = ({ ledger, path }: SafetyCopy): string => `${ledger.key}/${path}`;
  // A version that a checkout overwrote is known to be lost only by the entry that followed it.
  const overwritten = new Set(
    copies.filter(({ standing, fate }) => standing === "lost" && fate === "replaced").map(fileOf),
  );
  const isExpired = (copy: SafetyCopy): boolean =>
    !["lost", "present"].includes(copy.standing) && copy.since <= cutoff && !overwritten.has(fileOf(copy));
  const ofPrimary = copies.filter(({ ledger }) => ledger.key === PRIMARY);
  const keysOf = ({ path, digest }: SafetyCopy): string[] => [
    versionKey({ path, digest }),
    versionKey({ path: parseClashPath(path)?.original ?? path, digest }),
  ];
  const leaving = new Set(ofPrimary.filter(isExpired).flatMap(keysOf));
  // A rescued version would look lost if it outlived the primary's entry that speaks for it.
  return copies.filter(
    (copy) => isExpired(copy) || (copy.standing === "rescued" && leaving.has(versionKey(copy))),
  );
}

/** Those of `dropped` whose content no other copy shares, so that it leaves the disk. */
export function lastOfTheirContent(
  copies: readonly SafetyCopy[],
  dropped: readonly SafetyCopy[],
): SafetyCopy[] {
  const leaving = new Set(dropped);
  const staying = new Set(copies.filter((copy) => !leaving.has(copy)).map(({ digest }) => digest));
  return dropped.filter(({ digest }) => !staying.has(digest));
}

/** Takes entries out of their ledgers, then deletes the content that no entry names any more. */
export function dropCopies(repository: Repository, dropped: readonly SafetyCopy[]): void {
  const gone = new Set(dropped.map((copy) => copy.ledger.key + versionKey(copy)));
  for (const ledger of new Set(dropped.map((copy) => copy.ledger))) {
    const entries = ledger.entries.filter((entry) => !gone.has(ledger.key + versionKey(entry)));
    writeLedger(repository, { ...ledger, entries });
  }
  // Read again: a hook may have met the same content meanwhile.
  const named = new Set(
    readLedgers(repository).flatMap(({ entries }) => entries.map(({ digest }) => digest)),
  );
  for (const { digest } of dropped) if (!named.has(digest)) deleteBlob(repository, digest);
  sweepTemporaries(blobFolder(repository));
  sweepTemporaries(ledgerFolder(repository));
}
