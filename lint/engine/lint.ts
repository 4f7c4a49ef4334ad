import type { Facts } from "../../rules/facts.ts";
import { guessProfile } from "../../rules/guess-profile.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import type { Profile } from "../../rules/profiles.ts";
import { requireProfile } from "../config/settings.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { classify } from "../handoffs/classify.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { decodeHandoff } from "../markdown/limits.ts";
import type { Finding } from "../report/finding.ts";
import { toPosix } from "../system/paths.ts";
import { awaitsGit, type Case, gatherFacts } from "./facts.ts";
import { linterFor, type Verdict } from "./processor.ts";
import { readOutline } from "./read.ts";
import { Survey } from "./survey.ts";

export interface LintRequest {
  /** Absolute. Nothing need be there: the bytes are linted as if they were. */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** By default that of the path's location, else the one that the name or the headings suggest. */
  readonly profile?: Profile | undefined;
  readonly workspace: Workspace;
  /** Whether git tracks the file. By default git is asked, if a rule needs to know. */
  readonly tracked?: boolean | undefined;
  /** Skips the rules that only warn, and the facts that only they need. */
  readonly errorsOnly?: boolean | undefined;
  /** What only the caller knows, such as how git stands at the moment of writing. */
  readonly moreFacts?: ((outline: Outline) => Partial<Facts> | Promise<Partial<Facts>>) | undefined;
}

/** A handoff that has been parsed, and waits for its facts. */
interface OpenCase extends Case {
  judge(): Verdict;
}

/** Throws a `Failure` for a binary file, or one that is over a limit. */
export async function openCase(request: LintRequest, survey = new Survey()): Promise<OpenCase> {
  const { path, bytes, workspace, tracked, errorsOnly = false } = request;
  const { settings, repository } = workspace;
  const outline = await readOutline(decodeHandoff(path, bytes).text, path);
  const place = {
    profile: classify(workspace, path)?.profile,
    checkout: checkoutOf(workspace.checkouts, path),
  };
  const moreFacts = await request.moreFacts?.(outline);
  const profile = request.profile ?? place.profile ?? guessProfile(toPosix(path), outline);
  requireProfile(settings, profile);
  const linter = linterFor(profile, settings, errorsOnly);
  const handoff: Case = { path, outline, workspace, repository, tracked, rules: linter.rules, ...place };
  const secrets = { allow: settings.secrets.allow, patterns: settings.secrets.patterns };
  return {
    ...handoff,
    judge: () =>
      linter.run(path, {
        outline,
        profile,
        path: toPosix(path),
        facts: { ...gatherFacts(handoff, survey), ...moreFacts },
        secrets,
      }),
  };
}

/** The findings of one handoff, by line. Throws a `Failure` for input that cannot be linted. */
export async function lintHandoff(request: LintRequest): Promise<Finding[]> {
  const [findings = []] = await lintHandoffs([request]);
  return findings;
}

/** Enough to share each call to git among many files, and few enough to hold their outlines at once. */
const BATCH_BYTES = 512 * 1024;

/**
 * The findings of each of many handoffs, which are taken from `requests` a batch at a time. With `onFailure`,
 * one that cannot be read has no findings and does not stop the rest.
 */
export async function lintHandoffs(
  requests: Iterable<LintRequest> | AsyncIterable<LintRequest>,
  onFailure?: (error: unknown) => void,
): Promise<Finding[][]> {
  const survey = new Survey();
  const results: Finding[][] = [];
  const waiting = new Map<number, OpenCase>();
  let waitingBytes = 0;
  const judgeWaiting = (): void => {
    for (const [index, handoff] of waiting) results[index] = handoff.judge().findings;
    waiting.clear();
    waitingBytes = 0;
  };
  for await (const request of requests) {
    const handoff = await openCase(request, survey).catch((error: unknown) => {
      if (!onFailure) throw error;
      onFailure(error);
    });
    if (handoff && awaitsGit(handoff, survey)) {
      waiting.set(results.push([]) - 1, handoff);
      waitingBytes += request.bytes.length;
      if (waitingBytes > BATCH_BYTES) judgeWaiting();
    } else {
      results.push(handoff ? handoff.judge().findings : []);
    }
  }
  judgeWaiting();
  return results;
}
