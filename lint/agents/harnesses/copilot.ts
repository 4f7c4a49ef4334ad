import { join } from "node:path";
import { fieldsOf, parseJson, textOf } from "../../system/json.ts";
import { type Adapter, NATIVE_SHELL } from "../adapter.ts";
import { switchedOffIn } from "../harness-settings.ts";
import { CLAUDE_EVENTS, claudeReply } from "./claude.ts";

const HOOKS_FILE = ".github/hooks/handoff-guard.json";
const CLAUDE_TRANSCRIPT = /[\\/]projects[\\/][^\\/]+[\\/][^\\/]+\.jsonl$/;

/** Copilot CLI, and Copilot in VS Code, which reads the same file and ignores its matchers. */
export const copilot: Adapter = {
  title: "Copilot",
  spelling: /^(?:github )?copilot\b/i,
  launchCommand: ({ cd, prompt, outsideFolder }) =>
    `${cd} && copilot ${outsideFolder ? `--add-dir ${outsideFolder} ` : ""}-i ${prompt}`,
  skillFolders: [".agents/skills", ".claude/skills", ".github/skills"],
  hooks: {
    file: HOOKS_FILE,
    layout: "flat",
    version: 1,
    entry: ({ command, seconds }) => ({ type: "command", command, timeoutSec: seconds }),
  },
  // Under Claude Code's names for the events, a payload names its event, and uses Claude Code's names for tools.
  events: CLAUDE_EVENTS,
  shells: {
    Bash: NATIVE_SHELL,
    bash: "sh",
    powershell: "powershell",
    run_in_terminal: NATIVE_SHELL,
    runTerminalCommand: NATIVE_SHELL,
  },
  editors: [
    ...["Write", "Edit", "create", "edit", "str_replace_editor", "apply_patch"],
    ...["create_file", "replace_string_in_file", "multi_replace_string_in_file", "insert_edit_into_file"],
    ...["createFile", "editFiles"],
  ],
  afterInstall: "Copilot CLI runs a project's hooks only in a folder that you trust.",

  recognizes: ({ timestamp, transcript_path }) =>
    timestamp !== undefined && !CLAUDE_TRANSCRIPT.test(textOf(transcript_path) ?? ""),

  normalize({ hookEventName, sessionId, tool_input: given, ...payload }) {
    const input = fieldsOf(typeof given === "string" ? (parseJson(given) ?? { input: given }) : given);
    const replaced = Array.isArray(input.replacements) ? input.replacements.map(fieldsOf) : undefined;
    return {
      hook_event_name: hookEventName,
      session_id: sessionId,
      ...payload,
      // The CLI, which gives a reason, writes out the last message and a line for this stop while the hook runs.
      transcript_due: payload.stop_reason && payload.timestamp,
      tool_input: {
        ...input,
        patchText: input.input ?? input.patch,
        files: replaced?.map(({ filePath }) => filePath) ?? input.files,
      },
    };
  },

  readTranscriptLine({ type, timestamp, data }) {
    const { content, toolCallId: id, arguments: input, result, parentToolCallId } = fieldsOf(data);
    if (parentToolCallId !== undefined) return [];
    if (type === "user.message") return [{ kind: "prompt", time: timestamp }];
    if (type === "tool.execution_start") return [{ kind: "call", id, input }];
    if (type === "tool.execution_complete") return [{ kind: "result", id, output: result }];
    const text = type === "assistant.message" ? textOf(content) : undefined;
    return text === undefined ? [] : [{ kind: "message", text }];
  },

  /** The CLI reads the fields at the top, and VS Code those in `hookSpecificOutput`. */
  reply(reply) {
    const { stage, eventName: hookEventName, objection, context, warning: systemMessage } = reply;
    if (objection !== undefined && stage === "beforeTool")
      return { permissionDecision: "deny", permissionDecisionReason: objection, ...claudeReply(reply) };
    const additionalContext = [objection, context].filter(Boolean).join("\n");
    if (additionalContext === "") return { systemMessage };
    const fields = stage === "stop" ? { decision: "block", reason: objection } : { additionalContext };
    return { ...fields, hookSpecificOutput: { hookEventName, ...fields }, systemMessage };
  },

  findObstacles: ({ root }) =>
    [[".github/copilot/settings.local.json", ".github/copilot/settings.json"], [HOOKS_FILE]].flatMap(
      (names) =>
        switchedOffIn(
          names.map((name) => join(root, name)),
          ({ disableAllHooks }) => disableAllHooks,
          "disableAllHooks is set, so Copilot runs no hook of handoff-guard's. Take it out.",
        ),
    ),
};
