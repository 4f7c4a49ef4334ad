import type { Contract, SectionNumber, SectionTerms, TemplateSlot } from "../contract.ts";
import type { Heading } from "./blocks.ts";
import type { Outline } from "./outline.ts";
import { placeOf } from "./points.ts";
import { after, before, type Match, matches, type Span, slice, spanAt, within } from "./span.ts";
import { openingOf } from "./titles.ts";
import { hasWord, LETTERS } from "./words.ts";

/** Why a template is no contract. */
export class TemplateFault extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** A comment that adjusts the section above it. The product's other comments of this form adjust nothing. */
export const ADJUSTMENT = /<!--\s*handoff-guard:(?!stamp|index|allow)(?<words>[^<>]*)-->/g;

const SLOT = /\{\{[^{}\n]+\}\}|\{[^{}\n]+\}|<[^<>\n]+>|\[(?:[^[\]\n]|\[[^[\]\n]*\])+\]/g;
/** HTML, an autolink, a checkbox, a footnote, an alert, an attribute, JSON, or a YAML list. */
const MARKUP =
  /^<(?:[/!]|(?:br|hr)\W*$|\w+ [\w-]+=|\S+[:@]\S*[/.])|^\[(?:.\]|[!^]|[\w"'-]+(?:, ?[\w"'-]+)+\]$)|^\{(?:[#.]|\s*")/;
const SAYS_OPTIONAL = /\((?:optional|(?:if|when|where) [^()]+)\)$/i;
const MAY_STAY_BLANK =
  /\b(?:leave (?:it |this )?(?:blank|empty)|(?:omit|delete|remove|skip) (?:this |the )?section) if\b/i;
const ONE_WORD = new RegExp(`^\\[[${LETTERS}]+\\]$`);

/** Reads a team's template as its contract. `sectionRules` gives each built-in section rule's own section, by its id. */
export function readContract(outline: Outline, sectionRules: ReadonlyMap<string, SectionNumber>): Contract {
  const fault = (at: Span, message: string): TemplateFault =>
    new TemplateFault(placeOf(outline, at).start.line, message);
  const slots = findSlots(outline);
  const headings = outline.headings.filter(({ depth }) => depth === 2);
  const adjustments = matches(outline.source, ADJUSTMENT).filter(({ start }) =>
    spanAt(outline.comments, start),
  );
  const stray = adjustments.find(({ start }) => start < (headings[0]?.start ?? 0));
  if (stray)
    throw fault(stray, "this comment stands under no ## heading. Move it below the section that it adjusts");

  const sections = headings.flatMap((heading, at): SectionTerms[] => {
    const range = { start: heading.start, end: headings[at + 1]?.start ?? outline.text.length };
    const words = within(adjustments, range).flatMap((comment) => {
      const written = comment.groups.words?.match(/[^\s,]+/g) ?? [];
      const unknown = written.find((word) => word !== "optional" && !sectionRules.has(word));
      if (unknown === undefined) return written;
      throw fault(
        comment,
        `"${unknown}" is no section rule. Write optional, or one of ${[...sectionRules.keys()].join(", ")}`,
      );
    });
    const title = titleOf(heading, slots, outline);
    const roles = words.flatMap((word) => sectionRules.get(word) ?? []);
    const [firstSlot] = within(slots, range);
    const optional =
      words.includes("optional") || SAYS_OPTIONAL.test(title) || MAY_STAY_BLANK.test(firstSlot?.text ?? "");
    const parts = within(outline.headings, range).flatMap((each) =>
      each.depth > 2 ? (openingOf(titleOf(each, slots, outline)) ?? []) : [],
    );
    const opening = openingOf(title);
    return opening ? [{ title, opening, optional, roles, parts }] : [];
  });
  if (sections.length === 0)
    throw fault({ start: 0, end: 0 }, "it has no ## headings, so it asks for no section. Add some");
  const distinct = sections.filter(
    ({ title }, at) => sections.findIndex((other) => other.title === title) === at,
  );
  return { sections: distinct, slots: slots.map((slot) => toSlot(slot, outline)) };
}

/** The words before its first slot: `## Goal: [one line]` asks for a section "Goal". */
function titleOf(heading: Heading, slots: readonly Match[], { text }: Outline): string {
  const [slot] = within(slots, heading);
  const words = slot ? text.slice(heading.start, slot.start).replace(/^ *#+/, "") : heading.title;
  return words.replace(/<!--.*|[\s#:(—–-]+$/g, "").trim();
}

function findSlots(outline: Outline): Match[] {
  const { source, text, frontMatter, codeBlocks, codeSpans } = outline;
  const found = [...(frontMatter ? matches(source, SLOT, frontMatter) : []), ...matches(text, SLOT)];
  return found.filter((slot) => {
    const code = spanAt(codeSpans, slot.start);
    if (spanAt(codeBlocks, slot.start) || (code && code.value !== slot.text)) return false;
    const isLink =
      slot.text.startsWith("[") &&
      (/^[([]|^: \S+[/.]/.test(after(text, slot)) || before(text, slot).endsWith("]"));
    const isElement = text.includes(`</${slot.text.slice(1)}`);
    return hasWord(slot.text) && !isLink && !isElement && !MARKUP.test(slot.text);
  });
}

function toSlot(slot: Match, { source }: Outline): TemplateSlot {
  return { text: slot.text, line: ONE_WORD.test(slot.text) ? lineAround(source, slot) : undefined };
}

/** The line that holds a span, without the space around it. */
export function lineAround(source: string, span: Span): string {
  const [lead = "", rest = ""] = [
    before(source, span)
      .split(/[\r\n]/)
      .at(-1),
    after(source, span).split(/[\r\n]/)[0],
  ];
  return (lead + slice(source, span) + rest).trim();
}
