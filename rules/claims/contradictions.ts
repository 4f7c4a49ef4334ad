import type { GitFacts } from "../facts.ts";
import type { Outline } from "../outline/outline.ts";
import { type Discrepancy, short, someOf, speakerAt } from "./discrepancy.ts";
import { type GitClaim, idOf, readGitClaims, targetOf } from "./git.ts";

/** Both sides of a claim that git does not bear out. */
interface Objection {
  readonly said: string;
  readonly truth: string;
  readonly remedy: string;
  readonly isCertain?: boolean;
  readonly isUnsure?: boolean;
}

type ClaimJudge = (claim: GitClaim, git: GitFacts, outline: Outline) => Objection | undefined;

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FROM_STATUS = "Take it from `git status`.";
const FROM_LOG = "Take the id from `git log -1`.";

function whereItIs({ branch }: GitFacts): string {
  return branch === null ? "HEAD is detached" : `the checkout is on \`${branch}\``;
}

/** A detached HEAD, whose name is null, has none. */
function remoteTips(name: string | null, { remoteBranches }: GitFacts): string[] {
  if (name === null) return [];
  return [...remoteBranches]
    .filter(([each]) => each === name || each.endsWith(`/${name}`))
    .map(([, id]) => id);
}

/** "In sync with `origin/main`", said on another branch, only means that it has all of that one's commits. */
function isOfThisBranch({ branch }: GitClaim, git: GitFacts): boolean {
  return (
    branch === undefined || branch.text === git.branch || branch.text.replace(/^[^/]+\//, "") === git.branch
  );
}

function isLevel(git: GitFacts, branch = git.branch): boolean {
  const tips = remoteTips(branch, git);
  return tips.length > 0 && tips.every((tip) => tip === git.branches.get(branch ?? ""));
}

const onBranch: ClaimJudge = ({ branch, saysBranch }, git) => {
  const name = branch?.text.replace(/^refs\/heads\//, "");
  if (name === undefined || name === git.branch) return undefined;
  const exists = git.branches.has(name) || remoteTips(name, git).length > 0;
  const looksLikeOne = /^(?:[\w.-]+\/)+[\w-]+$|^(?:main|master)$/.test(name);
  const isNamed =
    saysBranch &&
    /^[\w./-]+$/.test(name) &&
    (branch?.word.startsWith("@") || looksLikeOne || /\w-\w/.test(name));
  if (
    !exists &&
    !isNamed &&
    !/^(?:main|master|(?:feat|feature|fix|bugfix|hotfix|chore|release)\/[\w./-]+)$/.test(name)
  )
    return undefined;
  // Writers drop a prefix such as `feature/`, and in a rebase the detached HEAD still is that branch's.
  if (!exists && git.branch?.endsWith(`/${name}`)) return undefined;
  return {
    said: `the branch is \`${name}\``,
    truth: whereItIs(git),
    remedy: FROM_STATUS,
    isCertain: git.branch !== null && (exists || isNamed === true),
  };
};

const atCommit: ClaimJudge = ({ commit }, { head, commits }) => {
  if (!commit || head?.startsWith(commit.text)) return undefined;
  const isKnown = commits.has(commit.text);
  if (!isKnown && !/[a-f]/.test(commit.text)) return undefined;
  const truth = head === null ? "there is no commit yet" : `HEAD is ${short(head)}`;
  return { said: `the checkout is at ${short(commit.text)}`, truth, remedy: FROM_LOG, isCertain: true };
};

const atTip: ClaimJudge = (claim, git, outline) => {
  const [name = "", id = ""] = [claim.branch?.text, claim.commit?.text];
  const tip = git.branches.get(name);
  if (name === git.branch && git.commits.has(id)) return atCommit(claim, git, outline);
  // `main` at an older commit is how writers give the base of their work.
  if (tip === undefined || [tip, ...remoteTips(name, git)].some((each) => each.startsWith(id)))
    return undefined;
  if (name !== git.branch && git.commits.get(id)?.onRemote !== "no") return undefined;
  return {
    said: `\`${name}\` is at ${short(id)}`,
    truth: `it is at ${short(tip)}`,
    remedy: "Take the id from `git log`.",
  };
};

/** Writers give a file by its name, its whole path, or a folder that holds it. */
function isMeant(path: string, written: string): boolean {
  const name = written
    .replaceAll("\\", "/")
    .replace(/^\.\/|\/$/g, "")
    .normalize();
  return `/${path.normalize()}/`.includes(`/${name}/`) || name.endsWith(`/${path.normalize()}`);
}

const isClean: ClaimJudge = ({ about, subject }, { dirty }, { text }) => {
  if (subject !== undefined) {
    const isDirty = dirty.some(({ path }) => isMeant(path, subject));
    return isDirty
      ? { said: `\`${subject}\` is committed`, truth: "it has uncommitted changes", remedy: FROM_STATUS }
      : undefined;
  }
  const files = dirty.filter(({ isNew }) => about === "clean" || !isNew);
  if (files.length === 0) return undefined;
  const paths = files.map(({ path }) => path);
  return {
    said: "nothing is uncommitted",
    truth: `${someOf(paths)} ${paths.length === 1 ? "is" : "are"}`,
    remedy: "Commit the work, or list it as uncommitted.",
    // Some call a tree clean whose untracked files they have listed apart.
    isCertain: !files.every(({ path, isNew }) => isNew && /untracked/i.test(text) && text.includes(path)),
  };
};

const isPushed: ClaimJudge = (claim, { commits }) => {
  const found = commits.get(idOf(claim));
  if (found?.onRemote !== "no") return undefined;
  const [said, it] =
    claim.about === "synced"
      ? ["everything is pushed", short(found.id)]
      : [`${short(found.id)} is pushed`, "it"];
  if (found.doubt)
    return {
      said,
      truth: `git cannot confirm that: ${found.doubt}`,
      remedy: "Check it on the remote.",
      isUnsure: true,
    };
  const truth = `no remote branch holds ${it} as of the last fetch`;
  return { said, truth, remedy: "Push it, or write local only.", isCertain: true };
};

const JUDGES: Readonly<Record<GitClaim["about"], ClaimJudge>> = {
  branch: onBranch,
  head: atCommit,
  tip: atTip,
  clean: isClean,
  unmodified: isClean,
  pushed: isPushed,
  synced: (claim, git, outline) => (isOfThisBranch(claim, git) ? isPushed(claim, git, outline) : undefined),
  detached: (_, git) =>
    git.branch === null
      ? undefined
      : { said: "HEAD is detached", truth: whereItIs(git), remedy: FROM_STATUS, isCertain: true },
  dirty: (_, { dirty }) =>
    dirty.length > 0
      ? undefined
      : { said: "there is uncommitted work", truth: "the tree is clean", remedy: FROM_STATUS },
  // Git does not list an ignored file, which is uncommitted too.
  modified: ({ subject = "" }, { dirty }) =>
    !/^[\w/][\w./-]*\.(?!md$)\w+$/.test(subject) || dirty.some(({ path }) => isMeant(path, subject))
      ? undefined
      : {
          said: `\`${subject}\` is uncommitted`,
          truth: "git lists no change to it",
          remedy: FROM_STATUS,
          isUnsure: true,
        },
  unsynced: (claim, git) =>
    isLevel(git, claim.branch?.text.replace(/^(?:origin|upstream)\//, ""))
      ? {
          said: "the branch differs from its remote",
          truth: "they are level as of the last fetch",
          remedy: FROM_STATUS,
        }
      : undefined,
  behind: (claim, git) => {
    const tips = remoteTips(git.branch, git);
    const held = [git.head, ...git.ahead.flatMap(({ parents }) => parents)];
    return isOfThisBranch(claim, git) && tips.length > 0 && tips.every((tip) => held.includes(tip))
      ? {
          said: "the branch is behind its remote",
          truth: "it has all of that one's commits as of the last fetch",
          remedy: FROM_STATUS,
        }
      : undefined;
  },
  unpublished: (claim, git) =>
    isOfThisBranch(claim, git) && remoteTips(git.branch, git).length > 0
      ? {
          said: "the branch is on no remote",
          truth: "a remote has it as of the last fetch",
          remedy: "Take it from `git branch -a`.",
        }
      : undefined,
  left: ({ branch }, git) =>
    branch?.text === git.branch
      ? { said: `\`${git.branch}\` is not checked out`, truth: "it is", remedy: FROM_STATUS }
      : undefined,
  local: (claim, { commits }) => {
    const found = commits.get(idOf(claim));
    if (found?.onRemote !== "itself") return undefined;
    return {
      said: `${short(found.id)} is local`,
      truth: "a remote branch holds it",
      remedy: "Write pushed.",
    };
  },
  merged: (claim, { commits, branch }) => {
    if (claim.subject !== undefined && claim.subject !== branch) return undefined;
    const found = commits.get(idOf(claim));
    if (
      found?.mergedInto?.get(targetOf(claim)) !== false ||
      found.onRemote === "changes" ||
      found.doubt?.includes("deleted")
    )
      return undefined;
    const holder = claim.branch ? `\`${claim.branch.text}\` does not hold it` : "no other branch holds it";
    return {
      said: `${short(found.id)} is merged`,
      truth: `${holder} as of the last fetch`,
      remedy: "Fetch, and check.",
      isUnsure: found.onRemote === "itself",
    };
  },
  unmerged: (claim, { commits }) => {
    const found = commits.get(idOf(claim));
    if (!found?.mergedInto?.get(targetOf(claim))) return undefined;
    const holder = claim.branch ? `\`${claim.branch.text}\`` : "the main branch";
    return { said: `${short(found.id)} is not merged`, truth: `${holder} holds it`, remedy: "Write merged." };
  },
  ahead: (claim, git) => {
    const [{ count = "" }, { ahead }] = [claim, git];
    const number = /^\d+$/.test(count) ? Number(count) : NUMBERS.indexOf(count.replace(/zero|not/, "no"));
    if (number > 0 && isOfThisBranch(claim, git) && isLevel(git))
      return {
        said: `the branch is ${number} ahead`,
        truth: "it is level with its remote",
        remedy: FROM_STATUS,
      };
    // Against any one remote branch there are at least as many as against them all.
    if (!isOfThisBranch(claim, git) || number < 0 || number >= ahead.length) return undefined;
    return {
      said: `the branch is ${number} ahead`,
      truth: `${ahead.length} of its commits are on no remote branch`,
      remedy: FROM_STATUS,
    };
  },
  exists: ({ branch }, git) => {
    const name = branch?.text ?? "";
    if (name === git.branch || git.branches.has(name) || remoteTips(name, git).length > 0) return undefined;
    return {
      said: `there is a branch \`${name}\``,
      truth: "git knows none of that name",
      remedy: "Take the name from `git branch -a`.",
    };
  },
};

function isHere({ place }: GitClaim, { folders }: GitFacts): boolean {
  const name = place?.replace(/(?:\.git)?[\\/]*$/, "").replace(/^.*[\\/]/, "");
  return name === undefined || name === "." || folders.includes(name);
}

/** The claims that git contradicts or cannot confirm, each once. */
export function findContradictions(outline: Outline, git: GitFacts): Discrepancy[] {
  const found = new Map<string, Discrepancy>();
  for (const claim of readGitClaims(outline)) {
    const objection = JUDGES[claim.about](claim, git, outline);
    if (!objection) continue;
    const { said, truth, remedy, isCertain } = objection;
    const isUnsure = objection.isUnsure || !isHere(claim, git);
    // A place that is not this one may be the same repository under another name, unless its commit is foreign.
    if (!isHere(claim, git) && (claim.about === "exists" || (claim.commit && !git.commits.has(idOf(claim)))))
      continue;
    const severity = isCertain && claim.isPlain && isHere(claim, git) ? "error" : "warning";
    const fact = `${speakerAt(outline, claim)} says ${said}, but ${truth}.`;
    const key = `${severity} ${severity === "error" ? claim.start : ""} ${fact}`;
    if (!found.has(key))
      found.set(key, { severity, at: { start: claim.start, end: claim.end }, fact, remedy, isUnsure });
  }
  return [...found.values()];
}
