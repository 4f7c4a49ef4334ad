import type { Settings } from "../config/settings.ts";
import { streamTree } from "../git/changes.ts";
import { splitObject } from "../git/history.ts";
import { readBlob } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { git, gitBytes } from "../git/run.ts";
import type { Finding, Outcome } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";
import { checkHistory, messageSecrets } from "./history.ts";
import { remoteTips } from "./remote-tips.ts";
import { requireCommit } from "./since.ts";
import { atHookLevel } from "./tracked-handoffs.ts";
import { checkFiles } from "./tree.ts";

export interface Push {
  /** The remote's name, or its URL when the push names no remote. */
  readonly remote: string;
  /** Where the push goes, if the caller knows. */
  readonly url?: string;
  /** What git gives the hook on stdin: local ref, local id, remote ref and remote id, a line for each ref. */
  readonly updates: string;
}

interface PushOutcome extends Outcome {
  /** The remote's name, if it may hold commits that this clone does not know it to hold. */
  readonly unfetched?: string;
}

const UPDATE = /^.+ ([0-9a-f]{40,64}) \S+ ([0-9a-f]{40,64})$/;

/** Checks all that the push would give the remote: each commit it lacks, and tag messages. */
export async function checkPush(
  repository: Repository,
  settings: Settings,
  push: Push,
  onProgress?: (status: string) => void,
): Promise<PushOutcome> {
  const { pushed, replaced } = parseUpdates(push.updates);
  if (pushed.length === 0) return { findings: [], files: 0 };

  const { tips, findings } = await peel(repository, settings, pushed);
  // After a force push over someone else's work, the remote's commit may be unknown here.
  const answered = lookUp(
    repository,
    replaced.map((id) => `${id}^{commit}`),
  ).map(({ id }) => id);
  const tracked = remoteTips(repository, push.remote, push.url);
  const known = [...answered, ...tracked.tips];
  const handoffs = settings.commit.handoffs === "off" ? "off" : "errors";
  const { handoffFindings, ...history } = await checkHistory(repository, settings, {
    tips,
    known,
    handoffs,
    onProgress,
  });
  return {
    ...history,
    unfetched: tracked.isDoubtful || answered.length < replaced.length ? tracked.name : undefined,
    findings: [...findings, ...history.findings, ...atHookLevel(handoffFindings, settings)],
  };
}

/** The pre-commit framework keeps git's list to itself, and tells a hook of one pushed ref in variables. */
export function frameworkPush(repository: Repository, env: NodeJS.ProcessEnv): Push | undefined {
  const [remote, ref] = [env.PRE_COMMIT_REMOTE_NAME, env.PRE_COMMIT_TO_REF ?? env.PRE_COMMIT_LOCAL_BRANCH];
  if (remote === undefined || ref === undefined) return undefined;
  const tip = requireCommit(repository, ref);
  const base = env.PRE_COMMIT_FROM_REF
    ? requireCommit(repository, env.PRE_COMMIT_FROM_REF)
    : "0".repeat(tip.length);
  return { remote, url: env.PRE_COMMIT_REMOTE_URL, updates: `${ref} ${tip} ${ref} ${base}\n` };
}

function parseUpdates(updates: string): { pushed: string[]; replaced: string[] } {
  const pairs = (updates.match(/[^\r\n]+/g) ?? []).map((line) => {
    const [, local, remote] = UPDATE.exec(line) ?? [];
    if (local === undefined || remote === undefined) {
      throw new Failure("the pre-push hook expects git's list of refs on stdin, and got something else");
    }
    return { local, remote };
  });
  const real = (ids: string[]): string[] => [...new Set(ids)].filter((id) => /[^0]/.test(id));
  return { pushed: real(pairs.map(({ local }) => local)), replaced: real(pairs.map(({ remote }) => remote)) };
}

/** Follows tags down to commits. A tag's message is checked on the way, and so is a tagged tree or blob. */
async function peel(
  repository: Repository,
  settings: Settings,
  ids: readonly string[],
): Promise<{ tips: string[]; findings: Finding[] }> {
  const tips: string[] = [];
  const findings: Finding[] = [];
  const pending = lookUp(repository, ids);
  for (const { id, type } of pending) {
    if (type === "commit") {
      tips.push(id);
    } else if (type === "tag") {
      const { header, message } = splitObject(gitBytes(repository, ["cat-file", "tag", id]));
      const field = (name: string): string => new RegExp(`^${name} (.*)$`, "m").exec(header)?.[1] ?? "";
      findings.push(...messageSecrets(message, `<message of tag ${field("tag")}>`, settings));
      pending.push({ id: field("object"), type: field("type") });
    } else if (type === "tree") {
      const inTree = await checkFiles(repository, settings, streamTree(repository, id));
      findings.push(...inTree.findings.filter(({ severity }) => severity === "error"));
    } else {
      findings.push(...messageSecrets(readBlob(repository, id), `<blob ${id.slice(0, 12)}>`, settings));
    }
  }
  return { tips, findings };
}

/** The id and type of each name that is here. */
function lookUp(repository: Repository, names: readonly string[]): { id: string; type: string }[] {
  if (names.length === 0) return [];
  const listing = git(
    repository,
    ["cat-file", "--batch-check=%(objectname) %(objecttype)"],
    `${names.join("\n")}\n`,
  );
  return Array.from(listing.matchAll(/^(\w+) (commit|tag|tree|blob)$/gm), ([, id = "", type = ""]) => ({
    id,
    type,
  }));
}
