import { type Field, readFields } from "./fields.ts";
import { asWritten, contractSection, type Outline, perOutline } from "./outline.ts";
import { isAbsolute, isFileName, lastSegment } from "./path-forms.ts";
import { readPaths } from "./paths.ts";
import { before, type Span, slice, within } from "./span.ts";
import { either, joined, plain, saysNothing } from "./words.ts";

/** Who wrote the handoff and where, as §1 gives it. */
export interface Identity {
  harness: string | undefined;
  /** A path where §1 gives one, else its words, such as "the primary checkout". */
  worktree: string | undefined;
  session: string | undefined;
}

type IdentityPart = keyof Identity;

const HARNESS = joined(
  "i",
  /(?<![\w/.\\-])/,
  either(
    /claude[ -]code|codex(?: cli)?|open ?code|gemini[ -]cli|(?:github )?copilot|aider|windsurf|cline/,
    /amp|zed|warp|devin|openhands|(?:factory )?droid|kilo ?code|crush|auggie|augment code|jules|trae|antigravity|amazon q/,
    /(?<!\b(?:the|a) )cursor|cursor(?= (?:agent|cli|ide|editor|harness))|roo code|goose|kiro|junie|qwen code|(?<=\b(?:in|on|under) )claude/,
  ),
  /(?![\w/\\-]|\.\w)/,
);
const NAME =
  /(?:`(?<code>[^`\n]{1,300})`|"(?<quoted>[^"\n]{1,80})"|\*\*(?<bold>[\w.-]{1,200})\*\*|(?<!\b(?:is|was|am|are) )(?<slug>\w{1,40}[-_][\w-]{1,200}))/;
const IS = /[*_]{0,2}(?:\s+(?:is|was|named|called|labell?ed|at|in)){0,2},?\s+\(?/;
const IN_A_SENTENCE: Record<IdentityPart, RegExp[]> = {
  harness: [
    /\bharness[*_]{0,2}\s+(?:is|was)\s+(?<word>[\w`*-]+)/i,
    joined("i", /\bharness/, IS, NAME),
    /\b(?:[Rr]unning|[Rr]uns|[Rr]an) (?:in|under) (?<word>[A-Z]\w+)|(?<name>\b[A-Z]\w+) harness\b(?<!The harness)/,
  ],
  worktree: [joined("i", /\bwork-?tree/, IS, NAME), /(?<word>\b(?:primary|main) (?:checkout|work-?tree))/i],
  session: [
    joined("i", /\b(?:session(?:[ -](?:label|name|id))?|label(?:l?ed)?|you are|I am)/, IS, NAME),
    /\b(?:session(?:'s)? (?:label(?:l?ed)?|name|(?:is )?(?:named|called))(?: is)?|as session|label is) (?!is\b|and\b)(?<word>[\w.-]+)/i,
    /`(?<code>[^`\s]{1,200})` session\b/i,
    /`[/\\A-Z][^`\n]{1,300}` [/·] `(?<code>[\w.-]{1,200})`/,
  ],
};
/** A separator counts only with whole code spans after it, and so not inside one. */
const BETWEEN_VALUES = /(?:\s[/·]\s|[,;]\s|(?<=`)\/(?=`))(?=[^`]*(?:`[^`]*`[^`]*)*$)/;
const PART_OF_KEY: [RegExp, IdentityPart][] = [
  [/^(?:harness|agent|runtime|tool)$/, "harness"],
  [/^(?:git )?work|^checkout|^cwd/, "worktree"],
  [/^(?:session|label)/, "session"],
];

/** The name in a value: its first code span, or its words up to the first remark. */
function nameIn(value: string): string | undefined {
  const [words = ""] = value.split(/\s[(—–·]|[,;]\s|\.(?:\s|$)/);
  const bare = isPath(words.trim())
    ? words.trim().replace(/[\n*].*/s, "")
    : plain(words).replace(/^"|"$/g, "");
  const code = /^[^`]{0,40}`([^`]+)`/.exec(value)?.[1];
  const name = code === undefined || (isPath(bare.trim()) && !words.includes("`")) ? bare : code;
  return saysNothing(name) ? undefined : name.trim();
}

function isPath(name: string): boolean {
  return isAbsolute(name) || /^(?:~|\.\.?)[\\/]/.test(name);
}

/** Deals out `Codex / /srv/app / pay` to its keys. A missing piece must not shift the others. */
function dealOut(parts: (IdentityPart | undefined)[], value: string): Partial<Identity> {
  const pieces = parts.length === 1 ? [value] : value.split(BETWEEN_VALUES);
  const dealt: Partial<Identity> = {};
  for (const [index, piece] of pieces.entries()) {
    const name = nameIn(piece);
    if (name === undefined) continue;
    const harness = HARNESS.exec(piece)?.[0];
    const free = parts.filter((part) => part !== undefined && !dealt[part]);
    const evident = free.find((part) => (isPath(name) ? part === "worktree" : harness && part === "harness"));
    // Short of a piece, a name in lower case is likelier the session's label than the harness.
    const likeliest = /^[a-z\d]/.test(name) ? free.at(-1) : free[0];
    const part = evident ?? (pieces.length >= parts.length ? parts[index] : likeliest);
    if (part) dealt[part] ??= part === "harness" ? (harness ?? name) : name;
  }
  return dealt;
}

function fromFields(fields: Field[]): Partial<Identity> {
  const dealt = fields.map(({ keys, value }) =>
    dealOut(
      keys.map((key) => PART_OF_KEY.find(([pattern]) => pattern.test(key))?.[1]),
      value,
    ),
  );
  // "Worktree" is surer than "primary checkout", wherever each stands.
  const named = dealt.filter((_, index) => fields[index]?.keys.some((key) => /tree/.test(key)));
  return Object.assign({}, ...dealt.toReversed(), ...named.toReversed());
}

function fromSentences(text: string, part: IdentityPart): string | undefined {
  for (const pattern of IN_A_SENTENCE[part]) {
    const name = Object.values(pattern.exec(text)?.groups ?? {}).find(Boolean);
    if (name && !saysNothing(name) && (part === "worktree" || !isPath(name))) return name.replace(/\.$/, "");
  }
  return undefined;
}

function folderIn(outline: Outline, section: Span): string | undefined {
  const folders = [
    ...within(readPaths(outline), section),
    ...within(outline.codeSpans, section).map((span) => ({ ...span, path: span.value })),
  ].filter(({ path }) => isPath(path) && /[\\/].+[\\/]|:/.test(path) && !isFileName(lastSegment(path)));
  const cued = folders.find((folder) =>
    /work-?tree[^.\n]{0,20}$/i.test(before(outline.text, folder, section)),
  );
  return (cued ?? folders[0])?.path;
}

export const readIdentity = perOutline((outline): Identity => {
  const section = contractSection(outline, 1);
  if (!section) return { harness: undefined, worktree: undefined, session: undefined };
  const text = slice(outline.text, section);
  const { harness, worktree, session } = fromFields(readFields(outline, section));
  const place = worktree ?? fromSentences(text, "worktree");
  const folder = place && isPath(place) ? place : (folderIn(outline, section) ?? place);
  return {
    harness: harness ?? HARNESS.exec(text)?.[0] ?? fromSentences(text, "harness"),
    worktree: folder && asWritten(outline, folder),
    session: session ?? fromSentences(text, "session"),
  };
});
