import { hasEmptyBody } from "./outline/outline.ts";
import { quoter } from "./quote.ts";
import type { Context, Problem, RuleCheck } from "./rule.ts";
import { unsilenced } from "./silence.ts";
import type { Subject } from "./subject.ts";

/** An empty body is one fault, which `placeholder` reports. These rules do not read the body. */
const RUN_ON_EMPTY_BODY = new Set(["placeholder", "no-secrets", "stamp", "file-name", "location"]);

/** What a rule finds, but for what the file's `<!--lint disable-->` comments silence. */
export function runRule(rule: RuleCheck, subject: Subject, options: Context["options"] = {}): Problem[] {
  const { outline, profile, path, facts, secrets } = subject;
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
  return problems.length === 0 || rule.insistent ? problems : unsilenced(outline, rule.id, problems);
}
