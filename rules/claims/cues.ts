import { either } from "../outline/words.ts";
import type { Form } from "./checkout-forms.ts";
import type { CommitStatus } from "./commit-forms.ts";
import { DENIAL } from "./frames.ts";
import { CODE, COMMIT } from "./tokens.ts";

// A clause that fits no form may still be about git: its words then give the meaning in any order.
// That is a guess, so what is found here is never an error.

function has(...alternatives: (RegExp | string)[]): RegExp {
  return new RegExp(`(?<!\\S)${either(...alternatives)}(?!\\S)`);
}

const REMOTE = "(?:origin|remote|upstream|github|gitlab|bitbucket)";
/** As against "remote config" and "upstream API". */
const THE_REMOTE = `${REMOTE}(?= (?:branch|repo|repository|copy|tip|head|as|in|at|for|with|yet|since|${COMMIT}|${CODE})\\b|$)`;
const MAIN_LINE = "(?:main|master|trunk|develop)";
const TARGET = `(?:branch )?(?<target>${MAIN_LINE}|${CODE}|origin)`;

/** The commit is only a landmark, or the deed was not done. */
const NO_STATUS = has(
  /ready|about|tr(?:y|ied|ying)|attempt\w*|fail\w*|reject\w*|refus\w*|blocked|to be|being|can be|safe to|instead|rather|wrong|nothing|none|but|that/,
  /ahead|behind|top|based?|parent|child|since|than|between|diff\w*|conflicts?|branched|forked|cut|follow\w*|unlike|like|except|below|under|prior|above|beyond|past|revert\w*|copy of|version of|backport\w*/,
);
const COMMIT_CUES: readonly (readonly [
  affirmed: CommitStatus["about"],
  denied: CommitStatus["about"] | undefined,
  RegExp,
])[] = [
  [
    "merged",
    "unmerged",
    has(
      `(?:merged|(?<=not )merge|landed|integrated|folded|went|gone|got|made it) (?:(?:commit )?${COMMIT} |back |it )?(?:in|into|to|on|onto) (?!origin)${TARGET}`,
    ),
  ],
  [
    "merged",
    "unmerged",
    has(
      `(?:is|was|lives|exists)(?: not)?(?: yet)? (?:(?:included|contained|present|available) )?(?:in|on|part of|ancestor of|reachable from) (?:branch )?(?<target>${MAIN_LINE}|${CODE})`,
    ),
  ],
  ["merged", "unmerged", has(`(?:has |have )?(?:reached|hit) (?<target>${MAIN_LINE}|${CODE})`)],
  [
    "merged",
    "unmerged",
    has(
      `^(?<target>${MAIN_LINE}|${CODE})(?: branch)? (?:(?:does not|doesn't) (?:yet )?)?(?:has|have|holds?|contains?|includes?|carries)`,
    ),
  ],
  [
    "merged",
    "unmerged",
    has(
      `(?:is|was|were|got|been|not|never|yet|^i|^we|have) merged(?= as| via| yet| this| last| earlier| yesterday| ${COMMIT}$|$)`,
    ),
  ],
  ["unmerged", undefined, has("(?:is|was) unmerged")],
  [
    "local",
    undefined,
    has(
      /unpushed|unpublished|local only|only local(?:ly)?|(?:is|exists|lives|purely) local(?:ly)?$|local commits?/,
      /only (?:\S+ )?(?:in|on) (?:this |local )?(?:machine|laptop|disk|checkout|clone|worktree)|(?:in|on) (?:this |local )?(?:machine|laptop|disk|checkout|clone|worktree) (?:only|alone)/,
      `(?:missing|absent) (?:from|on) ${THE_REMOTE}|${REMOTE} (?:lacks|is missing)`,
    ),
  ],
  [
    "pushed",
    "local",
    has(
      `(?:(?:force-)?pushed|(?<=not )push)(?= (?:commit )?${COMMIT}| (?:(?:up|out) )?(?:to ${THE_REMOTE}|upstream)| (?:up )?(?:as|yet|anywhere)\\b|(?: up)?$)`,
      `(?:sent|uploaded|published|shipped|synced|mirrored|gone|went|made it|got|landed|lives?|exists?|is|was|were|available|visible|backed up|can find|can see|fetch(?:ed)?|pull(?:ed)?) (?:\\S+ ){0,3}(?:to|on|at|from|with) ${THE_REMOTE}`,
      `(?:reached|hit) ${THE_REMOTE}|is published$|left (?:this )?(?:machine|laptop|checkout)`,
      `${REMOTE} (?:(?:branch|repo|copy|tip|head|does|not|doesn't|yet|never) )*(?:has|have|holds?|contains?|includes?|carries|received|accepted|got)`,
      `push (?:of )?${COMMIT} (?:\\S+ ){0,2}(?:succeeded|successful|worked|completed?|through|done)`,
    ),
  ],
];

/** What a clause that names one commit seems to say of it. */
export function guessCommitStatus(words: string): CommitStatus | undefined {
  const commits = words.match(new RegExp(COMMIT, "g"));
  if (commits?.length !== 1 || NO_STATUS.test(words)) return undefined;
  const isDenied = DENIAL.test(words);
  for (const [affirmed, denied, cue] of COMMIT_CUES) {
    const match = cue.exec(words);
    const about = isDenied ? denied : affirmed;
    if (match) return about && { about, subject: commits[0], target: match.groups?.target, isPlain: false };
  }
  return undefined;
}

/** A clause in these words alone can be about nothing but the checkout. */
const VOCABULARY = new Set(
  `i we you it its this that there is has have had do does did got get be been left leave leaving leaves made keep kept
  no not nothing none zero 0 any all every each everything anything whole entire single one last both full 100 of on in at to
  with from as by for up out behind over around off anywhere whatsoever locally local git status state tree worktree working
  work directory dir copy checkout clone repo repository workspace project branch branches feature current active session
  session's head tip top latest newest most recent final commit commits committed sha revision change changes changed edit edits
  file files code modification modifications modified diff diffs uncommitted unstaged staged untracked unsaved unpushed pending
  outstanding open loose stray leftover lingering lying dangling remaining remain waiting wip progress dirty clean pristine spotless
  tidy empty free shows show showing comes came back looks contains holds carries includes origin remote remotes upstream github
  gitlab tracking counterpart push pushed published uploaded sent backed saved safe sync synced synchronized synchronised date level
  even match matches matching identical same equal equals mirror mirrors agree agrees aligned caught ahead diverged divergence
  difference differences between exactly only checked switched moved parked sitting pointing points point resolves ends ended
  developing happening happens continues continue stopped finished wrapped ending handing picking went gone reached exists exist lives live
  or nor either thing things today's slate place same tracks whatever`.split(/\s+/),
);
const NAME = new RegExp(`^(?:${CODE}|${MAIN_LINE})$`);
const NOTHING = "(?:no|nothing|none|zero|0|not|without|free)";
const EVERYTHING = has(/everything|all|every|each|whole|entire|branch|work|changes|commits/);
const TREE = has(
  /tree|worktree|checkout|status|workspace|repo|repository|clone|working (?:copy|directory|dir)/,
);
const DIRT = has(
  /uncommitted|unstaged|unsaved|dirty|wip|to commit|(?:local|pending|outstanding|loose|stray|open|leftover) (?:changes?|edits?|modifications?|diffs?)/,
);
const CHANGE = has(/changes?|changed|edits?|modifications?|modified|diffs?|pending|outstanding|progress/);
const ON_REMOTE = has(
  `pushed|published|uploaded|(?:on|to|at|reached) ${REMOTE}|${REMOTE} (?:branch )?(?:has|holds|contains|carries|includes)`,
);
const LEVEL = has(
  /sync\w*|date|level|even|match\w*|identical|same|equals?|mirrors?|agrees?|aligned|caught|current with/,
);
const UNSENT = has(
  /unpushed|to push|to be pushed|ahead|diverge\w+|differences?|local only|only local(?:ly)?|local commits?/,
);
const ADVERB =
  /^(?!(?:most|near|part|partial|hard|bare|rare|large|most|dai|week|night|late|recent)ly$)\w{3,}ly$/;
/** These leave no doubt, whatever other words stand around them. */
const NONE_OF =
  "(?:no|nothing|zero|0|(?:not|without) (?:\\S+ )?any(?:thing)?) (?:(?:is|was|left|stray|local|lingering|\\S+ or) )*";
const NO_DIRT = has(`${NONE_OF}(?:uncommitted|unstaged|to commit|modified files)`);
const NONE_UNSENT = has(`${NONE_OF}(?:unpushed|(?:commits? )?(?:left )?to push)`);
const HERE = has(
  /i|we|you|it|work|working|checkout|worktree|tree|repo|workspace|head|session|current|active|checked out/,
);
const AT_HEAD = has(
  /head|tip|top|latest|newest|last|recent|final|checkout|worktree|tree|repo|workspace|branch|checked out|(?:i|we|you) (?:is|ended|stopped|finished|left)/,
);

export interface Guess {
  readonly about: Form["about"];
  readonly groups: Readonly<Record<string, string | undefined>>;
}

/** What a clause in git's own vocabulary seems to say of the checkout. */
export function guessCheckout(words: string): Guess | undefined {
  const all = words.split(" ");
  const [names, commits] = [
    all.filter((word) => NAME.test(word)),
    all.filter((word) => word.startsWith("#")),
  ];
  const known =
    all.filter((word) => VOCABULARY.has(word) || ADVERB.test(word)).length + names.length + commits.length;
  const isScoped =
    names.length + commits.length > 0 || has(/in|under|for|from|other|further|more|new|else/).test(words);
  if (!isScoped && NO_DIRT.test(words)) return { about: "unmodified", groups: {} };
  if (!isScoped && NONE_UNSENT.test(words)) return { about: "synced", groups: {} };
  if (known < all.length || names.length > 1 || commits.length > 1) return undefined;
  const [[branch], [commit]] = [names, commits];
  const denials = all.filter((word) => new RegExp(`^${NOTHING}$`).test(word)).length;
  const isRemote = has(REMOTE, /push\w*|unpushed|ahead/).test(words);
  const isPartial = has(/only|not (?:all|every\w*)/).test(words.replace(/local only|only local/, ""));
  const guess = (about: Guess["about"], groups: Guess["groups"] = {}): Guess => ({ about, groups });
  if (denials > 1 || isPartial) return undefined;
  if (commit)
    return denials === 0 &&
      !isRemote &&
      AT_HEAD.test(words) &&
      !has(
        /behind|from|off|top of #\d+|changes?|files?|work|in #\d+|has|have|holds|contains|includes|carries/,
      ).test(words)
      ? guess(branch ? "tip" : "head", { commit, branch })
      : undefined;
  if (denials === 1) {
    if (UNSENT.test(words)) return guess("synced");
    const isUnmodified = DIRT.test(words) || (TREE.test(words) && CHANGE.test(words));
    return isUnmodified && !branch && !isRemote ? guess("unmodified") : undefined;
  }
  if (isRemote || has("sync status").test(words)) {
    const isWhole =
      ON_REMOTE.test(words) &&
      (EVERYTHING.test(words) || branch !== undefined) &&
      !has(/exists?|lives?|tracking/).test(words);
    return (isWhole || LEVEL.test(words)) &&
      !UNSENT.test(words) &&
      !has("behind|out of|^remote branches|^remotes").test(words)
      ? guess("synced")
      : undefined;
  }
  if (DIRT.test(words)) return undefined;
  if (
    TREE.test(words) &&
    has(/clean|pristine|spotless|tidy|status (?:\S+ ){1,2}empty/).test(words) &&
    !branch
  )
    return guess("clean");
  if (has(/everything|all|every|each/).test(words) && has("committed|checked in").test(words) && !branch)
    return guess("unmodified");
  const isOn = has(
    `(?:on|in|switched back to|points to|checked out|branch(?: is)?) (?:branch )?${branch}|${branch} (?:is )?checked out`,
  );
  return branch &&
    HERE.test(words) &&
    isOn.test(words) &&
    !has(/commit\w*|chang\w+|edits?|files?|code|it|waiting|pending/).test(words)
    ? guess("branch", { branch })
    : undefined;
}
