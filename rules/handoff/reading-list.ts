import { sectionLabel } from "../contract.ts";
import type { Item } from "../outline/items.ts";
import type { Outline } from "../outline/outline.ts";
import { slice } from "../outline/span.ts";
import { fold, hasWord, unmarked } from "../outline/words.ts";
import { defineSectionRule, error, warning } from "../rule.ts";

const LINK_OR_PATH = /\[[^\]\n]{0,300}\]\([^)\n]{0,1000}\)|(?<!\S)\S*(?:[\\/]|\.\w)\S*/g;

const NUMBER = /^(?:[-*+] )?(?:\*\*\d+[.)]|\(\d+\)|\[\d+\] |\d\.\d\d?\.? )|^\|? *\d+\.? *\|/;

/** `**1.**`, `(1)`, `6.1`, `### 1.` and a column of numbers make no list in markdown, but they do number one. */
function isNumbered(item: Item, { text }: Outline): boolean {
  const [title] = item.lead;
  if (title && item.kind === "paragraph" && /^#+ \d+[.)] /.test(slice(text, title))) return true;
  return (item.kind === "entry" && item.ordered) || NUMBER.test(slice(text, item));
}

function hasPurpose(item: Item, { prose }: Outline): boolean {
  const words = fold(unmarked(slice(prose, item)).replace(LINK_OR_PATH, " "));
  return hasWord(words.replace(/\b(?:lines?|read|then|and|l?\d+)\b/g, ""));
}

const section = (list: string): string => `## 6 · Files to read, in order\n\n${list}`;

export default defineSectionRule({
  id: "reading-list",
  section: 6,
  summary: "§6 is a numbered list, and each entry says what to read it for.",
  reason: "With no order and no purpose, the successor reads everything whole.",
  errors: "not a numbered list.",
  warnings: 'a path with no word on why to read it. "This file." needs none.',
  good: [{ text: section("1. This file.\n2. `/srv/app/import.py` — the loop that skips rows.") }],
  bad: [
    { text: section("- `/srv/app/import.py` — the loop that skips rows."), severity: "error" },
    { text: section("1. `/srv/app/import.py`"), severity: "warning" },
  ],
  *check({ heading, items, terms }, { outline }) {
    if (!items.some((item) => isNumbered(item, outline))) {
      yield error(
        items[0] ?? heading,
        `${sectionLabel(terms)} is not a numbered list. Number the files \`1.\`, \`2.\`, … in reading order.`,
      );
    }
    for (const [index, item] of items.entries()) {
      const next = items[index + 1];
      // A bullet that was not indented far enough still explains the entry above it.
      const isExplainedBelow = next !== undefined && !isNumbered(next, outline) && next.lead === item.lead;
      if (isNumbered(item, outline) && !isExplainedBelow && !hasPurpose(item, outline)) {
        yield warning(
          item,
          "This entry does not say what to read the file for. Add its purpose after a dash.",
        );
      }
    }
  },
});
