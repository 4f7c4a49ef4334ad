import { readLinkedFiles } from "../outline/citations.ts";
import { linesOf } from "../outline/span.ts";
import { defineRule, warning } from "../rule.ts";

const INDEX = "- [Import](import.md): formats and limits";

export default defineRule({
  id: "memory-index",
  profiles: ["memory"],
  readsFacts: true,
  summary: "`MEMORY.md` is a short index whose links lead somewhere.",
  reason: "It is loaded into every session, and a harness may cut it off.",
  warnings: "more than `maxLines` lines, or a dead link.",
  defaults: { maxLines: 200 },
  good: [{ text: INDEX }],
  bad: [
    {
      text: INDEX,
      given: "there is no import.md",
      facts: { missing: new Set(["import.md"]) },
      severity: "warning",
    },
    { text: `# Memory\n\n${INDEX}`, given: "`maxLines` is 2", options: { maxLines: 2 }, severity: "warning" },
  ],
  *check({ outline, facts, options, quote }) {
    const limit = Number(options.maxLines);
    const lines = linesOf(outline.source, { start: 0, end: outline.source.trimEnd().length });
    if (lines.length > limit) {
      yield warning(
        lines[limit],
        `The index has ${lines.length} lines, and the limit is ${limit}. Move the details to topic files.`,
      );
    }
    for (const link of readLinkedFiles(outline).filter(({ path }) => facts.missing?.has(path))) {
      yield warning(link, `The topic file ${quote(link)} is missing. Correct the link, or remove it.`);
    }
  },
});
