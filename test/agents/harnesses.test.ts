import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { saveContract } from "../lifecycle/project.ts";
import { BIN } from "../support/scratch.ts";
import { BROKEN, guarded, PAY, SETTINGS } from "./harness.ts";

const timestamp = "2026-01-05T10:15:00.000Z";
const lines = (...entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");
const copilotTranscript = (folder, content) =>
  folder.write(
    "../events.jsonl",
    lines(
      { type: "user.message", data: { content: "Go on." } },
      { type: "assistant.message", data: { content } },
    ),
  );

/** For each program: its hooks, its documented payloads, and the field of a reply that it reads at each. */
const PROGRAMS = {
  gemini: {
    name: "gemini",
    file: ".gemini/settings.json",
    common: ({ path }) => ({ session_id: "s1", cwd: path, timestamp }),
    start: () => [
      "SessionStart",
      { source: "startup" },
      (reply) => reply.hookSpecificOutput.additionalContext,
    ],
    before: (command) => [
      "BeforeTool",
      { tool_name: "run_shell_command", tool_input: { command } },
      ({ decision, reason }) => decision === "deny" && reason,
    ],
    after: (file_path) => [
      "AfterTool",
      { tool_name: "write_file", tool_input: { file_path } },
      ({ decision, hookSpecificOutput }) => !decision && hookSpecificOutput.additionalContext,
    ],
    stop: (_, prompt_response, stop_hook_active) => [
      "AfterAgent",
      { prompt_response, stop_hook_active },
      ({ decision, reason }) => decision === "deny" && reason,
    ],
  },
  "Copilot CLI": {
    name: "copilot",
    file: ".github/hooks/handoff-guard.json",
    common: ({ path }) => ({ session_id: "s1", cwd: path, timestamp }),
    start: () => ["SessionStart", { source: "new" }, (reply) => reply.additionalContext],
    before: (command) => [
      "PreToolUse",
      { tool_name: "Bash", tool_input: { command } },
      (reply) => reply.permissionDecision === "deny" && reply.permissionDecisionReason,
    ],
    after: (path) => [
      "PostToolUse",
      { tool_name: "Write", tool_input: { path } },
      (reply) => reply.additionalContext,
    ],
    stop: (folder, message, stop_hook_active) => [
      "Stop",
      { transcript_path: copilotTranscript(folder, message), stop_hook_active },
      ({ decision, reason }) => decision === "block" && reason,
    ],
  },
  "VS Code": {
    name: "copilot",
    file: ".github/hooks/handoff-guard.json",
    ignoresMatchers: true,
    common: ({ path }) => ({ sessionId: "s1", cwd: path, timestamp }),
    start: () => ["SessionStart", { source: "new" }, (reply) => reply.hookSpecificOutput.additionalContext],
    before: (command) => [
      "PreToolUse",
      { tool_name: "run_in_terminal", tool_input: { command } },
      (reply) => reply.hookSpecificOutput.permissionDecisionReason,
    ],
    after: (filePath) => [
      "PostToolUse",
      { tool_name: "multi_replace_string_in_file", tool_input: { replacements: [{ filePath }] } },
      (reply) => reply.hookSpecificOutput.additionalContext,
    ],
    stop: (folder, message, stop_hook_active) => [
      "Stop",
      { transcript_path: copilotTranscript(folder, message), stop_hook_active },
      (reply) => reply.hookSpecificOutput?.reason,
    ],
  },
  cursor: {
    name: "cursor",
    file: ".cursor/hooks.json",
    common: ({ path }) => ({
      conversation_id: "s1",
      cursor_version: "3.0.0",
      cwd: "",
      workspace_roots: [path],
    }),
    start: () => ["sessionStart", {}, (reply) => reply.additional_context],
    before: (command) => [
      "preToolUse",
      { tool_name: "Shell", tool_input: { command, cwd: "" } },
      (reply) => reply.permission === "deny" && reply.agent_message,
    ],
    after: (file_path) => [
      "postToolUse",
      { tool_name: "Write", tool_input: { file_path } },
      (reply) => reply.additional_context,
    ],
    stop: (folder, text, again) => [
      "stop",
      {
        status: "completed",
        loop_count: Number(again),
        transcript_path: folder.write(
          "../transcript.jsonl",
          lines({ role: "assistant", message: { content: [{ type: "text", text }] } }),
        ),
      },
      (reply) => reply.followup_message,
    ],
  },
};

/** Runs the hooks of each of these files, and gives what the program would pass on to its model. */
function send(program, folder, files, [hook_event_name, fields, read]) {
  const input = JSON.stringify({ ...program.common(folder), hook_event_name, ...fields });
  const commands = files.flatMap((file) => {
    const isOwn = file === program.file;
    const event = isOwn ? hook_event_name : hook_event_name.replace(/^./, (first) => first.toUpperCase());
    const matches = ({ matcher }) =>
      !isOwn || program.ignoresMatchers || !matcher || matcher.split("|").includes(fields.tool_name);
    return JSON.parse(folder.read(file))
      .hooks[event].filter(matches)
      .flatMap((item) => item.hooks ?? item);
  });
  expect(commands).toHaveLength(files.length);
  return commands.flatMap(({ command }) => {
    const { status, stdout } = folder.run("sh", ["-c", command], { input });
    expect([status, stdout]).toEqual([0, expect.not.stringContaining('"allow"')]);
    return (stdout && read(JSON.parse(stdout))) || [];
  });
}

describe.each(Object.entries(PROGRAMS))("%s", (_, program) => {
  const routes = [["its own hooks", program.name, [program.file]]];
  if (program.name !== "gemini") {
    routes.push(["Claude Code's hooks", "claude", [SETTINGS.claude]]);
    routes.push(["both", `claude,${program.name}`, [program.file, SETTINGS.claude]]);
  }

  test.each(routes)("each event is answered once through %s", (_, names, files) => {
    const { primary, worktree } = guarded([], {}, names);
    const told = (event) => send(program, primary, files, event);
    const once = (text) => [expect.stringContaining(text)];

    expect(told(program.stop(primary, "The handoff is saved.", false))).toEqual(once("none was written"));
    expect(told(program.stop(primary, "The handoff is saved.", true))).toEqual([]);
    const open = saveContract(primary);
    expect(told(program.start())).toEqual(once(open));

    expect(told(program.after(worktree.write(PAY, BROKEN)))).toEqual(once("[sections]"));
    worktree.write("app.py", "two\n");
    expect(told(program.before("rm -rf ../feature"))).toEqual(once("app.py (not committed)"));
    expect(primary.read(PAY)).toBe(BROKEN);
    expect(told(program.after(primary.at("app.py")))).toEqual(once(primary.at(PAY)));
    expect(told(program.after(primary.at("app.py")))).toEqual([]);
  });
});

test("Copilot CLI's last message is awaited, since its transcript lags behind the stop", async () => {
  const { primary } = guarded([], {}, "copilot");
  const transcript_path = primary.write("../events.jsonl", lines({ type: "user.message" }));
  const stop = { hook_event_name: "Stop", timestamp, stop_reason: "end_turn", stop_hook_active: false };
  const input = JSON.stringify({ ...stop, transcript_path });
  const run = () => primary.start(process.execPath, [BIN, "hook", "copilot"], { input }).result;
  // One that never catches up does not hold the agent.
  expect(await run()).toMatchObject({ status: 0, output: "" });

  const answer = run();
  await setTimeout(1000);
  const claim = { type: "assistant.message", data: { content: "The handoff is saved." } };
  primary.write("../events.jsonl", lines(claim, { type: "hook.start", timestamp }));
  expect(JSON.parse((await answer).stdout).reason).toContain("none was written");
});
