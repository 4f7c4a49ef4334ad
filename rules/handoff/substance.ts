import { contractSection, type Outline } from "../outline/outline.ts";
import { readSection, type Section } from "../outline/sections.ts";
import { slice } from "../outline/span.ts";
import { fold } from "../outline/words.ts";
import { defineRule, HANDOFF_PROFILES, warning } from "../rule.ts";

/** The first task, the identity, the reading list and the conventions must be filled in even when nothing happened. */
const REPORTING = [2, 3, 4, 5, 7, 8] as const;
/** What `template` fills in differs from one handoff to the next without a word from the author. */
const FILLED_IN = /^(?:written\b|uncommitted:|state of the branch:|(?:harness|worktree|session label)\b)/;

function reportingSections(outline: Outline): Section[] {
  const { blocks, text } = outline;
  const numbered = REPORTING.flatMap((number) => contractSection(outline, number) ?? []);
  if (numbered.length === REPORTING.length) return numbered;
  return blocks.flatMap((block, at) =>
    block.kind === "heading" && block.depth === 2 ? [readSection(blocks, at, text)] : [],
  );
}

/** The author's own passages, without their times and generation numbers. */
function statements({ passages, text }: Outline): string[] {
  return passages
    .map((passage) => fold(slice(text, passage)))
    .filter((words) => !words.startsWith("#") && !FILLED_IN.test(words))
    .map((words) => words.replace(/\d\d?:\d\d|\d{4}-\d\d-\d\d|-handoff-\d+|-{2,}/g, "").replace(/ +/g, " "));
}

const predecessor = "## State\n\nBlank rows are skipped.";
const being = { given: "it is being written", facts: { writing: {} } };

export default defineRule({
  id: "substance",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "A handoff says something of its own.",
  reason: "A form that is filled in with nothing, or with the last session's words, passes for a report.",
  warnings: "every section says none; the body repeats its predecessor's.",
  good: [{ predecessor, text: `${predecessor}\n\nQuoted commas now work too.` }],
  bad: [
    { predecessor, text: predecessor, severity: "warning" },
    { ...being, text: "## State\n\nNone.\n\n## Next\n\nNothing.", severity: "warning" },
  ],
  *check({ outline, facts: { writing } }) {
    if (!writing) return;
    const sections = reportingSections(outline);
    const saysNone = ({ content, items }: Section): boolean =>
      content !== "filled" ||
      items.every((item) => FILLED_IN.test(fold(slice(outline.text, item)).replace(/^\W+/, "")));
    if (sections.length > 1 && sections.every(saysNone)) {
      yield warning(undefined, "Every section says none. Say what this session did, learnt or ruled out.");
    } else if (writing.predecessor) {
      const earlier = new Set(statements(writing.predecessor.outline));
      const own = statements(outline);
      if (own.length > 0 && own.every((words) => earlier.has(words)))
        yield warning(
          undefined,
          `The body repeats that of ${writing.predecessor.name}. Say what this session did, learnt or ruled out.`,
        );
    }
  },
});
