import { join } from "node:path";
import { MOST_SECRETS } from "../../rules/secrets/outcome.ts";
import { hitsIn } from "../../rules/secrets/scan.ts";
import { compilePatterns } from "../config/patterns.ts";
import type { Settings } from "../config/settings.ts";
import { readBlobStart, readObjects, streamObjects } from "../git/objects.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import { layoutOf } from "../handoffs/locations.ts";
import type { Finding } from "../report/finding.ts";
import { decodeText, isBinary, SNIFF_BYTES } from "../system/text.ts";
import { addedLineTest } from "./added-lines.ts";
import { editedParts } from "./edited-parts.ts";
import type { AddedValue } from "./held-values.ts";
import { RecentTexts } from "./recent-texts.ts";
import {
  findSecrets,
  guardFinding,
  isGuarded,
  MAX_SCAN_BYTES,
  SecretQuota,
  tooLargeToScan,
} from "./secrets.ts";

interface SecretCheckResult {
  readonly findings: Finding[];
  /** Binary files. */
  readonly skipped: number;
}

type SecretCheck = (changes: readonly Change[]) => Promise<SecretCheckResult>;

interface AddedSecret extends AddedValue {
  readonly finding: Finding;
}

/**
 * Finds the secrets that changes publish: those on added lines whose value no parent's tree holds.
 * Parents are read only if the new file has a hit. `accepted` gives further blobs whose lines count as old,
 * and `heads` the parents of changes that are not committed yet.
 */
export async function openSecretCheck(
  repository: Repository,
  settings: Settings,
  accepted: (path: string) => string[] = () => [],
  heads: () => string[] = () => [],
): Promise<SecretCheck> {
  if (!isGuarded(settings)) return async () => ({ findings: [], skipped: 0 });
  const isIgnored = compilePatterns(settings.secrets.ignorePaths);
  const reported = new SecretQuota();

  const recent = new RecentTexts();

  /** A team's own pattern may reach any distance. */
  function mayAddSecret({ path, before: [parent = ""] }: Change, text: string): boolean {
    const earlier = recent.get(parent);
    if (earlier === undefined || settings.secrets.patterns.length > 0) return true;
    return !hitsIn(editedParts(text, earlier), { path }).next().done;
  }

  function textsOf(blobs: readonly string[]): string[] {
    const unread = readObjects(
      repository,
      blobs.filter((blob) => recent.get(blob) === undefined),
      MAX_SCAN_BYTES,
    );
    return [
      ...blobs.flatMap((blob) => recent.get(blob) ?? []),
      ...Array.from(unread, ({ bytes }) => (bytes && decodeText(bytes)?.text) ?? ""),
    ];
  }

  function* addedIn(change: Change, text: string): Generator<AddedSecret> {
    if (!mayAddSecret(change, text)) return;
    const { path, commit } = change;
    let file: { before: string[]; isAdded: ReturnType<typeof addedLineTest> } | undefined;
    const origin = { path, file: join(repository.root, path), isHandoff: false };
    for (const hit of findSecrets(text, path, settings)) {
      if (file === undefined) {
        const before = [...change.before, ...accepted(path)];
        file = { before, isAdded: addedLineTest(text, textsOf(before)) };
        origin.isHandoff = layoutOf(settings).profileOf(path) !== undefined;
      }
      if (!file.isAdded(hit)) continue;
      // A copy, since a slice would keep the whole file in memory.
      const value = structuredClone(text.slice(hit.start, hit.end));
      yield {
        value,
        commit,
        before: file.before,
        finding: { ...guardFinding(hit, origin, settings), commit },
      };
    }
  }

  /** Only so many are looked for in the parents. The rest count as new, and are enough to fill a report. */
  async function published(added: readonly AddedSecret[]): Promise<Finding[]> {
    if (added.length === 0) return [];
    const { heldByParents } = await import("./held-values.ts");
    const lookedUp = new SecretQuota();
    const wanted = added.filter(({ finding }) => lookedUp.admits(finding));
    const held = await heldByParents(repository, wanted, heads());
    return added.flatMap((each) => (!held.has(each) && reported.admits(each.finding) ? each.finding : []));
  }

  return async (changes) => {
    const wanted = changes.filter(
      ({ path, blob, kind, before }) => kind !== "submodule" && !before.includes(blob) && !isIgnored(path),
    );
    const blobs = streamObjects(
      repository,
      wanted.map(({ blob }) => blob),
      MAX_SCAN_BYTES,
    );
    const added: AddedSecret[] = [];
    const gathered = new SecretQuota(2 * MOST_SECRETS + 1);
    let skipped = 0;
    const changeOf = wanted.values();
    for await (const { bytes } of blobs) {
      const change: Change | undefined = changeOf.next().value;
      if (change === undefined || reported.isSpent || gathered.isSpent) break;
      if (bytes === undefined && !isBinary(await readBlobStart(repository, change.blob, SNIFF_BYTES))) {
        throw tooLargeToScan(change.path);
      }
      const text = bytes && decodeText(bytes)?.text;
      if (text === undefined) {
        skipped++;
        continue;
      }
      added.push(...gathered.take(addedIn(change, text), ({ finding }) => finding));
      recent.add(change.blob, text);
    }
    return { findings: await published(added), skipped };
  };
}
