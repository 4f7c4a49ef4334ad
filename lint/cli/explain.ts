import type { Command } from "commander";
import type { Rule } from "../../rules/rule.ts";
import { BLOCKED_PATH } from "../report/blocked-path.ts";
import { describeRule, levelsOf } from "../report/rule-page.ts";
import { Failure } from "../system/failure.ts";
import { addExamples } from "./options.ts";
import { print, printJson, write } from "./output.ts";

export function define(command: Command): void {
  command
    .description("say what a rule checks and why, with examples")
    .argument("[rule]", "a rule id (default: list every rule)")
    .option("--json", "print the rules as JSON")
    .action(run);
  addExamples(command, "explain", "explain perishable");
}

function toJson(rule: Rule): object {
  const { id, summary, reason, profiles, errors, warnings, fixes } = rule;
  const [good, bad] = [rule.good, rule.bad].map((examples) =>
    examples.map(({ text, path, given }) => ({ text, path, given })),
  );
  return {
    id,
    summary,
    reason,
    levels: levelsOf(rule),
    profiles,
    errors,
    warnings,
    fixes,
    options: rule.defaults ?? {},
    good,
    bad,
  };
}

function printList(rules: readonly Rule[]): void {
  const rows = [...rules.map((rule) => ({ ...rule, levels: levelsOf(rule) })), BLOCKED_PATH];
  print(
    ...rows.map(({ id, levels, summary }) => `${id.padEnd(20)}${levels.join(", ").padEnd(16)}${summary}`),
  );
  print("", "For a rule's reason and examples: handoff-guard explain RULE");
}

async function run(id: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const { RULES } = await import("../../rules/all.ts");
  const rule = RULES.find((each) => each.id === id);
  if (id === undefined) {
    if (json) printJson({ version: 1, rules: [...RULES.map(toJson), BLOCKED_PATH] });
    else printList(RULES);
  } else if (rule || id === BLOCKED_PATH.id) {
    if (json) printJson({ version: 1, rules: [rule ? toJson(rule) : BLOCKED_PATH] });
    else write(`${id}\n\n${rule ? describeRule(rule) : `${BLOCKED_PATH.summary} ${BLOCKED_PATH.reason}`}\n`);
  } else {
    const { nearest } = await import("../config/parse.ts");
    const guess = nearest(id, [...RULES.map((each) => each.id), BLOCKED_PATH.id]);
    throw new Failure(
      `there is no rule "${id}". The nearest is "${guess}". For the list: handoff-guard explain`,
    );
  }
}
