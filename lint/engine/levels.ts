import type { RuleLevel, Settings } from "../config/settings.ts";

/** The level that the settings give a rule. Undefined leaves each finding its own. */
export function levelOf(id: string, { rules }: Settings): RuleLevel | undefined {
  const setting = rules[id];
  return typeof setting === "string" ? setting : setting?.[0];
}

export function optionsOf(id: string, { rules }: Settings): Readonly<Record<string, unknown>> {
  const setting = rules[id];
  return typeof setting === "object" ? setting[1] : {};
}
