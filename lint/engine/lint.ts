import { VFile } from "vfile";
import type { RuleId } from "../../rules/catalog.ts";
import type { Facts } from "../../rules/facts.ts";
import { guessProfile } from "../../rules/guess-profile.ts";
import { outlineOfFile } from "../../rules/linted-file.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import type { Profile } from "../../rules/profiles.ts";
import { appliesTo } from "../../rules/rule.ts";
import { SettingsFailure } from "../config/failure.ts";
import { checkoutOf } from "../git/worktrees.ts";
import { classify } from "../handoffs/classify.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { decodeHandoff } from "../markdown/limits.ts";
import type { Finding } from "../report/finding.ts";
import { toPosix } from "../system/paths.ts";
import { contractOf } from "./contracts.ts";
import { awaitsGit, type Case, gatherFacts } from "./facts.ts";
import { type Answered, inquiryOf, recording } from "./inquiry.ts";
import { type LintResult, linterFor } from "./processor.ts";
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
  /** With that, the rules whose warnings are wanted all the same. */
  readonly keptWarnings?: readonly string[] | undefined;
  /** What only the caller knows, such as how git stands at the moment of writing. */
  readonly moreFacts?: ((outline: Outline) => Partial<Facts> | Promise<Partial<Facts>>) | undefined;
  /** Is filled with what git and the disk were asked for the rules, and said. */
  readonly answers?: Answered[] | undefined;
}

/** A handoff that has been parsed, and waits for its facts. */
interface OpenCase extends Case {
  judge(): Promise<LintResult>;
}

/** Throws a `Failure` for a binary file, or one that is over a limit. */
export async function openCase(request: LintRequest, survey = new Survey()): Promise<OpenCase> {
  const { path, bytes, workspace, tracked, errorsOnly, keptWarnings = [] } = request;
  const { settings, repository } = workspace;
  const linter = await linterFor(workspace, errorsOnly ? keptWarnings : "all");
  const placed = classify(workspace, path)?.profile;
  const known = request.profile ?? placed;
  const contract = known === undefined ? undefined : await contractOf(settings, known);
  const text = decodeHandoff(path, bytes).text;
  const file = new VFile({ path, value: text, data: { handoff: { contract } } });
  // The native parser's buffers are freed only between turns of the event loop.
  await new Promise(setImmediate);
  const tree = linter.parse(text, path);
  const outline = outlineOfFile(tree, file, (markdown) => linter.parse(markdown, path));
  const profile = known ?? guessProfile(toPosix(path), outline);
  const rules = new Set(
    linter.rules.filter((rule) => appliesTo(rule, profile)).map(({ id }) => id as RuleId),
  );
  const checkout = checkoutOf(workspace.checkouts, path);
  const handoff: Case = { path, outline, workspace, repository, tracked, rules, checkout, profile: placed };
  const moreFacts = await request.moreFacts?.(outline);
  return {
    ...handoff,
    judge() {
      const inquiry = inquiryOf(survey, workspace);
      const known = gatherFacts(handoff, request.answers ? recording(inquiry, request.answers) : inquiry);
      const facts = { ...known, ...moreFacts };
      file.data.handoff = { contract, profile, facts, secrets: settings.secrets };
      return linter.run(tree, file);
    },
  };
}

/** Throws if a template or a plugin of the settings is at fault, whether or not a handoff needs it. */
export async function checkSettings(workspace: Workspace): Promise<void> {
  const { settings } = workspace;
  for (const profile of Object.keys(settings.profiles)) await contractOf(settings, profile);
  if (settings.plugins.length > 0) await linterFor(workspace, "all");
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
  const judgeWaiting = async (): Promise<void> => {
    for (const [index, handoff] of waiting) results[index] = (await handoff.judge()).findings;
    waiting.clear();
    waitingBytes = 0;
  };
  for await (const request of requests) {
    const handoff = await openCase(request, survey).catch((error: unknown) => {
      if (!onFailure || error instanceof SettingsFailure) throw error;
      onFailure(error);
    });
    if (handoff && awaitsGit(handoff, survey)) {
      waiting.set(results.push([]) - 1, handoff);
      waitingBytes += request.bytes.length;
      if (waitingBytes > BATCH_BYTES) await judgeWaiting();
    } else {
      results.push(handoff ? (await handoff.judge()).findings : []);
    }
  }
  await judgeWaiting();
  return results;
}
