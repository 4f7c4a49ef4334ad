import { MOST_DIRECTIVES, readDirectives, VERBS } from "../outline/directives.ts";
import { PROFILES } from "../profiles.ts";
import { defineRule, warning } from "../rule.ts";

export default defineRule({
  id: "lint-comment",
  profiles: PROFILES,
  summary: "A `<!--lint …-->` comment is well formed.",
  reason: "A comment that does nothing leaves its writer thinking that a rule is off.",
  warnings: `a keyword other than \`disable\`, \`enable\` or \`ignore\`; an attempt to silence \`no-secrets\`; more than ${MOST_DIRECTIVES} such comments, past which they have no effect.`,
  good: [{ text: "<!--lint disable english-->\n\nAny text." }],
  bad: [
    { text: "<!--lint off english-->\n\nAny text.", severity: "warning" },
    { text: "<!--lint disable no-secrets-->\n\nAny text.", severity: "warning" },
  ],
  *check({ outline }) {
    const surplus = readDirectives(outline)[MOST_DIRECTIVES];
    if (surplus) {
      yield warning(
        surplus,
        `Only the first ${MOST_DIRECTIVES} lint comments take effect. Put one \`<!--lint disable RULE-->\` at the top instead.`,
      );
    }
    // An unknown id is no fault: it may belong to another remark-lint rule.
    for (const directive of readDirectives(outline)) {
      if (!VERBS.includes(directive.verb)) {
        yield warning(
          directive,
          "This lint comment is malformed. Write `<!--lint disable RULE-->`, or `enable`, or `ignore`.",
        );
      } else if (directive.verb !== "enable" && directive.ids.includes("no-secrets")) {
        yield warning(
          directive,
          "No comment silences `no-secrets`. Put `handoff-guard:allow` on the line that holds no secret.",
        );
      }
    }
  },
});
