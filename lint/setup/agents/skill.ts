import { join } from "node:path";
import { RULES } from "../../../rules/all.ts";
import { CAPTURE_CONTRACT, headingOf } from "../../../rules/contract.ts";
import type { Rule } from "../../../rules/rule.ts";
import { readTemplate } from "../../system/package.ts";
import { combine, type Plan } from "../plan.ts";
import { originOf, planSignedFile } from "./signed-files.ts";

const PURPOSE = "the session-handoff skill";

/** `skills` is the folder where a harness looks for them. */
export function planSkill(root: string, skills: string, isWanted: boolean): Plan {
  const [skill, reference] = [
    `${skills}/session-handoff/SKILL.md`,
    `${skills}/session-handoff/references/contract.md`,
  ];
  const isUsersOwn = originOf(join(root, skill)) === "foreign";
  return combine(
    planSignedFile(root, skill, PURPOSE, isWanted ? readTemplate("skill/SKILL.md") : undefined),
    planSignedFile(
      root,
      reference,
      "the skill's reference",
      isWanted && !isUsersOwn ? contractReference() : undefined,
    ),
  );
}

/** Made from the rules at each install, so that the two cannot drift. */
function contractReference(): string {
  const sections = CAPTURE_CONTRACT.sections.map((terms) => `- \`${headingOf(terms)}\``);
  const rules = RULES.filter(({ profiles }) => profiles.includes("contract")).map(describe);
  return readTemplate("skill/contract.md")
    .replace("@SECTIONS@", () => sections.join("\n"))
    .replace("@RULES@", () => rules.join("\n"));
}

function describe({ id, summary, errors, warnings }: Rule): string {
  return [
    `- \`${id}\`: ${summary}`,
    ...(errors ? [`  - Error: ${errors}`] : []),
    ...(warnings ? [`  - Warning: ${warnings}`] : []),
  ].join("\n");
}
