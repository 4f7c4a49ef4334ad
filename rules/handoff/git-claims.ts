import { findContradictions } from "../claims/contradictions.ts";
import { toProblems } from "../claims/discrepancy.ts";
import { exampleFacts } from "../claims/examples.ts";
import { defineRule, HANDOFF_PROFILES } from "../rule.ts";

const unpushed = {
  given: "it is being written, and `49f9c16` is on no remote branch",
  facts: exampleFacts(),
};

export default defineRule({
  id: "git-claims",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "What the text says of git is true at the moment of writing.",
  reason: 'A successor that reads "pushed" and "clean" removes the worktree, and the work goes with it.',
  errors:
    "a plain statement that git contradicts: the current branch, the commit that it is at, a clean tree, or a named commit called pushed.",
  warnings:
    'the same in looser words; "local" of a pushed commit; "merged", or a branch, that git cannot confirm. A denial, a plan, a condition, the past, a quotation and another repository\'s commit are no claims.',
  good: [
    { ...unpushed, text: "Commit `49f9c16`, not pushed yet." },
    { ...unpushed, text: "Once `49f9c16` is pushed, open the PR." },
  ],
  bad: [
    { ...unpushed, text: "Commit `49f9c16`, pushed.", severity: "error" },
    { ...unpushed, text: "Everything is pushed.", severity: "warning" },
  ],
  check(context) {
    const git = context.facts.writing?.git;
    return git ? toProblems(findContradictions(context.outline, git), context) : [];
  },
});
