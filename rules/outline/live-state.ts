import { isCommand, isScript, opensWithCommand } from "./commands.ts";
import type { CodeSpan } from "./inline.ts";
import type { Item } from "./items.ts";
import { contractSection, type Outline, perOutline } from "./outline.ts";
import { isFileName, lastSegment, withoutLines } from "./path-forms.ts";
import { after, before, matches, type Span, slice, spanAt, within } from "./span.ts";
import { findColumn } from "./tables.ts";
import { type ClockTime, findClockTimes } from "./times.ts";
import { anyOf, fold, joined, unmarked } from "./words.ts";

/** One piece of live state in §7. */
interface LiveItem extends Span {
  marked: boolean;
  measured: ClockTime | undefined;
  /** The command that re-verifies it. It is data: nothing runs it. */
  command: string | undefined;
}

const MARKER = /(?<![a-z]|non-|not )perishable(?![a-z])/gi;
const VERIFY = /\b(?:re-?)?(?:verif(?:y|ied|ication|icar)|check|confirm|probe|poll|command)/;
const VERIFY_CUE = joined(
  "gi",
  VERIFY,
  /(?: (?:it|this|again|with|via|by|using|running|run)){0,3}[*_:\s→—–-]{1,12}/,
);
const CUE_JUST_BEFORE = joined("i", VERIFY_CUE, "$");
const CUE_IN_SENTENCE = joined("i", VERIFY, /\b(?:[^.]|\.\S)*$/);
const CUE_JUST_AFTER = /^\s+(?:to )?(?:re-?)?(?:verif|check|confirm|shows|tells)/i;
const CHECK_AS_A_NOUN = /(?<!re-?)(?:check|poll|probe)[*_\s—–-]+$/i;
/** An unknown program with arguments, a tool call or a slash command. It could also be a quoted message. */
const MAY_RUN = /^[a-z][\w.-]*(?: \S|\()|^\/[a-z-]+$/;
const STANDS_APART = /(?:[→—–.;|]|->| -|\b(?:run|with|via|see|use|try)|\d:)[*_\s]+$|\($/i;
const OTHER_PURPOSE = anyOf(
  /(?:(?:re)?start(?:ed)?|launch(?:ed)?|stop(?:ped)?|kill(?:ed)?|created?|spawned)(?: [\w:]+){0,3} (?:with|via|by|using|as)$/,
  /(?:restart|start|stop|kill)(?: it)?:$/,
);
const NOT_A_CHECK = /^(?:kill|pkill|rm|nohup)\b|^(?:npm|pnpm|yarn|bun)(?: run)? (?:dev|start|serve)\b/;
const ID_OR_LABEL = /^(?:[#!]?[\d.:]+|[0-9a-f]{7,40}|[A-Z][A-Z\d_]+|measured|read|predicted|tbd|n\/a|\W*)$/;
const ANOTHER_EVENT = anyOf(
  /(?:expires?|expiry|expiring|until|till|due|eta|deadline|scheduled|ends?|closes?|finish(?:es)?|resets?|before|(?<!measured )by)(?: (?:at|on|for|around|about|today|tonight|tomorrow|is)){0,3}[ :~]*$/,
);
const MEASURING = /\b(?:measured|as of|checked|seen|observed|verified)\b[^;]{0,24}$/i;

function findMeasuredTime({ text, codeSpans, codeBlocks }: Outline, span: Span): ClockTime | undefined {
  const times = findClockTimes(text, span).filter((time) => {
    const code = spanAt(codeSpans, time.start);
    if (spanAt(codeBlocks, time.start) || (code && isCommand(code.value))) return false;
    return !ANOTHER_EVENT.test(fold(before(text, time, span)));
  });
  return times.find((time) => MEASURING.test(before(text, time, span))) ?? times[0];
}

/** How surely some code is the item's re-verify command: 2 if the text says so, 1 if it can be, else 0. */
function commandScore(code: CodeSpan, span: Span, { prose }: Outline, cell: Span | undefined): number {
  const { value } = code;
  if (ID_OR_LABEL.test(value)) return 0;
  const lead = before(prose, code, span);
  const runs = isCommand(value) || isScript(value);
  const mayRun = runs || MAY_RUN.test(value);
  const inCell = cell !== undefined && code.start >= cell.start && code.end <= cell.end;
  if (inCell || (CUE_JUST_BEFORE.test(lead) && !CHECK_AS_A_NOUN.test(lead))) {
    return runs || value.includes(" ") || !isFileName(lastSegment(withoutLines(value))) ? 2 : 0;
  }
  if (mayRun && (CUE_IN_SENTENCE.test(lead) || CUE_JUST_AFTER.test(after(prose, code, span)))) return 2;
  if (OTHER_PURPOSE.test(fold(lead)) || NOT_A_CHECK.test(value)) return 0;
  return runs || (mayRun && STANDS_APART.test(lead)) ? 1 : 0;
}

function fencedCommand({ text, codeBlocks }: Outline, span: Span): string | undefined {
  const [block] = within(codeBlocks, span);
  const lines = (block ? slice(text, block) : "").split("\n").map((line) => line.trim());
  return lines.filter((line) => line && !/^(?:```|~~~|#)/.test(line)).join("\n") || undefined;
}

function unquotedCommand({ prose }: Outline, span: Span, cell: Span | undefined): string | undefined {
  const tails = matches(prose, VERIFY_CUE, span).map(({ end }) =>
    prose.slice(end, Math.min(span.end, end + 300)),
  );
  const prompted = /^ *\$ (\w.*)/m.exec(slice(prose, span))?.[1];
  if (prompted) return prompted.trim();
  const candidates = cell ? [slice(prose, cell), ...tails] : tails;
  return candidates
    .find(opensWithCommand)
    ?.trim()
    .split(/\n|\.(?:\s|$)/)[0];
}

function findCommand(outline: Outline, span: Span, cell: Span | undefined): string | undefined {
  const scored = within(outline.codeSpans, span).map((code) => ({
    value: code.value.replace(/ *\n\s*/g, " "),
    score: commandScore(code, span, outline, cell),
  }));
  return (
    scored.find(({ score }) => score === 2)?.value ??
    fencedCommand(outline, span) ??
    unquotedCommand(outline, span, cell) ??
    scored.findLast(({ score }) => score === 1)?.value
  );
}

function readLiveItem(outline: Outline, span: Span, cell?: Span): LiveItem {
  return {
    start: span.start,
    end: span.end,
    marked: matches(outline.text, MARKER, span).length > 0,
    measured: findMeasuredTime(outline, span),
    command: findCommand(outline, span, cell),
  };
}

const FIELD = /^\W*(?:[a-z' -]{2,24}:|perishable|measured|re-?verify|predicted)/;

/** Under a title of its own, one item may be written as a list of fields: its time, its ids, its command. */
function readGroup(outline: Outline, group: Item[], previous: Item | undefined): LiveItem[] {
  const items = group.map((item) => {
    const cell = item.kind === "row" ? item.cells[findColumn(item.table, VERIFY)] : undefined;
    return readLiveItem(outline, item, cell);
  });
  const [first, last] = [group[0] as Item, group.at(-1) as Item];
  // A subheading is the title of the first group under it, and of no later one.
  const ownLead = first.lead.filter(({ start }) => start >= (previous?.end ?? 0));
  const title = ownLead.find((span) => "depth" in span) ?? ownLead.at(-1);
  const count = (has: (item: LiveItem) => unknown): number => items.filter(has).length;
  if (!title || first.kind === "row" || count((item) => item.marked) > 1) return items;
  if (count((item) => item.measured) > 1) return items;
  const whole = readLiveItem(outline, { start: title.start, end: last.end });
  const isOneBody = first.kind === "paragraph" && "depth" in title;
  const hasFields = group.some((item) => FIELD.test(fold(slice(outline.text, item))));
  const areFields = hasFields && count((item) => item.measured && item.command) === 0;
  return isOneBody || areFields ? [whole] : items;
}

const NOTHING_OF_A_KIND =
  /^[\w ,/-]{1,40}(?::| [—–-]) (?:none|nothing|n\/a)\b|^no (?:other|further) [\w ,/-]{1,60}\.?$/;
const ABOUT_THE_ITEMS =
  /\b(?:each|all|both|neither|things|every(?:thing)?|these|below|following|above|items?)\b/;

/** "Servers: none", "No other jobs.", or a paragraph that only introduces the others. */
function isRemark(outline: Outline, item: Item, count: number): boolean {
  const words = fold(unmarked(slice(outline.text, item)));
  if (NOTHING_OF_A_KIND.test(words)) return !words.includes("perishable");
  if (item.kind !== "paragraph" || count === 1 || !ABOUT_THE_ITEMS.test(words)) return false;
  const { measured, command } = readLiveItem(outline, item);
  return !measured && !command;
}

/** The items of §7, each with what it says of its own freshness. */
export const readLiveItems = perOutline((outline): LiveItem[] => {
  const section = contractSection(outline, 7);
  const groups = new Map<Span[], Item[]>();
  const items = section?.content === "filled" ? section.items : [];
  for (const item of items.filter((each) => !isRemark(outline, each, items.length))) {
    const group = groups.get(item.lead) ?? [];
    group.push(item);
    groups.set(item.lead, group);
  }
  return [...groups.values()].flatMap((group, at, all) => readGroup(outline, group, all[at - 1]?.at(-1)));
});
