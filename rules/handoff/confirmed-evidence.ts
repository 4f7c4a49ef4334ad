import { isCommand } from "../outline/commands.ts";
import { readCommits, readIds } from "../outline/ids.ts";
import type { Outline } from "../outline/outline.ts";
import { type PathMention, readPaths } from "../outline/paths.ts";
import {
  after,
  before,
  firstFrom,
  type Match,
  matches,
  type Span,
  slice,
  spanAt,
  within,
} from "../outline/span.ts";
import { anyOf, fold, hasWord, joined, saysNothing } from "../outline/words.ts";
import { defineRule, error, type Problem, warning } from "../rule.ts";

const LABEL = /\[(?:confirmed|confirmado|unverified|\?)\](?!\()/gi;
const LEGEND =
  /^[`*]{0,2}\s*(?:=|means\b|significa\b|marks\b|needs\b|requires\b|exige\b|(?:[,/|·]|or|and|ou|e)[\s`*]*\[(?:unverified|\?)\])/;
const IN_A_SENTENCE = /\b(?:is|are|as|marked|labell?ed|each|every|only|no|a|cada|como) [`*]*$/i;
const COMMIT = /\bcommit:? [0-9a-f]{7,40}\b/;
const FILE = /\b(?:files?|arquivos?) ?: ?(?!tbd|n\/a|none|nenhum)[\w./~\\[]/;
const TEST = /\b(?:tests?|testes?)[*_]{0,2} ?:/gi;
const RESULT = joined(
  "",
  /(?:→|->|=>|⇒) ?[^\s).]|[✓✔✅]|\d+ ?\/ ?\d+|/,
  anyOf(
    /pass(?:ed|es|ing|ou|aram|a|am|ando)?|fail(?:ed|s|ures?)|falh(?:ou|as?|aram)|ok|green|verdes?|succe\w+|sucesso/,
    /exit(?:s|ed)?(?: code| with)? \d|(?:result|resultado|output|saida) ?: ?\w+|(?:no|0|sem) (?:errors|erros)|returns?|prints?/,
    /(?<!(?:run|make|cargo|git|gradlew?|mvn) )clean|limpo|all good|(?:no|0|sem) (?:output|warnings|findings|diff)|(?<= )20[014](?= ?[).,]|$)/,
  ),
);

const NOT_YET = anyOf(
  /(?:will|should|would|to) (?:\w+ )?(?:pass|succeed|work|run|be (?:run|green|ok))|tomorrow|not (?:yet )?(?:been )?run|(?:vai|deve) passar|amanha/,
);
const COUNTS_TESTS =
  /\d+ (?:\w+ ){0,2}(?:tests?|testes?|specs?|cases|checks|pass\w*)\b|\b(?:tests?|suite) (?:\w+ )?(?:pass|green)/;
const OFFERS_PROOF =
  /\b(?:evidence|evidencia|proof|prova|source|fonte|verified|checked|seen|observed|log|output) ?:|https?:\/\//;
/** What stands before a path that is given as the proof, and not as the subject of the claim. */
const POINTS_AT_A_FILE =
  /(?:[(|—–→:;]| -|\b(?:see|per|cf\.?|read|(?:seen|shown|stated|defined|checked|verified) (?:in|at|by)|ver|veja|conforme))[\s*_`[]*$/i;
const OPENS_A_STATEMENT = /(?:\n[\s>]*(?:(?:[-*+]|\d+[.)]) +)?|[.;|] +)[*_`]{0,3}$/;

const REMEDY =
  "Add `commit <sha>`, `test: <command> → <result>` or `file: <path>`, or mark it `[unverified]`.";
const DOUBTS = {
  forecast: "gives a result that is yet to come",
  subject: "names a file, but not as its proof",
  unclear: "has no clear proof",
};

type Proof = "given" | "none" | keyof typeof DOUBTS;

/** The list item, row or paragraph that holds a label. */
function holderOf(label: Span, { passages }: Outline): Span {
  const passage = spanAt(passages, label.start);
  return passage?.entry ?? passage ?? label;
}

/** Once an item has opened with a label, another in the middle of a sentence is only a word in it. */
function readLabels(outline: Outline): Match[] {
  const { text } = outline;
  const opens = (label: Span): boolean => OPENS_A_STATEMENT.test(`\n${before(text, label)}`);
  const labels: Match[] = [];
  for (const label of matches(text, LABEL)) {
    const last = labels.at(-1);
    const isMention = last && last.start >= holderOf(label, outline).start && opens(last) && !opens(label);
    if (!isMention && isLabel(label, outline)) labels.push(label);
  }
  return labels;
}

/** The claim that a label stands for: its list item, row or line, short of any other label. */
function claimOf(index: number, labels: Match[], outline: Outline): Span {
  const { headings, text } = outline;
  const label = labels[index] as Match;
  const own = holderOf(label, outline);
  const heading = spanAt(headings, label.start);
  const end = heading ? (headings[firstFrom(headings, heading.end)]?.start ?? text.length) : own.end;
  const [previous, next] = [labels[index - 1], labels[index + 1]];
  const sharesIt = previous !== undefined && previous.start >= own.start;
  const closesItsLine = /^\W{0,4}(?:\n|$)/.test(after(text, label, own));
  const start = sharesIt ? (closesItsLine ? previous.end : label.start) : own.start;
  return { start, end: Math.min(end, next?.start ?? end) };
}

/** A flag such as `--last-failed` is no result. */
function hasResult(test: string): boolean {
  return RESULT.test(fold(test).replace(/ --?\w\S*/g, ""));
}

/** Whatever follows the command is its result, in any words. `test` is what follows `test:`. */
function proofByTest(test: Span, { text, codeSpans }: Outline): Proof {
  const [code] = within(codeSpans, test);
  const whole = slice(text, test);
  const isQuoted = code !== undefined && !hasWord(text.slice(test.start, code.start));
  const result = isQuoted
    ? text.slice(code.end, test.end)
    : (/(?:[,;:(—–→]|[-=]>| - )(.*)/s.exec(whole)?.[1] ?? "");
  if (NOT_YET.test(fold(isQuoted ? result : whole))) return "forecast";
  if (!saysNothing(result) || hasResult(whole) || COUNTS_TESTS.test(fold(whole))) return "given";
  // With no backticks, nothing shows where the command ends.
  return !isQuoted && fold(whole).split(" ").length > 3 ? "unclear" : "none";
}

function isPointedAt(path: PathMention, claim: Span, { text }: Outline): boolean {
  const hasLines = /^(?::L?\d|#|::|`?,? \(?(?:lines?|linhas?) \d)/.test(after(text, path));
  return (
    hasLines ||
    path.written === "link" ||
    POINTS_AT_A_FILE.test(before(text, path, claim).replace(/\][*`]*:/, ""))
  );
}

function proofOf(claim: Span, outline: Outline): Proof {
  const words = fold(slice(outline.text, claim));
  if (COMMIT.test(words) || FILE.test(words) || /\/commit\/[0-9a-f]{7}/.test(words)) return "given";
  if (within(readCommits(outline), claim).length > 0) return "given";
  const [test] = matches(outline.prose, TEST, claim);
  const stated = { start: claim.start, end: test?.start ?? claim.end };
  const paths = within(readPaths(outline), stated);
  if (paths.some((path) => isPointedAt(path, claim, outline))) return "given";
  if (test) {
    const proof = proofByTest({ start: test.end, end: claim.end }, outline);
    if (proof !== "none") return proof;
    if (COUNTS_TESTS.test(fold(slice(outline.text, stated)))) return "given";
    return paths.some(({ kind }) => kind !== "name") ? "subject" : "none";
  }
  const code = within(outline.codeSpans, claim).filter(({ start }) => !spanAt(paths, start + 1));
  const command = code.find(({ value }) => isCommand(value));
  const isRun = within(readIds(outline), claim).some(({ kind }) => kind === "run");
  const runsSomething = isRun || code.length + within(outline.codeBlocks, claim).length > 0;
  if ((runsSomething || paths.length > 0) && NOT_YET.test(words)) return "forecast";
  if (runsSomething && (hasResult(words) || COUNTS_TESTS.test(words))) return "given";
  if (command) return hasWord(outline.text.slice(command.end, claim.end)) ? "given" : "unclear";
  if (paths.length > 0) return COUNTS_TESTS.test(words) ? "given" : "subject";
  return OFFERS_PROOF.test(words.replace(/\w+ ?: ?(?:commit|tbd|none)?\W*$/, "")) ||
    within(readIds(outline), claim).length > 0
    ? "unclear"
    : "none";
}

function problemWith(label: Span, proof: Exclude<Proof, "given">): Problem {
  return proof === "none"
    ? error(label, `This \`[confirmed]\` has no evidence. ${REMEDY}`)
    : warning(label, `This \`[confirmed]\` ${DOUBTS[proof]}. ${REMEDY}`);
}

/** A label that is explained or talked about makes no claim. */
function isLabel(label: Match, { text, codeBlocks, codeSpans }: Outline): boolean {
  if (spanAt(codeBlocks, label.start)) return false;
  const lead = before(text, label).split("\n").at(-1) ?? "";
  const [rest = ""] = after(text, label).split("\n");
  const listsAllLabels = ["[unverified]", "[?]"].every((other) => `${lead}${rest}`.includes(other));
  if (listsAllLabels || LEGEND.test(rest) || (IN_A_SENTENCE.test(lead) && /^[`*]* [a-z]/.test(rest)))
    return false;
  const code = spanAt(codeSpans, label.start);
  return !code || (code.value === label.text && /(?:^|\|)[\s>*+\d.)`-]*$/.test(lead));
}

export default defineRule({
  id: "confirmed-evidence",
  profiles: ["evidence"],
  summary: "Each `[confirmed]` comes with its proof.",
  reason: "An agent's own word is no proof. What has none is `[unverified]`.",
  errors: "a `[confirmed]` that cites no commit, no file, and no test together with its outcome.",
  warnings:
    "a result that is yet to come, a claim that names only the file it is about, or proof of another kind. A result may be in any words.",
  good: [
    {
      text: "- [confirmed] Blank rows are skipped (test: `pytest -q` → 31 passed)\n- [unverified] XLS works too",
    },
  ],
  bad: [
    { text: "- [confirmed] Blank rows are skipped", severity: "error" },
    { text: "- [confirmed] Blank rows are skipped (test: `pytest -q`)", severity: "error" },
    {
      text: "- [confirmed] Blank rows are skipped (test: `pytest -q` will pass tomorrow)",
      severity: "warning",
    },
    { text: "- [confirmed] `src/rows.py` skips blank rows", severity: "warning" },
  ],
  *check({ outline }) {
    const labels = readLabels(outline);
    for (const [index, label] of labels.entries()) {
      const proof = /confirm/i.test(label.text) ? proofOf(claimOf(index, labels, outline), outline) : "given";
      if (proof !== "given") yield problemWith(label, proof);
    }
  },
});
