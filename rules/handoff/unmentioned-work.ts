import { toProblems } from "../claims/discrepancy.ts";
import { exampleFacts } from "../claims/examples.ts";
import { findOmissions } from "../claims/omissions.ts";
import { defineRule, HANDOFF_PROFILES } from "../rule.ts";

const dirty = {
  given: "it is being written, and src/retry.ts is modified",
  facts: exampleFacts({ dirty: [{ path: "src/retry.ts", isNew: false }] }),
};

export default defineRule({
  id: "unmentioned-work",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "Uncommitted files and unpushed commits are mentioned.",
  reason: "A successor cannot tell work in progress from litter, and may discard it.",
  warnings: "uncommitted files, or unpushed commits of this branch, that the text never mentions.",
  good: [{ ...dirty, text: "The backoff in `src/retry.ts` is half written." }],
  bad: [{ ...dirty, text: "The importer skips blank rows.", severity: "warning" }],
  check(context) {
    const git = context.facts.writing?.git;
    return git ? toProblems(findOmissions(context.outline, git), context) : [];
  },
});
