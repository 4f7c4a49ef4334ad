import type { Root } from "mdast";
import type { Plugin, Processor } from "unified";
import { lintRule } from "unified-lint-rule";
import type { VFile } from "vfile";
import { guessProfile, profileOfPlace } from "./guess-profile.ts";
import { placeOf } from "./outline/points.ts";
import type { Profile } from "./profiles.ts";
import type { Context, Problem, Rule } from "./rule.ts";
import { runRule } from "./run.ts";
import { outlineOf, type Subject } from "./subject.ts";

type Level = boolean | 0 | 1 | 2 | "off" | "on" | "warn" | "error";
type Options = Context["options"];

/** As for any remark-lint rule. With no level given, each finding keeps its own. */
export type RuleConfig = Options | readonly [Level, Options?];
export type RulePlugin = Plugin<[RuleConfig?], Root>;

export type ProfileChoice = Profile | "of the file";

type Message = VFile["messages"][number];

declare module "mdast" {
  interface RootData {
    /** Kept on the tree, so that every rule shares one outline and nothing outlives the file. */
    handoffSubject?: () => Subject;
  }
}

const choices = new WeakMap<Processor, ProfileChoice>();
const problems = new WeakMap<Message, Problem>();

/** Tells the rules what the caller already knows about the file that `tree` stands for. */
export function describeTree(tree: Root, subject: Subject): void {
  tree.data = { ...tree.data, handoffSubject: () => subject };
}

/** The problem behind a message of one of these rules. */
export function problemOf(message: Message): Problem | undefined {
  return problems.get(message);
}

function subjectOf(tree: Root, file: VFile, processor: Processor): Subject {
  const known = tree.data?.handoffSubject?.();
  if (known) return known;
  const text = String(file).replace(/^\uFEFF/, "");
  const outline = outlineOf(text, (markdown) => processor.parse(markdown) as Root, tree);
  const path = file.path ? file.path.replaceAll("\\", "/") : undefined;
  const placed =
    path === undefined
      ? undefined
      : (profileOfPlace(path) ?? profileOfPlace(`${file.cwd.replaceAll("\\", "/")}/${path}`));
  const facts = { inStore: placed === "contract" };
  const subject = { outline, path, profile: placed ?? guessProfile(path, outline), facts, secrets: {} };
  describeTree(tree, subject);
  return subject;
}

function report(file: VFile, { outline }: Subject, problem: Problem): void {
  const place = placeOf(outline, problem.at ?? { start: 0, end: 0 });
  problems.set(file.message(problem.message, { place }), problem);
}

/** Makes a processor lint as one profile, or as each file's own. Without it, every rule in use runs. */
export const useProfile: Plugin<[ProfileChoice], Root> = function (choice) {
  choices.set(this, choice);
};

function profileFor(rule: Rule, choice: ProfileChoice | undefined, own: Profile): Profile {
  if (choice === undefined) return rule.profiles.includes(own) ? own : (rule.profiles[0] ?? own);
  return choice === "of the file" ? own : choice;
}

/** A rule as a remark-lint plugin. */
export function toPlugin(rule: Rule): RulePlugin {
  const origin = `handoff-guard:${rule.id}`;
  const plugin: RulePlugin = function (config) {
    let crash: Error | undefined;
    const check = (tree: Root, file: VFile, options: Options | undefined): void => {
      try {
        const known = subjectOf(tree, file, this);
        const profile = profileFor(rule, choices.get(this), known.profile);
        if (!rule.profiles.includes(profile)) return;
        const subject = profile === known.profile ? known : { ...known, profile };
        for (const problem of runRule(rule, subject, options)) report(file, subject, problem);
      } catch (cause) {
        // unified-lint-rule would pass this off as an ordinary finding.
        crash = new Error(`the rule ${rule.id} crashed: ${String(cause)}`, { cause });
      }
    };
    const transform = lintRule(
      origin,
      check,
    )(Array.isArray(config) ? [config[0], config[1]] : (config as Options));
    const keepsLevels = !Array.isArray(config) || config[0] === true || config[0] === "on";
    if (!transform) return undefined;
    return (tree, file, next) => {
      const first = file.messages.length;
      crash = undefined;
      transform(tree, file, () => {
        // unified-lint-rule gives all of a rule's messages one level, and most of these rules have two.
        for (const message of keepsLevels ? file.messages.slice(first) : []) {
          message.fatal = problems.get(message)?.severity === "error";
        }
        next(crash);
      });
    };
  };
  return Object.defineProperty(plugin, "name", { value: origin });
}
