import { resolve } from "node:path";
import type { Harness } from "../lifecycle/harness.ts";
import { Failure } from "../system/failure.ts";
import { type Fields, fieldsOf, isObject, parseJson, textOf } from "../system/json.ts";
import { shellQuote } from "../system/quote.ts";
import type { Moment, Session } from "./moment.ts";

/** What a harness calls its tools. All three send the same envelope: OpenCode's plugin builds it. */
interface Adapter {
  readonly shells: readonly string[];
  readonly editors: readonly string[];
}

export const ADAPTERS: Readonly<Record<Harness, Adapter>> = {
  claude: { shells: ["Bash"], editors: ["Write", "Edit", "MultiEdit"] },
  codex: { shells: ["Bash"], editors: ["apply_patch"] },
  opencode: { shells: ["bash", "shell"], editors: ["write", "edit", "multiedit", "apply_patch", "patch"] },
};

const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+?)\s*$/gm;

export function parsePayload(text: string): Fields {
  const payload = parseJson(text);
  if (!isObject(payload)) throw malformed("is not a JSON object");
  return payload;
}

export function sessionOf(harness: Harness, payload: Fields): Session {
  const cwd = resolve(textOf(payload.cwd) ?? ".", textOf(fieldsOf(payload.tool_input).workdir) ?? ".");
  return { harness, id: textOf(payload.session_id), cwd };
}

/** Undefined for an event that is none of our business. */
export function momentOf(harness: Harness, payload: Fields): Moment | undefined {
  switch (textOf(payload.hook_event_name)) {
    case undefined:
      throw malformed("has no hook_event_name");
    case "PreToolUse":
      return beforeTool(ADAPTERS[harness], payload);
    case "PostToolUse":
      return afterTool(ADAPTERS[harness], payload);
    case "WorktreeRemove":
      return { kind: "before-worktree-removal", path: required(payload.worktree_path, "worktree_path") };
    case "SessionStart":
      return { kind: "start", hasHistory: /^(?:compact|resume|fork)$/.test(textOf(payload.source) ?? "") };
    case "PreCompact":
      return { kind: "before-compaction" };
    case "UserPromptSubmit":
      return { kind: "prompt" };
    case "Stop":
      return {
        kind: "stop",
        message: textOf(payload.last_assistant_message),
        transcript: textOf(payload.transcript_path),
        output: textOf(payload.turn_output) ?? "",
        wasSentBack: typeof payload.stop_hook_active === "boolean" ? payload.stop_hook_active : undefined,
      };
    default:
      return undefined;
  }
}

/** The files that a patch in Codex's format adds or changes. */
export function patchedFiles(patch: string): string[] {
  return [...patch.matchAll(PATCHED_FILE)].flatMap(([, path]) => path ?? []);
}

function beforeTool({ shells }: Adapter, payload: Fields): Moment | undefined {
  const [tool, input] = [required(payload.tool_name, "tool_name"), fieldsOf(payload.tool_input)];
  if (shells.includes(tool)) return { kind: "before-command", command: commandOf(input) };
  const removesOwnWorktree = tool === "ExitWorktree" && input.action === "remove";
  return removesOwnWorktree ? { kind: "before-worktree-removal", path: "." } : undefined;
}

function afterTool({ shells, editors }: Adapter, payload: Fields): Moment | undefined {
  const [tool, input] = [required(payload.tool_name, "tool_name"), fieldsOf(payload.tool_input)];
  if (shells.includes(tool)) return { kind: "after-command", command: commandOf(input) };
  if (!editors.includes(tool)) return undefined;
  const patch = textOf(input.command ?? input.patchText);
  if (patch !== undefined) return { kind: "after-edit", paths: patchedFiles(patch) };
  const path = required(input.file_path ?? input.filePath ?? input.path, "file in tool_input");
  return { kind: "after-edit", paths: [path] };
}

function commandOf({ command }: Fields): string {
  if (Array.isArray(command)) return command.map((word) => shellQuote(String(word))).join(" ");
  return command === "" ? "" : required(command, "tool_input.command");
}

function required(value: unknown, name: string): string {
  const text = textOf(value);
  if (text === undefined) throw malformed(`has no ${name}`);
  return text;
}

function malformed(fault: string): Failure {
  return new Failure(`the hook's payload ${fault}, so nothing was checked`);
}
