import type { RowBlock } from "../outline/blocks.ts";
import { clausesOf, GIVES_A_REASON } from "../outline/clauses.ts";
import { type Item, oncePerGroup } from "../outline/items.ts";
import { type Span, slice, spanAt } from "../outline/span.ts";
import { cellText, findColumn } from "../outline/tables.ts";
import { anyOf, fold, saysNothing, unmarked } from "../outline/words.ts";
import { defineSectionRule, error, listed, warning } from "../rule.ts";

interface DecisionPart {
  name: string;
  column: RegExp;
  /** How a list or prose gives it. */
  words: RegExp;
  /** One way to write it there. */
  sample: string;
  required: boolean;
}

const WHY: DecisionPart = {
  name: "why",
  column: /^(?!.*\b(?:rejected|not)\b).*\b(?:why|reasons?|rationale|because|justification|motivo|por que)\b/,
  words: GIVES_A_REASON,
  sample: '"because …"',
  required: true,
};
const WHO: DecisionPart = {
  name: "who decided",
  column: /\b(?:by|who|whose|decider|authority|owner|por|quem|quien)\b(?! que)/,
  words: anyOf(
    /owner|session|delegated|user|agent|lead|team|reviewer|i|we|me|my|mine|ours?|joint(?:ly)?|together/,
    /decided|decider|(?:made|took) the (?:decision|call)|chose|chosen|picked|agreed|approved|asked|insisted|ruled|said|wants|wanted|per|who|by ?:|\w+'s (?:call|choice|decision|request|idea)/,
  ),
  sample: '"Decided by …"',
  required: true,
};
const REJECTED: DecisionPart = {
  name: "rejected alternative",
  column: /alternativ|rejected|instead|considered|options|ruled out|^over$/,
  words: anyOf(
    /reject\w*|instead|than|over|alternatives?|options?|ruled out|considered|versus|vs|dropped|against|tried|lost|turned down/,
    /not|no|never|without|\w{1,6}n't|would|could|replac\w+|switch\w*|in place of/,
  ),
  sample: '"rather than …"',
  required: false,
};
const PARTS = [WHY, WHO, REJECTED];
/** A name: `(Ana)`, "Ana rejected", or `— Ana` at the end. */
const SIGNED =
  /[([][A-Z][^\s()[\]]{1,20}(?: [A-Z][^\s()[\]]{1,20})?[,)\]]|\b[A-Z][a-z]+ (?:made|took|went|rejected|preferred|requested|required|settled|opted)\b|(?:[—–]|[.-] )[ *_]{0,3}[A-Z][a-z]+(?:,[^()\n]{1,30})?[*_.]{0,3}$/;
const CREDIT_OR_LOSER =
  /^(?:decided|chosen|rejected|alternatives?|instead of|rather than|not|the owner|owner|my)\b/;

/** The parts that a list item or paragraph has no room for. A reason needs no "because": any further clause can be one. */
function unsaidParts(statement: string, saidOfAll: readonly DecisionPart[]): DecisionPart[] {
  const words = fold(statement);
  // A title of one word is a clause too.
  const [first = "", ...rest] = clausesOf(`to ${unmarked(statement)}`);
  const further = rest.filter((clause) => !CREDIT_OR_LOSER.test(clause) || clause.split(" ").length > 5);
  return PARTS.filter((part) => {
    if (part.words.test(words) || saidOfAll.includes(part)) return false;
    if (part === WHO) return !SIGNED.test(statement);
    if (part === WHY) return further.length === 0;
    // One clause goes to the reason, unless a "because" has it in the first. Any other may be the alternative.
    return further.length < (WHY.words.test(first) ? 1 : 2);
  });
}

/** The parts that a row leaves blank. A table whose columns are all known cannot hold the part elsewhere. */
function blankCells(text: string, row: RowBlock): DecisionPart[] {
  const { table } = row;
  const known = PARTS.filter(({ column }) => findColumn(table, column) >= 0).length;
  // A table that has none of the columns is some other table, or is in another language.
  if (known === 0) return [];
  const hasOtherColumns =
    table.columns.slice(0, 20).filter((name) => !/^(?:#|no?\.?|id|)$/.test(name)).length > known + 1;
  return PARTS.filter(({ column, words }) => {
    const index = findColumn(table, column);
    if (index >= 0) return saysNothing(cellText(text, row, index));
    return !hasOtherColumns && !words.test(fold(slice(text, row)));
  });
}

const PART_AS_A_FIELD =
  /^\W*(?:why|because|reason|rationale|rejected|not|alternatives?|instead|considered|decided|decider|owner|who|by)\b[^:]{0,20}:/;

/** One decision may take several items: the paragraphs under its own subheading, or a line for each part. */
function wholeDecisions(items: Item[], text: string): Item[] {
  const decisions: Item[] = [];
  for (const item of items) {
    const last = decisions.at(-1);
    const isTitled = item.kind === "paragraph" && item.lead.length > 0;
    const carriesOn = isTitled || (item.kind !== "row" && PART_AS_A_FIELD.test(fold(slice(text, item))));
    if (last?.lead === item.lead && last.kind !== "row" && carriesOn) last.end = item.end;
    else decisions.push({ ...item });
  }
  return decisions;
}

const table = (row: string): string =>
  `## 3 · Decisions, each with its why\n\n| Decision | Rejected | Why | Decided by |\n|---|---|---|---|\n${row}`;

export default defineSectionRule({
  id: "decision-rationale",
  section: 3,
  summary: "Each decision in §3 has its reason, its author and the alternative that lost.",
  reason: "A decision with no reason gets reopened, and one of the owner's gets overruled by mistake.",
  errors: "a row with a blank under Why or Decided by, or a table that lacks one of the two columns.",
  warnings:
    "a decision that names nothing it was chosen over. Outside a table, a missing reason or author only warns too.",
  good: [{ text: table("| Stream the file | load it whole | files reach 2 GB | owner |") }],
  bad: [
    { text: table("| Stream the file | load it whole | | owner |"), severity: "error" },
    { text: "## 3 · Decisions, each with its why\n\n- Stream the file.", severity: "warning" },
  ],
  *check({ items, blocks }, { outline: { text } }) {
    const partsIn = (spans: readonly Span[]): DecisionPart[] => {
      const words = fold(spans.map((span) => slice(text, span)).join(" "));
      return PARTS.filter((part) => part.words.test(words));
    };
    const remarks = blocks.filter(({ kind, start }) => kind === "paragraph" && !spanAt(items, start));
    const creditedOnce = partsIn(remarks).filter((part) => part === WHO);
    const saidOfAll = oncePerGroup((lead) => [...partsIn(lead), ...creditedOnce]);
    for (const item of wholeDecisions(items, text)) {
      const isRow = item.kind === "row";
      const gaps = isRow ? blankCells(text, item) : unsaidParts(slice(text, item), saidOfAll(item));
      if (gaps.length === 0) continue;
      const isSure = isRow && gaps.some(({ required }) => required);
      const all = (key: "name" | "sample"): string =>
        listed(
          gaps.map((part) => part[key]),
          "and",
        );
      const remedy = isRow ? "Give each its own filled cell." : `Add ${all("sample")} to the item.`;
      yield (isSure ? error : warning)(item, `This decision leaves out: ${all("name")}. ${remedy}`);
    }
  },
});
