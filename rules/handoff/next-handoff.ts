import { sectionLabel } from "../contract.ts";
import { isTitle } from "../outline/clauses.ts";
import { oncePerGroup } from "../outline/items.ts";
import { type Span, slice } from "../outline/span.ts";
import { anyOf, fold, joined } from "../outline/words.ts";
import { defineSectionRule, error } from "../rule.ts";

const AMOUNT = joined(
  "",
  /\d ?(?:%|percent|per cent|por ciento)|\d ?[km]\b|\d (?:thousand|million)|\b\d{2,3}[,. ]?000\b|\b0\.\d+ of/,
  /|(?:\d|\b(?:two|three|four|five|six|ten|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred))[ -]?(?:tokens|turns|messages|exchanges|hours?|h\b|minutes|tool calls|compactions?|per ?cent|thousand)/,
  /|\bhalf(?:way)?\b|\b(?:a|one|two|three|four|last|final)[ -](?:thirds?|quarters?|fifths?|tenths?|million)\b|\b[1-4]\/[2-5]\b/,
  /|(?:first|auto-?|before (?:the |any )?(?:auto\w*[ -]?)?) ?compact|(?:compact\w*|context(?:-low)?) warning/,
);
const HANDING_OFF = anyOf(
  /hand(?:s|ing)?[ -]?(?:offs?|over)|successor|context|window|baton|threshold|next (?:one|session)|traspaso|contexto/,
  /write (?:your own|yours)|like this one|one of these|in this (?:same )?(?:shape|format)/,
);
const OTHER_AMOUNT =
  /\b(?:coverage|cpu|disk|uptime|rollout|traffic)\b[^.;]{0,40}?\d+ ?%|\d ?% (?:\w+ )?coverage/g;

const section = (item: string): string => `## 9 · Conventions the owner cares about\n\n- ${item}`;

export default defineSectionRule({
  id: "next-handoff",
  section: 9,
  summary: "§9 tells the successor when to hand over in its turn.",
  reason: "A successor that waits until its context is full can no longer write a good one.",
  errors: "no threshold: a share of the context, a token count or the like, beside a word on handing off.",
  good: [{ text: section("At 60% of the context window, write the next handoff.") }],
  bad: [{ text: section("Write the next handoff when it feels right."), severity: "error" }],
  *check({ heading, blocks, items, terms }, { outline: { text } }) {
    const titled = blocks.map((block, index) => {
      const above = blocks[index - 1];
      return above && isTitle(slice(text, above)) ? [above, block] : [block];
    });
    const read = (spans: Span[]): boolean[] => {
      const words = fold(spans.map((span) => slice(text, span)).join(" "));
      return [AMOUNT.test(words.replace(OTHER_AMOUNT, "")), HANDING_OFF.test(words)];
    };
    const readLead = oncePerGroup(read);
    const hasThreshold =
      titled.some((spans) => read(spans).every(Boolean)) ||
      items.some((item) => read([item]).every((has, at) => has || readLead(item)[at]));
    if (!hasThreshold) {
      yield error(
        heading,
        `${sectionLabel(terms)} gives no threshold for the next handoff. Add the owner's: "At about N% of the context, write the next handoff."`,
      );
    }
  },
});
