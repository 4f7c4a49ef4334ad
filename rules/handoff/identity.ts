import { sectionLabel } from "../contract.ts";
import { readFields } from "../outline/fields.ts";
import { readIdentity } from "../outline/identity.ts";
import type { Outline } from "../outline/outline.ts";
import { matches, type Span, slice } from "../outline/span.ts";
import { anyOf, fold, hasWord, saysNothing } from "../outline/words.ts";
import { defineSectionRule, error, listed, warning } from "../rule.ts";

const VARIABLE =
  /\$\{\{[^}]{0,80}\}\}|\{\{[^}]{0,80}\}\}|\$\{[^}]{0,80}\}|\$(?:env:)?\w+|%\w+%|\b(?!(?:NEVER|NO|DO|ASK|ALWAYS)_)[A-Z]{2,20}(?:_[A-Z]+)+\b/g;
const POINTS_AT_A_VARIABLE = new RegExp(
  anyOf(
    /see|per|as|in|is|by|the|of|to|from|set|read|use|follows?|given|defined|whatever|what|says|according/,
    /env|environment|var|variable|value|push|policy|your|our|check|same/,
  ),
  "g",
);
const SENTENCE_ON_PUSHING =
  /(?<![\w$/-])(?:(?:force-)?push(?:es|ed|ing)?|commits? (?:stays?|remains?) local|local commits only)\b(?![-/]\w| notifications?\b)(?:[^.;\n]|\.\S){0,200}/gi;
const AUTHORITY = anyOf(
  /delegat\w+|reserv\w+|authori[sz]\w+|approv\w+|permission|sign-off|allowed|may|free to|ask (?:first|before)/,
  /decid\w+|decisions?|authority|discretion|owner (?:keeps|alone|merges)|only the owner|\w+(?:'s|r) call|yours|hers|theirs/,
  /you can|up to you|on your own|without asking|left to|leaves|keeps|kept/,
);

const ABOUT_THE_SESSION = /harness|work-?tree|session|label|push|branch|checkout|repo|model|[\\/]/;

/** Authority can be given in any words, so a sentence that is about nothing else is taken for it. */
function mayGiveAuthority(text: string): boolean {
  const sentences = text.split(/\.\s|\n/).filter((sentence) => !ABOUT_THE_SESSION.test(fold(sentence)));
  return AUTHORITY.test(fold(text)) || sentences.some((sentence) => fold(sentence).split(" ").length > 5);
}

const SPEAKS_OF_THE_HARNESS = /\bharness\b/i;
const SPEAKS_OF_THE_LABEL =
  /\blabel(?:l?ed)?\b|\bsession\b[^.\n]{0,20}\b(?:named?|called|goes by|known as)\b/i;

/** A sentence may give a part in words that yield no value. Only a field that is empty, or silence, is sure to lack it. */
function isInASentence(words: RegExp, key: RegExp, outline: Outline, section: Span): boolean {
  const isField = readFields(outline, section).some(({ keys }) => keys.some((each) => key.test(each)));
  return !isField && words.test(slice(outline.prose, section));
}

interface Policy extends Span {
  /** Its words, or nothing where it is only a variable. */
  isSpelledOut: boolean;
}

function isSpelledOut(policy: string): boolean {
  const rest = policy.replace(VARIABLE, " ");
  return rest === policy || hasWord(fold(rest).replace(POINTS_AT_A_VARIABLE, ""));
}

function findPushPolicy(outline: Outline, section: Span): Policy | undefined {
  const fields = readFields(outline, section).filter(({ keys }) =>
    keys.some((key) => key.startsWith("push")),
  );
  const statements =
    fields.length > 0
      ? fields.filter(({ value }) => !saysNothing(value))
      : matches(outline.text, SENTENCE_ON_PUSHING, section).map((match) => ({ ...match, value: match.text }));
  const policies = statements.map(({ start, end, value }) => ({
    start,
    end,
    isSpelledOut: isSpelledOut(value),
  }));
  return policies.find((policy) => policy.isSpelledOut) ?? policies[0];
}

const example = (policy: string, authority = "- Delegated: refactoring. Reserved: releases."): string =>
  `## 1 · Identity and authority\n\n- Harness: Codex\n- Worktree: \`/srv/app-import\`\n- Session label: \`import\`\n${policy}\n${authority}`.trimEnd();

export default defineSectionRule({
  id: "identity",
  section: 1,
  summary: "§1 names the harness, the worktree, the session label and the push policy.",
  reason:
    "A successor in the wrong worktree, or unsure whether it may push, does harm before it does any work.",
  errors: "one of the four is missing, or the push policy is just a variable's name.",
  warnings: "it is not said which decisions are the agent's and which the owner's.",
  good: [{ text: example("- Push policy: push the feature branch, never `main`.") }],
  bad: [
    { text: example("- Push policy: `$PUSH_POLICY`"), severity: "error" },
    { text: example("- Push policy: never.", ""), severity: "warning" },
  ],
  *check(section, { outline }) {
    const name = sectionLabel(section.terms);
    const { harness, worktree, session } = readIdentity(outline);
    const policy = findPushPolicy(outline, section);
    const parts = {
      Harness: harness ?? isInASentence(SPEAKS_OF_THE_HARNESS, /^harness/, outline, section),
      Worktree: worktree,
      "Session label": session ?? isInASentence(SPEAKS_OF_THE_LABEL, /^session|^label/, outline, section),
      "Push policy": policy,
    };
    const missing = Object.entries(parts).flatMap(([part, value]) => (value ? [] : [part]));
    if (missing.length > 0) {
      const lines = missing.map((part) => `\`${part}: …\``);
      yield error(
        section.heading,
        `${name} names no ${listed(missing, "or").toLowerCase()}. Add ${listed(lines, "and")}.`,
      );
    }
    if (policy && !policy.isSpelledOut) {
      yield error(
        policy,
        "The push policy is only a variable, which the successor may not have. Write out what may be pushed, and where.",
      );
    }
    if (!mayGiveAuthority(slice(outline.text, section))) {
      yield warning(
        section.heading,
        `${name} does not say what the owner delegated or reserved. Add \`Delegated: …\` and \`Reserved: …\`.`,
      );
    }
  },
});
