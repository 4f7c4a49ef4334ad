import { homedir } from "node:os";
import type { Profile } from "../../rules/profiles.ts";
import { readCache, writeCache } from "../git/state.ts";
import type { Inventory } from "../handoffs/inventory.ts";
import type { Version } from "../handoffs/marks.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { readHandoffFile } from "../markdown/input.ts";
import { remembered } from "../system/collections.ts";
import { describeError } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { type Answered, ask, inquiryOf } from "./inquiry.ts";
import type { LintRequest } from "./lint.ts";
import { setupKey } from "./setup-key.ts";
import { Survey } from "./survey.ts";

export interface FindingCounts {
  readonly errors: number;
  readonly warnings: number;
}

type Counted = Version & { readonly profile: Profile };

/** No message is kept, so none can quote a secret. */
interface KeptCounts extends FindingCounts {
  readonly digest: string;
  /** Those of the cache's answers that it rests on. */
  readonly restsOn: readonly number[];
}

interface Cache {
  /** Each an `Answered`, as JSON. Handoffs share most of them. */
  readonly answers: string[];
  readonly files: Record<string, KeptCounts | undefined>;
}

/**
 * How many findings each handoff has, or why it cannot be linted, by its path. One is linted again only if its bytes
 * have changed, or something that its rules asked of git or the disk.
 */
export async function countFindings(
  { workspace, digests }: Inventory,
  handoffs: readonly Counted[],
): Promise<Map<string, FindingCounts | string>> {
  const { repository, settings } = workspace;
  const name = `counts-${setupKey(settings, digests)}.json`;
  const home = homedir();
  const stored = repository && readCache(repository, name);
  const cache: Cache = { answers: [], files: {}, ...(stored?.home === home && stored) };
  const holds = answerTest(workspace, cache.answers);
  const counts = new Map<string, FindingCounts | string>();
  const stale = handoffs.filter(({ path, digest }) => {
    const kept = cache.files[path];
    if (kept?.digest !== digest || !kept.restsOn.every(holds)) return true;
    counts.set(path, { errors: kept.errors, warnings: kept.warnings });
    return false;
  });
  if (stale.length === 0) return counts;

  for (const [path, result] of await lintInto(cache, workspace, stale)) counts.set(path, result);
  if (repository) writeCache(repository, name, { home, ...pruned(cache, (path) => digests.of(path)) });
  return counts;
}

/** Tells whether the answer at an index is still the same. */
function answerTest(workspace: Workspace, answers: readonly string[]): (index: number) => boolean {
  const survey = new Survey();
  const inquiry = inquiryOf(survey, workspace);
  const earlier = answers.map((json): Answered => JSON.parse(json));
  const commits = earlier.flatMap(([name, args]) => (name === "hasCommit" ? args : []));
  if (workspace.repository) survey.expectCommits(workspace.repository, commits);
  const known = new Map<number, boolean>();
  return (index) =>
    remembered(known, index, () => {
      const [name, args = []] = earlier[index] ?? [];
      return name !== undefined && JSON.stringify([name, args, ask(inquiry, name, args)]) === answers[index];
    });
}

async function lintInto(
  cache: Cache,
  workspace: Workspace,
  handoffs: readonly Counted[],
): Promise<Map<string, FindingCounts | string>> {
  const { lintHandoffs } = await import("./lint.ts");
  const counts = new Map<string, FindingCounts | string>();
  const linted: { path: string; digest: string; answers: Answered[] }[] = [];
  function* requests(): Generator<LintRequest> {
    for (const { path, profile } of handoffs) {
      try {
        const [bytes, answers] = [readHandoffFile(path), []];
        linted.push({ path, digest: sha256(bytes), answers });
        yield { path, bytes, profile, workspace, answers };
      } catch (error) {
        counts.set(path, describeError(error));
      }
    }
  }
  const results = await lintHandoffs(requests(), (error) =>
    counts.set(linted.at(-1)?.path ?? "", describeError(error)),
  );
  const indexes = new Map(cache.answers.map((json, index) => [json, index]));
  const indexOf = (json: string): number => remembered(indexes, json, () => cache.answers.push(json) - 1);
  for (const [at, { path, digest, answers }] of linted.entries()) {
    if (counts.has(path)) continue;
    const findings = results[at] ?? [];
    const errors = findings.filter(({ severity }) => severity === "error").length;
    const warnings = findings.length - errors;
    counts.set(path, { errors, warnings });
    const restsOn = [...new Set(answers.map((answer) => indexOf(JSON.stringify(answer))))];
    // The future ends with no change to any file, and a question may name a path that holds a secret.
    const isPassing = findings.some(({ rule }) => rule === "future-time" || rule === "no-secrets");
    cache.files[path] = isPassing ? undefined : { digest, errors, warnings, restsOn };
  }
  return counts;
}

/** Without the files that have changed or gone, and the answers that only those rested on. */
function pruned({ answers, files }: Cache, digestOf: (path: string) => string | undefined): Cache {
  const indexes = new Map<string, number>();
  const renumber = (index: number): number => remembered(indexes, answers[index] ?? "", () => indexes.size);
  const kept = Object.entries(files).flatMap(([path, file]) =>
    file && file.digest === digestOf(path) ? [[path, { ...file, restsOn: file.restsOn.map(renumber) }]] : [],
  );
  return { files: Object.fromEntries(kept), answers: [...indexes.keys()] };
}
