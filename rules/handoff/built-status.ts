import { sectionLabel } from "../contract.ts";
import { tellsOfAGap } from "../outline/clauses.ts";
import { readIds } from "../outline/ids.ts";
import { type Item, oncePerGroup } from "../outline/items.ts";
import type { Outline } from "../outline/outline.ts";
import { readPaths } from "../outline/paths.ts";
import type { Section } from "../outline/sections.ts";
import { blank, type Span, slice, within } from "../outline/span.ts";
import { anyOf, fold } from "../outline/words.ts";
import { defineSectionRule, error, warning } from "../rule.ts";

const STATUS = anyOf(
  /(?:un)?pushed/,
  /local(?! (?:cache|storage|server|dev|development|database|db|time|variable|model|stack)s?\b)/,
  /(?<!(?:pass(?:es|ed|ing)?|tested|verified|runs?|ran|works|green) )locally/,
  /uncommitted|not (?:yet )?committed|on origin|(?:is|are|only|already|not|up) on (?:the )?(?:origin|remote|github|gitlab)/,
  /only (?:exists? |lives? )?(?:on|in) (?:this|my) (?:machine|laptop|worktree|clone|checkout)/,
);
const PATH = /(?<!\S)\S{0,3}[/\\]\S+/g;
/** A line on the state of the whole is no unit of work. */
const REMARK = /^\W*(?:all|both|everything|status|state|tests?|dirty|uncommitted|working tree)/;
const AS_ABOVE = /\b(?:same|that|this|those|these) (?:commits?|pr|pull request|branch|files?)\b|\babove\b/;
const BUILDING = anyOf(/added|built|wrote|implemented|fixed|created|refactored|rewrote|introduced/);

/** The word counts in prose or alone in backticks, but not inside a path or a branch's name. */
function saysWhere(section: Span, outline: Outline): boolean {
  const code = within(outline.codeSpans, section).filter(({ value }) => !/[/\\._]|-(?!only)/.test(value));
  const prose = slice(blank(outline.prose, within(readPaths(outline), section)), section).replace(PATH, " ");
  const fenced = within(outline.codeBlocks, section).map((block) =>
    slice(outline.text, block).replace(PATH, " "),
  );
  return [prose, ...fenced, ...code.map(({ value }) => value)].some((words) => STATUS.test(fold(words)));
}

function isLocated(span: Span, outline: Outline): boolean {
  const cited = [readIds(outline), readPaths(outline), outline.links];
  return (
    cited.some((each) => within<Span>(each, span).length > 0) ||
    within(outline.codeSpans, span).some(({ value }) => /[\\/]/.test(value))
  );
}

/** The work that nothing locates. Prose is one account, and a paragraph beside a list speaks for all of it. */
function lostWork(section: Section, outline: Outline): Item[] {
  const says = (span: Span): string => fold(slice(outline.text, span));
  const isGap = oncePerGroup((lead) => lead.some((span) => tellsOfAGap(says(span))));
  const isTitledWithAPlace = oncePerGroup((lead) => lead.some((span) => isLocated(span, outline)));
  const work = section.items.filter(
    (item) => !REMARK.test(says(item)) && !tellsOfAGap(says(item)) && !isGap(item),
  );
  if (!isLocated(section, outline)) return work[0]?.kind === "paragraph" ? work.slice(0, 1) : work;
  if (section.blocks.some((block) => block.kind === "paragraph" && isLocated(block, outline))) return [];
  // Beside work that is located, an item may as well be a result or a detail.
  return work.filter((item) => {
    if (isLocated(item, outline) || isTitledWithAPlace(item) || AS_ABOVE.test(says(item))) return false;
    return STATUS.test(says(item)) || BUILDING.test(says(item));
  });
}

export default defineSectionRule({
  id: "built-status",
  section: 2,
  summary: "§2 says where each piece of work is, and whether it is pushed or local.",
  reason: "Local work dies with its worktree, and work with no id has to be found again.",
  errors: "neither pushed nor local is stated anywhere in the section.",
  warnings:
    "work that is given without a commit, pull request or path to find it by. What was not built needs none.",
  good: [{ text: "## 2 · What was built\n\n- The row parser, in commit `9f3c2ab`, pushed." }],
  bad: [
    { text: "## 2 · What was built\n\n- The row parser, in commit `9f3c2ab`.", severity: "error" },
    { text: "## 2 · What was built\n\n- The row parser, local only.", severity: "warning" },
  ],
  *check(section, { outline }) {
    if (!saysWhere(section, outline)) {
      yield error(
        section.heading,
        `${sectionLabel(section.terms)} never says whether the work is pushed or local. Write "pushed" or "local" beside each piece of it.`,
      );
    }
    for (const item of lostWork(section, outline)) {
      yield warning(item, "This work has no SHA, PR or path. Add one, so that the successor can find it.");
    }
  },
});
