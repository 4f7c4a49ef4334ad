import type { Root } from "mdast";
import { type Processor, unified } from "unified";
import type { VFile } from "vfile";
import { RULES } from "../../rules/all.ts";
import type { RuleId } from "../../rules/catalog.ts";
import type { RuleMessage } from "../../rules/plugin.ts";
import { rules as rulePlugins } from "../../rules/preset.ts";
import type { Edit, Rule } from "../../rules/rule.ts";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { checkNesting, checkRemarkSize } from "../markdown/limits.ts";
import { loadParser } from "../markdown/parser.ts";
import type { Finding } from "../report/finding.ts";
import { remembered } from "../system/collections.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { levelOf, optionsOf } from "./levels.ts";
import { pluginFailure, usePlugins } from "./plugins.ts";

export interface LintResult {
  readonly findings: Finding[];
  /** What `--fix` would change, and for which rule. */
  readonly edits: (Edit & Pick<Finding, "rule">)[];
}

/** Which warnings are wanted: all of them, or only those of some rules. */
export type Warnings = "all" | readonly string[];

/** A unified processor with the built-in rules that the settings leave on, and then the settings' plugins. */
interface Linter {
  readonly rules: readonly Rule[];
  /** `name` is how a failure calls the text, should it be over a limit. */
  parse(markdown: string, name: string): Root;
  run(tree: Root, file: VFile): Promise<LintResult>;
}

const linters = new WeakMap<object, Map<string, Promise<Linter>>>();

export function linterFor(workspace: Workspace, warnings: Warnings): Promise<Linter> {
  const known = remembered(linters, workspace.settings, () => new Map());
  return remembered(known, String(warnings), () => createLinter(workspace, warnings));
}

async function createLinter(workspace: Workspace, warnings: Warnings): Promise<Linter> {
  const { settings } = workspace;
  const mayWarn = (id: string): boolean => warnings === "all" || warnings.includes(id);
  const rules = RULES.filter(({ id, errors }) => {
    const level = levelOf(id, settings) ?? (errors ? "error" : "warn");
    return level === "error" || (level === "warn" && mayWarn(id));
  });
  const processor: Processor = unified();
  for (const { id } of rules)
    processor.use(rulePlugins[id as RuleId], [levelOf(id, settings) ?? "on", optionsOf(id, settings)]);
  const hasPlugins = settings.plugins.length > 0;
  if (hasPlugins) await usePlugins(processor, workspace);
  const parseQuickly = hasPlugins ? undefined : await loadParser();
  return {
    rules,
    parse(markdown, name) {
      checkNesting(name, markdown);
      if (parseQuickly) return parseQuickly(markdown, name);
      checkRemarkSize(name, markdown, "the setting plugins needs remark's slower parser. Shorten it");
      return processor.parse(markdown) as Root;
    },
    async run(tree, file) {
      await processor.run(tree, file).catch((error: unknown) => {
        // `file.fail` ends a run with a finding, as remark-lint does at a malformed comment.
        if (file.messages.includes(error as RuleMessage)) return;
        const fault = `cannot lint ${file.path}: ${causeOf(error)}. This is a fault in handoff-guard: please report it.`;
        throw pluginFailure(file, error) ?? new Failure(fault);
      });
      const messages: RuleMessage[] = file.messages.filter(
        ({ fatal, ruleId = "" }) => fatal || mayWarn(ruleId),
      );
      return {
        findings: messages
          .map((message) => toFinding(message, file))
          .sort((a, b) => a.line - b.line || a.column - b.column),
        edits: messages.flatMap((message) =>
          message.problem?.fix ? { ...message.problem.fix, rule: ruleOf(message) } : [],
        ),
      };
    },
  };
}

function ruleOf({ ruleId, source }: RuleMessage): string {
  return ruleId ?? source ?? "plugin";
}

function toFinding(message: RuleMessage, file: VFile): Finding {
  const { line = 1, column = 1, place, fatal, reason, problem } = message;
  const end = place && "end" in place ? place.end : { line, column };
  return {
    file: file.path,
    line,
    column,
    endLine: end.line,
    endColumn: end.column,
    rule: ruleOf(message),
    severity: fatal ? "error" : "warning",
    // A copy, because the words that it quotes would keep the whole handoff in memory.
    message: structuredClone(problem ? reason : maskSecrets(reason, file.data.handoff?.secrets)),
    ...problem?.secret,
  };
}
