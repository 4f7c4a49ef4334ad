import { isCommand, isScript, opensWithCommand } from "./commands.ts";
import type { CodeSpan, Link } from "./inline.ts";
import { type Outline, perOutline } from "./outline.ts";
import { isAbsolute, isFileName, lastSegment, type PathKind, pathKind, withoutLines } from "./path-forms.ts";
import { before, blank, byStart, matches, type Span, slice, spanAt } from "./span.ts";
import { LETTERS } from "./words.ts";

/** A file or folder that the handoff names. The span leaves out any line numbers. */
export interface PathMention extends Span {
  path: string;
  kind: PathKind;
  written: "code" | "link" | "prose";
}

/** Found from its dot or slash, since few words have one. The look-behind gives the whole word. */
const WORD_WITH_DOT_OR_SLASH = /[./\\][^\s|"¤—、。，；：（）]+(?<=(?<whole>[^\s|"¤—、。，；：（）]+))/g;
const OPENING_PUNCTUATION = /^(?:[(['*«]|_(?!_))+/;
const CLOSING_PUNCTUATION = ".,;:!?)]'*_»…";
const TOLD_TO_RUN = /\b(?:run|runs|ran|running|re-?verify|verify|check|execute|with|via)\b[*_: ]{0,5}$/i;
const NAMED_AS_NO_FILE = /\b(?:branch|imports?|package|module|repo|repository|route|endpoint)[*_: ]{1,5}$/i;
/** Up to two plain words may stand between the pieces of a path that holds spaces. */
const SPACED_FOLDER = new RegExp(`^ (?:[${LETTERS}()-]+ ){0,2}$`);
const JOINING_WORD = / (?:and|or|then|to|in|at|for|with|from|is|has|see|under|holds|contains) /;

function mention(word: string, start: number, written: PathMention["written"]): PathMention | undefined {
  const path = withoutLines(word);
  const kind = pathKind(path);
  return kind && { start, end: start + path.length, path, kind, written };
}

/** Whether code with spaces in it is one path, such as `docs/Release Notes.md`. */
function isSpacedPath(code: string): boolean {
  const [first = ""] = code.split(" ", 1);
  if (!/[\\/]/.test(first) || isCommand(code) || isFileName(lastSegment(withoutLines(first)))) return false;
  return isAbsolute(code) || isFileName(lastSegment(withoutLines(code)));
}

function inCode(span: CodeSpan, { text }: Outline): PathMention | undefined {
  const { value, content } = span;
  if (value.includes("\n") || (value.includes(" ") && !isSpacedPath(value))) return undefined;
  const found = mention(value, content.start, "code");
  if (!found || (isScript(value) && TOLD_TO_RUN.test(before(text, span)))) return undefined;
  return found.kind === "relative" && NAMED_AS_NO_FILE.test(before(text, span)) ? undefined : found;
}

function inLink({ target }: Link, { text }: Outline): PathMention | undefined {
  const written = slice(text, target);
  const scheme = /^file:\/\/(?:\/(?=[A-Za-z]:))?/.exec(written)?.[0] ?? "";
  const found = mention(
    written.slice(scheme.length).replaceAll("%20", "___"),
    target.start + scheme.length,
    "link",
  );
  return found && { ...found, path: slice(text, found).replaceAll("%20", " ") };
}

function isArgument(prose: string, word: Span): boolean {
  const clause = before(prose, word).split(/[\n:(|]|[.,;] |\b(?:run|with|via) /i);
  return opensWithCommand(`${clause.at(-1)} argument`.replace(/^[\s*-]+/, ""));
}

function inProse(outline: Outline): PathMention[] {
  const prose = blank(outline.prose, outline.links);
  const found: PathMention[] = [];
  let unfinished: Span | undefined;
  for (const tail of matches(prose, WORD_WITH_DOT_OR_SLASH)) {
    const text = tail.groups.whole ?? "";
    const word = { start: tail.end - text.length, end: tail.end };
    const start = word.start + (OPENING_PUNCTUATION.exec(text)?.[0].length ?? 0);
    let { end } = word;
    while (end > start && CLOSING_PUNCTUATION.includes(prose[end - 1] as string)) end--;
    const gap = unfinished && start - unfinished.end < 60 ? prose.slice(unfinished.end, word.start) : "";
    const own = prose.slice(start, end);
    const carriesOn = SPACED_FOLDER.test(gap) && !JOINING_WORD.test(gap) && !isAbsolute(own);
    const from = unfinished && carriesOn ? unfinished.start : start;
    if (found.at(-1)?.start === from) found.pop();
    const path = prose.slice(from, end);
    const isOpen = end === word.end && path.length < 300 && !isFileName(lastSegment(withoutLines(path)));
    unfinished = isOpen && isAbsolute(path) ? { start: from, end } : undefined;
    const cited = mention(path, from, "prose");
    if (cited && !isArgument(prose, cited)) found.push(cited);
  }
  return found;
}

/** Every path outside code blocks and commands, in order. A link counts by its target, not its label. */
export const readPaths = perOutline((outline): PathMention[] => {
  const code = outline.codeSpans.filter(({ start }) => !spanAt(outline.links, start));
  return [
    ...code.map((span) => inCode(span, outline)),
    ...outline.links.map((link) => inLink(link, outline)),
    ...inProse(outline),
  ]
    .filter((each) => each !== undefined)
    .map((each) => (each.path.includes("'") ? { ...each, path: slice(outline.source, each) } : each))
    .sort(byStart);
});
