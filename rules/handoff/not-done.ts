import {
  clausesOf,
  GIVES_A_REASON,
  isTitle,
  OPEN_TASK,
  tellsOfAGap,
  UNFINISHED,
} from "../outline/clauses.ts";
import { contractSection } from "../outline/outline.ts";
import { slice, spanAt } from "../outline/span.ts";
import { anyOf, fold } from "../outline/words.ts";
import { defineRule, warning } from "../rule.ts";

const NEEDS_NO_MORE = anyOf(
  /nothing|waiting|awaiting|needs?|ran out|out of scope|(?:blocked|depends) (?:on|by)/,
);
const ALL_IS_DONE = /\b(?:everything|all)\b[^.]{0,60}\b(?:done|finished|complete)/;

/** A reason is joined to the gap by a word, or stands beside it as a clause or sentence of its own. */
function isExplained(statement: string, namesAGap: (words: string) => boolean): boolean {
  const words = fold(statement);
  if (!namesAGap(words)) return false;
  if (isTitle(statement) || GIVES_A_REASON.test(words) || NEEDS_NO_MORE.test(words)) return true;
  const clauses = clausesOf(statement);
  const gap = clauses.findIndex(namesAGap);
  // What comes before the gap is no reason if it holds code: that is work which was done.
  return clauses.length > gap + 1 || /\(\w/.test(words) || /^[\w' -]{12,}$/.test(clauses[gap - 1] ?? "");
}

export default defineRule({
  id: "not-done",
  profiles: ["contract"],
  summary: "The handoff names what is unfinished, and why.",
  reason: "A handoff that lists only successes lets half-built work pass for finished.",
  warnings: 'no open end is listed along with why it is open. "Nothing is unfinished" will do.',
  good: [
    { text: "## 2 · What was built\n\nThe XLS reader is not done, because no sample file exists yet." },
    { text: "## 2 · What was built\n\nI did not migrate the index. It is outside the ticket." },
  ],
  bad: [{ text: "## 2 · What was built\n\nThe CSV reader, pushed.", severity: "warning" }],
  *check({ outline }) {
    const built = contractSection(outline, 2);
    if (built?.content !== "filled") return;
    const isNamed = outline.blocks.some((block) => {
      const statement = slice(outline.prose, block);
      if (!spanAt([built], block.start)) return isExplained(statement, (words) => UNFINISHED.test(words));
      const isOpenTask = OPEN_TASK.test(statement) && clausesOf(statement).length > 1;
      return isOpenTask || isExplained(statement, tellsOfAGap) || ALL_IS_DONE.test(fold(statement));
    });
    if (!isNamed) {
      yield warning(
        undefined,
        'Nothing is named as unfinished, with its reason. In §2, add "Not done: …, because …", or "Nothing is unfinished".',
      );
    }
  },
});
