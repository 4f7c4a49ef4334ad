import { RULES } from "../../../rules/all.ts";
import { CAPTURE_CONTRACT, headingOf } from "../../../rules/contract.ts";
import { appliesTo, type Rule } from "../../../rules/rule.ts";
import type { Settings } from "../../config/settings.ts";
import { readTemplate } from "../../system/package.ts";
import { printable, shellQuote } from "../../system/quote.ts";

/** Made from the settings and the rules at each install, so that they cannot drift. A team's own contract comes first. */
export function skillTexts({ profiles }: Settings): { skill: string; reference: string } {
  const own = Object.entries(profiles).filter(([, { ownTemplate }]) => ownTemplate !== undefined);
  const team = own[0]?.[0];
  const slots: Readonly<Record<string, string>> = {
    NAMING: readTemplate(`skill/by-${team === undefined ? "session" : "topic"}.md`).trimEnd(),
    FLAGS:
      team === undefined
        ? "--session NAME"
        : `--profile ${own.length > 1 ? "PROFILE" : shellQuote(team)} --topic SLUG --harness HARNESS`,
    CONTRACTS: own
      .map(([name, { ownTemplate = "" }]) => `- profile \`${name}\`: \`${printable(ownTemplate)}\``)
      .join("\n"),
    SECTIONS: CAPTURE_CONTRACT.sections.map((terms) => `- \`${headingOf(terms)}\``).join("\n"),
    RULES: RULES.filter((rule) => appliesTo(rule, team ?? "contract"))
      .map(describe)
      .join("\n"),
  };
  const fill = (text: string): string =>
    text.replace(/@([A-Z]+)@/g, (slot, name: string) =>
      name === "NAMING" ? fill(slots.NAMING ?? "") : (slots[name] ?? slot),
    );
  return {
    skill: fill(readTemplate("skill/SKILL.md")),
    reference: fill(readTemplate(team === undefined ? "skill/contract.md" : "skill/own-contract.md")),
  };
}

function describe({ id, summary, errors, warnings }: Rule): string {
  return [
    `- \`${id}\`: ${summary}`,
    ...(errors ? [`  - Error: ${errors}`] : []),
    ...(warnings ? [`  - Warning: ${warnings}`] : []),
  ].join("\n");
}
