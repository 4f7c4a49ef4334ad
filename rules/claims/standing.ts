import { readIds } from "../outline/ids.ts";
import type { Item } from "../outline/items.ts";
import { contractSection, type Outline, perOutline, titledSection } from "../outline/outline.ts";
import type { Section } from "../outline/sections.ts";
import { matches, type Span, slice, spanAt, within } from "../outline/span.ts";
import { anyOf, fold, unmarked } from "../outline/words.ts";

/** The kinds of thing that outlast the session that wrote them down. */
export type StandingKind = "authority" | "prohibitions" | "pending" | "conventions";

export interface StandingItems extends Readonly<Record<StandingKind, readonly Span[]>> {
  readonly pending: readonly Item[];
  /** The owner's own words, without their quotation marks. */
  readonly quotes: readonly Span[];
  /** Pull requests, tickets and commits that the pending work names. */
  readonly ids: readonly Span[];
}

const DO_NOT = anyOf(
  /do not|don'?ts?|not to do|must not|never|avoid|constraints?|off[ -]limits|restrictions?|guardrails/,
  /nao (?:fazer|faca|mexer)|restric(?:ao|oes|ciones)|evitar|no (?:hacer|tocar)/,
);
const PENDING = anyOf(
  /pending|to[ -]?dos?|backlog|outstanding|remaining|open (?:items|tasks|work|questions)|follow[ -]?ups?|pend[ie]+n(?:tes?|cias?)/,
);
const CONVENTIONS = anyOf(/conventions?|preferences?|convenc(?:oes|iones)/);
/** What §1 says of the session itself ends with it. */
const OF_THE_SESSION =
  /^(?:harness|agent|model|(?:git )?work-?tree|checkout|cwd|branch|repo\w*|session|label|predecessor|successor)\b/;
const OF_AUTHORITY = /\b(?:push|delegat|reserv|owner|said|never|not|only|may|must|ask)|"/;
const CLOSED =
  /^\[x\]|^~~|(?:^|[.;:(—–-] ?)(?:closed|lifted|withdrawn|dropped|done(?! (?:means|when))|resolved|cancell?ed|no longer (?:applies|holds))\b(?: ?[:.,)]|$| (?:by|in|on|as|because)\b)/;
const QUOTATION = /"[^"]{8,400}"/g;
const OWNER_SPEAKS =
  /\b(?:owner|user)(?:'s)?\b[^."]{0,40}(?:said|says|asked|told|wrote|words|insist\w+|wants?|rule|:)[^."]{0,30}$|\bsaid once\b[^."]{0,20}$/i;
const FORBIDS = /\b(?:never|not|no|don't|must|always|only|nunca|nao|jamais)\b/;
const TICKET = /\b(?!UTF-|SHA-|ISO-|RFC-|AES-)[A-Z]{2,10}-\d{1,6}\b|#\d{1,6}\b/g;

/** The section of a handoff or template that holds one kind. */
export function standingSection(outline: Outline, kind: StandingKind): Section | undefined {
  if (kind === "authority") return contractSection(outline, 1);
  if (kind === "prohibitions") return subsection(outline, DO_NOT);
  return kind === "pending"
    ? (contractSection(outline, 8) ?? subsection(outline, PENDING))
    : (contractSection(outline, 9) ?? subsection(outline, CONVENTIONS));
}

/** The title of the whole may hold any of these words by chance. */
function subsection(outline: Outline, title: RegExp): Section | undefined {
  const section = titledSection(outline, title);
  return section?.heading === outline.headings[0] && section?.heading.depth === 1 ? undefined : section;
}

export const readStanding = perOutline((outline): StandingItems => {
  const { text, prose, passages } = outline;
  const wordsOf = (span: Span): string => fold(slice(text, span).replace(/^\s*(?:[-*+]|\w{1,2}[.)]) /, ""));
  const isOpen = (span: Span): boolean =>
    !CLOSED.test(wordsOf(span)) && !unmarked(slice(text, span)).startsWith("~~");
  const itemsOf = (kind: StandingKind): Item[] => standingSection(outline, kind)?.items.filter(isOpen) ?? [];
  const authority = itemsOf("authority")
    .flatMap((item): Span[] =>
      item.kind === "paragraph" ? matches(prose, /\S(?:[^."]|"[^"]{0,400}"|\.\S|")*\.?/g, item) : [item],
    )
    .filter(
      (span) => !OF_THE_SESSION.test(wordsOf(span).replace(/^\W+/, "")) && OF_AUTHORITY.test(wordsOf(span)),
    );
  const [listed, pending, conventions] = [
    itemsOf("prohibitions"),
    itemsOf("pending"),
    itemsOf("conventions"),
  ];
  const held = [...authority, ...listed, ...conventions];
  const isIn = (spans: readonly Span[], { start }: Span): boolean =>
    spans.some((each) => each.start <= start && start < each.end);
  const quotes: Span[] = [];
  const strays = new Set<Span>();
  for (const quote of passages.flatMap((passage) => matches(prose, QUOTATION, passage))) {
    const passage = spanAt(passages, quote.start) as Span;
    const isRule =
      OWNER_SPEAKS.test(text.slice(Math.max(passage.start, quote.start - 100), quote.start)) &&
      FORBIDS.test(fold(quote.text));
    if (!quote.text.includes(" ") || !isOpen(passage) || !(isIn(held, quote) || isRule)) continue;
    quotes.push({ start: quote.start + 1, end: quote.end - 1 });
    if (!isIn([...held, ...pending], quote)) strays.add(passage);
  }
  const ids = pending.flatMap((item) => [
    ...within(readIds(outline), item).filter(({ value }) => !value.startsWith("#")),
    ...matches(text, TICKET, item),
  ]);
  return { authority, prohibitions: [...listed, ...strays], pending, conventions, quotes, ids };
});
