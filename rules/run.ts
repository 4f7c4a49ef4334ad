import type { LintedFile } from "./linted-file.ts";
import { hasEmptyBody } from "./outline/outline.ts";
import { quoter } from "./quote.ts";
import type { Context, Problem, RuleCheck } from "./rule.ts";
import { unsilenced } from "./silence.ts";

/** An empty body is one fault, which `placeholder` reports. These rules do not read the body. */
const RUN_ON_EMPTY_BODY = new Set(["placeholder", "no-secrets", "stamp", "file-name", "location"]);

/** What a rule finds, but for what the file's `<!--lint disable-->` comments silence. */
export function runRule(rule: RuleCheck, linted: LintedFile, options: Context["options"] = {}): Problem[] {
  const { outline, profile, path, facts } = linted;
  const secrets = { ...linted.secrets, isHandoff: true };
  if (hasEmptyBody(outline) && profile !== "memory" && !RUN_ON_EMPTY_BODY.has(rule.id)) return [];
  const quote = quoter(outline, secrets);
  const problems = [
    ...rule.check({
      outline,
      profile,
      path,
      facts,
      secrets,
      options: { ...rule.defaults, ...options },
      quote,
    }),
  ];
  if (problems.length === 0 || rule.insistent) return problems;
  return abridged(unsilenced(outline, rule.id, problems));
}

const MOST_PROBLEMS = 1000;

/** The first problems, and one that stands for the rest. It is an error if any of those is. */
function abridged(problems: Problem[]): Problem[] {
  const rest = problems.slice(MOST_PROBLEMS);
  const worst = rest.find(({ severity }) => severity === "error") ?? rest[0];
  if (!worst || rest.length === 1) return problems;
  const message = `This rule has ${rest.length} more findings in this file. Mend those above, and run it again.`;
  return [...problems.slice(0, MOST_PROBLEMS), { severity: worst.severity, at: worst.at, message }];
}
