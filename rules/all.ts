// Generated from rules/handoff by `npm run generate`.
import absolutePaths from "./handoff/absolute-paths.ts";
import builtStatus from "./handoff/built-status.ts";
import carriedOver from "./handoff/carried-over.ts";
import citedExists from "./handoff/cited-exists.ts";
import claimLabel from "./handoff/claim-label.ts";
import confirmedEvidence from "./handoff/confirmed-evidence.ts";
import constraints from "./handoff/constraints.ts";
import decisionRationale from "./handoff/decision-rationale.ts";
import emptySection from "./handoff/empty-section.ts";
import english from "./handoff/english.ts";
import fileName from "./handoff/file-name.ts";
import firstTask from "./handoff/first-task.ts";
import futureTime from "./handoff/future-time.ts";
import gitClaims from "./handoff/git-claims.ts";
import identity from "./handoff/identity.ts";
import lineage from "./handoff/lineage.ts";
import lintComment from "./handoff/lint-comment.ts";
import location from "./handoff/location.ts";
import memoryIndex from "./handoff/memory-index.ts";
import nextAction from "./handoff/next-action.ts";
import nextHandoff from "./handoff/next-handoff.ts";
import noAiAttribution from "./handoff/no-ai-attribution.ts";
import noAuthPaths from "./handoff/no-auth-paths.ts";
import noHomePaths from "./handoff/no-home-paths.ts";
import noSecrets from "./handoff/no-secrets.ts";
import noTranscript from "./handoff/no-transcript.ts";
import notDone from "./handoff/not-done.ts";
import pendingWork from "./handoff/pending-work.ts";
import perishable from "./handoff/perishable.ts";
import placeholder from "./handoff/placeholder.ts";
import readingList from "./handoff/reading-list.ts";
import receipts from "./handoff/receipts.ts";
import sections from "./handoff/sections.ts";
import stamp from "./handoff/stamp.ts";
import substance from "./handoff/substance.ts";
import testQuestions from "./handoff/test-questions.ts";
import toolsTable from "./handoff/tools-table.ts";
import unmentionedWork from "./handoff/unmentioned-work.ts";
import verbatimIds from "./handoff/verbatim-ids.ts";
import type { Rule } from "./rule.ts";

export const RULES: readonly Rule[] = [
  absolutePaths,
  builtStatus,
  carriedOver,
  citedExists,
  claimLabel,
  confirmedEvidence,
  constraints,
  decisionRationale,
  emptySection,
  english,
  fileName,
  firstTask,
  futureTime,
  gitClaims,
  identity,
  lineage,
  lintComment,
  location,
  memoryIndex,
  nextAction,
  nextHandoff,
  noAiAttribution,
  noAuthPaths,
  noHomePaths,
  noSecrets,
  noTranscript,
  notDone,
  pendingWork,
  perishable,
  placeholder,
  readingList,
  receipts,
  sections,
  stamp,
  substance,
  testQuestions,
  toolsTable,
  unmentionedWork,
  verbatimIds,
];
