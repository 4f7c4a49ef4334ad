import { either } from "../outline/words.ts";
import { CODE, COMMIT } from "./tokens.ts";

/** A way to say how the checkout stands. Its groups `branch`, `commit` and `subject` hold what is named. */
export interface Form {
  readonly about:
    | "branch"
    | "head"
    | "tip"
    | "detached"
    | "clean"
    | "unmodified"
    | "dirty"
    | "synced"
    | "ahead"
    | "merged"
    | "unsynced"
    | "behind"
    | "unpublished"
    | "left"
    | "modified";
  /**
   * - `full`: it names its subject, so it means the same anywhere.
   * - `short`: it has none, and counts among other words about git: "on `main`, two ahead".
   * - `word`: the same, but it never counts alone: "clean".
   * - `loose`: it may mean something else, so it is never an error.
   */
  readonly strength: "full" | "short" | "word" | "loose";
  /** Matches a whole clause, or a field with `is` for its colon. */
  readonly pattern: RegExp;
}

/** Every form of a meaning holds one of these. A pattern is slow to compile, so it is tried only then. */
const NEEDED: Readonly<Record<Form["about"], RegExp>> = {
  branch: /^\S+(?: \S+)?$|\b(?:on|in|off|at|branch|head|checked out|switched)\b/,
  head: /#/,
  tip: /#/,
  detached: /detached/,
  clean: /clean|pristine|spotless|status|commit|dirty|checked in|\bno \S* ?changes/,
  unmodified: /\b(?:no|none|nothing|zero|0|empty|false|unmodified|head|committed|diff)\b/,
  dirty: /dirty|clean|uncommitted/,
  modified: /dirty|uncommitted/,
  synced: /push|origin|remote|upstream|git[hl]|local only|ahead/,
  unsynced: /push|local|ahead/,
  ahead: /unpushed|ahead/,
  behind: /behind|diverged|ahead/,
  unpublished: /no remote|not exist/,
  merged: /merged|landed/,
  left: /(?:not|no longer) (?:on|checked)/,
};

const WE = "(?:i|we|you|this session|session)";
const TREE =
  "(?:(?:this|current|local|git) )?(?:work(?:ing)? ?tree|working (?:copy|directory|dir)|tree|checkout)";
const REPO = "(?:(?:this|current|local|git) )?(?:repo|repository|workspace|clone|git|project)";
const HERE = either(WE, TREE, REPO);
const LEFT = `(?:${WE} )?(?:have |is )?(?:left|leave|leaving|handing|hand)(?: you| over)?`;
const BRANCH = String.raw`(?:(?:local|git|feature) )?(?:branch )?(?<branch>(?!#|origin\b|head\b|branch\b)\S+)(?: branch)?`;
const ID = `(?:commit |sha |revision |head )?(?<commit>${COMMIT})(?: quote| ${CODE})?`;
const AT = `(?: (?:at|on) ${ID})?`;
const ON = `(?: (?:on|of) ${BRANCH})?`;
const CURRENT_BRANCH = `(?:(?:current|active|checked out|working|git|local|this) ){0,2}branch(?: name| checked out| in use| ${WE} is (?:working )?on)?`;
const NEWEST =
  "(?:current|latest|last|newest|most recent|top|final|checked out)(?: local)? (?:commit|sha|revision|rev)";
const HEAD = either("(?:(?:current|local|git|branch) )?(?:head|tip)(?: commit| sha)?", NEWEST);
const OF_THIS = `(?: (?:on|of|in) (?:(?:this |current )?branch|${TREE}|${REPO}))?`;
const IS_AT = "(?:is |is at |at |is on |(?:points|is pointing|resolves) (?:to|at) )";
const CHANGES = "(?:changes?|files?|edits?|work|modifications?|paths?)";
const UNCOMMITTED = "(?:uncommitted|dirty|pending|outstanding|local|unsaved)";
const MODIFIED = "(?:modified|changed|unstaged)";
const ANY_KIND = `(?:(?:${UNCOMMITTED}|${MODIFIED}|staged|untracked) or )?`;
const IN_TREE = `(?: (?:left|is|pending|outstanding|lying around|anywhere|at all|whatsoever|locally|to commit|(?:in|on) (?:${TREE}|${REPO}|(?:this )?branch|disk))){0,2}`;
const HAS_NO = `(?:(?:there is|${HERE} (?:has|have|holds|contains|left)|git status is) )?(?:no|zero|0)`;
const NONE = "(?:none|nothing|no|0|zero|empty|false)";
const EVERYTHING = `(?:everything|all|all of it|it is all|(?:all (?:of )?|every )?(?:this |local |session's )?(?:work|changes?|commits?|edits?|code|files))(?: (?:i|we) (?:did|changed|touched|wrote|made)| (?:on|in|from) (?:this )?(?:branch|session)| so far)?`;
const CLEAN = "(?:all )?(?:clean|pristine|spotless|in clean state)";
const REMOTE = "(?:its )?(?:origin|remote|upstream|github|gitlab)(?: branch| counterpart)?";
const THIS_BRANCH = `(?:(?:this |current |local |feature )?branch(?: ${CODE})?|local|${HERE}|head|(?:local )?(?:${CODE}|main|master))`;
const LEVEL = "(?:up to date|in sync|synced|level|even|identical)";
const PUSHED = `(?:all )?(?:pushed(?: up)?(?: to ${REMOTE}| upstream)?|(?:up )?on ${REMOTE})`;

function forms(about: Form["about"], strength: Form["strength"], ...sources: string[]): Form[] {
  return sources.map((source) => ({ about, strength, pattern: new RegExp(`^(?:${source})$`) }));
}

/** The first that matches a clause is its meaning. They are built on first use, since most runs need none. */
function checkoutForms(): Form[] {
  return [
    ...forms("detached", "full", `(?:head|${HERE}) is (?:in |on )?detached(?: head)?(?: state)?${AT}`),
    ...forms(
      "clean",
      "full",
      `(?:${TREE}|git status)(?: status| state)? (?:is |looks |is left |left )?${CLEAN}(?: ${TREE})?`,
      `${LEFT} (?:${CLEAN} (?:${TREE}|${REPO})|(?:${TREE}|${REPO}) ${CLEAN})`,
      `${HERE} (?:has|have|inherit|is on|is in) ${CLEAN} ${TREE}`,
      `git status is (?:empty|nothing|no (?:output|${CHANGES}))`,
      `(?:(?:git status|there|${TREE}) (?:is|has) )?nothing (?:is )?(?:left )?(?:to commit|uncommitted|dirty|waiting to be committed)${IN_TREE}`,
      `${HAS_NO} ${ANY_KIND}(?:uncommitted|dirty)(?: or \\w+)? ${CHANGES}${IN_TREE}`,
      `${HAS_NO} ${CHANGES} (?:is |left )*(?:uncommitted|to commit)`,
      `(?:${TREE} (?:has|is)|git status is) no (?:${UNCOMMITTED} )?changes`,
      `(?:uncommitted|dirty)(?: ${CHANGES})? is ${NONE}`,
      `(?:everything|(?:all|every) (?:of )?(?:local )?${CHANGES}|all|it is all) (?:is )?(?:all )?(?:committed|checked in)(?: locally)?`,
      `${WE} (?:have )?committed (?:everything|all (?:of )?${CHANGES})`,
    ),
    ...forms(
      "unmodified",
      "full",
      `(?:${TREE} has|git status is) no (?:${UNCOMMITTED} |${MODIFIED} )?${CHANGES}`,
      `(?:${TREE}|git status) is (?:unmodified|identical to head)|${TREE} matches head(?: exactly)?`,
    ),
    ...forms(
      "clean",
      "short",
      `${CLEAN} (?:${TREE}|git status)`,
      `${REPO}(?: status| state)? (?:is )?${CLEAN}`,
    ),
    ...forms("clean", "word", `(?:status |state |it )?(?:is )?${CLEAN}`),
    ...forms(
      "unmodified",
      "loose",
      `${HAS_NO} ${ANY_KIND}(?:local|${MODIFIED}|pending|outstanding)(?: or \\w+)? ${CHANGES}${IN_TREE}`,
      `${HAS_NO} files? (?:is )?(?:modified|dirty)${IN_TREE}|nothing (?:is )?${ANY_KIND}(?:modified|unstaged)(?: or \\w+)?${IN_TREE}`,
      `(?:(?:local|${MODIFIED}|pending) ${CHANGES}|modified) is ${NONE}`,
    ),
    ...forms(
      "clean",
      "loose",
      `(?:this )?branch(?: ${CODE})? is ${CLEAN}`,
      `${EVERYTHING} is committed(?: (?:to|on|in|as) .+)?`,
    ),
    ...forms(
      "dirty",
      "loose",
      `(?:${TREE}|git status) (?:is )?(?:dirty|not clean)`,
      `(?:there is|${TREE} has) uncommitted ${CHANGES}`,
    ),
    ...forms(
      "synced",
      "loose",
      `(?:${EVERYTHING}|(?:this |current |feature )?branch) (?:is )?${PUSHED}`,
      `(?:${WE} (?:have )?)?pushed (?:everything|all(?: of)? \\w+|(?:this )?branch)(?: to ${REMOTE})?`,
      `(?:${THIS_BRANCH} (?:is )?)?(?:${LEVEL} (?:with|to)|matches) ${REMOTE}`,
      `${REMOTE} (?:is ${LEVEL}(?: with ${THIS_BRANCH})?|matches ${THIS_BRANCH}|has (?:everything|all \\w+|every commit))`,
      `${HAS_NO} (?:unpushed|local only) (?:commits?|${CHANGES})${IN_TREE}|${HAS_NO} commits (?:left |waiting )?to push`,
      `(?:there is )?nothing (?:is )?(?:left |waiting |needs )?(?:to push|pushing|to be pushed|unpushed|local only)`,
      `(?:unpushed|local only|ahead)(?: commits| ${CHANGES})? is ${NONE}`,
    ),
    ...forms(
      "merged",
      "loose",
      `(?:${EVERYTHING}|this (?:branch|work)|(?:branch )?(?<subject>${CODE})|branch) (?:is|has) (?:merged|landed)(?: (?:into|to|in|on) ${BRANCH})?`,
      `(?:merge status is )?(?:branch |(?<subject>${CODE}) )merged (?:into|to) ${BRANCH}`,
    ),
    ...forms(
      "behind",
      "loose",
      `${THIS_BRANCH} is (?:(?!not|0|zero|no )\\S+ (?:commits? )?)?behind ${REMOTE}(?: by (?!0|zero)\\S+(?: commits?)?)?`,
      `${THIS_BRANCH} (?:has|have|is) diverged from ${REMOTE}|${REMOTE} (?:has|have) diverged`,
      `${REMOTE} is (?:(?!not|0|zero|no )\\S+ (?:commits? )?)?ahead of ${THIS_BRANCH}`,
    ),
    ...forms(
      "unpublished",
      "loose",
      `${THIS_BRANCH} (?:has no remote (?:branch|counterpart)|does not exist on ${REMOTE})(?: yet)?`,
      `there is no remote branch for ${THIS_BRANCH}(?: yet)?`,
    ),
    ...forms(
      "left",
      "loose",
      `${HERE} is (?:not|no longer) on ${BRANCH}(?: anymore)?`,
      `${BRANCH} is (?:not|no longer) checked out`,
    ),
    ...forms(
      "unsynced",
      "loose",
      `(?:(?=all|every)${EVERYTHING}|(?:this |current )?branch(?: ${CODE})?) is (?:not (?:yet )?pushed(?: yet)?|unpushed|local(?: only)?)`,
      `(?:there is|${THIS_BRANCH} has) (?:some )?unpushed (?:commits?|work)|${THIS_BRANCH} is ahead of ${REMOTE}`,
    ),
    ...forms(
      "unmodified",
      "loose",
      `git diff is (?:empty|nothing|clean)`,
      `(?:(?:all (?:of )?)?${CHANGES} (?:to|in) )?(?<subject>${CODE}) is (?:all )?committed`,
      `${HAS_NO} uncommitted ${CHANGES} (?:in|to) (?<subject>${CODE})`,
    ),
    ...forms(
      "modified",
      "loose",
      `(?<subject>${CODE}) (?:is uncommitted|has uncommitted ${CHANGES})`,
      `(?:uncommitted|dirty)(?: ${CHANGES})? is (?<subject>${CODE})`,
    ),
    ...forms("head", "loose", `(?<field>commit|sha) is ${ID}`),
    ...forms(
      "ahead",
      "loose",
      `(?:there is |${THIS_BRANCH} has )?(?<count>\\S+) unpushed commits?`,
      `(?:${THIS_BRANCH} is )?(?<count>\\S+) (?:commits? )?ahead of ${REMOTE}`,
      `(?:${THIS_BRANCH} is )?(?<count>0|zero|not) (?:commits? )?ahead(?: of ${REMOTE})?`,
      `(?:${THIS_BRANCH} is )?ahead of ${REMOTE} by (?<count>\\S+)(?: commits?)?`,
    ),
    ...forms(
      "head",
      "full",
      `${HEAD}${OF_THIS} ${IS_AT}?${ID}${ON}`,
      `(?:${HERE}|(?:this |current )?branch) is (?:checked out )?(?:at|on) ${ID}${ON}`,
      `${LEFT} (?:${TREE}|${REPO}|head|things|branch) (?:at|on) ${ID}`,
      `${ID} is (?:${HEAD}${OF_THIS}|checked out|where head is)`,
      `checked out is ${ID}|${HERE} (?:has|have) ${ID.replace("<commit>", "<held>")} checked out`,
    ),
    ...forms(
      "tip",
      "full",
      `${HEAD} (?:of|on) ${BRANCH} ${IS_AT}${ID}`,
      `${BRANCH} (?:tip is|head is|is at|(?:points|is pointing) (?:to|at)) ${ID}`,
      `${ID} is ${HEAD} (?:of|on) ${BRANCH}`,
    ),
    ...forms("head", "short", `at ${ID}`),
    ...forms(
      "branch",
      "full",
      `(?:${HERE}|head) is (?:(?:working|developing|left|parked|back|checked out) )?(?:on|in|off) ${BRANCH}${AT}`,
      `${LEFT} (?:${TREE}|${REPO}|things|everything) (?:checked out )?on ${BRANCH}${AT}`,
      `(?:${CURRENT_BRANCH}|checked out|on branch) is ${BRANCH}${AT}`,
      `${BRANCH} is (?:checked out(?: in ${TREE})?|what is checked out|(?!branch$)${CURRENT_BRANCH})${AT}`,
      `${HERE} (?:has|have) ${BRANCH} checked out${AT}`,
      `(?:head (?:is|points to|is attached to)|${HERE} is (?:checked out|switched) (?:to|at)) ${BRANCH}${AT}`,
    ),
    ...forms(
      "branch",
      "short",
      `(?:(?:written|working|checked out|git status is) )?on ${BRANCH}${AT}`,
      `(?:(?:current )?branch|checked out) ${BRANCH}${AT}`,
    ),
    ...forms("branch", "word", `(?=${CODE}|\\w+-\\w|main|master|trunk|dev)${BRANCH}${AT}`),
    ...forms(
      "branch",
      "loose",
      `(?:(?:all |this |current )?work (?:is|continues|happens|lives|is happening|is being done)|${WE} is working) on ${BRANCH}`,
      `(?:${WE} (?:have )?)?(?:ended|finished|stopped|wrapped)(?: up| session)? on ${BRANCH}`,
    ),
  ];
}

let built: Form[] | undefined;

/** The forms that some words could have, in order. */
export function formsFor(words: string): Form[] {
  built ??= checkoutForms();
  return built.filter(({ about }) => NEEDED[about].test(words));
}
