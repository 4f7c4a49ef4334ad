import { readStanding } from "../claims/standing.ts";
import type { Outline } from "../outline/outline.ts";
import { slice } from "../outline/span.ts";
import { fold, LETTERS } from "../outline/words.ts";
import { quoter } from "../quote.ts";
import { defineRule, HANDOFF_PROFILES, warning } from "../rule.ts";

const WORD = new RegExp(`[${LETTERS}]+`, "g");
const CLOSES = /\b(?:closed|lifted|withdr[ae]wn?|dropped|no longer|expired|revoked|superseded|reversed)\b/;

function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** The words are there in order, or a passage that shares a third of the longer ones says that they are over. */
function keepsOrCloses({ text, passages }: Outline, quotation: string): boolean {
  const words = wordsOf(quotation);
  const telling = words.filter((word) => word.length > 3);
  if (wordsOf(text).join(" ").includes(words.join(" "))) return true;
  return passages.some((passage) => {
    const own = wordsOf(slice(text, passage));
    return (
      CLOSES.test(own.join(" ")) &&
      telling.filter((word) => own.includes(word)).length * 3 >= Math.max(telling.length, 1)
    );
  });
}

const predecessor =
  '## Do not\n\n- The owner said: "leave the webhook alone".\n\n## Pending\n\n- Answer the review on `#412`.';

export default defineRule({
  id: "carried-over",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "The owner's words and the pending work of the predecessor are kept or closed.",
  reason: "A constraint that was said once fades by the third generation.",
  warnings:
    "the owner's quoted words, or an id of pending work, that the predecessor had and this one neither keeps nor closes.",
  good: [{ predecessor, text: 'The owner lifted "leave the webhook alone". `#412` is merged.' }],
  bad: [{ predecessor, text: "`#412` is merged.", severity: "warning" }],
  *check({ outline, facts, secrets }) {
    if (!facts.writing?.predecessor) return;
    const { name, outline: earlier } = facts.writing.predecessor;
    const quote = quoter(earlier, secrets);
    const { quotes, ids } = readStanding(earlier);
    for (const span of quotes.filter((each) => !keepsOrCloses(outline, slice(earlier.text, each)))) {
      yield warning(
        undefined,
        `${name} has the owner's words ${quote(span)}, and this handoff does not. Keep them, or say that they were lifted.`,
      );
    }
    const known = new Set(wordsOf(outline.text).map((word) => word.slice(0, 7)));
    for (const [id, span] of new Map(ids.map((each) => [slice(earlier.text, each), each]))) {
      const isKept = /^#?\d$/.test(id)
        ? outline.text.includes(id)
        : wordsOf(id).every((word) => known.has(word.slice(0, 7)));
      if (!isKept)
        yield warning(
          undefined,
          `${name} has ${quote(span)} as pending work, and this handoff never names it. Keep it, or say how it was closed.`,
        );
    }
  },
});
