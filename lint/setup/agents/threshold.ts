import { join } from "node:path";
import { isHookCommand } from "../../agents/harness.ts";
import { CLAUDE_HOOKS } from "../../agents/harnesses/claude.ts";
import { inheritedStatusLine } from "../../agents/status-line.ts";
import { parseThreshold } from "../../agents/threshold.ts";
import type { Repository } from "../../git/repository.ts";
import { git } from "../../git/run.ts";
import { ignoredPaths } from "../../git/tracking.ts";
import { Failure } from "../../system/failure.ts";
import { fieldsOf, textOf } from "../../system/json.ts";
import { shellQuote } from "../../system/quote.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { appendBlock, editFile } from "../file-steps.ts";
import { excludeFile } from "../ignore.ts";
import { removeJson, setJson } from "../json-edit.ts";
import type { Step } from "../plan.ts";
import { hookCommand } from "./command.ts";
import { parseSettingsFile, planSettings, withHooks, withoutHooks } from "./settings.ts";

const PERSONAL = ".claude/settings.local.json";
const EXCLUDED = `# Personal settings, which hold handoff-guard's context threshold\n/${PERSONAL}\n`;
const FEED = 'printf %s "$payload" |';
const OWN_LINE = `; ${FEED} eval `;

/** The threshold is one person's judgement, so it goes into settings that git does not track. */
export function planThreshold(repository: Repository, threshold: string): Step[] {
  const { root } = repository;
  parseThreshold(threshold);
  if (git(root, ["ls-files", "--", PERSONAL]) !== "") {
    throw new Failure(
      `git tracks ${PERSONAL}, and the threshold is personal. Run: git rm --cached ${PERSONAL}`,
    );
  }
  const path = join(root, PERSONAL);
  const hooks = { UserPromptSubmit: { harness: "claude" } } as const;
  return [
    ...(ignoredPaths(root, [PERSONAL]).size > 0
      ? []
      : editFile(excludeFile(repository), `ignores ${PERSONAL}`, (text = "") =>
          text.includes(EXCLUDED) ? text : appendBlock(text, EXCLUDED),
        )),
    ...planSettings(repository, {
      path,
      purpose: `offers a handoff once the context is past ${threshold}`,
      add: (text) => withHooks(withWatcher(text, path, root, threshold), path, CLAUDE_HOOKS, hooks),
      strip: (text) => withoutThreshold(text, path),
    }),
  ];
}

export function planThresholdRemoval(repository: Repository): Step[] {
  const path = join(repository.root, PERSONAL);
  const strip = (text: string): string => withoutThreshold(text, path);
  return [
    ...planSettings(repository, { path, purpose: "the context threshold", strip }),
    ...editFile(excludeFile(repository), `no longer ignores ${PERSONAL}`, (text) =>
      text?.replace(EXCLUDED, ""),
    ),
  ];
}

export function installedThreshold(root: string): string | undefined {
  const text = readTextIfPresent(join(root, PERSONAL))?.text;
  return isHookCommand(text) ? / hook claude --context-threshold ([\d.]+[%km]?)/i.exec(text)?.[1] : undefined;
}

/** A status line of this same file stays in the command, and runs even where the program is missing. */
function withWatcher(text: string, path: string, root: string, threshold: string): string {
  const { statusLine } = parseSettingsFile(text, path);
  const current = textOf(fieldsOf(statusLine).command);
  const own = isHookCommand(current) ? ownLineIn(current) : current;
  const flags = ["--context-threshold", threshold];
  const command =
    own === undefined
      ? hookCommand({ harness: "claude", flags: [...flags, "--status-line"] })
      : `payload=$(cat); ${FEED} (${hookCommand({ harness: "claude", flags })})${OWN_LINE}${shellQuote(own)}`;
  if (command === current) return text;
  if (current !== undefined) return setJson(text, ["statusLine", "command"], command);
  return setJson(text, ["statusLine"], { ...inheritedStatusLine(root), type: "command", command });
}

function withoutThreshold(text: string, path: string): string {
  if (!isHookCommand(text)) return text;
  const rest = withoutHooks(text, path);
  const { command } = fieldsOf(parseSettingsFile(rest, path).statusLine);
  if (!isHookCommand(command)) return rest;
  const own = ownLineIn(command);
  return own === undefined ? removeJson(rest, ["statusLine"]) : setJson(rest, ["statusLine", "command"], own);
}

function ownLineIn(command: string): string | undefined {
  const at = command.indexOf(OWN_LINE);
  if (at < 0) return undefined;
  const word = command.slice(at + OWN_LINE.length);
  return word.startsWith("'") ? word.slice(1, -1).replaceAll("'\\''", "'") : word;
}
