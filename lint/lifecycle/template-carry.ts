import { readStanding, type StandingKind, standingSection } from "../../rules/claims/standing.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import { type Span, slice } from "../../rules/outline/span.ts";
import { fold } from "../../rules/outline/words.ts";
import type { Edit } from "../../rules/rule.ts";
import { applyEdits } from "../engine/fix.ts";
import { printable } from "../system/quote.ts";
import type { Predecessor } from "./predecessor.ts";

/** For a skeleton that has no section of the kind. */
const TITLES: Readonly<Record<StandingKind, string>> = {
  authority: "Constraints",
  prohibitions: "Do not",
  pending: "Pending work",
  conventions: "Conventions",
};
const LIST_MARKER = /^\s*(?:[-*+]|\d+[.)]) +/;
const KEY_OF_A_SLOT = /^\W*([\w ]{3,30}):\W*\[TODO:/;

/** A skeleton with the predecessor's constraints, pending work and conventions in their sections, each to be kept or closed. */
export function carryForward(skeleton: Outline, { name, outline: earlier }: Predecessor): string {
  const standing = readStanding(earlier);
  const ask = (kind: string): string =>
    `[TODO: keep or close each ${kind} above, which comes from ${printable(name).replace(/[[\]]/g, "")}, and add what is new. To close one, end it with "Closed:" and the reason]`;
  const edits: Edit[] = [];
  const added: string[] = [];
  // The ten sections have no do-not list, and keep such rules with the owner's authority.
  const hasNoList =
    !standingSection(skeleton, "prohibitions") && standingSection(skeleton, "authority") !== undefined;
  const authority = [...standing.authority, ...(hasNoList ? standing.prohibitions : [])];
  const carried: Record<StandingKind, string> = {
    authority: bullets(earlier, authority),
    prohibitions: hasNoList ? "" : bullets(earlier, standing.prohibitions),
    pending: openPart(earlier, "pending", standing.pending),
    conventions: openPart(earlier, "conventions", standing.conventions),
  };
  for (const [kind, text] of Object.entries(carried) as [StandingKind, string][]) {
    if (text === "") continue;
    const section = standingSection(skeleton, kind);
    const body = `${text}\n\n${ask(kind === "pending" ? "item" : "rule")}`;
    const [first, last] = [section?.blocks[0], section?.blocks.at(-1)];
    if (!section) added.push(`\n## ${TITLES[kind]}\n\n${body}\n`);
    else if (!first || !last) edits.push({ start: section.start, end: section.start, text: `\n\n${body}` });
    else if (kind !== "authority") edits.push({ start: first.start, end: last.end, text: body });
    else {
      const isAnswered = (block: Span): boolean => {
        const key = KEY_OF_A_SLOT.exec(slice(skeleton.text, block))?.[1];
        return key !== undefined && fold(text).includes(fold(key));
      };
      const kept = section.blocks
        .filter((block) => !isAnswered(block))
        .map((block) => slice(skeleton.source, block));
      edits.push({ start: first.start, end: last.end, text: [...kept, body].join("\n") });
    }
  }
  return applyEdits(skeleton.source, edits).text + added.join("");
}

function bullets({ source }: Outline, spans: readonly Span[]): string {
  return spans
    .map(
      (span) =>
        `- ${slice(source, span)
          .replace(LIST_MARKER, "")
          .replace(/\s*\n\s*/g, " ")
          .trim()}`,
    )
    .join("\n");
}

/** A section as it was written, groups and tables included, without the items that were closed. */
function openPart(outline: Outline, kind: StandingKind, open: readonly Span[]): string {
  const section = standingSection(outline, kind);
  const [first, last] = [section?.blocks[0], section?.blocks.at(-1)];
  if (!section || !first || !last || open.length === 0) return "";
  const { source } = outline;
  const closed = section.items.filter((item) => !open.includes(item));
  const cuts = closed.map(({ start, end }) => ({
    start: start - first.start,
    end: end - first.start + Number(source[end] === "\n"),
    text: "",
  }));
  return applyEdits(source.slice(first.start, last.end), cuts)
    .text.replace(/\n{3,}/g, "\n\n")
    .trim();
}
