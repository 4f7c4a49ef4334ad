import { expect } from "vitest";
import { init } from "../support/guarded.ts";
import { type Folder, scratch } from "../support/scratch.ts";

export const SETTINGS = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
};
export const PLUGIN = ".opencode/plugins/handoff-guard.js";
export const PAY = ".session/handoffs/pay-handoff-01.md";
export const BROKEN = "# Pay\n\n## 0 · Your FIRST task\n\nFinish it.\n";

export type Name = keyof typeof SETTINGS;

export function repository(files: Record<string, string> = {}) {
  const top = scratch();
  for (const name of ["CLAUDE_PROJECT_DIR", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"])
    delete top.env[name];
  return top.repository("repo", { ".gitignore": ".session\n", "app.py": "one\n", ...files });
}

/** A repository whose agent hooks are committed, and a worktree of it with no install. */
export function guarded(
  flags: string[] = [],
  files: Record<string, string> = {},
  names = "claude,codex,opencode",
) {
  const primary = repository(files);
  init(primary, "--agent", names, ...flags);
  primary.git("add", "-A");
  primary.commit({ "app.py": "one\n" });
  return { primary, worktree: primary.worktree("feature") };
}

/** The commands that a harness would run for this payload. */
function commandsFor(settings: string, payload): string[] {
  return (JSON.parse(settings).hooks?.[payload.hook_event_name] ?? [])
    .filter(({ matcher }) => !matcher || new RegExp(`^(?:${matcher})$`).test(payload.tool_name))
    .flatMap(({ hooks }) => hooks.map(({ command }) => command));
}

/** Plays a harness: runs the hook that the settings of `project` give, in `cwd`, on its documented payloads. */
export function agent(name: Name, project: Folder, cwd = project, settings = SETTINGS[name]) {
  const env = name === "claude" ? { CLAUDE_PROJECT_DIR: project.path } : {};
  const common = {
    session_id: "session-1",
    cwd: cwd.path,
    permission_mode: "default",
    ...(name === "codex" ? { transcript_path: null, turn_id: "turn-1", model: "a-model" } : {}),
  };
  const feed = (command: string, input: string) => {
    const result = cwd.run("sh", ["-c", command], { input, env });
    expect(result.status, result.output).toBe(0);
    expect(result.stdout).not.toMatch(/"(?:allow|approve)"/);
    return { ...result, reply: result.stdout === "" ? undefined : JSON.parse(result.stdout) };
  };
  const send = (hook_event_name: string, fields = {}) => {
    const payload = { ...common, hook_event_name, ...fields };
    const commands = commandsFor(project.read(settings), payload);
    expect(commands).toHaveLength(1);
    return feed(commands[0], JSON.stringify(payload));
  };
  const patch = (path: string) => `*** Begin Patch\n*** Add File: ${path}\n+text\n*** End Patch\n`;
  return {
    send,
    raw: (input: string) => feed(commandsFor(project.read(settings), { hook_event_name: "Stop" })[0], input),
    before: (command: string) => send("PreToolUse", { tool_name: "Bash", tool_input: { command } }),
    after: (command: string) =>
      send("PostToolUse", { tool_name: "Bash", tool_input: { command }, tool_response: "" }),
    edited: (path: string) =>
      send(
        "PostToolUse",
        name === "claude"
          ? {
              tool_name: "Write",
              tool_input: { file_path: cwd.at(path), content: "text" },
              tool_response: {},
            }
          : { tool_name: "apply_patch", tool_input: { command: patch(path) }, tool_response: "Success." },
      ),
    stop: (last_assistant_message: string, fields = {}) =>
      send("Stop", { stop_hook_active: false, last_assistant_message, ...fields }),
    start: (source = "startup") => send("SessionStart", { source }),
  };
}

export function restoresAll(primary: Folder) {
  const result = primary.cli(["restore", "--all"]);
  expect(result.status, result.output).toBe(0);
}
