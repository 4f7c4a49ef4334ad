import { resolve } from "node:path";
import { Failure } from "../system/failure.ts";
import { type Fields, fieldsOf, isObject, parseJson, textOf } from "../system/json.ts";
import { shellQuote } from "../system/quote.ts";
import type { Adapter, Stage } from "./adapter.ts";
import type { HookEvent, Session, ShellCommand } from "./hook-event.ts";

// Most harnesses send much the same fields. An adapter's `normalize` supplies those that its own names otherwise:
//   always      hook_event_name, session_id, cwd, and in a subagent agent_id
//   at a tool   tool_name, workdir, and in tool_input one of command, file_path, filePath, path, files, patchText
//   at a start  source
//   at a stop   last_assistant_message, transcript_path, transcript_due, turn_output, stop_hook_active

const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Move to): (.+?)\s*$/gm;

export function parsePayload(text: string): Fields {
  const payload = parseJson(text);
  if (!isObject(payload)) throw malformed("is not a JSON object");
  return payload;
}

export function sessionOf(
  harness: string,
  { projectVariable, switchesOffGitHooks }: Adapter,
  payload: Fields,
): Session {
  const workdir = textOf(payload.workdir ?? fieldsOf(payload.tool_input).workdir);
  return {
    harness,
    id: textOf(payload.session_id),
    isSubagent: textOf(payload.agent_id) !== undefined,
    cwd: resolve(textOf(payload.cwd) ?? ".", workdir ?? "."),
    project: projectVariable && textOf(process.env[projectVariable]),
    hasGitHooks: !switchesOffGitHooks,
  };
}

/** Case is ignored, since a harness that runs another's hooks may name an event as either does. */
export function stageOf({ events }: Adapter, payload: Fields): Stage | undefined {
  const name = required(payload.hook_event_name, "hook_event_name").toLowerCase();
  return (Object.keys(events) as Stage[]).find((stage) => events[stage].toLowerCase() === name);
}

/** Undefined for an event that is none of our business. */
export function eventOf(adapter: Adapter, payload: Fields): HookEvent | undefined {
  const own = adapter.ownEvent?.(payload);
  if (own) return own;
  switch (stageOf(adapter, payload)) {
    case "beforeTool": {
      const command = commandOf(adapter, payload);
      return command && { kind: "before-command", ...command };
    }
    case "afterTool": {
      const command = commandOf(adapter, payload);
      if (command) return { kind: "after-command", ...command };
      if (!adapter.editors.includes(String(payload.tool_name))) return undefined;
      return { kind: "after-edit", paths: editedFiles(fieldsOf(payload.tool_input)) };
    }
    case "start":
      return { kind: "start", hasHistory: /^(?:compact|resume|fork)$/.test(textOf(payload.source) ?? "") };
    case "beforeCompaction":
      return { kind: "before-compaction" };
    case "stop": {
      const [path, readLine] = [textOf(payload.transcript_path), adapter.readTranscriptLine];
      const due = Date.parse(String(payload.transcript_due)) || undefined;
      return {
        kind: "stop",
        message: textOf(payload.last_assistant_message),
        transcript: path !== undefined && readLine ? { path, readLine, due } : undefined,
        output: textOf(payload.turn_output) ?? "",
        wasSentBack: typeof payload.stop_hook_active === "boolean" ? payload.stop_hook_active : undefined,
      };
    }
    default:
      return undefined;
  }
}

/** The files that a patch in Codex's format adds or changes. */
export function patchedFiles(patch: string): string[] {
  return [...patch.matchAll(PATCHED_FILE)].flatMap(([, path]) => path ?? []);
}

function editedFiles(input: Fields): string[] {
  if (Array.isArray(input.files)) return input.files.flatMap((file) => textOf(file) ?? []);
  const path = textOf(input.file_path ?? input.filePath ?? input.path);
  if (path !== undefined) return [path];
  return patchedFiles(required(input.patchText ?? input.command, "file in tool_input"));
}

/** Undefined for a tool that is no shell. */
function commandOf({ shells }: Adapter, payload: Fields): ShellCommand | undefined {
  const tool = required(payload.tool_name, "tool_name");
  const language = Object.hasOwn(shells, tool) ? shells[tool] : undefined;
  if (language === undefined) return undefined;
  const { command } = fieldsOf(payload.tool_input);
  if (Array.isArray(command))
    return { command: command.map((word) => shellQuote(String(word))).join(" "), language: "sh" };
  return { command: command === "" ? "" : required(command, "tool_input.command"), language };
}

export function required(value: unknown, name: string): string {
  const text = textOf(value);
  if (text === undefined) throw malformed(`has no ${name}`);
  return text;
}

function malformed(fault: string): Failure {
  return new Failure(`the hook's payload ${fault}, so nothing was checked`);
}
