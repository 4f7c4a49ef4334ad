import type { Repository } from "../git/repository.ts";
import { readCache, writeCache } from "../git/state.ts";
import { lastCommitTimes } from "../git/tracking.ts";
import { groupBy } from "../system/collections.ts";
import { fieldsOf } from "../system/json.ts";
import { pathWithin } from "../system/paths.ts";
import type { Handoff } from "./handoff.ts";

const CACHE = "commit-times.json";

/** When each of these tracked handoffs was last committed. Asking takes a walk through history, so answers are kept. */
export function commitTimesOf(repository: Repository, handoffs: readonly Handoff[]): Map<Handoff, number> {
  const stored = fieldsOf(readCache(repository, CACHE).times);
  const keyOf = ({ digest, name }: Handoff): string => `${digest} ${name}`;
  const times = new Map<Handoff, number>();
  for (const handoff of handoffs) {
    const time = stored[keyOf(handoff)];
    if (typeof time === "number") times.set(handoff, time);
  }
  const known = times.size;
  const unknown = handoffs.filter((handoff) => !times.has(handoff));
  for (const [checkout = "", held] of groupBy(unknown, (handoff) => handoff.checkout)) {
    const inner = ({ path }: Handoff): string => (pathWithin(checkout, path) ?? "").normalize();
    const committed = lastCommitTimes(checkout, held.map(inner));
    for (const handoff of held) {
      const time = committed.get(inner(handoff));
      if (time !== undefined) times.set(handoff, time);
    }
  }
  if (times.size > known) {
    const entries = [...times].map(([handoff, time]) => [keyOf(handoff), time]);
    writeCache(repository, CACHE, { times: Object.fromEntries(entries) });
  }
  return times;
}
