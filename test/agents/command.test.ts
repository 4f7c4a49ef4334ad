import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { hookCommand, hookCommandForCmd } from "../../lint/setup/agents/command.ts";
import { init } from "../support/guarded.ts";
import { scratch } from "../support/scratch.ts";
import { isOnPath } from "../support/tools.ts";

const POWERSHELL = ["-NoProfile", "-NonInteractive", "-Command"];
/** Windows PowerShell 5.1 passes arguments in this way. */
const AS_VERSION_5 = "$PSNativeCommandArgumentPassing = 'Legacy'; ";
const START = { harness: "claude", warnsIfMissing: true };

describe.each([
  ["sh", "", ["-c", hookCommand(START)]],
  ["fish", "", ["-c", hookCommand(START)]],
  ["pwsh", "", [...POWERSHELL, hookCommand(START)]],
  ["pwsh", "as version 5", [...POWERSHELL, AS_VERSION_5 + hookCommand(START)]],
  ["pwsh", "with the line for cmd", [...POWERSHELL, AS_VERSION_5 + hookCommandForCmd(START)]],
  ["cmd", "", ["/d", "/s", "/c", `"${hookCommandForCmd(START)}"`]],
])("in %s %s", (shell, _, args) => {
  test.skipIf(!isOnPath(shell))("the committed command answers, and never fails", () => {
    const top = scratch();
    delete top.env.CLAUDE_PROJECT_DIR;
    const repository = top.repository("it's a $x [é] repo", { "a.txt": "a\n" });
    const run = (folder) => {
      const stop = { hook_event_name: "Stop", cwd: folder.path, stop_hook_active: false };
      const { status, stdout, stderr } = spawnSync(shell, args, {
        cwd: folder.path,
        env: { ...folder.env, POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" },
        input: JSON.stringify({ ...stop, last_assistant_message: "Handoff saved to `é-handoff-01.md`." }),
        encoding: "utf8",
        windowsVerbatimArguments: shell === "cmd",
      });
      expect([status, stderr]).toEqual([0, ""]);
      return stdout && JSON.parse(stdout);
    };
    expect(run(top)).toBe("");
    expect(run(repository)).toEqual({
      systemMessage: expect.stringContaining("not set up in this clone, so"),
    });
    init(repository);
    expect(run(repository.worktree("tree").folder("src")).reason).toContain("é-handoff-01.md was reported");
  });
});

test("the line for cmd has nothing that cmd would act on", () => {
  expect(hookCommandForCmd(START)).toMatch(/^[\w -]+"[^"%^\n]+"[\w -]+$/);
});

test("the command succeeds even where git does not", () => {
  const top = scratch();
  top.write(".git", "gitdir: /nowhere\n");
  expect(top.run("sh", ["-c", hookCommand(START)], { input: "{}" })).toMatchObject({ status: 0, stdout: "" });
});
