import type { Root } from "mdast";
import type { Plugin, Processor } from "unified";
import { lintRule } from "unified-lint-rule";
import type { VFile } from "vfile";
import { guessProfile, profileOfPlace, suggestsHandoff } from "./guess-profile.ts";
import { type LintedFile, outlineOfFile } from "./linted-file.ts";
import { placeOf } from "./outline/points.ts";
import type { Profile } from "./profiles.ts";
import { appliesTo, type Context, type Problem, type RuleCheck } from "./rule.ts";
import { runRule } from "./run.ts";

type Level = boolean | 0 | 1 | 2 | "off" | "on" | "warn" | "error";
type PluginOptions = Context["options"];

/** As for any remark-lint rule. With no level given, each finding keeps its own. */
export type RuleConfig = PluginOptions | readonly [Level, PluginOptions?];
export type RulePlugin = Plugin<[RuleConfig?], Root>;

/** A message of one of these rules also carries its fix, and what it knows of a secret. */
export type RuleMessage = VFile["messages"][number] & { problem?: Problem };

declare module "unified" {
  interface Data {
    /** The profile that a preset lints as. With `true`, that of each file. Without it, every rule in use runs. */
    handoffProfile?: Profile | true;
  }
}

/** Undefined where the rule has nothing to say of this file. */
function lintedFileFor(
  rule: RuleCheck,
  tree: Root,
  file: VFile,
  processor: Processor,
): LintedFile | undefined {
  const outline = outlineOfFile(tree, file, (markdown) => processor.parse(markdown) as Root);
  const { profile: given, facts, secrets = {} } = file.data.handoff ?? {};
  const path = file.path ? file.path.replaceAll("\\", "/") : undefined;
  const placed = given ?? placedProfile(path, file.cwd);
  const own = placed ?? guessProfile(path, outline);
  const choice = processor.data("handoffProfile");
  const isOrdinaryMarkdown =
    placed === undefined && own === "notes" && path !== undefined && !suggestsHandoff(path);
  if (choice === true && isOrdinaryMarkdown) return undefined;
  const isForced = choice === undefined && given === undefined && !appliesTo(rule, own);
  const profile = typeof choice === "string" ? choice : isForced ? (rule.profiles[0] ?? own) : own;
  if (!appliesTo(rule, profile)) return undefined;
  return { outline, path, profile, facts: facts ?? { inStore: placed === "contract" }, secrets };
}

function placedProfile(path: string | undefined, cwd: string): Profile | undefined {
  return path && (profileOfPlace(path) ?? profileOfPlace(`${cwd.replaceAll("\\", "/")}/${path}`));
}

function report(file: VFile, { outline }: LintedFile, problem: Problem): void {
  const { start, end } = problem.at ?? { start: 0, end: 0 };
  const place = placeOf(outline, {
    start,
    end: end > start && outline.source[end - 1] === "\r" ? end - 1 : end,
  });
  const message: RuleMessage = file.message(problem.message, { place });
  // Hidden from reporters that print every field, since a fix quotes the text.
  Object.defineProperty(message, "problem", { value: problem });
}

/** A rule as a remark-lint plugin. */
export function toPlugin(rule: RuleCheck): RulePlugin {
  const origin = `handoff-guard:${rule.id}`;
  const plugin: RulePlugin = function (config) {
    let crash: Error | undefined;
    const check = (tree: Root, file: VFile, options: PluginOptions | undefined): void => {
      try {
        const linted = lintedFileFor(rule, tree, file, this);
        if (linted) for (const problem of runRule(rule, linted, options)) report(file, linted, problem);
      } catch (cause) {
        // unified-lint-rule would pass this off as an ordinary finding.
        crash = new Error(`the rule ${rule.id} crashed: ${String(cause)}`, { cause });
      }
    };
    const transform = lintRule(
      origin,
      check,
    )(Array.isArray(config) ? [config[0], config[1]] : (config as PluginOptions));
    const keepsLevels = !Array.isArray(config) || config[0] === true || config[0] === "on";
    if (!transform) return undefined;
    return (tree, file, next) => {
      const first = file.messages.length;
      crash = undefined;
      transform(tree, file, () => {
        // unified-lint-rule gives all of a rule's messages one level, and most of these rules have two.
        const messages: RuleMessage[] = keepsLevels ? file.messages.slice(first) : [];
        for (const message of messages) message.fatal = message.problem?.severity === "error";
        next(crash);
      });
    };
  };
  return Object.defineProperty(plugin, "name", { value: origin });
}
