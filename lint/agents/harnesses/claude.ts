import { join } from "node:path";
import { type Fields, fieldsOf, textOf } from "../../system/json.ts";
import type { Adapter, HookSettings, Reply } from "../adapter.ts";
import { switchedOffIn } from "../harness-settings.ts";
import { required } from "../payload.ts";
import type { TranscriptItem } from "../transcript.ts";

/** Other harnesses took these names over. */
export const CLAUDE_EVENTS = {
  start: "SessionStart",
  beforeTool: "PreToolUse",
  afterTool: "PostToolUse",
  stop: "Stop",
  beforeCompaction: "PreCompact",
};

export const CLAUDE_HOOKS: HookSettings = {
  file: ".claude/settings.json",
  layout: "grouped",
  entry: ({ command, seconds }) => ({ type: "command", command, timeout: seconds }),
};

const SUBAGENTS = { stop: "SubagentStop", tool: "Agent" };

export const claude: Adapter = {
  title: "Claude Code",
  spelling: /^(?:anthropic )?claude\b/i,
  // Put last, --add-dir would swallow the prompt.
  launchCommand: ({ cd, session, prompt, outsideFolder }) =>
    `${cd} && claude ${outsideFolder ? `--add-dir ${outsideFolder} ` : ""}-n ${session} ${prompt}`,
  skillFolders: [".claude/skills"],
  hooks: CLAUDE_HOOKS,
  events: CLAUDE_EVENTS,
  shells: { Bash: "sh", Monitor: "sh", PowerShell: "powershell" },
  editors: ["Write", "Edit", "MultiEdit"],
  ownTools: ["ExitWorktree"],
  subagents: SUBAGENTS,
  projectVariable: "CLAUDE_PROJECT_DIR",
  takesContextBeforeTool: true,

  ownEvent({ hook_event_name: name, tool_name, tool_input, worktree_path, cwd, agent_id }) {
    if (name === "UserPromptSubmit") return { kind: "prompt" };
    if (name === "WorktreeRemove")
      return { kind: "before-worktree-removal", path: required(worktree_path, "worktree_path") };
    // An isolated subagent's worktree is named after it. Any other stands in a checkout that stays.
    if (name === SUBAGENTS.stop && textOf(cwd)?.split(/[\\/]/).includes(`agent-${agent_id}`))
      return { kind: "worktree-left" };
    if (name === "PostToolUse" && tool_name === SUBAGENTS.tool) return { kind: "after-subagent" };
    const exits = name === "PreToolUse" && tool_name === "ExitWorktree";
    return exits && fieldsOf(tool_input).action === "remove"
      ? { kind: "before-worktree-removal", path: "." }
      : undefined;
  },
  readTranscriptLine: readClaudeLine,
  reply: claudeReply,
  findObstacles: ({ root }) =>
    switchedOffIn(
      ["settings.local.json", "settings.json"].map((name) => join(root, ".claude", name)),
      ({ disableAllHooks }) => disableAllHooks,
      "disableAllHooks is set, so Claude Code runs no hook. Take it out.",
    ),
};

/** Codex reads the same reply, and rejects a field that the event does not define. */
export function claudeReply({ stage, eventName: hookEventName, objection, context, warning }: Reply): object {
  const denial = stage === "beforeTool" &&
    objection && { permissionDecision: "deny", permissionDecisionReason: objection };
  return {
    ...(objection && !denial && { decision: "block", reason: objection }),
    ...((denial || context) && {
      hookSpecificOutput: { hookEventName, ...denial, additionalContext: context },
    }),
    systemMessage: warning,
  };
}

export function readClaudeLine(entry: Fields): TranscriptItem[] {
  if (entry.isSidechain === true) return [];
  const { role = entry.role ?? entry.type, content } = fieldsOf(entry.message);
  const parts = Array.isArray(content) ? content.map(fieldsOf) : [{ type: "text", text: content }];
  const items = parts.flatMap((part): TranscriptItem[] => {
    if (part.type === "tool_use") return [{ kind: "call", id: part.id, input: part.input }];
    if (part.type === "tool_result") return [{ kind: "result", id: part.tool_use_id, output: part.content }];
    const text = role === "assistant" && part.type === "text" ? textOf(part.text) : undefined;
    return text === undefined ? [] : [{ kind: "message", text }];
  });
  // A tool's result, and the text of a skill, are filed under the user's name too.
  const isInjected = items.length > 0 || entry.isMeta === true || entry.isCompactSummary === true;
  return role === "user" && !isInjected ? [{ kind: "prompt", time: entry.timestamp }] : items;
}
