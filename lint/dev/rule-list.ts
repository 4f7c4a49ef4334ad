// Lists the files of rules/handoff for the code that imports them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Rule } from "../../rules/rule.ts";
import { packageRoot } from "../system/package.ts";
import { writeDerived } from "./derived-files.ts";

const HEADER = "// Generated from rules/handoff by `npm run generate`.";

const ids = readdirSync(join(packageRoot(), "rules", "handoff"))
  .map((name) => name.replace(/\.ts$/, ""))
  .sort();
const rules: Rule[] = [];
for (const id of ids) {
  const rule: Rule = (await import(`../../rules/handoff/${id}.ts`)).default;
  if (rule.id !== id)
    throw new Error(`rules/handoff/${id}.ts must define the rule "${id}", not "${rule.id}"`);
  rules.push(rule);
}

const variable = (id: string): string => id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const entry = ({ id, readsFacts, defaults }: Rule): string =>
  `  "${id}": ${JSON.stringify({ readsFacts, defaults })},`;

writeDerived({
  "rules/all.ts": `${HEADER}
${ids.map((id) => `import ${variable(id)} from "./handoff/${id}.ts";`).join("\n")}
import type { Rule } from "./rule.ts";

export const RULES: readonly Rule[] = [
${ids.map((id) => `  ${variable(id)},`).join("\n")}
];
`,
  "rules/catalog.ts": `${HEADER}
import type { Rule } from "./rule.ts";

export type RuleId =
${ids.map((id) => `  | "${id}"`).join("\n")};

/** What the settings need to know of each rule, without the time that loading the rules takes. */
export const CATALOG: Readonly<Record<RuleId, Pick<Rule, "readsFacts" | "defaults">>> = {
${rules.map(entry).join("\n")}
};

/** The same for reports. */
export const DESCRIPTIONS: Readonly<Record<RuleId, Pick<Rule, "summary" | "reason">>> = {
${rules.map(({ id, summary, reason }) => `  "${id}": ${JSON.stringify({ summary, reason })},`).join("\n")}
};
`,
});
