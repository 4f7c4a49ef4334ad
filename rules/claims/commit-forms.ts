import { either } from "../outline/words.ts";
import { CODE, COMMIT } from "./tokens.ts";

/** What a clause says of a commit. */
export interface CommitStatus {
  readonly about: "pushed" | "local" | "merged" | "unmerged" | "head";
  /** The word that stands for the commit: its token's, or `head`. Undefined where an earlier clause names it. */
  readonly subject: string | undefined;
  /** The word for the branch that it is merged into. */
  readonly target?: string | undefined;
  readonly isPlain: boolean;
}

const REMOTE = `(?:origin|remote|upstream|github|gitlab|bitbucket)(?: (?:branch|repo|${CODE}))?`;
const DESTINATION = either(
  REMOTE,
  `(?:remote |feature |pr |this |same |its )?branch(?: \\S+)?`,
  CODE,
  "main|master|(?:draft |open )?pr(?: pr| \\d+)?",
);
/** Where to, and then any remark on why or when. "Pushed to the queue" and "pushed back" are other matters. */
const ONWARD = `(?: up| out)?(?: (?:to|on|onto) ${DESTINATION}| upstream)?(?: (?:for|in|as|under|via|at \\d\\S*|earlier|yesterday|this|last|without|\\d\\S*)\\b.*)?`;
const INTO = String.raw`(?: (?:in|into|to|on) (?!origin)(?<target>\S+)| (?:in|into|to) origin)?`;
const PREDICATES: readonly (readonly [CommitStatus["about"], string])[] = [
  [
    "pushed",
    `(?:(?:force-)?pushed${ONWARD}(?: yes)?|(?:(?:up|live|available|visible|present|backed up|published) )?(?:on|to) ${REMOTE}|upstream)`,
  ],
  [
    "local",
    "(?:(?:kept |committed )?local(?:ly)?(?: only)?|only local|unpushed|not (?:yet )?(?:pushed|on (?:origin|remote))(?: yet)?)",
  ],
  ["merged", `(?:merged|landed)${INTO}`],
  ["unmerged", `(?:unmerged|not (?:yet )?merged)${INTO}(?: yet)?`],
];
const IS = "(?:is|was|were|got|has|have|went|exists|lives)(?: all)?";
const NAMED = `(?<subject>${COMMIT}|head)(?: quote)?`;
const WORK =
  "(?:commits?|sha|head|tip|fix(?:es)?|changes?|work|patch|refactor|rewrite|feature|code|tests?|migration|update)";
/** The commit is the subject, or holds the work that is. In "the parent of X" and "the image at X" it is neither. */
const SUBJECT = `(?:(?:(?!(?:of|to|on|for|from|than|since|not?|nor|neither|or|but|that|is|has|have) )\\S+ ){0,2}${WORK} (?:in |as )?(?:commit )?)?${NAMED}`;
const PRONOUN = "(?:it|this|that|they|these|those|all|all \\w+|each|(?:this|that) (?:commit|one)|commits?)";
/** Code and dates get pushed too. */
const DIRECTION = "(?:down|into|out|back|past|over|further|onto|to|up)";
const WE = "(?:(?:i|we) )?(?:have |then )?";

type CommitForm = readonly [CommitStatus["about"], string, boolean?];

/** Each row is a meaning, a pattern for a whole clause, and `false` if it is too loose for an error. */
function rows(): CommitForm[] {
  return [
    ...PREDICATES.flatMap(([about, predicate]): CommitForm[] => [
      [about, `${SUBJECT} (?:${IS} )?${predicate}`],
      [about, `(?:${PRONOUN} |(?:push )?status )?(?:${IS} |then )?${predicate}`],
      [about, `${predicate}(?: commits?)? is ${NAMED}`],
    ]),
    [
      "pushed",
      `${WE}(?:force-)?pushed (?:(?:(?!${DIRECTION} )\\S+ ){0,5}?(?:as|commits?) )?${NAMED}${ONWARD}`,
    ],
    ["pushed", `${WE}pushed${ONWARD} (?:as|in|at) (?:commit )?${NAMED}`],
    ["pushed", `${WE}pushed (?:it|them|that|this)${ONWARD}`],
    ["pushed", `(?:last|latest) push(?:ed)?(?: commit)? (?:is|was) ${NAMED}`],
    [
      "pushed",
      `(?:origin|remote(?: branch)?)(?: head| tip)? (?:has|holds|contains|includes|is|is at|at|points (?:to|at)) (?:commits? )?${NAMED}`,
    ],
    ["pushed", `${SUBJECT} (?:has |have )?(?:made it to|reached|went (?:up|out) to|landed on) ${REMOTE}`],
    [
      "pushed",
      `(?:\\S+ ){0,3}(?:pushed )?(?:up to|through|including) ${NAMED}(?: is (?:pushed|on ${REMOTE})${ONWARD})`,
      false,
    ],
    ["pushed", `(?:\\S+ ){0,3}pushed (?:everything )?(?:up to|through) ${NAMED}`, false],
    ["pushed", `(?:\\S+ ){1,6}is pushed${ONWARD} (?:as|in|at) (?:commit )?${NAMED}`],
    ["pushed", `${WE}pushed (?:(?!${DIRECTION} )\\S+ ){1,5}${NAMED}${ONWARD}`, false],
    ["pushed", `you can (?:pull|fetch) ${NAMED}(?: from ${REMOTE})?`, false],
    ["pushed", `push of ${NAMED} (?:succeeded|went through)`, false],
    [
      "pushed",
      `${NAMED} (?:went out|was included|is included|was part) (?:in|with|of) (?:\\S+ )?push`,
      false,
    ],
    ["pushed", `(?:\\S+ )?push (?:included|includes|had|took) ${NAMED}`, false],
    ["head", "(?:is )?(?:current )?head"],
  ];
}

let compiled: (readonly [CommitStatus["about"], RegExp, boolean])[] | undefined;

export function readCommitStatus(words: string): CommitStatus | undefined {
  if (!/push|origin|remote|upstream|git[hl]|bitbucket|local|merged|landed|head|pull|fetch/.test(words))
    return undefined;
  compiled ??= rows().map(([about, source, isPlain = true]) => [
    about,
    new RegExp(`^(?:${source})$`),
    isPlain,
  ]);
  for (const [about, pattern, isPlain] of compiled) {
    const match = pattern.exec(words);
    const { subject, target } = match?.groups ?? {};
    // "Pushed as X" is about X, and not about a commit that was named before.
    if (match && (subject || !words.includes("#"))) return { about, subject, target, isPlain };
  }
  return undefined;
}
