import { join } from "node:path";
import { fieldsOf, textOf } from "../../system/json.ts";
import { type Adapter, NATIVE_SHELL } from "../adapter.ts";
import { switchedOffIn } from "../harness-settings.ts";
import { readClaudeLine } from "./claude.ts";

const HOOKS_FILE = ".cursor/hooks.json";

export const cursor: Adapter = {
  title: "Cursor",
  spelling: /^cursor\b/i,
  launchCommand: ({ cd, prompt }) => `${cd} && agent ${prompt}`,
  skillFolders: [".agents/skills", ".claude/skills", ".cursor/skills"],
  hooks: {
    file: HOOKS_FILE,
    layout: "flat",
    version: 1,
    entry: ({ command, seconds }) => ({ command, timeout: seconds }),
  },
  events: {
    start: "sessionStart",
    beforeTool: "preToolUse",
    afterTool: "postToolUse",
    stop: "stop",
    beforeCompaction: "preCompact",
  },
  shells: { Shell: NATIVE_SHELL },
  editors: ["Write"],
  afterInstall: "Cursor runs a project's hooks only in a workspace that you trust.",

  recognizes: ({ cursor_version }) => cursor_version !== undefined,

  normalize(payload) {
    const { cwd, workspace_roots, conversation_id, loop_count, status } = payload;
    const input = fieldsOf(payload.tool_input);
    return {
      ...payload,
      // On Windows a root is written as in a URL: /C:/work.
      cwd: textOf(cwd) ?? textOf([workspace_roots].flat()[0])?.replace(/^\/(?=[a-z]:)/i, ""),
      workdir: input.working_directory ?? input.cwd,
      session_id: conversation_id,
      // An agent that the owner interrupted is not started again.
      stop_hook_active: Number(loop_count) > 0 || (status !== undefined && status !== "completed"),
    };
  },
  readTranscriptLine: readClaudeLine,

  reply({ stage, objection, context }) {
    if (stage === "stop") return { followup_message: objection };
    if (stage === "beforeTool")
      return objection ? { permission: "deny", user_message: objection, agent_message: objection } : {};
    return { additional_context: [objection, context].filter(Boolean).join("\n") || undefined };
  },

  findObstacles: ({ root }) =>
    switchedOffIn(
      [join(root, HOOKS_FILE)],
      ({ version }) => typeof version !== "number",
      'Cursor loads no hook from a file whose "version" is not a number. Set it to 1.',
    ),
};
