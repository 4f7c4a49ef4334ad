import { dirname } from "node:path";
import { mayEndChain, parseContractName } from "../../rules/names.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { groupBy } from "../system/collections.ts";
import type { Handoff } from "./handoff.ts";
import type { Mark } from "./marks.ts";
import { type Origin, stampedOrigin, textIfReadable } from "./origin.ts";
import { type Owner, ownerOf } from "./owner.ts";
import { groupByTopic } from "./topics.ts";
import type { Workspace } from "./workspace.ts";

/** What succession asks of the inventory. */
interface Witness {
  originOf(handoff: Handoff): Promise<Origin>;
  ownerOf(handoff: Handoff): Promise<Owner>;
  isMarked(mark: Mark, handoff: Handoff): boolean;
}

/** Finds the handoff that carries on from one, if any does. */
export type Succession = (handoff: Handoff) => Promise<Handoff | undefined>;

/**
 * A handoff is followed by one that its successor wrote, from anywhere. It is also followed by a later one under the
 * same label or on the same topic, unless that is other work: labels and topics such as `tests` recur by chance.
 */
export function openSuccession(handoffs: readonly Handoff[], witness: Witness): Succession {
  // What follows a rescued clash by name was written after the other file, so only consuming closes it.
  const inPlace = handoffs.filter(({ rescuedFrom }) => rescuedFrom === undefined);
  const lineages = inPlace.flatMap((handoff) => {
    const name = parseContractName(handoff.name);
    return name ? [{ handoff, ...name }] : [];
  });
  const names = new Map(lineages.map((each) => [each.handoff, each]));
  const bySession = groupBy(
    lineages.sort((a, b) => a.number - b.number),
    ({ session }) => session,
  );
  const restartable = new Set(lineages.filter(mayEndChain).map(({ base }) => base));
  const laterOnTopic = topicOrder(inPlace, witness);

  /** A name that started again from the base no longer says which session wrote it, but its stamp does. */
  async function authorOf({ handoff, session, base }: (typeof lineages)[number]): Promise<string> {
    return (
      (session === base && restartable.has(base) && (await witness.originOf(handoff)).session) || session
    );
  }

  /** Those that a session may have written, by their names. */
  function namedAfter(session: string, base: string): typeof lineages {
    const own = bySession.get(session) ?? [];
    return restartable.has(base) && session !== base ? [...own, ...(bySession.get(base) ?? [])] : own;
  }

  return async (handoff) => {
    if (handoff.rescuedFrom !== undefined) return undefined;
    const own = names.get(handoff);
    if (own) {
      const { successor, base, number } = own;
      for (const next of namedAfter(successor, base))
        if ((await authorOf(next)) === successor) return next.handoff;
      const author = restartable.has(base) ? await authorOf(own) : own.session;
      for (const next of namedAfter(author, base)) {
        const isLater = next.number > number && (await authorOf(next)) === author;
        if (isLater && (await isSameWork(handoff, next.handoff, witness))) return next.handoff;
      }
    }
    for (const next of laterOnTopic(handoff)) if (await isSameWork(handoff, next, witness)) return next;
    return undefined;
  };
}

/** Gives the later handoffs on one's topic, oldest first. A name that was dated in the future counts as the oldest. */
function topicOrder(handoffs: readonly Handoff[], witness: Witness): (handoff: Handoff) => Iterable<Handoff> {
  const byPath = new Map(handoffs.map((handoff) => [handoff.path, handoff]));
  const places = new Map<Handoff, { queue: { handoff: Handoff; order: string }[]; at: number }>();
  for (const entries of groupByTopic([...byPath.keys()]).values()) {
    const queue = entries
      .flatMap(({ path, order }) => {
        const handoff = byPath.get(path);
        return handoff ? [{ handoff, order: witness.isMarked("followed", handoff) ? "" : order }] : [];
      })
      .sort((a, b) => Number(b.order === "") - Number(a.order === ""));
    for (const [at, { handoff }] of queue.entries()) places.set(handoff, { queue, at });
  }
  return function* (handoff) {
    const { queue = [], at = 0 } = places.get(handoff) ?? {};
    for (let next = at + 1, entry = queue[next]; entry; entry = queue[++next])
      if (entry.order !== queue[at]?.order) yield entry.handoff;
  };
}

async function isSameWork(earlier: Handoff, later: Handoff, witness: Witness): Promise<boolean> {
  // Git has carried the earlier one to where the later was written, so that its author had it at hand.
  const liesBeside = earlier.copies.some(({ path }) => dirname(path) === dirname(later.path));
  if (liesBeside && earlier.copies.length > 1 && !witness.isMarked("inherited", earlier)) return true;
  const [first, second] = [await witness.ownerOf(earlier), await witness.ownerOf(later)];
  // A folder outside every checkout is shared by all the owner's projects.
  if (earlier.checkout === undefined) return !first.path || !second.path || first.path === second.path;
  if (first.kind === "gone" || first.kind === "foreign") return true;
  if (liesBeside && (first.kind === "unnamed" || second.kind !== "checkout")) return true;
  return (first.path ?? earlier.checkout) === (second.path ?? later.checkout);
}

/** Whether the stamp of a handoff gives a live checkout other than `author`, where a new one is being written. */
export function isOtherWork(workspace: Workspace, path: string, author: string | undefined): boolean {
  const owner = ownerOf(workspace, stampedOrigin(textIfReadable(path)) ?? {}, undefined);
  if (owner.kind === "unnamed" || owner.path === author) return false;
  const holder = checkoutOf(workspace.checkouts, path);
  // A file that git has brought into the author's own linked worktree is part of its work.
  const wasBroughtAlong = holder === author && holder !== workspace.repository?.storeRoot;
  return holder === undefined || (owner.kind === "checkout" && !wasBroughtAlong);
}
