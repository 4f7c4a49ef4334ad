import { toProblems } from "../claims/discrepancy.ts";
import { findUnsupported } from "../claims/results.ts";
import type { Facts } from "../facts.ts";
import { defineRule, HANDOFF_PROFILES } from "../rule.ts";

function measured(exit: number, changed: string[]): Facts {
  return { writing: { receipts: [{ command: "npm test", exit, time: "2026-03-02T14:05:00Z", changed }] } };
}

const failed = { given: "`measure -- npm test` last exited with 1", facts: measured(1, []) };
const stale = {
  given: "src/retry.ts changed after `measure -- npm test`",
  facts: measured(0, ["src/retry.ts"]),
};

export default defineRule({
  id: "receipts",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "A command that is said to pass did so when `measure` last ran it.",
  reason: '"Tests pass" is the claim that matters most, and the easiest to invent.',
  errors: "a command is said to pass, and its latest receipt failed.",
  warnings: 'files changed after the receipt; "the tests pass", where the last measured test command failed.',
  good: [{ ...failed, text: "`npm test` fails on the timeout case. Done means `npm test` passes." }],
  bad: [
    { ...failed, text: "`npm test` passes.", severity: "error" },
    { ...stale, text: "`npm test` passes.", severity: "warning" },
  ],
  check(context) {
    const receipts = context.facts.writing?.receipts ?? [];
    return receipts.length > 0 ? toProblems(findUnsupported(context.outline, receipts), context) : [];
  },
});
