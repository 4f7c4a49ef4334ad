import { GIT_SLOTS, SHORT_SLOTS, SLOTS } from "../slots.ts";
import { type Outline, perOutline } from "./outline.ts";
import { after, before, byStart, type Match, matches, spanAt } from "./span.ts";
import { lineAround } from "./template.ts";

const SLOT = /<[A-Za-z][\w ,:-]{2,30}>|\[TODO:[^\]]{0,400}\]?/g;

/** Text about the markers, as in "no [TODO: …] placeholders remain", holds none. */
function isTalkedAbout(slot: Match, text: string): boolean {
  const rest = after(text, slot);
  const isQuoted = /["']$/.test(before(text, slot)) && /^["']/.test(rest);
  return isQuoted || /^\(|^ (?:placeholder|marker|slot|tag)s?\b/.test(rest);
}

/** Writers also use these as stand-ins of their own: "work only in `<worktree path>`". */
const EVERYDAY_SLOTS: readonly string[] = [GIT_SLOTS.worktree, GIT_SLOTS.branch, GIT_SLOTS.commit];
const OPENS_A_VALUE = /(?:^|\n|[:|][*_]{0,2})[ `*_>-]*$/;

/** Whether it is a word in a sentence or command of a free-form handoff. The templates have these above the first section. */
function isStandIn(slot: Match, { text, sections, headings }: Outline): boolean {
  if (!EVERYDAY_SLOTS.includes(slot.text) || sections.length >= 8) return false;
  const firstSection = headings.find(({ depth }) => depth > 1);
  return slot.start > (firstSection?.start ?? text.length) && !OPENS_A_VALUE.test(before(text, slot));
}

function isUnfilled(slot: Match, outline: Outline): boolean {
  if (spanAt(outline.codeBlocks, slot.start)) return false;
  const code = spanAt(outline.codeSpans, slot.start);
  if (slot.text.startsWith("[")) return !code && !isTalkedAbout(slot, outline.text);
  if (SLOTS.includes(slot.text)) return (!code || code.value === slot.text) && !isStandIn(slot, outline);
  if (!SHORT_SLOTS.includes(slot.text) || code || outline.sections.length < 8) return false;
  return !/[\w/]$/.test(before(outline.text, slot)) && !/^\/|<\/item>/.test(after(outline.text, slot));
}

/** The slots of a team's own template, wherever they still stand outside code. */
function ownSlots({ contract, source, text, frontMatter, codeBlocks, codeSpans }: Outline): Match[] {
  if (contract.slots.length === 0) return [];
  const pattern = new RegExp(
    contract.slots.map((slot) => slot.text.replace(/[^\w\s]/g, "\\$&")).join("|"),
    "g",
  );
  return [...(frontMatter ? matches(source, pattern, frontMatter) : []), ...matches(text, pattern)].filter(
    (found) => {
      const code = spanAt(codeSpans, found.start);
      if (spanAt(codeBlocks, found.start) || (code && code.value !== found.text) || text[found.end] === "(")
        return false;
      return contract.slots.some(
        ({ text, line }) => text === found.text && (!line || line === lineAround(source, found)),
      );
    },
  );
}

/** The template slots that nobody filled in. */
export const readSlots = perOutline((outline): Match[] => {
  const own = ownSlots(outline);
  const shipped = matches(outline.text, SLOT).filter(
    (slot) => !spanAt(own, slot.start) && isUnfilled(slot, outline),
  );
  return [...own, ...shipped].sort(byStart);
});
