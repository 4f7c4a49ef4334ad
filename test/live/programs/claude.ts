import { programOf } from "../rig/cache.ts";
import { MODEL_URL } from "../rig/model.js";
import { FAKE_KEY, type Program, primaryOf } from "../rig/session.ts";

export const claudeAllowing = (allow: string[]): Program => ({
  harness: "claude",
  configure(home, checkout) {
    home.write(".claude/settings.json", JSON.stringify({ permissions: { allow, defaultMode: "default" } }));
    const projects = { [primaryOf(checkout)]: { hasTrustDialogAccepted: true } };
    home.write(".claude/.claude.json", JSON.stringify({ hasCompletedOnboarding: true, projects }));
    return {
      CLAUDE_CONFIG_DIR: home.at(".claude"),
      ANTHROPIC_BASE_URL: MODEL_URL,
      ANTHROPIC_AUTH_TOKEN: FAKE_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    };
  },
  path: programOf("claude"),
  read: (file_path) => ({ tool: "Read", input: { file_path } }),
  headless: ["-p"],
  shell: (command) => ({ tool: "Bash", input: { command } }),
  write: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
});

// `Read` is left out, so that a read outside the session's folders needs approval, as it does for a user.
export const claude = claudeAllowing(["Bash", "Write", "Agent", "EnterWorktree", "ExitWorktree"]);
