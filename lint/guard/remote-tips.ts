import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { git } from "../git/run.ts";
import { readState, writeState } from "../git/state.ts";
import { fieldsOf } from "../system/json.ts";
import { readIfPresent } from "../system/read.ts";

// Git keeps a remote's tracking branches when its URL changes, and does not say which URL they came from.
// So each remote's address is recorded, with the tips that it had when the address changed.

const RECORD = "remotes.json";

interface RemoteTips {
  /** The remote that would be fetched to learn more. */
  readonly name: string | undefined;
  /** Commits that the place pushed to is known to hold. */
  readonly tips: readonly string[];
  /** Whether a fetch might show that it holds more. */
  readonly isDoubtful: boolean;
}

/** What the place pushed to had at the last fetch. Other remotes do not count: this one may be the public one. */
export function remoteTips(repository: Repository, remote: string, url?: string): RemoteTips {
  const addresses = fetchAddresses(repository);
  const target = url === undefined ? (addresses.get(remote) ?? addressOf(remote)) : addressOf(url);
  const stale = recordAddresses(repository, addresses);
  const names = [...addresses].flatMap(([name, address]) => (address === target ? name : []));
  const fetched = lastFetched(repository, target);
  const all = names.flatMap((name) => trackingTips(repository, name).map((tip) => ({ name, tip })));
  const tips = all.flatMap(({ name, tip }) =>
    stale.get(name)?.includes(tip) && !fetched.has(tip) ? [] : tip,
  );
  return { name: names[0], tips, isDoubtful: tips.length === 0 || tips.length < all.length };
}

/** Notes each remote's address, and returns the tips of each that came from an earlier one. */
export function recordAddresses(
  repository: Repository,
  addresses = fetchAddresses(repository),
): Map<string, string[]> {
  const saved = fieldsOf(readState(join(repository.stateDir, RECORD))?.remotes);
  const remotes = [...addresses].map(([name, address]) => {
    const { address: earlier = address, stale } = fieldsOf(saved[name]);
    const kept = Array.isArray(stale) ? stale.map(String) : [];
    return [name, { address, stale: earlier === address ? kept : trackingTips(repository, name) }] as const;
  });
  if (JSON.stringify(Object.fromEntries(remotes)) !== JSON.stringify(saved))
    writeState(repository, RECORD, { remotes: Object.fromEntries(remotes) });
  return new Map(remotes.map(([name, { stale }]) => [name, stale]));
}

function fetchAddresses(repository: Repository): Map<string, string> {
  const lines = git(repository, ["remote", "-v"]).matchAll(/^(\S+)\t(.*) \(fetch\)/gm);
  return new Map(Array.from(lines, ([, name = "", url = ""]) => [name, addressOf(url)]));
}

/** The same for a repository's ssh and https URLs, and free of any password. */
function addressOf(url: string): string {
  return url
    .replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?/i, "$1")
    .replace(/^(?:[^/]*@)?([^/:]{2,}):\/?/, "$1/")
    .replace(/(?:\/?\.git)?\/*$/, "");
}

function trackingTips(repository: Repository, name: string): string[] {
  return (
    git(repository, ["for-each-ref", "--format=%(objectname)", `refs/remotes/${name}/`]).match(/\w+/g) ?? []
  );
}

/** The tips that this checkout's last fetch got from that address. */
function lastFetched({ gitDir }: Repository, address: string): Set<string> {
  const lines =
    readIfPresent(join(gitDir, "FETCH_HEAD"))
      ?.toString("utf8")
      .matchAll(/^(\w+)\t.*?' of (.*)$/gm) ?? [];
  return new Set([...lines].flatMap(([, id = "", url = ""]) => (addressOf(url) === address ? id : [])));
}
