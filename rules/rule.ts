import type { Facts } from "./facts.ts";
import { contractSection, type Outline } from "./outline/outline.ts";
import type { ContractSection } from "./outline/sections.ts";
import { readSlots } from "./outline/slots.ts";
import { type Span, within } from "./outline/span.ts";
import type { SectionNumber } from "./outline/titles.ts";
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

export interface Rule {
  /** A built-in rule's file has this name. */
  id: string;
  profiles: readonly Profile[];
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
  /** The options that it takes, each a limit, with their defaults. */
  defaults?: Readonly<Record<string, number>>;
  /** Whether no comment in the file can silence it. */
  insistent?: true;
  good: readonly [Example, ...Example[]];
  bad: readonly [BadExample, ...BadExample[]];
  check(context: Context): Iterable<Problem>;
}

/** For a rule that holds of every handoff, also under a contract of a team's own. */
export const HANDOFF_PROFILES = PROFILES.filter((name) => "naming" in BUILT_IN_PROFILES[name]);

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
export function defineSectionRule({ section: number, check, ...rule }: SectionRule): Rule {
  return defineRule({
    ...rule,
    profiles: ["contract"],
    check(context) {
      const section = contractSection(context.outline, number);
      const isWritten =
        section?.content === "filled" && within(readSlots(context.outline), section).length === 0;
      return isWritten ? check(section, context) : [];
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
