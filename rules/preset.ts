import type { Plugin, Preset } from "unified";
import { RULES } from "./all.ts";
import type { RuleId } from "./catalog.ts";
import { type RulePlugin, toPlugin } from "./plugin.ts";
import type { Profile } from "./profiles.ts";

export type { RuleId } from "./catalog.ts";
export type { RuleConfig, RulePlugin } from "./plugin.ts";

/** Each rule as a remark-lint plugin, by id. Use one alone, or after a preset to set its level. */
export const rules = Object.fromEntries(RULES.map((rule) => [rule.id, toPlugin(rule)])) as Readonly<
  Record<RuleId, RulePlugin>
>;

const useProfile: Plugin<[{ profile: Profile | true }]> = function ({ profile }) {
  this.data("handoffProfile", profile);
};

function presetFor(choice: Profile | true): Preset {
  const own = RULES.filter(({ profiles }) => choice === true || profiles.includes(choice));
  return { plugins: [[useProfile, { profile: choice }], ...own.map(({ id }) => rules[id as RuleId])] };
}

export const contract: Preset = presetFor("contract");
export const evidence: Preset = presetFor("evidence");
export const notes: Preset = presetFor("notes");
export const memory: Preset = presetFor("memory");

/** Lints each file as the profile that its place, name or headings suggest, and leaves other markdown alone. */
const preset: Preset = presetFor(true);
export default preset;
