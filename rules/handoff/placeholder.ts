import { hasEmptyBody } from "../outline/outline.ts";
import { readSlots } from "../outline/slots.ts";
import { defineRule, error, HANDOFF_PROFILES } from "../rule.ts";

export default defineRule({
  id: "placeholder",
  profiles: HANDOFF_PROFILES,
  summary: "No slot of a template is left unfilled.",
  reason: "A skeleton that was saved as it came looks like a handoff and holds nothing.",
  errors:
    "a slot of a shipped template or of your own, a `[TODO: …]` left from one, or an empty body. Other angle brackets are not slots.",
  good: [{ text: "The parser returns a Vec<Row>, and writes it to kb/<date>/." }],
  bad: [
    { text: "Branch: `<git branch>`", severity: "error" },
    { text: "Next: [TODO: the very next action]", severity: "error" },
    { text: "# Handoff", severity: "error" },
  ],
  *check({ outline, quote }) {
    const slots = readSlots(outline);
    for (const slot of slots) {
      yield error(slot, `${quote(slot)} is a template slot. Replace it with what it asks for, or remove it.`);
    }
    if (slots.length === 0 && hasEmptyBody(outline)) {
      yield error(
        undefined,
        "The handoff has no body. Write it: `handoff-guard template` prints a skeleton.",
      );
    }
  },
});
