import type { CodeSpan } from "../outline/inline.ts";
import { matches, type Span } from "../outline/span.ts";
import { either, joined, LETTERS } from "../outline/words.ts";

/** A word, a mark, or a stretch that counts as one word: code, a quotation, or a list of commits. */
export interface Token extends Span {
  /** As written, without backticks. */
  readonly text: string;
  /**
   * What a pattern sees. It is `#n` for commits and `@n` for other code, where n tells them apart; `origin` for any
   * remote or remote branch; `quote` for others' words; and else the text in lower case.
   */
  readonly word: string;
  /** The commits that it stands for, where there are several. */
  readonly members?: readonly Token[];
}

/** Pattern sources for the two kinds of stand-in. */
export const COMMIT = String.raw`#\d+`;
export const CODE = String.raw`@\d+`;

const PIECE = joined(
  "g",
  either(
    /(?<quote>"[^"]{1,400}"|«[^»]{1,400}»|~~[^~]{1,400}~~|(?<!\w)'[^'\n]{1,200}'(?!\w))/,
    /(?<skipped>\]\([^\s()]{1,1000}\)|<br ?\/?>)/,
    /e\.g\.|i\.e\.|[-=]>|[!=]==?|(?<=\s)--?(?=\s)/,
    String.raw`(?:[#~/]|\.{1,2}/)?[${LETTERS}](?:[${LETTERS}~^]|[-_./'+\\]{1,3}(?=[${LETTERS}])|:(?=\d\d\b|//))*`,
    /[.!?](?=[\s*_)"]|$)|[,;:()|·•—–→@=&✅✓✔❌✗]/,
  ),
);
const MARKS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([..."✅✓✔"].map((mark) => [mark, "yes"])),
  ...Object.fromEntries([..."❌✗"].map((mark) => [mark, "no"])),
  ...Object.fromEntries(["-", "--", "–"].map((mark) => [mark, "—"])),
  ...Object.fromEntries(["->", "=>", "→", "="].map((mark) => [mark, ":"])),
  ...Object.fromEntries([..."|·•"].map((mark) => [mark, ","])),
  "==": "equals",
  "===": "equals",
  "!=": "not",
  "!==": "not",
  "@": "at",
  "&": "and",
};
const COMMIT_ID = /^(?:[0-9a-f]{7,64}\.{2,3})?([0-9a-f]{7,64})$/;
const REMOTE = /^(?:origin|upstream)\/\S+$|^origin$|^@\{u(?:pstream)?\}$/;
/** Code that stands for plain words: a command for what it prints, and a status for itself. */
const CODE_AS_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^git push$/, "git push"],
  [
    /^git (?:log|rev-list|cherry)(?: --oneline)? (?:origin\/(?!main\b|master\b)\S+|@\{u(?:pstream)?\})\.\.(?:HEAD)?(?: --oneline)?$/,
    "unpushed commits",
  ],
  [/^git diff(?: HEAD| --stat)*$/, "git diff"],
  [/^git status(?: -[\w=-]+)*$/, "git status"],
  [
    /^git (?:branch(?: --show-current)?|(?:rev-parse --abbrev-ref|symbolic-ref --short) HEAD)$/,
    "current branch",
  ],
  [/^(?:HEAD|git rev-parse(?: --short)? HEAD|git log(?: --oneline)? -(?:n ?)?1(?: --oneline)?)$/, "head"],
  [/^(?:(?:un)?pushed|local(?: only)?|clean|dirty|measured|detached HEAD)$/, "$&"],
];
/** Git's own words stay a claim when they are quoted as what `git status` says. */
const STATUS_OUTPUT = /^(?:nothing to commit|working tree clean|on branch \S+$|your branch is up to date)/i;
const AFTER_STATUS = /^git status (?:\S+ ){0,2}$/;

export function isCommit({ word }: Token): boolean {
  return word.startsWith("#");
}

function wordFor(text: string, start: number, isCode: boolean): string {
  if (COMMIT_ID.test(text)) return `#${start}`;
  if (REMOTE.test(text)) return "origin";
  if (/^#\d+$/.test(text)) return "pr";
  if (/^(?:ahead\/behind|behind\/ahead|0\/0)$/i.test(text)) return text === "0/0" ? "0" : "ahead";
  if (!isCode)
    return text.includes("/") ? `@${start}` : (MARKS[text] ?? text.toLowerCase().replace(/^#/, ""));
  const [pattern, words] = CODE_AS_WORDS.find(([each]) => each.test(text)) ?? [];
  return pattern && words ? text.replace(pattern, words).toLowerCase() : `@${start}`;
}

function tokenOf(text: string, { start, end }: Span, isCode: boolean): Token {
  return { start, end, text: COMMIT_ID.exec(text)?.[1] ?? text, word: wordFor(text, start, isCode) };
}

/** `a1b2c3d, e4f5a6b and 0c1d2e3` is one subject. In `pushed a1b2c3d, e4f5a6b is not`, they are two. */
function withCommitLists(tokens: readonly Token[]): Token[] {
  const result: Token[] = [];
  for (const [at, token] of tokens.entries()) {
    const gap = result.at(-1)?.word === "and" && result.at(-2)?.word === "," ? 2 : 1;
    const list = result.at(-gap - 1);
    const next = tokens[at + 1]?.word ?? "";
    const isListed =
      /^(?:,|and)$/.test(result.at(-1)?.word ?? "") && list && isCommit(list) && isCommit(token);
    const isExcepted = /^(?:but|except|of|both|neither)$/.test(result.at(-gap - 2)?.word ?? "");
    if (isListed && (isExcepted || !/^(?:is|was|has|not|local|unpushed|\w+n't|\w+[^s]s)$/.test(next))) {
      const members = [...(list.members ?? [list]), token].slice(-50);
      result.splice(-gap - 1, gap + 1, { ...list, end: token.end, members });
    } else result.push(token);
  }
  return result;
}

/** `prose` is `text` with its code overwritten, and `codeSpans` are those of the range. */
export function readTokens(
  text: string,
  prose: string,
  range: Span,
  codeSpans: readonly CodeSpan[],
): Token[] {
  const pieces = [...matches(prose, PIECE, range), ...codeSpans].sort((a, b) => a.start - b.start);
  const tokens: Token[] = [];
  let done = 0;
  for (const piece of pieces) {
    if (piece.start < done) continue;
    done = piece.end;
    const isCode = "value" in piece;
    if (!isCode && piece.groups.skipped) continue;
    if (!isCode && !piece.groups.quote) {
      const id = piece.text.replace(/'s$/, "");
      const hasEnding = id !== piece.text && COMMIT_ID.test(id);
      tokens.push(
        tokenOf(hasEnding ? id : piece.text, piece, false),
        ...(hasEnding ? [tokenOf("s", piece, false)] : []),
      );
      continue;
    }
    const inner = isCode ? piece.content : { start: piece.start + 1, end: piece.end - 1 };
    const words = text.slice(inner.start, inner.end);
    const lead = tokens.slice(-3).map(({ word }) => `${word} `);
    if (REMOTE.test(words)) {
      tokens.push(tokenOf(words, piece, true));
      continue;
    }
    const isOutput =
      STATUS_OUTPUT.test(words) && lead.some((_, at) => AFTER_STATUS.test(lead.slice(at).join("")));
    if (isOutput || (isCode && /^[\w./-]+ ?@ ?[0-9a-f]{7,64}$/.test(words))) {
      tokens.push(...readTokens(text, text, inner, []));
    } else if (isCode) tokens.push(tokenOf(words.replace(/\s+/g, " "), piece, true));
    else tokens.push({ start: piece.start, end: piece.end, text: words, word: "quote" });
  }
  return withCommitLists(tokens);
}
