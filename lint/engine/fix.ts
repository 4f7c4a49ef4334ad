import type { Outline } from "../../rules/outline/outline.ts";
import { byStart } from "../../rules/outline/span.ts";
import type { Edit } from "../../rules/rule.ts";
import { findStamp } from "../../rules/stamp.ts";
import { decodeHandoff } from "../markdown/limits.ts";
import type { Finding } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";
import { readBytes } from "../system/read.ts";
import { encodeText } from "../system/text.ts";
import { replaceFile } from "../system/write.ts";
import { type LintRequest, openCase } from "./lint.ts";
import type { LintResult } from "./processor.ts";
import { Survey } from "./survey.ts";

/** An edit that overlaps another waits for the next pass, and one fix can uncover another. */
const MOST_PASSES = 10;

interface FixPlan {
  readonly bytes: Uint8Array;
  readonly fixes: number;
  /** The ids of the rules that asked for them. */
  readonly fixedRules: string[];
  /** Of the text as it came, and of what the fixes left. */
  readonly before: Finding[];
  readonly after: Finding[];
  /** Of `bytes`. */
  readonly outline: Outline;
  /** Why a file that has something to fix is left as it is. */
  readonly refusal?: string;
}

export function applyEdits(text: string, edits: readonly Edit[]): { text: string; applied: number } {
  let result = "";
  let done = 0;
  let applied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
    applied++;
  }
  return { text: result + text.slice(done), applied };
}

/** The bytes after every fix, in the file's own encoding and line ends. Writes nothing. */
export async function planFix(request: LintRequest, survey = new Survey()): Promise<FixPlan> {
  const judge = async (bytes: Uint8Array): Promise<LintResult & { outline: Outline }> => {
    const handoff = await openCase({ ...request, bytes }, survey);
    return { ...(await handoff.judge()), outline: handoff.outline };
  };
  let { bytes } = request;
  let result = await judge(bytes);
  let fixes = 0;
  const rules = new Set<string>();
  const { findings: before, outline } = result;
  const refuse = (refusal: string): FixPlan => ({
    bytes: request.bytes,
    fixes: 0,
    fixedRules: [],
    before,
    after: before,
    outline,
    refusal,
  });
  for (let pass = 0; pass < MOST_PASSES && result.edits.length > 0; pass++) {
    const decoded = decodeHandoff(request.path, bytes);
    if (findStamp(decoded.text)) {
      return refuse(
        "a fix would invalidate its stamp. To fix it anyway, save it again with `handoff-guard write`, which makes the safe fixes",
      );
    }
    if (!encodeText(decoded).equals(bytes))
      return refuse("some of its bytes are not valid text, and a fix would change them");
    const { text, applied } = applyEdits(decoded.text, result.edits);
    bytes = encodeText({ ...decoded, text });
    if (decodeHandoff(request.path, bytes).text !== text)
      return refuse("its encoding cannot hold the fixed text. Save it as UTF-8");
    fixes += applied;
    for (const { rule } of result.edits.toSorted(byStart)) rules.add(rule);
    result = await judge(bytes);
  }
  return { bytes, fixes, fixedRules: [...rules], before, after: result.findings, outline: result.outline };
}

/** Fixes the file at `request.path`, whole or not at all. */
export async function fixHandoff(request: LintRequest, survey?: Survey): Promise<FixPlan> {
  const plan = await planFix(request, survey);
  if (plan.fixes === 0) return plan;
  if (!readBytes(request.path).equals(request.bytes)) {
    throw new Failure(`${request.path} changed while it was being fixed. Run the command again.`);
  }
  replaceFile(request.path, plan.bytes);
  return plan;
}
