import type { Preset } from "unified";
import { RULES } from "./all.ts";
import type { RuleId } from "./catalog.ts";
import { type ProfileChoice, type RulePlugin, toPlugin, useProfile } from "./plugin.ts";

export type { RuleId } from "./catalog.ts";
export type { RuleConfig, RulePlugin } from "./plugin.ts";

/** Each rule as a remark-lint plugin, by id. Use one alone, or after a preset to set its level. */
export const rules = Object.fromEntries(RULES.map((rule) => [rule.id, toPlugin(rule)])) as Readonly<
  Record<RuleId, RulePlugin>
>;

function presetFor(choice: ProfileChoice): Preset {
  const own = RULES.filter(({ profiles }) => choice === "of the file" || profiles.includes(choice));
  return { plugins: [[useProfile, choice], ...own.map(({ id }) => rules[id as RuleId])] };
}

export const contract: Preset = presetFor("contract");
export const evidence: Preset = presetFor("evidence");
export const notes: Preset = presetFor("notes");
export const memory: Preset = presetFor("memory");

/** Lints each file as the profile that its place, name or headings suggest. */
const preset: Preset = presetFor("of the file");
export default preset;
