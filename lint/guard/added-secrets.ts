import { join } from "node:path";
import { compilePatterns } from "../config/patterns.ts";
import type { Settings } from "../config/settings.ts";
import { readBlobStart, readObjects } from "../git/objects.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import type { Finding } from "../report/finding.ts";
import { decodeText, isBinary, SNIFF_BYTES } from "../system/text.ts";
import { onAddedLines } from "./added-lines.ts";
import { findSecrets, guardFindings, MAX_SCAN_BYTES, tooLargeToScan } from "./secrets.ts";

interface SecretCheckResult {
  readonly findings: Finding[];
  /** Binary files. */
  readonly skipped: number;
}

type SecretCheck = (changes: readonly Change[]) => Promise<SecretCheckResult>;

/**
 * Finds the secrets on the lines that changes add. The whole new file is scanned, since a table header
 * or a key's name may stand on an old line; its parents are read only if that finds something.
 * `accepted` gives further blobs whose lines count as old.
 */
export async function openSecretCheck(
  repository: Repository,
  settings: Settings,
  accepted: (path: string) => string[] = () => [],
): Promise<SecretCheck> {
  const isIgnored = compilePatterns(settings.secrets.ignorePaths);

  function scan(change: Change, text: string): Finding[] {
    const hits = findSecrets(text, change.path, settings);
    if (hits.length === 0) return [];
    const blobs = readObjects(repository, [...change.before, ...accepted(change.path)], MAX_SCAN_BYTES);
    const parents = Array.from(blobs, ({ bytes }) => (bytes && decodeText(bytes)?.text) ?? "");
    const file = join(repository.root, change.path);
    const findings = guardFindings(onAddedLines(hits, text, parents), file, settings);
    return findings.map((finding) => ({ ...finding, commit: change.commit }));
  }

  return async (changes) => {
    const wanted = changes.filter(
      ({ path, blob, kind, before }) => kind !== "submodule" && !before.includes(blob) && !isIgnored(path),
    );
    const blobs = readObjects(
      repository,
      wanted.map(({ blob }) => blob),
      MAX_SCAN_BYTES,
    );
    const findings: Finding[][] = [];
    let skipped = 0;
    for (const change of wanted) {
      const bytes: Buffer | undefined = blobs.next().value.bytes;
      if (bytes === undefined && !isBinary(await readBlobStart(repository, change.blob, SNIFF_BYTES))) {
        throw tooLargeToScan(change.path);
      }
      const text = bytes && decodeText(bytes)?.text;
      if (text === undefined) skipped++;
      else findings.push(scan(change, text));
    }
    return { findings: findings.flat(), skipped };
  };
}
