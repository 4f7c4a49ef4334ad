import { findDeadReferences } from "../claims/references.ts";
import { readCitations } from "../outline/citations.ts";
import { defineRule, HANDOFF_PROFILES, warning } from "../rule.ts";

const missing = { given: "there is no src/xls.py", facts: { missing: new Set(["src/xls.py"]) } };

export default defineRule({
  id: "cited-exists",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "Cited files and commits exist.",
  reason: "A path or SHA that was written from memory sends the successor looking for nothing.",
  warnings:
    "a path or commit id that leads nowhere, unless its sentence says that it is gone or yet to be made. At the moment of writing, also a line past the end of its file, and a package script or script file that is not there.",
  good: [{ ...missing, text: "I deleted `src/xls.py`." }],
  bad: [{ ...missing, text: "The reader is in `src/xls.py`.", severity: "warning" }],
  *check(context) {
    const { outline, facts, quote } = context;
    yield* findDeadReferences(context);
    if (!facts.missing?.size) return;
    const unreported = new Set(facts.missing);
    const { paths, commits } = readCitations(outline);
    for (const path of paths.filter((each) => unreported.delete(each.path))) {
      yield warning(path, `${quote(path)} does not exist. Correct the path, or say that the file is gone.`);
    }
    for (const commit of commits.filter((each) => unreported.delete(each.value))) {
      yield warning(
        commit,
        `The commit ${quote(commit)} is not in this repository. Take the id from \`git log\`.`,
      );
    }
  },
});
