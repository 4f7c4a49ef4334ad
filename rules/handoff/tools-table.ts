import { sectionLabel } from "../contract.ts";
import { readNone } from "../outline/items.ts";
import { slice, within } from "../outline/span.ts";
import { cellText, findColumn } from "../outline/tables.ts";
import { fold, hasWord, saysNothing } from "../outline/words.ts";
import { defineSectionRule, error } from "../rule.ts";

const LOAD_COLUMN = /\b(?:re)?load\b.*\b(?:next|again)\b|\bnext session\b|^(?:re)?load\b\W*$/;
const REASON_COLUMN = /\b(?:why|reasons?|because|rationale|justification|explanation|grounds)\b(?! used)/;
/** Any other column after the answer may hold its reason. These say only what the tool is, or what it did. */
const ABOUT_THE_TOOL = /\b(?:used?|did|kind|type|name|version)\b/;
const VERDICT = /^\W*(?:yes|no|y|n|maybe|true|false|si|sim|nao)\b(?:\W*because)?/;
const TICK_OR_CROSS = /[✓✔✅✗✘❌]/;

const table = (cell: string): string =>
  `## 5 · Skills, tools and MCPs used\n\n| Name | Used for | Load next session? |\n|---|---|---|\n| \`psql\` | row counts | ${cell} |`;

export default defineSectionRule({
  id: "tools-table",
  section: 5,
  summary: "§5 is a table that says of each tool whether to load it next session, and why.",
  reason: "Each tool that is loaded for nothing costs the successor context.",
  errors:
    'the "Load next session?" column or the whole table is absent, or a cell in that column is blank or a bare yes or no.',
  good: [{ text: table("Yes, §0 compares the counts") }],
  bad: [
    { text: table("Yes"), severity: "error" },
    { text: "## 5 · Skills, tools and MCPs used\n\n- `psql`, for row counts.", severity: "error" },
  ],
  *check(section, { outline: { text, tables } }) {
    const own = within(tables, section).filter((each) => findColumn(each, LOAD_COLUMN) >= 0);
    if (own.length === 0) {
      yield error(
        section.heading,
        `${sectionLabel(section.terms)} needs a table that answers "Load next session?". Add \`| Kind | Name | Used for | Load next session? |\`.`,
      );
    }
    for (const each of own) {
      const load = findColumn(each, LOAD_COLUMN);
      const named = findColumn(each, REASON_COLUMN);
      const reason = named >= 0 || ABOUT_THE_TOOL.test(each.columns[load + 1] ?? "") ? named : load + 1;
      for (const row of each.rows) {
        if (!hasWord(slice(text, row)) || readNone(slice(text, row))) continue;
        const cell = cellText(text, row, load);
        const hasReason =
          hasWord(fold(cell).replace(VERDICT, "")) ||
          (reason !== load && !saysNothing(cellText(text, row, reason)));
        if (saysNothing(cell) && !TICK_OR_CROSS.test(cell)) {
          yield error(row, 'This row leaves "Load next session?" empty. Write yes or no, and the reason.');
        } else if (!hasReason) {
          yield error(
            row,
            'This row answers "Load next session?" with no reason. Add it: "yes, the first task needs it".',
          );
        }
      }
    }
  },
});
