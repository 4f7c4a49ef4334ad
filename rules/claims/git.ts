import { type Outline, perOutline } from "../outline/outline.ts";
import type { Span } from "../outline/span.ts";
import type { Form } from "./checkout-forms.ts";
import { readClauses } from "./clauses.ts";
import { type CommitStatus, readCommitStatus } from "./commit-forms.ts";
import { DENIAL, EXCEPTION, plainly } from "./frames.ts";
import { type Paragraph, readParagraphs, wordsOf } from "./sentences.ts";
import { namedPlace, type Setting, settingOf, settingOfLabel } from "./setting.ts";
import { hasCompany, isOfTheBranch, type Statement, statementsOf } from "./statements.ts";
import { CODE, isCommit, type Token } from "./tokens.ts";

/** Something that the text says of git at the moment of writing. */
export interface GitClaim extends Span {
  readonly about: Form["about"] | CommitStatus["about"] | "exists";
  /** Whether it can mean nothing else, so that a contradiction is certain. */
  readonly isPlain: boolean;
  /** `HEAD`, or an id as written. */
  readonly commit?: Token | undefined;
  /** What stands in a branch's place. Unless `saysBranch`, it may be any word: "we are on track". */
  readonly branch?: Token | undefined;
  readonly saysBranch?: boolean;
  /** The one file, or the branch, that is its subject. */
  readonly subject?: string | undefined;
  readonly count?: string | undefined;
  /** The repository or folder that the text named just before, which may be another than this. */
  readonly place?: string | undefined;
}

/** What the rest of a paragraph means for one of its statements. */
interface Surroundings {
  readonly paragraph: Paragraph;
  /** Of the sentences near it. */
  readonly words: string;
  readonly sentence: readonly Statement[];
  readonly setting: Setting;
  readonly place: string | undefined;
  /** The last commit that was named as a subject, and how many clauses ago. A pronoun goes back to it. */
  readonly antecedent: { readonly token: Token; readonly distance: number } | undefined;
}

/** In words. With the reach of an exception, it keeps the work linear in a paragraph of any length. */
const LONGEST_SENTENCE = 400;
const SENTENCES_NEAR = 20;
const MAY_CLAIM =
  /#\d|(?<!\S)(?:on|git|head|tip|origin|remote|upstream|github|ahead|nothing|no|zero|0|checked|switched)(?!\S)|branch|commit|push|changes|landed|merged|clean|pristine|dirty|tree|modifi|repo|checkout|sync|ahead|behind|diverged|sha\b/;
/** As the next sentence, it takes a statement back. */
const TAKES_BACK =
  /^(?:no|nope|wrong|false|not (?:true|yet|any ?more|really)|(?:that|this|it) (?:is|was) (?:not|no longer|wrong|false)\b.*)$/;
const ADMITS_DIRT =
  /(?<!(?:no|nothing|zero|0|or) (?:\S+ )?)(?<!\S)(?:modified|uncommitted|untracked|unstaged|stashed|dirty|edited)(?!\S)(?!(?: \S+)? : (?:no|none|nothing))/;
/** A commit that was pushed and then rewritten, or merged from a branch since deleted, is on no remote branch. */
const REWRITTEN = /squash|rebas|amend|merged|cherry|delet|dropped|reverted|overwr|replaced|supersed|prun/;
const RELATIVE =
  /(?<!\S)(?:of|on|onto|than|since|from|to|against|like|for|(?:revert|replac|fix|follow|supersed)\w*) (?:commit )?#\d+$/;
const NAMED_BRANCH = new RegExp(
  `(?:^|is |lives |pushed |committed )(?:on|to|in) (?:branch (?<before>${CODE})|(?<after>${CODE}) branch)`,
);
/** These are pushed too, or are "in" a commit and "on" a branch in a sense of their own. */
const NO_COMMIT =
  /\b(?:images?|built|artifacts?|packages?|tags?|tagged|binary|bundle|bug|regression) (?!fix\b)|\b(?:image|tag)$/;
const LOOKS_AHEAD =
  /^(?:next|then|later|finally|outcome|waiting|pending|remaining|left|open|missing|block\w+|gate|milestone)\b/;
const POINT_OF_VIEW = /^(?:as far as|from|judging|going by|seen|(?!local|final)\w+ly$)/;
/** What follows "Measured at X," is how things stood then. */
const OCCASION =
  /^(?:measured|tested|benchmarked|built|reproduced|recorded|captured|ran|run|deployed|released) (?:at|on|from|against) /;
const CALL_OUT = /^(?:note|nb|important|warning|caution|tip|status|state|tl|tldr|git|branch|head)\b/;
const CONCESSION = /^(?:but|though|although|while|\()$/;
const BRANCH_NAME = new RegExp(`^(?:${CODE}|main|master|trunk|develop)$`);

function tokenFor({ tokens }: Statement, word: string | undefined): Token | undefined {
  return tokens.findLast((token) => token.word === word);
}

/** The branch that a statement of being level or pushed is about: its subject, or else the one that it is level with. */
function levelBranch({ tokens, words }: Statement): Token | undefined {
  const isPushed = /push|(?:on|to) origin/.test(words);
  return (
    tokens.find(({ word }) => BRANCH_NAME.test(word)) ??
    (isPushed ? undefined : tokens.find(({ word, text }) => word === "origin" && text.includes("/")))
  );
}

/** In "`main` and its remote are level", the branch stands before the "and". */
function sharedSubject({ joint }: Statement, previous: Statement | undefined): Token | undefined {
  const last = joint === "and" && !previous?.form && !previous?.status ? previous?.tokens.at(-1) : undefined;
  return last &&
    BRANCH_NAME.test(last.word) &&
    previous?.words.replace(/^(?:local|branch) /, "") === last.word
    ? last
    : undefined;
}

function* checkoutClaims(
  statement: Statement,
  { paragraph, words, sentence, setting, place }: Surroundings,
): Generator<GitClaim> {
  const { start, end, form, groups = {} } = statement;
  if (!form || statement.frame !== "present" || setting === "other") return;
  // A table of branches or worktrees lists others too.
  if (paragraph.isAside && paragraph.isRow) return;
  const isWhole = /clean|unmodified|synced|merged/.test(form.about);
  const isShort = form.strength === "short" || form.strength === "word";
  if (isWhole && EXCEPTION.test(words)) return;
  if (
    isShort &&
    !(setting === "here" && hasCompany(statement, sentence, `${paragraph.heading} ${paragraph.lead}`))
  )
    return;
  // "Commit: X" gives the state of the checkout only among its other fields.
  if (
    groups.field &&
    (paragraph.lead !== "" ||
      sentence.length > 1 ||
      !/^$|\b(?:git|state|status|repo\w*)\b/.test(paragraph.heading))
  )
    return;
  const next = sentence[sentence.indexOf(statement) + 1];
  const isQualified =
    next !== undefined &&
    CONCESSION.test(next.joint) &&
    !next.form &&
    !next.status &&
    !/^(?:measured|verified|checked|git status|\d)/.test(next.words);
  const admitsDirt = isWhole && (isQualified || ADMITS_DIRT.test(words.replace(statement.words, "")));
  const previous = sentence[sentence.indexOf(statement) - 1];
  // It is an attribute of what came before: "the tests passed with HEAD at X", "`vendor/lib` is at X, clean".
  const isAttached =
    statement.joint === "with" ? !previous?.form : isShort && previous?.form?.about === "tip";
  const claim = {
    start,
    end,
    isPlain:
      setting === "here" && !isAttached && !admitsDirt && !statement.isLoose && form.strength !== "loose",
    place,
  };
  const commit = tokenFor(statement, groups.commit ?? groups.held);
  const branch = /synced|ahead|behind|unpublished/.test(form.about)
    ? (sharedSubject(statement, previous) ?? levelBranch(statement))
    : tokenFor(statement, groups.branch);
  if (commit?.members || (groups.branch !== undefined && !branch)) return;
  // In "the branch starts at X", a verb stands in the place of a name.
  if (commit && branch && !BRANCH_NAME.test(branch.word) && /^(?!ends$)[a-z]+(?:s|ed)$/.test(branch.word))
    return;
  const subject = tokenFor(statement, groups.subject)?.text;
  const saysBranch = /\bbranch\b/.test(statement.words);
  if (form.about === "head" && branch) {
    yield { ...claim, about: "tip", commit, branch };
    if (!/^(?:latest|last|newest|most|top|final|tip)/.test(statement.words))
      yield { ...claim, about: "branch", branch, saysBranch };
    return;
  }
  const later = sentence.slice(sentence.indexOf(statement) + 1);
  if (
    form.about === "synced" &&
    later.some((each) => /^(?:but|though|although)$/.test(each.joint) || /^then /.test(each.words))
  )
    return;
  // "`main` at X" says where that branch is, and not that it is checked out.
  if (!(commit && form.strength === "word"))
    yield { ...claim, about: form.about, commit, branch, saysBranch, subject, count: groups.count };
  if (commit && form.about === "branch")
    yield { ...claim, about: form.strength === "word" ? "tip" : "head", commit, branch };
  if (commit && form.about === "detached") yield { ...claim, about: "head", commit };
}

/** "The latest commit" stands for HEAD without the word. */
function impliedHead({ start, end, status }: Statement): Token | undefined {
  return status?.subject === "head" ? { start, end, text: "HEAD", word: "head" } : undefined;
}

/** A list under "Not pushed:" says so of the commit that opens each item. */
function* listedClaims({ lead, sentences, isRow }: Paragraph): Generator<GitClaim> {
  const [commit, ...rest] = sentences[0] ?? [];
  if (isRow || !commit || !isCommit(commit) || /push|local|origin|remote|merge|not/.test(wordsOf(rest)))
    return;
  const status = readCommitStatus(plainly(lead).replace(/(?: commits)?(?: :)?$/, ""));
  if (!status || status.subject !== undefined || status.target !== undefined || status.about === "head")
    return;
  for (const each of commit.members ?? [commit])
    yield { start: commit.start, end: commit.end, about: status.about, commit: each, isPlain: false };
}

function* commitClaims(
  statement: Statement,
  { paragraph, words, sentence, setting, place, antecedent }: Surroundings,
): Generator<GitClaim> {
  const { start, end, status, frame } = statement;
  // What was pushed stays pushed, but what was local need not.
  if (!status || !(frame === "present" || (frame === "past" && /^(?:pushed|merged)$/.test(status.about))))
    return;
  const { about } = status;
  const subject = status.subject
    ? (tokenFor(statement, status.subject) ?? impliedHead(statement))
    : antecedent && antecedent.distance < 3
      ? antecedent.token
      : undefined;
  if (subject === undefined) {
    const isMeant = about === "pushed" && frame === "present" && setting === "here" && !EXCEPTION.test(words);
    const branch = sentence
      .slice(0, sentence.indexOf(statement))
      .flatMap((each) => tokenFor(each, each.groups?.branch) ?? []);
    if (isMeant && isOfTheBranch(statement, sentence))
      yield { start, end, about: "synced", branch: branch[0], isPlain: false, place };
    return;
  }
  if (
    !/^(?:commit )?#/.test(statement.words) &&
    sentence
      .slice(0, sentence.indexOf(statement) + 1)
      .some((each) => NO_COMMIT.test(each.words) && each.words.includes("#"))
  )
    return;
  if (about === "merged" && /squash|rebas|cherry/.test(words)) return;
  const at = sentence.indexOf(statement);
  // In "no new commit, X included, is pushed" the subject is a denial.
  if (
    !status.subject &&
    statement.words.startsWith("is ") &&
    sentence.slice(0, at).some((each) => /^(?:no|none|neither|nothing|not)\b/.test(each.words))
  )
    return;
  const between = status.subject ? [] : sentence.slice(Math.max(0, at - (antecedent?.distance ?? 0)), at);
  const isNear = between.every(
    (each) => each.status !== undefined || !/\b(?:is|was|has|have)\b/.test(each.words),
  );
  const isQuoted = paragraph.isAside && !paragraph.isRow;
  const isHere = about === "head" ? setting === "here" && !paragraph.isAside : !isQuoted;
  // With no verb, "Outcome: X pushed" may be a state to reach.
  const label = sentence[0]?.isLabel ? sentence[0].words : "";
  const isUnderLabel = LOOKS_AHEAD.test(label) && !/\b(?:is|was|has|have)\b/.test(statement.words);
  const isPlain =
    status.isPlain && !statement.isLoose && !isUnderLabel && isNear && isHere && !REWRITTEN.test(words);
  const branch = tokenFor(statement, status.target);
  for (const commit of subject.members ?? [subject]) yield { start, end, about, commit, branch, isPlain };
}

/** "The work is on branch `x`" says at least that there is one. */
function* branchMentions(statement: Statement, { words, setting, place }: Surroundings): Generator<GitClaim> {
  const { start, end, frame } = statement;
  if (frame !== "present" || setting !== "here" || DENIAL.test(statement.words) || REWRITTEN.test(words))
    return;
  const { before, after } = NAMED_BRANCH.exec(statement.words)?.groups ?? {};
  const branch = tokenFor(statement, before ?? after);
  if (branch) yield { start, end, about: "exists", branch, isPlain: false, place };
}

/** A label, or an opening such as "In the payments service,", sets the scene for the rest of its sentence. */
function settingFrom(statement: Statement, [first, second]: readonly Statement[]): Setting {
  if (statement.isLabel) return settingOfLabel(statement.words);
  if (statement !== first || second?.joint !== ",") return "here";
  if (POINT_OF_VIEW.test(statement.words) && !statement.form && !statement.status)
    return /remote|origin|upstream|github/.test(statement.words) ? "other" : "unsure";
  if (OCCASION.test(statement.words)) return "other";
  const opens = /^(?:in|on|for|inside|over|under|within) /.test(statement.words);
  if (!opens || namedPlace(statement) !== undefined) return "here";
  if (!statement.form) return "other";
  return /\bis\b/.test(wordsOf(second.tokens)) ? "unsure" : "here";
}

function antecedentAfter(
  statement: Statement,
  next: Statement | undefined,
  last: Surroundings["antecedent"],
): Surroundings["antecedent"] {
  const { joint, words, tokens } = statement;
  const token = tokens.findLast(isCommit);
  const isAside = joint === "(" && last?.distance === 0 && !/^(?:commit )?#\d+$/.test(words);
  if (token && !isAside)
    return RELATIVE.test(words) && next?.joint !== "which" ? undefined : { token, distance: 0 };
  return last && joint !== "(" ? { ...last, distance: last.distance + 1 } : last;
}

/** `places` has the folder or repository that was last named under each heading. */
function* claimsIn(paragraph: Paragraph, places: Map<string, string>): Generator<GitClaim> {
  const said = paragraph.sentences.map((tokens) => plainly(wordsOf(tokens.slice(0, LONGEST_SENTENCE))));
  const whole = said.join(" . ");
  let outer = settingOf(paragraph);
  // What is quoted under a heading is somebody else's word, unless it is a call-out.
  if (paragraph.isAside && !paragraph.isRow && !CALL_OUT.test(whole)) return;
  if (outer === "unreal" || !MAY_CLAIM.test(whole)) return;
  if (outer !== "other") yield* listedClaims(paragraph);
  let antecedent: Surroundings["antecedent"];
  for (const [index, tokens] of paragraph.sentences.entries()) {
    if (TAKES_BACK.test(said[index + 1] ?? "")) continue;
    const words = said.slice(Math.max(0, index - SENTENCES_NEAR), index + SENTENCES_NEAR + 1).join(" . ");
    const sentence = statementsOf(readClauses(tokens.slice(0, LONGEST_SENTENCE), paragraph));
    let setting: Setting = outer;
    for (const [at, statement] of sentence.entries()) {
      const named = namedPlace(statement, sentence[at - 1]);
      if (named !== undefined) places.set(paragraph.heading, named);
      if (statement.frame === "elsewhere" && outer === "here") outer = "unsure";
      if (setting === "here") setting = settingFrom(statement, sentence);
      const read = statement.status ? commitClaims : statement.form ? checkoutClaims : branchMentions;
      yield* read(statement, {
        paragraph,
        words,
        sentence,
        setting,
        place: places.get(paragraph.heading),
        antecedent,
      });
      antecedent = antecedentAfter(statement, sentence[at + 1], antecedent);
    }
  }
}

/** Every claim about git, in order. A denial, a plan, a condition, the past and a quotation are none. */
export const readGitClaims = perOutline((outline: Outline): GitClaim[] => {
  const places = new Map<string, string>();
  return readParagraphs(outline).flatMap((paragraph) => [...claimsIn(paragraph, places)]);
});

/** The id that a claim is about, as written. With none it is about `HEAD`. */
export function idOf({ commit }: GitClaim): string {
  return commit === undefined || commit.word === "head" ? "HEAD" : commit.text;
}

/** The branch that a commit is said to be merged into, or not to be. With none named, the claim's kind stands for it. */
export function targetOf({ about, branch }: GitClaim): string {
  return branch?.text ?? `:${about}`;
}
