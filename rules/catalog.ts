// Generated from rules/handoff by `npm run generate`.
import type { Rule } from "./rule.ts";

export type RuleId =
  | "absolute-paths"
  | "built-status"
  | "carried-over"
  | "cited-exists"
  | "claim-label"
  | "confirmed-evidence"
  | "constraints"
  | "decision-rationale"
  | "empty-section"
  | "english"
  | "file-name"
  | "first-task"
  | "future-time"
  | "git-claims"
  | "identity"
  | "lineage"
  | "lint-comment"
  | "location"
  | "memory-index"
  | "next-action"
  | "next-handoff"
  | "no-ai-attribution"
  | "no-auth-paths"
  | "no-home-paths"
  | "no-secrets"
  | "no-transcript"
  | "not-done"
  | "pending-work"
  | "perishable"
  | "placeholder"
  | "reading-list"
  | "receipts"
  | "sections"
  | "stamp"
  | "substance"
  | "test-questions"
  | "tools-table"
  | "unmentioned-work"
  | "verbatim-ids";

/** What the settings need to know of each rule, without the time that loading the rules takes. */
export const CATALOG: Readonly<Record<RuleId, Pick<Rule, "readsFacts" | "defaults">>> = {
  "absolute-paths": {},
  "built-status": {},
  "carried-over": {"readsFacts":true},
  "cited-exists": {"readsFacts":true},
  "claim-label": {},
  "confirmed-evidence": {},
  "constraints": {},
  "decision-rationale": {},
  "empty-section": {},
  "english": {},
  "file-name": {"readsFacts":true},
  "first-task": {},
  "future-time": {"readsFacts":true},
  "git-claims": {"readsFacts":true},
  "identity": {},
  "lineage": {"readsFacts":true},
  "lint-comment": {},
  "location": {"readsFacts":true},
  "memory-index": {"readsFacts":true,"defaults":{"maxLines":200}},
  "next-action": {},
  "next-handoff": {},
  "no-ai-attribution": {},
  "no-auth-paths": {},
  "no-home-paths": {"readsFacts":true},
  "no-secrets": {},
  "no-transcript": {"defaults":{"maxCodeLines":80}},
  "not-done": {},
  "pending-work": {},
  "perishable": {},
  "placeholder": {},
  "reading-list": {},
  "receipts": {"readsFacts":true},
  "sections": {},
  "stamp": {},
  "substance": {"readsFacts":true},
  "test-questions": {},
  "tools-table": {},
  "unmentioned-work": {"readsFacts":true},
  "verbatim-ids": {},
};
