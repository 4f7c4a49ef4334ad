import { sectionName } from "../contract.ts";
import { defineRule, error } from "../rule.ts";

export default defineRule({
  id: "empty-section",
  profiles: ["contract"],
  readsContract: true,
  summary: "A section with nothing to report says `none`, and why.",
  reason: "A blank may mean that nothing happened, or that the writer ran out of room.",
  errors:
    "a section that is empty, or holds `none` with no reason. Under your own template, a bare `none` will do unless the section has a section rule.",
  good: [{ text: "## 7 · Live state you inherit\n\nnone: every job had finished before I wrote this." }],
  bad: [
    { text: "## 7 · Live state you inherit\n\nNone.", severity: "error" },
    {
      text: "## 7 · Live state you inherit\n\n## 8 · Pending work\n\nnone: all is merged.",
      severity: "error",
    },
  ],
  *check({ outline }) {
    for (const terms of outline.contract.sections.filter(({ optional }) => !optional)) {
      const section = outline.sections.find((each) => each.terms === terms);
      if (section?.content === "empty") {
        yield error(
          section.heading,
          `${sectionName(terms)} is empty. Fill it in, or write \`none\` and the reason.`,
        );
      } else if (section?.content === "none without a reason" && terms.roles.length > 0) {
        yield error(
          section.blocks.find(({ kind }) => kind !== "heading"),
          `${sectionName(terms)} says \`none\` with no reason. Add it: \`none: <why there is nothing>\`.`,
        );
      }
    }
  },
});
