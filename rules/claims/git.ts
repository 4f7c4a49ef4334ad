import { type Outline, perOutline } from "../outline/outline.ts";
import type { Span } from "../outline/span.ts";
import { checkoutForms, type Form } from "./checkout-forms.ts";
import { type Clause, readClauses } from "./clauses.ts";
import { type CommitStatus, readCommitStatus } from "./commit-forms.ts";
import { DENIAL, EXCEPTION, plainly } from "./frames.ts";
import { type Paragraph, readParagraphs, wordsOf } from "./sentences.ts";
import { namedPlace, type Setting, settingOf, settingOfLabel } from "./setting.ts";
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
  readonly count?: string | undefined;
  /** The repository or folder that the text named just before, which may be another than this. */
  readonly place?: string | undefined;
}

/** A clause, or a field's key and value, with what it means if it is about git. */
interface Statement extends Clause {
  readonly form?: Form;
  readonly groups?: Readonly<Record<string, string | undefined>>;
  readonly status?: CommitStatus;
  readonly isLabel?: boolean;
}

const MAY_CLAIM =
  /#\d|(?<!\S)(?:on|git|head|tip|origin|remote|upstream|ahead|nothing|no|zero|0|checked|checked-out)(?!\S)|branch|commit|push|clean|pristine|dirty|tree|modified|repo|checkout/;
const GIT_WORD =
  /(?<!\S)(?:git|origin|remote|upstream|ahead|behind|branch|head|dirty|(?:un)?(?:pushed|committed|tracked|staged)|modified|stash(?:es)?)(?!\S)/;
/** Words that may stand among short forms without changing their subject. */
const NEUTRAL =
  /^(?:written\b.*|\d\S*(?: \S+){0,3}|(?:all )?(?:tests?|ci|build|lint) (?:is )?(?:pass\w*|green)|quote|yes|pr(?: pr)?(?: open)?)$/;
const YES = /^(?:yes|y|true|done|ok)$/;
const NO = /^(?:no|n|false|not yet|not|nope|pending|todo|unknown|tbd|never)\b/;
const ADMITS_DIRT =
  /(?<!(?:no|nothing|zero|0|or) (?:\S+ )?)(?<!\S)(?:modified|uncommitted|untracked|unstaged|stashed|dirty|edited)(?!\S)(?!(?: \S+)? : (?:no|none|nothing))/;
/** A commit that was pushed and then rewritten, or merged from a branch since deleted, is on no remote branch. */
const REWRITTEN = /squash|rebas|amend|merged|cherry|delet|dropped|reverted|overwr|replaced|supersed|prun/;
const RELATIVE =
  /(?<!\S)(?:of|on|onto|than|since|from|to|against|like|for|(?:revert|replac|fix|follow|supersed)\w*) (?:commit )?#\d+$/;
const NAMED_BRANCH = new RegExp(
  `(?:^|is |lives |pushed |committed )(?:on|to|in) (?:branch (?<before>${CODE})|(?<after>${CODE}) branch)`,
);

let forms: Form[] | undefined;

function interpret(clause: Clause): Statement | undefined {
  const { words } = clause;
  const status = readCommitStatus(words);
  if (status?.subject !== undefined) return { ...clause, status };
  forms ??= checkoutForms();
  for (const form of forms) {
    const match = form.pattern.exec(words);
    if (match && !(status && form.strength === "word"))
      return { ...clause, form, groups: match.groups ?? {} };
  }
  return status && { ...clause, status };
}

/** `Branch: main` reads as "branch is main", `Pushed: yes` as "pushed", and `Pushed: no` as "not pushed". */
function interpretField(key: Clause, value: Clause): Statement | undefined {
  const tokens = [...key.tokens, ...value.tokens];
  const field = { ...key, end: value.end, tokens, frame: key.frame === "present" ? value.frame : key.frame };
  if (YES.test(value.words)) return interpret(field);
  const read = interpret({ ...field, words: `${key.words} is ${value.words}` });
  if (read && read.form?.strength !== "word") return read;
  if (!NO.test(value.words) || DENIAL.test(key.words) || value.words.split(" ").length > 2) return undefined;
  const denied = interpret(key);
  if (!denied || denied.form?.about === "branch") return undefined;
  return denied.status?.about === "pushed"
    ? { ...field, status: { ...denied.status, about: "local" } }
    : field;
}

function statementsOf(clauses: readonly Clause[]): Statement[] {
  const statements: Statement[] = [];
  for (let at = 0; at < clauses.length; at++) {
    const [clause, next] = [clauses[at] as Clause, clauses[at + 1]];
    const isKey = next?.joint === ":";
    const isAnswered =
      next !== undefined && (isKey || (/^[—(?]$/.test(next.joint) && /^(?:no|not yet)$/.test(next.words)));
    const field = isAnswered && next ? interpretField(clause, next) : undefined;
    if (field) at++;
    const read = field ?? interpret(clause);
    const isLabel = isKey && !field && (!read || read.form?.strength === "word");
    statements.push(isLabel || !read ? { ...clause, isLabel } : read);
  }
  return statements;
}

function tokenFor({ tokens }: Clause, word: string | undefined): Token | undefined {
  return tokens.findLast((token) => token.word === word);
}

function isAboutGit({ form, status, words, isLabel }: Statement): boolean {
  if (isLabel) return /\b(?:git|repo|repository|tree|worktree|checkout|branch)\b/.test(words);
  return (
    status !== undefined ||
    (form !== undefined && form.strength !== "word") ||
    GIT_WORD.test(words) ||
    /^#\d+$/.test(words)
  );
}

function isForeign(statement: Statement): boolean {
  const { form, words, isLabel } = statement;
  if (isLabel) return settingOfLabel(words) !== "here";
  return !form && !isAboutGit(statement) && !NEUTRAL.test(words) && namedPlace(statement) === undefined;
}

/** Whether a form that names no subject is about the checkout, going by what else is in its sentence. */
function hasCompany(statement: Statement, all: readonly Statement[], lead: string): boolean {
  const at = all.indexOf(statement);
  const others = all.filter((each) => each !== statement);
  const isAmongGit = others.some(isAboutGit) || /\b(?:git|repo|repository)\b/.test(lead);
  if (all.slice(0, at).some(isForeign)) return false;
  if (statement.form?.about === "head") return all.slice(0, at).some(({ form }) => form?.about === "branch");
  // "Branch `old`, merged last week" and "on `main`, the test fails" only name a branch to speak of it.
  const isTopic = (each: Statement): boolean =>
    isForeign(each) || /\b(?:merged|deleted|stale|abandoned)\b/.test(each.words);
  if (
    statement.form?.about === "branch" &&
    all.slice(at + 1, at + 2).some((each) => isTopic(each) && each.joint !== ";")
  )
    return false;
  return statement.form?.strength === "short" || isAmongGit;
}

function* checkoutClaims(
  statement: Statement,
  isPlain: boolean,
  place: string | undefined,
): Generator<GitClaim> {
  const { start, end, form, groups = {}, words } = statement;
  if (!form) return;
  const commit = tokenFor(statement, groups.commit ?? groups.held);
  const branch = tokenFor(statement, groups.branch);
  const claim = { start, end, isPlain: isPlain && form.strength !== "loose", place };
  if (commit?.members || (groups.branch !== undefined && !branch)) return;
  const saysBranch = /\bbranch\b/.test(words);
  if (form.about === "head" && branch) {
    yield { ...claim, about: "tip", commit, branch };
    if (!/^(?:latest|last|newest|most|top|final|tip)/.test(words))
      yield { ...claim, about: "branch", branch, saysBranch };
    return;
  }
  yield { ...claim, about: form.about, commit, branch, saysBranch, count: groups.count };
  if (commit && form.about === "branch")
    yield { ...claim, about: form.strength === "word" ? "tip" : "head", commit, branch };
  if (commit && form.about === "detached") yield { ...claim, about: "head", commit };
}

function* commitClaims(statement: Statement, subject: Token, isPlain: boolean): Generator<GitClaim> {
  const { start, end, status, frame } = statement;
  // What was pushed stays pushed, but what was local need not.
  if (!status || !(frame === "present" || (frame === "past" && /pushed|merged/.test(status.about)))) return;
  for (const commit of subject.members ?? [subject])
    yield { start, end, about: status.about, commit, isPlain: isPlain && status.isPlain };
}

/** Reads one paragraph. A pronoun, or a bare "pushed", goes back to the last commit that was named as a subject. */
function* claimsIn(paragraph: Paragraph, places: Map<string, string>): Generator<GitClaim> {
  const words = plainly(paragraph.sentences.map(wordsOf).join(" . "));
  const outer = settingOf(paragraph);
  if (outer === "unreal" || !MAY_CLAIM.test(words)) return;
  const isHedged = EXCEPTION.test(words);
  let setting: Setting = outer;
  let antecedent: { token: Token; distance: number } | undefined;
  for (const [index, sentence] of paragraph.sentences.entries()) {
    if (
      /^(?:no|nope|wrong|false|not (?:true|yet|any ?more|really)|(?:that|this|it) (?:is|was) (?:not|no longer|wrong|false)\b.*)$/.test(
        plainly(wordsOf(paragraph.sentences[index + 1] ?? [])),
      )
    )
      continue;
    const statements = statementsOf(readClauses(sentence.slice(0, 400), paragraph));
    let local: Setting = setting;
    for (const [at, statement] of statements.entries()) {
      const { form, status, frame, isLabel, start, end } = statement;
      const place = namedPlace(statement, statements[at - 1]);
      if (place !== undefined) places.set(paragraph.heading, place);
      if (frame === "elsewhere" && setting === "here") setting = "unsure";
      if (isLabel && local === "here") local = settingOfLabel(statement.words);
      const isPlaceFirst =
        at === 0 &&
        statements[1]?.joint === "," &&
        /^(?:in|on|for|inside|over|under|within) /.test(statement.words);
      if (
        isPlaceFirst &&
        place === undefined &&
        local === "here" &&
        (!form || /\bis\b/.test(wordsOf(statements[1]?.tokens ?? [])))
      )
        local = form ? "unsure" : "other";
      const named = statement.tokens.findLast(isCommit);
      if (status) {
        const subject = status.subject
          ? tokenFor(statement, status.subject)
          : antecedent && antecedent.distance < 3
            ? antecedent.token
            : undefined;
        const isNear =
          status.subject !== undefined ||
          statements
            .slice(at - (antecedent?.distance ?? 0), at)
            .every((each) => !/\b(?:is|was|has|have)\b/.test(each.words) || each.status !== undefined);
        const isPlain = isNear && !REWRITTEN.test(words) && !(paragraph.isAside && status.about === "head");
        if (subject)
          yield* commitClaims(statement, subject, isPlain && (status.about !== "head" || local === "here"));
        else if (
          status.about === "pushed" &&
          frame === "present" &&
          local === "here" &&
          !isHedged &&
          isOfTheBranch(statement, statements)
        )
          yield { start, end, about: "synced", isPlain: false, place: places.get(paragraph.heading) };
      } else if (form && frame === "present" && local !== "other") {
        const isWhole = /clean|unmodified|synced/.test(form.about);
        const isShort = form.strength === "short" || form.strength === "word";
        const isMeant =
          !(isWhole && isHedged) &&
          (!isShort ||
            (local === "here" &&
              hasCompany(statement, statements, `${paragraph.heading} ${paragraph.lead}`)));
        const isPlain =
          local === "here" && !(isWhole && ADMITS_DIRT.test(words.replace(statement.words, "")));
        if (isMeant) yield* checkoutClaims(statement, isPlain, places.get(paragraph.heading));
      } else if (
        frame === "present" &&
        local === "here" &&
        !DENIAL.test(statement.words) &&
        !REWRITTEN.test(words)
      ) {
        const { before, after } = NAMED_BRANCH.exec(statement.words)?.groups ?? {};
        const branch = tokenFor(statement, before ?? after);
        if (branch)
          yield { start, end, about: "exists", branch, isPlain: false, place: places.get(paragraph.heading) };
      }
      const isInBrackets =
        statement.joint === "(" && antecedent?.distance === 0 && !/^(?:commit )?#\d+$/.test(statement.words);
      if (named && !isInBrackets)
        antecedent =
          RELATIVE.test(statement.words) && statements[at + 1]?.joint !== "which"
            ? undefined
            : { token: named, distance: 0 };
      else if (antecedent && statement.joint !== "(") antecedent.distance++;
    }
  }
}

/** "Pushed: yes", or "on `main`, pushed": no commit is named, and the branch is the subject. */
function isOfTheBranch(statement: Statement, all: readonly Statement[]): boolean {
  const before = all.slice(0, all.indexOf(statement));
  if (before.length === 0) return YES.test(statement.tokens.at(-1)?.word ?? "");
  return !before.some(isForeign) && before.some(({ form }) => form !== undefined && form.strength !== "word");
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
