import { findStamp } from "../stamp.ts";
import { blank, type Span } from "./span.ts";
import { readTitle } from "./titles.ts";

/** A handoff's text, made ready for a markdown parser without moving any offset. */
export interface PreparedSource {
  original: string;
  /** The text to parse: front matter, a wrapping fence and what tools appended are blanked out. */
  markdown: string;
  frontMatter: Span | undefined;
}

const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g;
const STATE_OPEN = "<!-- handoff-estado:inicio -->";
const STATE_CLOSE = "<!-- handoff-estado:fim -->";
const OPENING_FENCE = /^\s*(?<fence>`{3,}|~{3,}) *(?<language>markdown|md)?[ \r]*\n/i;
// A key must come first: a file may also open with a `---` rule and have another further down.
const FRONT_MATTER_OPEN =
  /^\s*(?<fence>---|\+\+\+)[ \r]*\n(?:[ \r]*\n|#[^\n]*\n(?=[\w#])){0,9}["']?[\w$-][\w .-]{0,60}["']? ?[:=]/;
const NUMBERED_SETEXT = /^(\d)[.)]( [^\n]{1,200}\n(?:-{3,}|={3,})[ \r]*)$/gm;

function withoutAppendices(text: string): string {
  const open = text.lastIndexOf(STATE_OPEN);
  const close = open < 0 ? -1 : text.indexOf(STATE_CLOSE, open);
  const stateless = close < 0 ? text : blank(text, [{ start: open, end: close + STATE_CLOSE.length }]);
  const stamp = findStamp(stateless);
  return stamp ? blank(stateless, [stamp]) : stateless;
}

/** Agents that print a handoff in a chat often save it with the fence that held it. */
function unwrapped(text: string): string {
  const opening = OPENING_FENCE.exec(text);
  const fence = opening?.groups?.fence;
  if (!opening || !fence) return text;
  const end = text.trimEnd().length;
  const start = text.lastIndexOf("\n", end - 1) + 1;
  const closes = start >= opening[0].length && text.slice(start, end).trim().startsWith(fence);
  const inner = text.slice(opening[0].length, start).trimStart();
  if (!closes || !(opening.groups?.language || /^(?:#{1,6} |---)/.test(inner))) return text;
  return blank(text, [
    { start: 0, end: opening[0].length },
    { start, end },
  ]);
}

function findFrontMatter(text: string): Span | undefined {
  const opening = FRONT_MATTER_OPEN.exec(text);
  if (!opening) return undefined;
  const closing = opening.groups?.fence === "---" ? /^(?:---|\.\.\.) *$/gm : /^\+\+\+ *$/gm;
  closing.lastIndex = opening[0].length;
  return closing.test(text) ? { start: 0, end: closing.lastIndex } : undefined;
}

/** To markdown, `7. Live state` over a line of dashes is a list and a rule. Its writer meant a heading. */
function withSetextNumbers(text: string): string {
  return text.replace(NUMBERED_SETEXT, (whole, digit: string, rest: string) => {
    const [title = "", underline = ""] = rest.split("\n");
    const isHeading =
      readTitle(title).titled === Number(digit) ||
      (!/^--- *\r?$/.test(underline) && !/[`/]|\.\s*$/.test(title));
    return isHeading ? `${digit}·${rest}` : whole;
  });
}

export function prepareSource(original: string): PreparedSource {
  const spaced = original.replace(ODD_SPACE, " ").replace(/\r(?!\n)/g, "\n");
  const text = unwrapped(withoutAppendices(spaced));
  const frontMatter = findFrontMatter(text);
  const markdown = withSetextNumbers(frontMatter ? blank(text, [frontMatter]) : text);
  return { original, markdown, frontMatter };
}
