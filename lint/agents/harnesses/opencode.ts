import { type Adapter, NATIVE_SHELL } from "../adapter.ts";
import { CLAUDE_EVENTS, claudeReply } from "./claude.ts";

/** OpenCode has no command hooks, so a plugin of ours speaks for it, in Claude Code's format. */
export const opencode: Adapter = {
  title: "OpenCode",
  spelling: /^open[ -]?code\b/i,
  launchCommand: ({ cd, prompt }) => `${cd} && opencode --prompt ${prompt}`,
  skillFolders: [".agents/skills", ".claude/skills", ".opencode/skills"],
  hooks: { file: ".opencode/plugins/handoff-guard.js", template: "agents/opencode.js" },
  events: CLAUDE_EVENTS,
  shells: { bash: NATIVE_SHELL, shell: NATIVE_SHELL },
  editors: ["write", "edit", "multiedit", "apply_patch", "patch"],
  reply: claudeReply,
};
