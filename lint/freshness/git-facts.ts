import { basename } from "node:path";
import { type GitClaim, idOf, targetOf } from "../../rules/claims/git.ts";
import type { CommitFacts, GitFacts } from "../../rules/facts.ts";
import {
  type Branches,
  blindSpotOf,
  changesOnlyIn,
  commitsOnlyIn,
  type LoggedCommit,
  readBranches,
  resolveCommits,
} from "../git/remotes.ts";
import type { Repository } from "../git/repository.ts";
import type { CheckoutView } from "./checkout-view.ts";

const MOST_TARGETS = 3;
const MAIN_LINE = /^(?:main|master|trunk|develop)$/;

/**
 * What git knows that bears on some claims. It takes three calls besides the view's, however many claims there are,
 * and up to six more when a claim of "pushed" or "merged" is in question. `dirty` is the work that differs from HEAD.
 */
export function gatherGitFacts(
  view: CheckoutView,
  dirty: readonly string[],
  claims: readonly GitClaim[],
): GitFacts {
  const { repository } = view;
  const { branch, commit: head } = view.head;
  const branches = readBranches(repository);
  const remoteTips = [...branches.remote.values()];
  const written = claims.map(idOf).filter((id) => id !== "HEAD");
  const isHead = (id: string): boolean => head?.startsWith(id) === true;
  const ids = resolveCommits(repository, [...new Set(written.filter((id) => !isHead(id)))]);
  if (head !== null) for (const id of ["HEAD", ...written.filter(isHead)]) ids.set(id, head);
  const claimed = (about: RegExp): string[] =>
    claims.flatMap((claim) => (about.test(claim.about) && ids.get(idOf(claim))) || []);

  const tips = [...ids.values(), ...(ids.size > 1 ? branches.local.values() : [])];
  const isLevel = [...ids.values()].every((id) => remoteTips.includes(id));
  const unpushed = remoteTips.length === 0 || isLevel ? [] : commitsOnlyIn(repository, tips, remoteTips);
  const unpushedIds = new Set(unpushed.map(({ id }) => id));
  const isPushed = (id: string): boolean => remoteTips.length > 0 && !unpushedIds.has(id);
  const questioned = claimed(/^(?:pushed|synced|merged)$/).filter((id) => !isPushed(id));
  const explain = questioned.length > 0 ? explainer(repository, branches, unpushed, head) : undefined;
  const targets = [...new Set(claims.filter(({ about }) => /merged/.test(about)).map(targetOf))].slice(
    0,
    MOST_TARGETS,
  );
  const merges = claimed(/merged/);
  const absences = targets.flatMap((target) => {
    const targetTips = merges.length > 0 ? tipsOf(target, branches, branch) : [];
    return targetTips.length === 0
      ? []
      : [{ target, absent: new Set(commitsOnlyIn(repository, merges, targetTips).map(({ id }) => id)) }];
  });
  const factsOf = (id: string): CommitFacts => ({
    id,
    ...(isPushed(id) ? { onRemote: "itself" } : (explain?.(id) ?? { onRemote: "no" })),
    mergedInto: new Map(absences.map(({ target, absent }) => [target, !absent.has(id)])),
  });
  const ofHead = reachable(unpushed, head === null ? [] : [head]);
  return {
    folders: [repository.root, repository.primary ?? repository.root].map((path) => basename(path)),
    branch,
    head,
    dirty: dirty.map((path) => ({ path, isNew: view.head.dirty.get(path) === undefined })),
    branches: branches.local,
    remoteBranches: branches.remote,
    ahead: unpushed.filter(({ id }) => ofHead.has(id)),
    commits: new Map([...ids].map(([name, id]) => [name, factsOf(id)])),
  };
}

/** `commits` has each before its parents. */
function reachable(commits: readonly LoggedCommit[], tips: Iterable<string>): Set<string> {
  const found = new Set(tips);
  for (const { id, parents } of commits) if (found.has(id)) for (const parent of parents) found.add(parent);
  return found;
}

/** Looks for the ways in which a commit that no remote branch holds may have been pushed all the same. */
function explainer(
  repository: Repository,
  { local, remote, orphaned }: Branches,
  unpushed: readonly LoggedCommit[],
  head: string | null,
): (id: string) => Pick<CommitFacts, "onRemote" | "doubt"> {
  const blindSpot = blindSpotOf(repository);
  const onBranches = reachable(unpushed, [...local.values(), head ?? ""]);
  const onOrphans = reachable(unpushed, orphaned);
  const landed =
    blindSpot || unpushed.length === 0 ? new Set() : landedAmong(repository, unpushed, [...remote.values()]);
  return (id) => {
    if (landed.has(id)) return { onRemote: "changes" };
    if (blindSpot) return { onRemote: "no", doubt: blindSpot };
    if (onOrphans.has(id)) return { onRemote: "no", doubt: "its branch was deleted on the remote" };
    return {
      onRemote: "no",
      doubt:
        remote.size === 0 || onBranches.has(id) ? undefined : "it has been rewritten, or its branch deleted",
    };
  };
}

/** The commits whose files reached a remote branch in another commit, as they do in a squash or a rebase. */
function landedAmong(
  repository: Repository,
  unpushed: readonly LoggedCommit[],
  remoteTips: readonly string[],
): Set<string> {
  const ids = unpushed.map(({ id }) => id);
  const own = changesOnlyIn(repository, ids, remoteTips);
  const oldest = unpushed.at(-1)?.parents.filter(Boolean) ?? [];
  const theirs = new Set(
    [...changesOnlyIn(repository, remoteTips, oldest).values()].flatMap((files) => [...files].map(String)),
  );
  const hasLanded = (id: string): boolean => {
    const files = [...(own.get(id) ?? [])];
    return files.length > 0 && files.every((file) => theirs.has(String(file)));
  };
  return reachable(unpushed, ids.filter(hasLanded));
}

/** The tips of a branch here and on the remotes. A bare "merged" may mean any other branch, and "unmerged" means the main one. */
function tipsOf(target: string, { local, remote }: Branches, current: string | null): string[] {
  const isMeant = (name: string): boolean => {
    if (!target.startsWith(":")) return name === target;
    if (current === null || MAIN_LINE.test(current)) return false;
    return target === ":merged" ? name !== current : /^(?:main|master|trunk)$/.test(name);
  };
  const withoutRemote = [...remote].map(([name, id]) => [name.replace(/^[^/]+\//, ""), id] as const);
  return [...local, ...withoutRemote].filter(([name]) => isMeant(name)).map(([, id]) => id);
}
