import { homedir } from "node:os";
import { join } from "node:path";
import { fieldsOf } from "../../system/json.ts";
import { type Adapter, NATIVE_SHELL } from "../adapter.ts";
import { switchedOffIn } from "../harness-settings.ts";
import type { TranscriptItem } from "../transcript.ts";

const SETTINGS = ".gemini/settings.json";

export const gemini: Adapter = {
  title: "Gemini CLI",
  spelling: /^(?:google )?gemini\b/i,
  launchCommand: ({ cd, prompt, outsideFolder }) =>
    `${cd} && gemini ${outsideFolder ? `--include-directories ${outsideFolder} ` : ""}-i ${prompt}`,
  skillFolders: [".agents/skills", ".gemini/skills"],
  hooks: {
    file: SETTINGS,
    layout: "grouped",
    entry: ({ command, seconds }) => ({
      name: "handoff-guard",
      type: "command",
      command,
      timeout: seconds * 1000,
    }),
  },
  events: {
    start: "SessionStart",
    beforeTool: "BeforeTool",
    afterTool: "AfterTool",
    stop: "AfterAgent",
    beforeCompaction: "PreCompress",
  },
  shells: { run_shell_command: NATIVE_SHELL },
  editors: ["write_file", "replace"],
  // It gives every command an empty core.hooksPath.
  switchesOffGitHooks: true,
  afterInstall: "Gemini CLI runs a project's hooks only in a folder that you trust.",

  normalize: (payload) => ({
    ...payload,
    workdir: fieldsOf(payload.tool_input).dir_path,
    last_assistant_message: payload.prompt_response,
  }),

  readTranscriptLine({ type, timestamp, content, toolCalls }) {
    const isResult = Array.isArray(content) && content.some((part) => fieldsOf(part).functionResponse);
    if (type === "user" && !isResult) return [{ kind: "prompt", time: timestamp }];
    return (Array.isArray(toolCalls) ? toolCalls.map(fieldsOf) : []).flatMap(
      ({ id, args, result }): TranscriptItem[] => [
        { kind: "call", id, input: args },
        { kind: "result", id, output: result },
      ],
    );
  },

  reply({ stage, eventName: hookEventName, objection, context, warning }) {
    // A denial after a tool would replace its result.
    const denies = objection !== undefined && stage !== "afterTool";
    const additionalContext = [denies ? undefined : objection, context].filter(Boolean).join("\n");
    return {
      ...(denies && { decision: "deny", reason: objection }),
      ...(additionalContext && { hookSpecificOutput: { hookEventName, additionalContext } }),
      systemMessage: warning,
    };
  },

  findObstacles: ({ root }) =>
    switchedOffIn(
      [root, process.env.GEMINI_CLI_HOME || homedir()].map((folder) => join(folder, SETTINGS)),
      ({ hooksConfig }) => {
        const { enabled } = fieldsOf(hooksConfig);
        return enabled === undefined ? undefined : enabled === false;
      },
      "hooksConfig.enabled is false, so Gemini CLI runs no hook. Take it out.",
    ),
};
