import { describe, expect, it } from "vitest";
import { applyEdits } from "../../lint/engine/fix.ts";
import { readOutline } from "../../lint/engine/read.ts";
import { RULES } from "../../rules/all.ts";
import type { Example, Rule } from "../../rules/rule.ts";
import { runRule } from "../../rules/run.ts";

async function run(rule: Rule, { text, path, facts = {}, predecessor, options, secrets = {} }: Example) {
  if (predecessor)
    facts = { writing: { predecessor: { name: "earlier.md", outline: await readOutline(predecessor) } } };
  const outline = await readOutline(text);
  return runRule(rule, { outline, profile: rule.profiles.at(-1), path, facts, secrets }, options);
}

describe.each(RULES)("$id", (rule) => {
  it.each(rule.good)("passes good example %#", async (example) => {
    expect(await run(rule, example)).toEqual([]);
  });

  it.each(rule.bad)("has one finding in bad example %#, and fixes it as shown", async (example) => {
    const problems = await run(rule, example);
    expect(problems.map(({ severity }) => severity)).toEqual([example.severity]);
    const edits = problems.flatMap(({ fix }) => fix ?? []);
    expect(applyEdits(example.text, edits).text).toBe(example.fixed ?? example.text);
    if (example.fixed) expect(await run(rule, { ...example, text: example.fixed })).toEqual([]);
  });

  it("shows each level and fix that it describes", () => {
    const shown = {
      errors: rule.bad.some(({ severity }) => severity === "error"),
      warnings: rule.bad.some(({ severity }) => severity === "warning"),
      fixes: rule.bad.some(({ fixed }) => fixed),
    };
    expect(shown).toEqual({ errors: !!rule.errors, warnings: !!rule.warnings, fixes: !!rule.fixes });
  });
});
