import { homedir } from "node:os";
import { join } from "node:path";
import { fieldsOf, textOf } from "../../system/json.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { type Adapter, NATIVE_SHELL } from "../adapter.ts";
import type { TranscriptItem } from "../transcript.ts";
import { CLAUDE_EVENTS, claudeReply } from "./claude.ts";

const HOOKS_FILE = ".codex/hooks.json";
const NEEDS_TRUST = "Codex skips a hook, without a word, until you trust it: open /hooks there.";

export const codex: Adapter = {
  title: "Codex",
  spelling: /^(?:openai )?codex\b/i,
  // Its sandbox reads everywhere, and --add-dir would let it write there too.
  launchCommand: ({ worktree, prompt }) => `codex -C ${worktree} ${prompt}`,
  skillFolders: [".agents/skills", ".codex/skills"],
  hooks: {
    file: HOOKS_FILE,
    layout: "grouped",
    entry: ({ command, commandForCmd, seconds }) => ({
      type: "command",
      command,
      commandWindows: commandForCmd,
      timeout: seconds,
    }),
  },
  events: CLAUDE_EVENTS,
  shells: { Bash: NATIVE_SHELL },
  editors: ["apply_patch"],
  takesContextBeforeTool: true,
  readsPrimarysHooks: true,
  afterInstall: NEEDS_TRUST,

  readTranscriptLine({ type: lineType, timestamp, payload }) {
    const { type, role, content, call_id: id, output, ...call } = fieldsOf(payload);
    const startsTurn = lineType === "event_msg" && (type === "user_message" || type === "task_started");
    if (startsTurn || role === "user") return [{ kind: "prompt", time: timestamp }];
    if (String(type).endsWith("_call")) return [{ kind: "call", id, input: call }];
    if (String(type).endsWith("_output")) return [{ kind: "result", id, output }];
    if (role !== "assistant" || !Array.isArray(content)) return [];
    return content
      .flatMap((part) => textOf(fieldsOf(part).text) ?? [])
      .map((text): TranscriptItem => ({ kind: "message", text }));
  },
  reply: claudeReply,

  // Trust is filed under the path of the hooks, with a hash that only Codex can tell is still good.
  findObstacles({ primary }) {
    const path = join(process.env.CODEX_HOME || join(homedir(), ".codex"), "config.toml");
    const config = readTextIfPresent(path)?.text.replaceAll("\\\\", "\\") ?? "";
    const message = config.includes(`${join(primary, HOOKS_FILE)}:`)
      ? "Codex skips a hook that has changed since you trusted it. After an update, look at /hooks there."
      : NEEDS_TRUST;
    return [{ message, path, isCertain: false }];
  },
};
