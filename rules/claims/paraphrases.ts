import { either } from "../outline/words.ts";
import { CODE, COMMIT } from "./tokens.ts";

// Roundabout ways to say what a form says directly. A clause that needed one is never an error.

const REMOTE = "(?:origin|remote|upstream|github|gitlab)";
const NAME = `(?:${CODE}|main|master|trunk|develop)`;
const MACHINE = "(?:this |local )?(?:machine|laptop|disk|checkout|clone|worktree)";
const DEED =
  "(?:got|(?:force-)?pushed|merged|landed|committed|checked out|switched|left|went|sent|is back on|verified)";
const LEAVING =
  "(?:writing|signing|leaving|wrapping|logging|stopping|handing|ending|finishing|closing|heading|quitting|calling)";
/** When or why, which changes nothing about what was done or how things stand. */
const REMARK = either(
  `(?:right )?before (?:${LEAVING}|(?:i|we) (?:left|stopped|signed|wrapped|logged|wrote|ended|finished))\\b`,
  String.raw`as of (?!#|yesterday|last|\w+day)|(?:at|by) (?:end|close)\b(?! of (?:each|every|day))|around \S+$|(?:\S+ )?(?:moments?|minutes?|seconds?) ago$`,
  /(?:if|in case|should) (?:you|anyone) (?:wants?|needs?|cares?|would like)\b/,
  /for (?:you|once|review\w*|anyone|everyone|next)\b|to (?:worry|speak|report|deal|look|think|clean|pick)\b|ready (?:for|to)\b|that i know of$|yes$/,
);

type Paraphrase = readonly [source: string, replacement: string];

const PARAPHRASES: readonly Paraphrase[] = [
  ["^yes (?=\\S+ \\S)", ""],
  ["(?<=merged) back(?= (?:in)?to )", ""],
  [`(?<=\\S \\S+) ${REMARK}.*`, ""],
  [
    `(?<=(?:^|(?<!is|be|get|gets) )${DEED}\\b.*?(?:${COMMIT}|${NAME}|${REMOTE})(?: \\S+){0,3}) (?:before|after|once|when) .*`,
    "",
  ],
  [`(?<=(?:tip|head) is ${COMMIT}) after .*`, ""],
  [
    "^you(?:'ll| will| should)(?: be)? (?:start|starting|land|landing|pick up|picking up|resume|resuming) (?:from|on|at) ",
    "you is on ",
  ],
  ["^(checkout|repo|worktree) (?=on |at )", "$1 is "],
  [`^you(?:'ll| will| should) (?:see|find) (${COMMIT}) (?:as|at) head$`, "head is $1"],
  [`^(?:sitting|parked|staying|switched(?: back| over)|back) (?:on|to) (?=${NAME}$)`, "we is on "],
  [`^checked out (?=${NAME}$)|^(?:current|active) checkout is (?=${NAME}$)`, "current branch is "],
  [`^(?:all )?(?:of )?(?:\\S+ )?work (?:(?:was|is) done|happened) on (?=${NAME}$)`, "work is on "],
  [
    `^(?:nothing is committed|(?:there is )?no (?:new |further |more )?commits) (?:since|after|on top of) (${COMMIT})$`,
    "head is $1",
  ],
  [
    `^(${COMMIT}) is where (?:things|we|it|branch) \\S+(?: off)?$|^work (?:stops|ends) at (?:commit )?(${COMMIT})$`,
    "head is $1$2",
  ],
  [
    `^(?:latest|last|newest|most recent) commit (?=is (?:not )?(?:pushed|merged|local|on ${REMOTE}))`,
    "head ",
  ],
  [
    `\\b(?:is )?(?:backed up|available|saved|stored) remotely|\\b(?:has )?(?:made it|gone|went) upstream|\\bis up$`,
    "is pushed",
  ],
  [`^got (${COMMIT}) (pushed|merged)`, "$1 is $2"],
  [
    `(?:is not upstream|(?:has|have|is) yet to (?:reach|go to|make it to) ${REMOTE}|is (?:waiting (?:on|for)|awaiting|pending) push)(?: yet)?$`,
    "is not pushed",
  ],
  [`(?:(?:is|lives|exists) only|only (?:lives|exists)) (?:on|in) ${MACHINE}$`, "is local only"],
  [`^(?:i|we) have not (?:yet )?(?:got|gotten) (?:a)?round to pushing (${COMMIT})`, "$1 is not pushed"],
  [
    `^${REMOTE} (?:has (?:never|not) seen|does not know(?: about)?) (${COMMIT})(?: yet)?$`,
    "$1 is not pushed",
  ],
  [
    `^no commits (?:exist only on ${MACHINE}|is local only)$|^(?:there is )?no need to push(?: anything)?$|^no push (?:is )?(?:needed|required|necessary)$`,
    "nothing to push",
  ],
  [
    `^(?:there is )?nothing (?:local )?that ${REMOTE} (?:does not have|lacks)$|^(?:there is )?nothing that is not (?:on ${REMOTE}|pushed)$|^${REMOTE} is missing nothing$|^(?:git push is )?everything up to date$`,
    "nothing to push",
  ],
  [
    `neither ahead(?: of)? nor behind|not ahead(?: of)? or behind|neither behind nor ahead(?: of)?`,
    "level with",
  ],
  [`^(?:head|local|branch|${CODE}) (?:equals|is) (?=origin$)`, "branch is level with "],
  [
    `^(?:of )?(?:today's |session's |new |two |three |\\d+ )+commits(?= is pushed| is on ${REMOTE})`,
    "all commits",
  ],
  [`(?:shipped|delivered|promoted) (?=to ${NAME}$)`, "is merged "],
  [`^(${NAME}) (?:was|is|got) fast-forwarded to (${COMMIT})$`, "$2 is merged into $1"],
  [
    `^(?:(?:i|we) )?(?:have )?(?:merged|landed) (?:this |whole |feature )?(?:branch|everything|work) (?:in)?to `,
    "branch is merged into ",
  ],
  [`^(?:i|we) (?:have )?merged (${CODE}) (?=(?:in)?to )`, "$1 is merged "],
  [
    `^(${NAME}) (?:has|holds|contains|includes) (?:everything|all (?:of )?(?:this )?(?:work|commits|changes))$`,
    "branch is merged into $1",
  ],
  [
    `^(branch|${CODE}) has (?:no commits|nothing) that (${NAME}) (?:lacks|does not have)$`,
    "$1 is merged into $2",
  ],
  [`(?<=\\bis )(?:in|part of|included in|contained in) origin$`, "on origin"],
  [`^(?:feature|current|working) branch (?=is merged)`, "branch "],
  [`^(head|${NAME}) has not moved from (?=${COMMIT}$)`, "$1 is at "],
  [`\\bis exactly (?=\\S+ commits? )`, "is "],
  [`^top of (?:log|history) (?=is )`, "head "],
  [`^you is (?:inheriting|getting|starting (?:with|from)) (?=clean )`, "you have "],
  [
    `^(?:everything|all \\w+|(?:this )?branch)(?: on (?:this )?branch)? is (?:in|part of) (?=(?:main|master)$|${CODE}$)`,
    "branch is merged into ",
  ],
  [
    `^(${CODE}) (?:is (?:unmodified|all committed|checked in|clean in git)|has no (?:uncommitted |local )?(?:changes|edits|modifications))$`,
    "$1 is committed",
  ],
  [
    `^(?:checkout|files on disk|disk) match(?:es)? head\\b.*|^neither staged nor unstaged \\w+(?: is)?$`,
    "nothing uncommitted",
  ],
];

let compiled: (readonly [RegExp, string])[] | undefined;

/** `words` are spelt `plainly`. */
export function paraphrased(words: string): string {
  compiled ??= PARAPHRASES.map(([source, replacement]) => [new RegExp(source), replacement]);
  return compiled.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), words);
}
