// What it takes to write a rule of your own. All of it is public, as `handoff-guard/rule`.
import { type RulePlugin, toPlugin } from "./plugin.ts";
import { HANDOFF_PROFILES, type RuleCheck } from "./rule.ts";

export type { Outline } from "./outline/outline.ts";
export { contractSection, titledSection } from "./outline/outline.ts";
export type { Section } from "./outline/sections.ts";
export { matches, type Span, slice, within } from "./outline/span.ts";
export { type Context, type Edit, error, type Problem, warning } from "./rule.ts";

/** A remark-lint plugin that reads a handoff's outline. Without `profiles`, it runs on every handoff. */
export function handoffRule(
  rule: Pick<RuleCheck, "id" | "check"> & Partial<Pick<RuleCheck, "profiles">>,
): RulePlugin {
  return toPlugin({ profiles: HANDOFF_PROFILES, ...rule });
}
