import type { Root } from "mdast";
import { unified } from "unified";
import { VFile } from "vfile";
import { RULES } from "../../rules/all.ts";
import type { RuleId } from "../../rules/catalog.ts";
import { describeTree, problemOf } from "../../rules/plugin.ts";
import { rules as plugins } from "../../rules/preset.ts";
import type { Profile } from "../../rules/profiles.ts";
import type { Edit } from "../../rules/rule.ts";
import type { Subject } from "../../rules/subject.ts";
import type { Settings } from "../config/settings.ts";
import type { Finding } from "../report/finding.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { levelOf, optionsOf } from "./levels.ts";

export interface Verdict {
  readonly findings: Finding[];
  /** What `--fix` would change. */
  readonly edits: Edit[];
}

/** The rules of one profile under some settings, on a unified processor. */
interface Linter {
  readonly rules: ReadonlySet<RuleId>;
  run(file: string, subject: Subject): Verdict;
}

function createLinter(profile: Profile, settings: Settings, errorsOnly: boolean): Linter {
  const active = RULES.filter(({ id, profiles, errors }) => {
    const level = levelOf(id, settings) ?? (errors ? "error" : "warn");
    return profiles.includes(profile) && (errorsOnly ? level === "error" : level !== "off");
  });
  const processor = unified();
  for (const { id } of active)
    processor.use(plugins[id as RuleId], [levelOf(id, settings) ?? "on", optionsOf(id, settings)]);
  return {
    rules: new Set(active.map(({ id }) => id as RuleId)),
    run(path, subject) {
      // The outline already holds all that the rules read from the real tree.
      const tree: Root = { type: "root", children: [] };
      const file = new VFile();
      describeTree(tree, subject);
      // Each message is an Error, and recording its stack would cost more than finding it did.
      const { stackTraceLimit } = Error;
      Error.stackTraceLimit = 0;
      try {
        processor.runSync(tree, file);
      } catch (error) {
        throw new Failure(
          `cannot lint ${path}: ${causeOf(error)}. This is a fault in handoff-guard: please report it.`,
        );
      } finally {
        Error.stackTraceLimit = stackTraceLimit;
      }
      const messages = file.messages.filter(({ fatal }) => fatal || !errorsOnly);
      const findings = messages.map(
        (message): Finding => ({
          file: path,
          line: message.line ?? 1,
          column: message.column ?? 1,
          rule: message.ruleId ?? "",
          severity: message.fatal ? "error" : "warning",
          // A copy, because the words that it quotes would keep the whole handoff in memory.
          message: structuredClone(message.reason),
          ...problemOf(message)?.secret,
        }),
      );
      findings.sort((a, b) => a.line - b.line || a.column - b.column);
      return { findings, edits: messages.flatMap((message) => problemOf(message)?.fix ?? []) };
    },
  };
}

const linters = new WeakMap<Settings, Map<string, Linter>>();

export function linterFor(profile: Profile, settings: Settings, errorsOnly: boolean): Linter {
  const known = linters.get(settings) ?? new Map<string, Linter>();
  const key = `${profile} ${errorsOnly}`;
  const linter = known.get(key) ?? createLinter(profile, settings, errorsOnly);
  linters.set(settings, known.set(key, linter));
  return linter;
}
