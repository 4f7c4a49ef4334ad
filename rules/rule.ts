import type { SectionNumber } from "./contract.ts";
import type { Facts } from "./facts.ts";
import type { Outline } from "./outline/outline.ts";
import type { ContractSection } from "./outline/sections.ts";
import { readSlots } from "./outline/slots.ts";
import { type Span, within } from "./outline/span.ts";
import { BUILT_IN_PROFILES, PROFILES, type Profile } from "./profiles.ts";
import type { ScanOptions } from "./secrets/scan.ts";

export type Severity = "error" | "warning";

/** Replaces a span of the source. */
export interface Edit extends Span {
  text: string;
}

export interface Problem {
  severity: Severity;
  /** Where it is. Absent when it concerns the file as a whole. */
  at?: Span | undefined;
  /** What was found, what was expected, and what mends it. */
  message: string;
  fix?: Edit | undefined;
  secret?: { kind: string; fingerprint: string };
}

export interface Context {
  outline: Outline;
  profile: Profile;
  /** With forward slashes. Absent for text that has no file. */
  path: string | undefined;
  facts: Facts;
  /** The rule's options from the settings. */
  options: Readonly<Record<string, unknown>>;
  secrets: ScanOptions;
  /** The only way to put the handoff's own words in a message: shortened, in backticks, and never a secret. */
  quote(span: Span): string;
}

export interface Example {
  text: string;
  path?: string;
  facts?: Facts;
  /** The text of the handoff that it follows. */
  predecessor?: string;
  options?: Context["options"];
  secrets?: ScanOptions;
  /** The circumstances, in words, where the text alone does not show them. */
  given?: string;
}

export interface BadExample extends Example {
  /** Of its one finding. */
  severity: Severity;
  /** The text after `--fix`. */
  fixed?: string;
}

/** All that it takes to run a rule. */
export interface RuleCheck {
  /** A built-in rule's file has this name. */
  id: string;
  profiles: readonly Profile[];
  /** Whether it judges by the outline's contract, and so holds under a team's own too. */
  readsContract?: true;
  /** The options that it takes, each a limit, with their defaults. */
  defaults?: Readonly<Record<string, number>>;
  /** Whether no comment in the file can silence it. */
  insistent?: true;
  check(context: Context): Iterable<Problem>;
}

/** A built-in rule, with its page of the manual and the examples that test it. */
export interface Rule extends RuleCheck {
  /** The section of the capture contract that it judges. A team's template can give it any of its own. */
  section?: SectionNumber;
  summary: string;
  /** What goes wrong for the successor without it. */
  reason: string;
  /** What it reports as an error, and as a warning. */
  errors?: string;
  warnings?: string;
  /** What `--fix` does. */
  fixes?: string;
  /** Whether it reads more than the text: the path, the repository or the clock. */
  readsFacts?: true;
  good: readonly [Example, ...Example[]];
  bad: readonly [BadExample, ...BadExample[]];
}

/** For a rule that holds of every handoff, also under a contract of a team's own. */
export const HANDOFF_PROFILES = PROFILES.filter((name) => "naming" in BUILT_IN_PROFILES[name]);

export function appliesTo({ profiles, readsContract }: RuleCheck, profile: Profile): boolean {
  if (profiles.includes(profile)) return true;
  const isTeams = !Object.hasOwn(BUILT_IN_PROFILES, profile);
  return isTeams && (readsContract ?? HANDOFF_PROFILES.every((each) => profiles.includes(each)));
}

export function defineRule(rule: Rule): Rule {
  return rule;
}

interface SectionRule extends Omit<Rule, "profiles" | "check"> {
  section: SectionNumber;
  check(section: ContractSection, context: Context): Iterable<Problem>;
}

/**
 * The rule of one contract section. One fault gives one finding, so it does not run on a section that is
 * missing, empty, `none` or still holds a template slot.
 */
export function defineSectionRule({ check, ...rule }: SectionRule): Rule {
  return defineRule({
    ...rule,
    profiles: ["contract"],
    readsContract: true,
    *check(context) {
      const { outline } = context;
      const judged = outline.contract.sections.filter(({ roles }) => roles.includes(rule.section));
      for (const terms of judged) {
        const section = outline.sections.find((each) => each.terms === terms);
        if (section?.content !== "filled" || within(readSlots(outline), section).length > 0) continue;
        // The outline's readers look for one section with this rule, so each of several is shown alone.
        const shown = judged.length > 1 ? { ...outline, sections: [section], readings: new Map() } : outline;
        yield* check(section, { ...context, outline: shown });
      }
    },
  });
}

export function error(at: Span | undefined, message: string, fix?: Edit): Problem {
  return { severity: "error", at, message, fix };
}

export function warning(at: Span | undefined, message: string, fix?: Edit): Problem {
  return { severity: "warning", at, message, fix };
}

/** "a, b or c". */
export function listed(words: readonly string[], conjunction: "and" | "or"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}
