import { findDeadReferences } from "../claims/references.ts";
import { readCitations } from "../outline/citations.ts";
import { findHomes } from "../outline/homes.ts";
import { spanAt } from "../outline/span.ts";
import { defineRule, HANDOFF_PROFILES, warning } from "../rule.ts";

const MOST_COMMITS_NAMED = 3;

/** What follows the first of several that share one finding. */
function likewise({ length }: readonly unknown[], noun: string): string {
  return length < 2 ? "" : `, and the same goes for ${length - 1} more ${noun}${length > 2 ? "s" : ""}`;
}

const missing = { given: "there is no src/xls.py", facts: { missing: new Set(["src/xls.py"]) } };

export default defineRule({
  id: "cited-exists",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "Cited files and commits exist.",
  reason: "A path or SHA that was written from memory sends the successor looking for nothing.",
  warnings:
    "a path or commit id that leads nowhere, unless its sentence says that it is gone, yet to be made, or in another repository. Paths from another machine share one warning, and so do four or more commits. At the moment of writing, also a line past the end of its file, and a package script or script file that is not there.",
  good: [{ ...missing, text: "I deleted `src/xls.py`." }],
  bad: [{ ...missing, text: "The reader is in `src/xls.py`.", severity: "warning" }],
  *check(context) {
    const { outline, facts, quote } = context;
    yield* findDeadReferences(context);
    if (!facts.missing?.size) return;
    const unreported = new Set(facts.missing);
    const { paths, commits } = readCitations(outline);
    const absent = paths.filter((each) => unreported.delete(each.path));
    const foreign = absent.filter(({ path }) => facts.foreign?.has(path));
    const [first] = foreign;
    // In a tracked file, `no-home-paths` has said it already.
    const isSaid =
      facts.tracked && findHomes(outline, facts.home).some((home) => spanAt(foreign, home.start));
    if (first && !isSaid) {
      yield warning(
        first,
        `${quote(first)} does not exist, nor does its folder${likewise(foreign, "path")}. If this was written on another machine, give the paths that hold here.`,
      );
    }
    for (const path of absent.filter((each) => !facts.foreign?.has(each.path))) {
      yield warning(
        path,
        `${quote(path)} does not exist. Correct the path, or say that the file is "deleted" or "planned".`,
      );
    }
    // A squash or a rebase takes many at once.
    const lost = commits.filter((each) => unreported.delete(each.value));
    const shared = lost.length > MOST_COMMITS_NAMED ? likewise(lost, "commit") : "";
    for (const commit of shared ? lost.slice(0, 1) : lost) {
      yield warning(
        commit,
        `The commit ${quote(commit)} is not in this repository${shared}. Take the id from \`git log\`.`,
      );
    }
  },
});
