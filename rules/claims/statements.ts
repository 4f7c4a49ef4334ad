import { type Form, formsFor } from "./checkout-forms.ts";
import type { Clause } from "./clauses.ts";
import { type CommitStatus, readCommitStatus } from "./commit-forms.ts";
import { guessCheckout, guessCommitStatus } from "./cues.ts";
import { DENIAL } from "./frames.ts";
import { paraphrased } from "./paraphrases.ts";
import { namedPlace, settingOfLabel } from "./setting.ts";

/** A clause, or a field's key and value, with what it means if it is about git. */
export interface Statement extends Clause {
  readonly form?: Omit<Form, "pattern">;
  readonly groups?: Readonly<Record<string, string | undefined>>;
  readonly status?: CommitStatus;
  readonly isLabel?: boolean;
}

const GIT_WORD =
  /(?<!\S)(?:git|origin|remote|upstream|ahead|behind|branch|head|dirty|(?:un)?(?:pushed|committed|tracked|staged)|modified|stash(?:es)?)(?!\S)/;
/** Words that may stand among short forms without changing their subject. */
const NEUTRAL =
  /^(?:written\b.*|\d\S*(?: \S+){0,3}|(?:all )?(?:tests?|ci|build|lint) (?:is )?(?:pass\w*|green)|quote|yes|pr(?: pr)?(?: open)?)$/;
const GENERAL_LABEL = /^(?:(?:git|repo|repository|checkout|worktree|current|state|status) ?)+$/;
const YES = /^(?:yes|y|true|done|ok)$/;
const NO = /^(?:no|n|false|not yet|not|nope|pending|todo|unknown|tbd|never)\b/;
const ONLY_A_COMMIT = /^(?:(?:see )?commits? |sha )?(#\d+)$/;

function byForm(clause: Clause): Statement | undefined {
  const { words } = clause;
  const status = readCommitStatus(words);
  if (status?.subject !== undefined) return { ...clause, status };
  for (const form of formsFor(words)) {
    const match = form.pattern.exec(words);
    if (match && !(status && form.strength === "word"))
      return { ...clause, form, groups: match.groups ?? {} };
  }
  return status && { ...clause, status };
}

function byCues(clause: Clause): Statement | undefined {
  const status = guessCommitStatus(clause.words);
  if (status) return { ...clause, status };
  const guess = guessCheckout(clause.words);
  return guess && { ...clause, form: { about: guess.about, strength: "loose" }, groups: guess.groups };
}

function joined(first: Clause, second: Clause, words: string): Clause {
  const frame = first.frame === "present" ? second.frame : first.frame;
  return {
    ...first,
    isLoose: first.isLoose || second.isLoose,
    end: second.end,
    tokens: [...first.tokens, ...second.tokens],
    frame,
    words,
  };
}

/** `Branch: main` reads as "branch is main", `Pushed: yes` as "pushed", and `Pushed: no` as "not pushed". */
function asField(key: Clause, value: Clause): Statement | undefined {
  const field = joined(key, value, key.words);
  if (YES.test(value.words)) return byForm(field) ?? byCues(field);
  const written = `${key.words} is ${value.words}`;
  const sentence = {
    ...joined(key, value, paraphrased(written)),
    ...(paraphrased(written) !== written && { isLoose: true }),
  };
  const read = byForm(sentence);
  if (read && read.form?.strength !== "word") return read;
  if (!NO.test(value.words) || DENIAL.test(key.words) || value.words.split(" ").length > 2)
    return byForm(value)?.form?.strength === "full" || byForm(key)?.form?.about === "synced"
      ? undefined
      : byCues(sentence);
  const denied = byForm(key);
  if (!denied || denied.form?.about === "branch")
    return /^(?:no|nothing)$/.test(value.words) ? byCues(sentence) : undefined;
  const { status } = denied;
  const about = status?.about === "pushed" ? "local" : status?.about === "merged" ? "unmerged" : undefined;
  return status && about ? { ...field, status: { ...status, about } } : field;
}

/** In "the fix is pushed (`a1b2c3d`)" the subject comes last. */
function withCommitAfter(clause: Clause, next: Clause): Statement | undefined {
  const commit = ONLY_A_COMMIT.exec(next.words)?.[1];
  if (commit && /^(?:latest|last|newest|most recent) commit$/.test(clause.words))
    return byForm({ ...joined(clause, next, `head is ${commit}`), isLoose: true });
  if (!commit || next.joint === "," || clause.words.includes("#") || byForm(clause)?.form) return undefined;
  const whole = joined(clause, next, `${clause.words} as ${commit}`);
  const status = guessCommitStatus(whole.words);
  return status && { ...whole, status };
}

function isRefusal(clause: Clause | undefined): boolean {
  return clause !== undefined && /^(?:no|not yet|false|nope)$/.test(clause.words);
}

/** What each clause of a sentence says. A key and its value make one statement. */
export function statementsOf(clauses: readonly Clause[]): Statement[] {
  const statements: Statement[] = [];
  for (let at = 0; at < clauses.length; at++) {
    const [clause, next] = [clauses[at] as Clause, clauses[at + 1]];
    const isKey = next?.joint === ":";
    const isSetOff = /^[:—(?]$/.test(next?.joint ?? "");
    const isNamed = next?.joint === "—" && /^(?:\S+ )?(?:branch|head|tree|sha)$/.test(clause.words);
    const isAnswered = isKey || isNamed || isRefusal(next);
    // In "X: pushed: no", the value has a value of its own.
    const isChained =
      isRefusal(clauses[at + 2]) || (clauses[at + 2]?.joint === ":" && clause.words.includes("#"));
    const pair =
      next &&
      !isChained &&
      ((isAnswered ? asField(clause, next) : undefined) ??
        (isSetOff || next.joint === "," ? withCommitAfter(clause, next) : undefined));
    if (pair) at++;
    const read = pair || (byForm(clause) ?? byCues(clause));
    // "Pushed: blocked by the hook" asks, and its answer is no yes.
    const isQuestion =
      read?.status !== undefined && read.status.subject === undefined && !clause.words.includes("is ");
    const isLabel = isKey && !pair && (!read || read.form?.strength === "word" || isQuestion);
    statements.push(isLabel || !read ? { ...clause, isLabel } : read);
  }
  return statements;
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
export function hasCompany(statement: Statement, all: readonly Statement[], lead: string): boolean {
  const at = all.indexOf(statement);
  const others = all.filter((each) => each !== statement);
  const isAmongGit = others.some(isAboutGit) || /\b(?:git|repo|repository)\b/.test(lead);
  if (all.slice(0, at).some(isForeign)) return false;
  // "X is pushed and on `main`" goes on about the commit.
  const sharesSubject =
    /^(?:and|but|so|which|(?:al)?though)$/.test(statement.joint) && /^(?:on|at) /.test(statement.words);
  if (sharesSubject && all.slice(0, at).some(({ status }) => status !== undefined)) return false;
  if (statement.form?.about === "branch" && statement.form.strength === "word") {
    // A lone name is the current branch only after "Git:", or at the head of a line such as "`main`, clean".
    const [label, next] = [all[at - 1], all[at + 1]];
    if (statement.groups?.commit) return true;
    if (label) return label.isLabel === true && at === 1 && /^git(?: state| status)?$/.test(label.words);
    return (
      next?.joint === "," &&
      /^(?:clean|unmodified|dirty|head)$/.test(next.form?.about ?? next.words) &&
      /\bgit\b/.test(lead)
    );
  }
  if (statement.form?.about === "head") return all.slice(0, at).some(({ form }) => form?.about === "branch");
  // "Branch `old`, merged last week" and "on `main`, the test fails" only name a branch to speak of it.
  const next = all[at + 1];
  const isTopic =
    next &&
    !/^(?:;|with)$/.test(next.joint) &&
    !/^(?:ready|waiting|awaiting)\b/.test(next.words) &&
    (isForeign(next) ||
      (at === 0 && statement.words.startsWith("on ") && !isAboutGit(next) && next.form === undefined) ||
      /\b(?:merged|deleted|stale|abandoned)\b/.test(next.words));
  if (statement.form?.about === "branch" && isTopic) return false;
  return statement.form?.strength === "short" || isAmongGit;
}

/** "Pushed: yes", or "on `main`, pushed": no commit is named, and the branch is the subject. */
export function isOfTheBranch(statement: Statement, all: readonly Statement[]): boolean {
  const before = all.slice(0, all.indexOf(statement));
  if (before.length === 0)
    return YES.test(statement.tokens.at(-1)?.word ?? "") || statement.words.startsWith("push status");
  if (
    before.every(
      ({ words }) => /^(?:(?:i|we) )?(?:have )?committed$/.test(words) || GENERAL_LABEL.test(words),
    )
  )
    return true;
  return !before.some(isForeign) && before.some(({ form }) => form !== undefined && form.strength !== "word");
}
