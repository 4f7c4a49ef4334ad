import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "./repository.ts";
import { type GitPlace, git, gitAnswer } from "./run.ts";

export interface Branches {
  /** Each branch's tip. */
  readonly local: Map<string, string>;
  readonly remote: Map<string, string>;
  /** The tips of the local branches whose upstream has been deleted, as it is after a merge. */
  readonly orphaned: string[];
}

export interface LoggedCommit {
  readonly id: string;
  readonly parents: readonly string[];
  readonly subject: string;
}

/** How far back a squashed or rebased copy of a commit is looked for. */
const MOST_COMPARED = 300;
const LOG = ["log", "--no-show-signature", "--no-decorate", "--no-notes", "--no-color"];

/** A partial clone would fetch what it lacks. */
function offline({ root, env }: Repository): GitPlace {
  return { root, env: { ...env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" } };
}

export function readBranches(repository: Repository): Branches {
  const format = "--format=%(refname) %(objectname) %(upstream) %(symref)";
  const refs = git(repository, ["for-each-ref", format, "refs/heads", "refs/remotes"])
    .split("\n")
    .map((line) => line.split(" "));
  const tipsUnder = (prefix: string): Map<string, string> =>
    new Map(
      refs.flatMap(([name = "", id = "", , target]) =>
        name.startsWith(prefix) && !target ? [[name.slice(prefix.length), id]] : [],
      ),
    );
  const [local, remote] = [tipsUnder("refs/heads/"), tipsUnder("refs/remotes/")];
  const names = new Set(refs.map(([name]) => name));
  const orphaned = refs.flatMap(([, id = "", upstream]) => (upstream && !names.has(upstream) ? [id] : []));
  return { local, remote, orphaned };
}

/** The whole ids of those abbreviations that name a commit here. */
export function resolveCommits(repository: Repository, ids: readonly string[]): Map<string, string> {
  if (ids.length === 0) return new Map();
  const input = ids.map((id) => `${id}^{commit}\n`).join("");
  const answers = git(offline(repository), ["cat-file", "--batch-check=%(objectname)"], input).split("\n");
  return new Map(
    ids.flatMap((id, at) => (/^[0-9a-f]+$/.test(answers[at] ?? "") ? [[id, answers[at] as string]] : [])),
  );
}

/** The commits that `tips` lead to and `others` do not, each before its parents. */
export function commitsOnlyIn(
  repository: Repository,
  tips: readonly string[],
  others: readonly string[],
): LoggedCommit[] {
  const input = [...tips, ...others.map((id) => `^${id}`)].map((line) => `${line}\n`).join("");
  const output = git(
    offline(repository),
    [...LOG, "--topo-order", "--format=%H%x00%P%x00%s", "--stdin", "--"],
    input,
  );
  return (output.match(/[^\n]+/g) ?? []).map((line) => {
    const [id = "", parents = "", subject = ""] = line.split("\0");
    return { id, parents: parents.split(" "), subject };
  });
}

/** For the newest such commits, the content that each gave to each path that it changed. */
export function changesOnlyIn(
  repository: Repository,
  tips: readonly string[],
  others: readonly string[],
): Map<string, Map<string, string>> {
  const input = [...tips, ...others.map((id) => `^${id}`)].map((line) => `${line}\n`).join("");
  const args = [
    ...LOG,
    "--topo-order",
    `-${MOST_COMPARED}`,
    "--format=%H",
    "--raw",
    "--no-renames",
    "--no-abbrev",
    "--stdin",
    "--",
  ];
  const changes = new Map<string, Map<string, string>>();
  let current = new Map<string, string>();
  for (const line of git(offline(repository), args, input).match(/[^\n]+/g) ?? []) {
    const [, blob, path] = /^:\d+ \d+ \w+ (\w+) \w+\t(.+)/.exec(line) ?? [];
    if (blob && path) current.set(path, blob);
    else {
      current = new Map();
      changes.set(line, current);
    }
  }
  return changes;
}

/** Why the remote-tracking branches may not show all that was pushed, if there is a reason. */
export function blindSpotOf(repository: Repository): string | undefined {
  const settings =
    gitAnswer(repository, ["config", "--get-regexp", String.raw`^remote\..*\.(url|fetch)$`]) ?? "";
  const remotes = (pattern: RegExp): string[] => [...settings.matchAll(pattern)].map(([, name = ""]) => name);
  const all = remotes(/^remote\.(.+)\.url /gm);
  const followed = remotes(/^remote\.(.+)\.fetch \+?refs\/heads\/\*:refs\/remotes\//gm);
  if (all.length === 0) return "this repository has no remote";
  if (existsSync(join(repository.commonDir, "shallow"))) return "this clone is shallow";
  return all.every((name) => followed.includes(name))
    ? undefined
    : "this clone does not follow every remote branch";
}
