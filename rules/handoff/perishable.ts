import { pendingWorkLabel } from "../contract.ts";
import { findClaimLabels } from "../outline/labels.ts";
import { readLiveItems } from "../outline/live-state.ts";
import { slice } from "../outline/span.ts";
import { anyOf, fold } from "../outline/words.ts";
import { defineSectionRule, error, listed, warning } from "../rule.ts";

/** "If it fails, restart it" is an instruction. "If it fails, the disk is full" is a guess. */
const GUESS = anyOf(
  /if (?:it|they|that|this|the \w+) (?:still )?(?:refuses?|fails?|hangs?|errors?|dies|times out|rejects?|breaks?)[^,.;]{0,40},? (?:then )?(?:the|it|that|its|they)(?:'s| (?:[\w-]+ ){0,3}(?:is|are|has|have|was|means))/,
  /probably|likely|presumably|i (?:think|guess|expect|suspect)/,
);
const URGENT = anyOf(
  /(?<!not |non-|nothing |nothing is |neither is |none is |n't )urgent(?:ly)?|asap|time-critical/,
);
const COMES_FIRST = /§ ?8|\b(?:section 8|before|first|ahead of|precedes|outranks|priority)\b/;

const section = (item: string): string => `## 7 · Live state you inherit\n\n- Staging import — ${item}`;

export default defineSectionRule({
  id: "perishable",
  section: 7,
  summary: "Each item of §7 says `PERISHABLE`, when it was measured, and how to re-verify it.",
  reason: "Live state changes while the handoff waits, and a successor acts on what it reads.",
  errors:
    "an item that lacks `PERISHABLE`, a clock time or a command. Each item needs its own: one for the whole section is not enough.",
  warnings: "a forecast without the label `predicted`, or urgency that is not ranked against §8.",
  good: [{ text: section("`PERISHABLE`, measured 14:10. Re-verify: `kubectl get jobs`.") }],
  bad: [
    { text: section("`PERISHABLE`, measured today. Re-verify: `kubectl get jobs`."), severity: "error" },
    {
      text: section("`PERISHABLE`, 14:10, `kubectl get jobs`. If it fails, the disk is full."),
      severity: "warning",
    },
  ],
  *check(_section, { outline }) {
    for (const item of readLiveItems(outline)) {
      const missing = [
        item.marked ? [] : "its own `PERISHABLE` marker",
        item.measured ? [] : "the clock time when it was measured (`measured 14:10`)",
        item.command ? [] : "a command that re-verifies it (``Re-verify: `…` ``)",
      ].flat();
      if (missing.length > 0)
        yield error(item, `This live state cannot be trusted as it is. Add ${listed(missing, "and")}.`);
      const words = fold(slice(outline.prose, item));
      if (GUESS.test(words) && !findClaimLabels(outline.text, item).includes("predicted")) {
        yield warning(item, "This item holds a guess. Label that sentence `predicted`.");
      }
      if (URGENT.test(words) && !COMES_FIRST.test(words)) {
        yield warning(
          item,
          `This item is urgent, but does not say what waits for it. Add: "This comes before ${pendingWorkLabel(outline.contract).replaceAll('"', "")}."`,
        );
      }
    }
  },
});
