import { sectionLabel } from "../contract.ts";
import { type Item, oncePerGroup } from "../outline/items.ts";
import { AWAITING } from "../outline/owner-questions.ts";
import type { Section } from "../outline/sections.ts";
import { type Span, slice } from "../outline/span.ts";
import { findColumn } from "../outline/tables.ts";
import { anyOf, fold, unmarked } from "../outline/words.ts";
import { defineSectionRule, error, warning } from "../rule.ts";

const DECIDED = anyOf(
  /decided|(?<!(?:once|when|after|until|if) (?:\w+ ){0,3})(?:approved|agreed|confirmed|settled|authori[sz]ed|asked for)|signed[ -]off|said (?:yes|go)|ok(?:ay|')?e?d|green-?lit|go-ahead|decidid[oa]s?/,
  /(?:confirmed|requested|chosen|ordered|asked for|settled) by|owner[ -](?:has )?(?:asked|chose|confirmed|said|wants|requested|ordered)/,
);
/** Words that tell the two apart only as the title of a group. */
const GROUP_TITLE =
  /(?:^|\|) ?#* ?(?:confirmed|committed|settled|proposed|proposals|(?:still )?open|to decide)(?: work| items)? ?[:|]/;
const OPEN_QUESTION = /(?:\bwhether\b|\?)[^|]{0,200}\brecommend(?:ed|ation):/;
const RANK =
  /^\W*(?:\d|[a-z]\d?(?:[.):\]]| [—–·-])|[a-z]\d\b|(?:first|second|then|next|last|finally|top|high(?:est)?|medium|low(?:est)?|priority)\b)/;
const SAYS_ITS_ORDER =
  /\b(?:in (?:\w+ )?order|ordered|ranked|by priority|(?:important|urgent|highest|priority) first|top to bottom)\b/;

/** One label is enough where all the items are of its kind, but a question with a recommendation is not decided. */
function tellsThemApart(words: string): boolean {
  if (AWAITING.test(words) || GROUP_TITLE.test(words)) return true;
  return DECIDED.test(words) && !OPEN_QUESTION.test(words);
}

/** Whether items with no title stand above the group that awaits a decision, and nothing says who decided them. */
function opensUntitled({ items }: Section, words: string, text: string): boolean {
  const [first] = items;
  if (!first || first.lead.length > 0 || first.kind === "row" || DECIDED.test(words)) return false;
  const awaits = (span: Span): boolean => AWAITING.test(fold(slice(text, span)));
  return !awaits(first) && items.some(oncePerGroup((lead) => lead.some(awaits)));
}

function isRanked(item: Item, text: string): boolean {
  if (item.kind === "entry" && item.ordered) return true;
  if (item.kind === "row" && findColumn(item.table, /^#|prio|order|rank/) >= 0) return true;
  const source = slice(text, item);
  return (
    item.kind === "lettered" ||
    RANK.test(fold(source.replace(/^[-*+] (?:\[.\] )?/, ""))) ||
    /\n\s+(?:\d+|[A-Z])[.)] /.test(unmarked(source))
  );
}

const section = (body: string): string => `## 8 · Pending work, in priority order\n\n${body}`;

export default defineSectionRule({
  id: "pending-work",
  section: 8,
  summary: "§8 separates agreed work from open questions, most important first.",
  reason: "In one flat list, a proposal looks like an order.",
  errors: "a reader cannot tell agreed work from what the owner has yet to rule on.",
  warnings: "items that are not ordered.",
  good: [
    {
      text: section(
        "Decided by the owner:\n\n1. Log skipped rows.\n\nAwaiting the owner:\n\n2. Drop XLS support?",
      ),
    },
  ],
  bad: [
    { text: section("1. Log skipped rows.\n2. Drop XLS support."), severity: "error" },
    {
      text: section("Decided by the owner:\n\n- Log skipped rows.\n- Drop XLS support."),
      severity: "warning",
    },
  ],
  *check(pending, { outline: { text } }) {
    const name = sectionLabel(pending.terms);
    const words = fold(slice(text, pending).replace(/\n\s*\n/g, " | "));
    if (!tellsThemApart(words) || opensUntitled(pending, words, text)) {
      yield error(
        pending.heading,
        `${name} does not tell decided work from open questions. Group the items under "Decided by the owner" and "Awaiting an owner decision".`,
      );
    }
    const { items } = pending;
    // Prose has too many ways to rank things.
    const sharesAGroup = items.some(
      (item, index) => item.kind !== "paragraph" && item.lead === items[index + 1]?.lead,
    );
    if (sharesAGroup && !SAYS_ITS_ORDER.test(words) && !items.some((item) => isRanked(item, text))) {
      yield warning(
        items[0],
        `The items of ${name} are not ordered. Number or letter them by priority: "1." or "A.".`,
      );
    }
  },
});
