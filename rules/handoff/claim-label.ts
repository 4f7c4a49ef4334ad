import { type Item, oncePerGroup } from "../outline/items.ts";
import { findClaimLabels } from "../outline/labels.ts";
import { type Span, slice, spanAt } from "../outline/span.ts";
import { fold, joined } from "../outline/words.ts";
import { defineSectionRule, error, warning } from "../rule.ts";

const DATE_OR_VERSION = joined(
  "i",
  /\d{4}-\d\d|\b\d\d?\/\d\d?\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? \d/,
  /|\b\d\d? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(?<!\/)\bv\d|\d\.(?:x\b|\d+\b(?! ?(?:%|m?s\b|[kmg]i?b\b|sec|min|times)))|@\d|\b(?:version|rev(?:ision)?|edition|release|build)\.? \w?\d|\b20\d\d\b|\b[0-9a-f]{7,40}\b/,
);
const NAMED_VERSION = /\b[A-Z][\w+#]{1,20} ?\d{1,4}\b/;
/** In lower case, only the place tells "laravel 12" from "answers 200": it stands with the label, before the claim. */
const BESIDE_THE_LABEL =
  /\b(?:measured|read|predicted)\b(?:[^:\n]{0,80}\d[^:\n]{0,60}:|\W{0,3}\([^()]{0,80}\d)/i;
/** A month in brackets is a date, and a prediction holds for an occasion: "`predicted` (next rotation)". */
const OCCASION = joined(
  "i",
  /\bpredicted\W{0,3}\((?:next|first|this|current|after|before|once|upon|when|during|until|\w{3,6}day)\b/,
  /|\b(?:measured|read|predicted)\W{0,3}\((?:january|february|march|april|june|july|august|september|october|november|december)\b/,
);
/** The handoff's own date completes these. */
const WHILE_WRITING =
  /\b(?:today|yesterday|this (?:session|morning|afternoon|evening)|(?:same|that|this) (?:day|date|version|run|commit|build|release)|\d\d?:\d\d)\b/i;

function isDated(words: string): boolean {
  return [DATE_OR_VERSION, NAMED_VERSION, BESIDE_THE_LABEL, OCCASION, WHILE_WRITING].some((pattern) =>
    pattern.test(words),
  );
}

/** A subheading such as "Measured" labels what stands under it. A legend of all three labels does not. */
function labelsItsGroup(text: string, lead: Span): boolean {
  const words = fold(text.slice(lead.start, Math.min(lead.end, lead.start + 200)));
  return (
    /^\W*(?:measured|read|predicted)\b/.test(words) &&
    new Set(words.match(/measured|\bread\b|predicted/g)).size === 1 &&
    !/^\W*read (?:th|each|all|before|first)/.test(words)
  );
}

const ABOUT_THE_CLAIMS =
  /\b(?:each|every|all|the following|these) (?:claim|item|observation|gotcha)s?\b.{0,60}\b(?:below|label|tagged|marked)/;

/** Where the observations are paragraphs, the first may only introduce the others. */
function withoutIntroduction(items: Item[], text: string): Item[] {
  const [first, ...rest] = items;
  const introduces =
    first?.kind === "paragraph" && rest.length > 0 && ABOUT_THE_CLAIMS.test(fold(slice(text, first)));
  return introduces ? rest : items;
}

const section = (item: string): string => `## 4 · Gotchas and observations\n\n- ${item}`;

export default defineSectionRule({
  id: "claim-label",
  section: 4,
  summary: "Each observation in §4 is labelled `measured`, `read` or `predicted`.",
  reason: "Without a label, a guess is inherited as a fact.",
  errors:
    'an item with no label. "I measured" and "I read in the guide" count, but the plain verb "read" does not.',
  warnings: "an item that is tied to neither a date nor a version.",
  good: [
    { text: section("`measured` (2026-03-02): the export drops rows past 65,535.") },
    { text: section("`predicted` (next rotation): all pods refetch at once.") },
  ],
  bad: [
    { text: section("I read that the export drops rows past 65,535."), severity: "error" },
    { text: section("`read`: the export drops late rows."), severity: "warning" },
  ],
  *check({ heading, blocks, items }, { outline: { text } }) {
    const claims = withoutIntroduction(items, text);
    const hasDate = (span: Span): boolean => isDated(slice(text, span));
    const remarks = blocks.filter(({ kind, start }) => kind !== "heading" && !spanAt(claims, start));
    const areAllDated = DATE_OR_VERSION.test(heading.title) || remarks.some(hasDate);
    const isGroupDated = oncePerGroup((lead) => lead.some(hasDate));
    const isGroupLabelled = oncePerGroup((lead) => lead.some((span) => labelsItsGroup(text, span)));
    for (const item of claims) {
      if (findClaimLabels(text, item).length === 0 && !isGroupLabelled(item)) {
        yield error(
          item,
          "This observation does not say how it is known. Label it `measured`, `read` or `predicted`.",
        );
      } else if (!areAllDated && !hasDate(item) && !isGroupDated(item)) {
        yield warning(
          item,
          "This observation does not say when it was made. Add a date or version beside its label, as in (YYYY-MM-DD) or (v2.1).",
        );
      }
    }
  },
});
