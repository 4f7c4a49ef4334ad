import { parseJson, textOf } from "../system/json.ts";

/** A sentence that says something was saved. */
export interface Claim {
  /** Whether its words say that this was a handoff. If not, only a path can tell. */
  readonly namesHandoff: boolean;
  /** The file that the words point at, as in "saved the handoff to X". */
  readonly target: string | undefined;
  /** Every markdown file in it, as written. */
  readonly paths: readonly string[];
}

const any = (...patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join("|")})`;

/** In backticks or quotes, as a link's target, or bare. A name does not end at a space where it is delimited. */
const MARKDOWN_PATH = new RegExp(
  any(
    /\[[^\]\n]{0,300}\]\(<?([^<>[\n]{1,1000}?\.md)(?::\d+)?>?\)/,
    /`(?:saved: )?([^`\n]{1,1000}?\.md)(?::\d+)?`/,
    /"([^"\n]{1,1000}?\.md)"/,
    /(?<=^saved: )(.{1,1000}\.md)(?=\s*$)/,
    /(?<![^\s(*'])([^\s(*'`"][^\s`"]{0,1000}?\.md)(?![\w/]|\.\w)/,
  ),
  "gim",
);
/** A bare path with spaces in it can be told from the words after a shorter one only by looking at the disk. */
const SPACED_PATH = /(?<![^\s*])(?:~?\/|[A-Z]:[\\/])[^\n`"]{1,1000}?\.md(?![\w/]|\.\w)/g;
const STAND_IN = /[<>*{}$…]|\.\.\.|-NN\b|YYYY|\/path\/to\//;
/** As in `git handoff-guard resume /home/dev/x.md`. */
const COMMAND = /^(?:git|handoff-guard|claude|codex|opencode|cat) | (?:[/~.]|--)/;

/** Stands for a path, whose dots and words must not be read as part of the sentence. */
const SLOT = /⟦(\d+)⟧/g;
const SAVED = /(?:saved|wrote|written|created|stored|updated)/.source;
const HANDOFF = /hand-?off(?: (?:file|doc|document|notes?|#?\d+))?/.source;
const DETERMINERS =
  /(?:(?:up|out|the|an?|my|your|our|this|new|fresh|full|final|complete|detailed|session|context) ){0,4}/
    .source;
const AUXILIARIES = /(?:(?:is|was|has|been|now|successfully|already|also) ){1,4}/.source;
/** Keeps out "the handoff parser" and "handoff tests". */
const NOUN_ENDS = /(?= ?(?:$|[,:;(⟦—–-])| (?:to|at|in|into|as|under|for|and|with|so|here|successfully)\b)/
  .source;
const SUBJECT = String.raw`\b${HANDOFF}(?: for \S+(?: \S+){0,3}?)?:? (?:⟦\d+⟧ )?`;
const SAYS_HANDOFF = new RegExp(
  [
    // "I saved the handoff", "the handoff was saved", "Handoff saved", "the handoff is ready at X".
    String.raw`\b${SAVED} ${DETERMINERS}${HANDOFF}${NOUN_ENDS}`,
    String.raw`${SUBJECT}${AUXILIARIES}${SAVED}\b`,
    String.raw`(?<!\w (?:the|a|this|your) )${SUBJECT}${SAVED}\b`,
    `${SUBJECT}(?:is )?(?:ready|complete|done|at|in)(?=(?: at| in)?[ :(—–-]*⟦)`,
    `^(?:- )?${HANDOFF}:(?= ⟦)`,
  ].join("|"),
  "i",
);
const SAYS_SAVED = new RegExp(String.raw`\b${SAVED}\b`, "i");
/** In "wrote the handoff and updated X", the words about a handoff are not about X. */
const TARGET = new RegExp(
  String.raw`\b(?!(?<=(?:and|,|also) )updated)(?:${SAVED}|${HANDOFF}(?: is)?|ready|complete|done)(?: it| successfully)?(?: (?:to|at|in|as|here))?[ :(—–-]*⟦(\d+)⟧`,
  "i",
);
/** Before the verb: it is denied, planned, told as a rule, or done by someone else. */
const NO_CLAIM = new RegExp(
  any(
    /\b(?:no|not|never|nothing|cannot|unable|failed|without)\b|n['’]t\b|['’]ll\b/,
    /\b(?:will|would|should|could|can|may|must|shall|if|unless|when|whenever|once|until|before|whether|be|gets?)\b/,
    /\b(?:deleted|removed|told|said|says?|claim(?:s|ed)?|asserts?|expects?|on-call)\b/,
    /\b(?:previous|predecessor|earlier|for example)\b|\b(?:a|each|every) hand-?off is\b/,
  ),
  "i",
);
/** Anywhere in the sentence: it asks, tells of the past, or takes the saying back. */
const NOT_OURS = new RegExp(
  any(
    /\?$|\bago\b|\b(?:saved|written|created) (?:by|yesterday|earlier|last|on \d)/,
    /\bsaved: no\b|⟧ (?:does not|doesn['’]t|no longer) exists?\b/,
  ),
  "i",
);
const CLAUSE_END = new RegExp(
  any(
    /[.!;](?:\s+|$)|(?<=\?)\s|\n/,
    /,? (?:but|so|and)(?= I\b)|, (?:but|so)\b/,
    /(?:,| [—–-]) ?(?=(?:want|should|shall|do you|would you) )/,
  ),
);

/** The claims in an agent's message. Prose is judged narrowly: a wrong guess costs the agent a turn. */
export function claimsIn(message: string, exists: (path: string) => boolean = () => false): Claim[] {
  const paths: string[] = [];
  const text = message
    .replace(/^\s*(?:```|~~~).*$/gm, "")
    .replace(SPACED_PATH, (path) => (path.includes(" ") && exists(path) ? `\`${path}\`` : path))
    .replace(
      MARKDOWN_PATH,
      (...match: (string | undefined)[]) =>
        `⟦${paths.push(fromLink(match[1]) + match.slice(2, 6).join("")) - 1}⟧`,
    )
    .replace(/^\s*>.*$|(?<!\w)"[^"\n]*"|“[^”\n]*”|`[^`\n]*`|[*_]/gm, "")
    // An aside about another file, as in "saved (in place of the old X): Y".
    .replace(/ \([^()⟦]+ ⟦\d+⟧\)(?=:? ⟦| (?:to|at) )/g, "")
    .replace(/\. (?:path|file|location): *(?=⟦)/gi, " ")
    // A path on a line of its own belongs to the sentence before it.
    .replace(/\.?\s*\n\s*(?:- )?(?:(?:path|file|location): *)?(?=⟦)/gi, " ");
  const pathAt = (index: string | undefined): string[] =>
    [paths[Number(index)] ?? []].flat().filter((path) => !STAND_IN.test(path) && !COMMAND.test(path));
  return text.split(CLAUSE_END).flatMap((part) => {
    const sentence = part.trim();
    const saying = SAYS_HANDOFF.exec(sentence) ?? SAYS_SAVED.exec(sentence);
    if (!saying || NOT_OURS.test(sentence)) return [];
    if (NO_CLAIM.test(sentence.slice(0, saying.index + saying[0].length))) return [];
    const slots = [...sentence.matchAll(SLOT)];
    const named = slots.flatMap(([, index]) => pathAt(index));
    if (slots.length > 0 && named.length === 0) return [];
    const [target] = pathAt(TARGET.exec(sentence)?.[1]);
    return [{ namesHandoff: SAYS_HANDOFF.test(sentence), target, paths: named }];
  });
}

function fromLink(target = ""): string {
  const path = target.replace(/^file:\/\/(?:\/(?=[A-Z]:))?/i, "");
  try {
    return decodeURIComponent(path);
  } catch {
    // A percent sign that starts no escape is part of the name.
    return path;
  }
}

/** The paths that `write` reports as saved, in its `saved:` line or in its JSON. A harness may label the output. */
export function savedLines(output: string): string[] {
  const lines = Array.from(output.matchAll(/^(?:Output: )?saved: (.*\.md)\r?$/gm), ([, path]) => path);
  const fields = Array.from(output.matchAll(/"saved": ?("[^\n]{1,1000}?\.md")/g), ([, json = ""]) =>
    textOf(parseJson(json)),
  );
  return [...lines, ...fields].flatMap((path) =>
    path !== undefined && /^(?:\/|[A-Z]:[\\/])/.test(path) ? path : [],
  );
}
