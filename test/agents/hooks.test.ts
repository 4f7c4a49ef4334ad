import { appendFileSync, truncateSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { contract, EVIDENCE, save, saveContract } from "../lifecycle/project.ts";
import { json } from "../support/scratch.ts";
import { agent, BROKEN, guarded, PAY, restoresAll, SETTINGS } from "./harness.ts";

const lines = (...entries) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join("");

/** One turn in which a command prints something, as each harness records it. */
const TURNS = {
  claude: (command, output, id = "call-1") =>
    lines(
      { type: "user", message: { role: "user", content: "Go on." } },
      {
        type: "assistant",
        message: { role: "assistant", content: [{ type: "tool_use", id, name: "Bash", input: { command } }] },
      },
      {
        type: "user",
        message: { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: output }] },
      },
    ),
  codex: (cmd, output, call_id = "call-1") =>
    lines(
      { type: "event_msg", payload: { type: "user_message", message: "Go on." } },
      {
        type: "response_item",
        payload: { type: "function_call", call_id, arguments: JSON.stringify({ cmd }) },
      },
      {
        type: "response_item",
        payload: { type: "function_call_output", call_id, output: JSON.stringify({ output }) },
      },
    ),
};

describe.each(["claude", "codex"] as const)("%s", (name) => {
  test("a written handoff is copied and linted, and one in a worktree is pointed to write", () => {
    const { primary, worktree } = guarded();
    primary.write(PAY, BROKEN);
    const { reply } = agent(name, primary).edited(PAY);
    expect(reply).toEqual({ decision: "block", reason: expect.stringMatching(/- line \d+: .*\[sections\]/) });
    primary.remove(".session");
    restoresAll(primary);
    expect(primary.read(PAY)).toBe(BROKEN);

    primary.write(PAY, contract({ worktree: primary.path }));
    expect(agent(name, primary).edited(PAY).output).toBe("");

    const stray = worktree.write(
      ".session/handoffs/tax-handoff-01.md",
      contract({ worktree: worktree.path }),
    );
    const inSubfolder = agent(name, worktree, worktree.folder("src"));
    expect(inSubfolder.edited(stray).reply.reason).toContain(
      `git handoff-guard write ${stray} --session tax`,
    );
    expect(
      inSubfolder.after(`cd .. && cat > .session/handoffs/tax-handoff-01.md <<'EOF'\nx\nEOF`).reply.decision,
    ).toBe("block");
    expect(inSubfolder.after(`cat ${stray} > /dev/null`).output).toBe("");
  });

  test("state is rescued or copied before a removal, which is refused only if that fails", () => {
    const { primary, worktree } = guarded();
    const harness = agent(name, primary);
    worktree.write(PAY, "first");
    expect(harness.before('git commit -m "git worktree remove ../feature"; rm -f app.py').output).toBe("");
    expect(primary.has(PAY)).toBe(false);
    expect(harness.before("git worktree remove --force feature").reply).toEqual({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        additionalContext: expect.stringContaining(primary.at(PAY)),
      },
    });
    expect(primary.read(PAY)).toBe("first");

    primary.write(".session/handoffs/tax-handoff-01.md", "second");
    expect(harness.before("git clean -xfd").output).toBe("");
    primary.git("clean", "-xfd");
    restoresAll(primary);
    expect(primary.read(".session/handoffs/tax-handoff-01.md")).toBe("second");

    primary.remove(".session");
    primary.write(".session", "a file, where the rescue needs a folder");
    expect(harness.before("rm -rf ../feature").reply).toEqual({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: expect.stringContaining("could not be saved first"),
      },
    });
    primary.write("dist/app.js", "");
    expect(harness.before("rm -rf dist dist/* node_modules").output).toBe("");
  });

  test("an agent that claims a handoff is sent back once, unless the file is there and passes", () => {
    const { primary, worktree } = guarded();
    const harness = agent(name, worktree);
    const claim = `I saved the handoff to \`${PAY}\`.`;
    expect(harness.stop(claim).reply).toEqual({
      decision: "block",
      reason: expect.stringContaining("no such file"),
    });
    expect(Object.keys(harness.stop(claim, { stop_hook_active: true }).reply)).toEqual(["systemMessage"]);
    expect(harness.stop("The handoff has been saved.").reply.reason).toContain("none was written");
    primary.write(PAY, BROKEN);
    expect(harness.stop(claim).reply.reason).toContain("[sections]");
    utimesSync(primary.at(PAY), 0, 0);
    const path = saveContract(worktree);
    expect(harness.stop(`Handoff saved: ${path}`).output).toBe("");
    expect(harness.stop("The handoff has been saved.").output).toBe("");
  });

  test("this turn's saved lines are checked, at the end of a transcript of any size", () => {
    const { primary } = guarded();
    const transcript_path = primary.write("../transcript.jsonl", "");
    const stop = () => agent(name, primary).stop("Done.", { transcript_path });
    const saved = `saved: ${primary.at(PAY)}\n`;
    truncateSync(transcript_path, 500e6);
    appendFileSync(transcript_path, `\n${TURNS[name]("git handoff-guard write --session pay", saved)}`);
    expect(stop().reply.reason).toContain(primary.at(PAY));
    appendFileSync(transcript_path, TURNS[name]("cat manual.md", saved, "call-2"));
    expect(stop().output).toBe("");
    primary.remove(transcript_path);
    expect(stop()).toMatchObject({
      stdout: "",
      stderr: expect.stringContaining("cannot read the transcript"),
    });
  });

  test("a session starts with its own worktree's open handoffs, and a compacted one with the questions", () => {
    const { primary, worktree } = guarded();
    expect(agent(name, worktree).start().output).toBe("");
    const path = save(worktree, EVIDENCE, ["--topic", "import", "--profile", "evidence"]);
    expect(agent(name, primary).start().output).toBe("");
    const context = (source) =>
      agent(name, worktree).start(source).reply.hookSpecificOutput.additionalContext;
    expect(context("startup")).toContain(`- ${path} (written just now; fresh)`);
    expect(context("startup")).not.toContain("What is the goal?");
    worktree.write("app.py", "two\n");
    const compacted = context("compact");
    expect(compacted).toMatch(
      /^handoff-guard: Test questions.*\n1\. What is the goal\?\n[\s\S]*diverged \(1 file\)/,
    );
    expect(compacted).not.toContain("a clean import");
  });

  test("a checkpoint is a stamp that verify reads, and no handoff", () => {
    const { primary } = guarded(["--checkpoints"]);
    const harness = agent(name, primary);
    expect(harness.send("PreCompact", { trigger: "auto" }).output).toBe("");
    const path = /verify (\S+)$/.exec(harness.start("compact").reply.hookSpecificOutput.additionalContext)[1];
    expect(primary.read(path)).toContain("not a handoff");
    expect(json(primary, "list", "--all").handoffs).toEqual([]);
    expect(primary.cli(["verify", path]).status).toBe(0);
    primary.write("app.py", "two\n");
    expect(primary.cli(["verify", path])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("app.py"),
    });
  });

  test("nothing traps the agent: a bad payload, a missing program, a fresh clone, no repository", () => {
    const { primary } = guarded();
    const harness = agent(name, primary);
    for (const input of [
      "",
      '{"hook_event_name":"PreToolUse"',
      "[]",
      "{}",
      '{"hook_event_name":"PreToolUse"}',
    ])
      expect(harness.raw(input)).toMatchObject({ stdout: "", stderr: expect.stringContaining("warning") });
    expect(harness.raw('{"hook_event_name":"Notification"}').output).toBe("");

    primary.git("clone", "-q", ".", "../clone");
    const clone = primary.folder("../clone");
    expect(agent(name, clone).before("rm -rf .session").output).toBe("");
    expect(agent(name, clone).start().reply).toEqual({
      systemMessage: expect.stringContaining("not set up"),
    });
    expect(clone.cli(["install"]).status).toBe(0);
    expect(agent(name, clone).stop("Handoff saved.").reply.decision).toBe("block");

    const outside = primary.folder("../outside");
    outside.write(SETTINGS[name], primary.read(SETTINGS[name]));
    expect(agent(name, outside).start().output).toBe("");

    primary.write(".git/handoff-guard/run", "exit 2\n");
    expect(Object.keys(harness.before("rm -rf .session").reply)).toEqual(["systemMessage"]);
  });
});

test("only an event that may concern a handoff starts the program", () => {
  const { primary, worktree } = guarded();
  primary.write(".git/handoff-guard/run", `echo '{"started":true}'\n`);
  const harness = agent("claude", worktree);
  for (const command of [
    "npm test",
    "cargo clean",
    "terraform plan",
    "grep -ri x",
    "git push",
    "git commit -m 'remove it'",
  ])
    expect(harness.before(command).output).toBe("");
  for (const path of ["app.py", "README.md"]) expect(harness.edited(path).output).toBe("");
  for (const command of [
    "rm -r x",
    "ls\nrm -r x",
    "/bin/rm -r x",
    "git clean -x",
    "git worktree remove x",
    "find . -delete",
    "Remove-Item x",
    "ri x",
    "HUSKY=0 git push",
  ])
    expect(harness.before(command).reply, command).toEqual({ started: true });
  for (const location of Object.values(DEFAULT_SETTINGS.profiles).flatMap(({ locations }) => locations))
    expect(harness.edited(location.endsWith(".md") ? location : `${location}/a.md`).reply).toEqual({
      started: true,
    });
});

test("a location from the settings is checked, and broken settings leave the defaults in force", () => {
  const { primary, worktree } = guarded();
  primary.write("handoff-guard.config.json", '{"locations": {"contract": "relay"}}');
  worktree.write("relay/pay.md", BROKEN);
  expect(agent("claude", worktree).edited("relay/pay.md").reply.decision).toBe("block");
  primary.write("handoff-guard.config.json", "{");
  worktree.write(PAY, "text");
  expect(agent("claude", primary).before("rm -rf ../feature").reply.systemMessage).toContain(
    "default settings",
  );
  expect(primary.read(PAY)).toBe("text");
});

test.each([
  ["a wildcard", "rm -rf ../feat*"],
  ["a folder above", "rm -rf ../trees"],
])("a worktree that is removed through %s is rescued", (_, command) => {
  const { primary, worktree } = guarded();
  worktree.write(PAY, "text");
  primary.worktree("../trees/other").write(PAY, "text");
  primary.worktree("gone").remove(".");
  expect(agent("claude", primary).before(command).output).toContain("was rescued");
  expect(primary.read(PAY)).toBe("text");
});

test.each(['rm -rf "$TARGET"', "ls -d ../* | xargs -n1 git worktree remove", "find .. -name x -delete"])(
  "%s may or may not remove a worktree, so its state is copied and the primary is left alone",
  (command) => {
    const { primary, worktree } = guarded();
    for (const path of [PAY, ".scratch/plan.txt"]) worktree.write(path, "text");
    expect(agent("claude", primary).before(command).output).toBe("");
    expect([primary.has(PAY), primary.has(".scratch")]).toEqual([false, false]);
    worktree.remove(".");
    restoresAll(primary);
    expect([primary.read(PAY), primary.read(".scratch/plan.txt")]).toEqual(["text", "text"]);
  },
);

test("Claude Code's own worktree removal is preceded by a rescue", () => {
  const { primary, worktree } = guarded();
  worktree.write(PAY, "text");
  const exit = (action) =>
    agent("claude", primary, worktree).send("PreToolUse", {
      tool_name: "ExitWorktree",
      tool_input: { action },
    });
  exit("keep");
  expect(primary.has(PAY)).toBe(false);
  exit("remove");
  expect(primary.read(PAY)).toBe("text");
});

test("the worktree that a subagent leaves is rescued, and only its parent is told, once", () => {
  const { primary, worktree } = guarded();
  const isolated = primary.worktree(".claude/worktrees/agent-a1");
  for (const each of [worktree, isolated]) for (const path of [PAY, "tax.py"]) each.write(path, each.path);
  const stop = (cwd) => agent("claude", primary, cwd).send("SubagentStop", { agent_id: "a1" }).output;
  const after = (fields = {}) =>
    agent("claude", primary).send("PostToolUse", { tool_name: "Agent", tool_input: {}, ...fields }).output;
  expect([stop(primary), stop(primary.folder("agent-a1")), stop(worktree), after()]).toEqual([
    "",
    "",
    "",
    "",
  ]);
  expect(primary.has(PAY)).toBe(false);
  expect(stop(isolated)).toBe("");
  expect(primary.read(PAY)).toBe(isolated.path);
  expect(after({ agent_id: "a2" })).toBe("");
  expect(after()).toContain(primary.at(PAY));
  expect(after()).toBe("");
});

test("a removal that would take the copies along with the handoffs is refused", () => {
  const { primary } = guarded();
  const harness = agent("claude", primary);
  expect(harness.before("rm -rf ../repo").output).toBe("");
  primary.write(PAY, "text");
  for (const command of ["rm -rf ../repo", "rm -rf ../rep*", "rm -rf .git .session"]) {
    expect(harness.before(command).reply.hookSpecificOutput.permissionDecision).toBe("deny");
  }
  expect(harness.before("rm -rf ../repo-* ../*.log *").output).toBe("");
  expect(harness.before("rm -r .session").output).toBe("");
  primary.remove(".session");
  restoresAll(primary);
  expect(primary.read(PAY)).toBe("text");
});

test("a stop takes safety copies, and sends back once even if the harness does not count", () => {
  const { primary, worktree } = guarded();
  worktree.write(PAY, "text");
  const stop = () =>
    agent("claude", primary).stop("Saved to tax-handoff-01.md", { stop_hook_active: undefined });
  expect(stop().reply.decision).toBe("block");
  expect(stop().reply.decision).toBeUndefined();
  primary.git("worktree", "remove", worktree.path);
  restoresAll(primary);
  expect(primary.read(PAY)).toBe("text");
});

test("a secret in a handoff never goes back to the agent", () => {
  const { primary } = guarded();
  const token = `ghp_${Buffer.from(crypto.getRandomValues(new Uint8Array(18))).toString("hex")}`;
  const path = "handoffs/history/2026-01-05T101500Z-import.md";
  primary.write(path, EVIDENCE.replace("the goal?", `${token} for?`));
  const harness = agent("claude", primary);
  const replies = [harness.edited(path), harness.start("resume")].map(({ output }) => output);
  expect(replies).toEqual([expect.stringContaining("[no-secrets]"), expect.stringContaining("What is")]);
  expect(replies.join()).not.toContain(token.slice(4));
});

test("the removal of a worktree that is at risk is refused once, and again only for new work", () => {
  const { primary, worktree } = guarded([], { ".gitignore": ".session\n*.db\n" });
  const refusal = () =>
    agent("claude", primary).before("git worktree remove -f ../feature").reply?.hookSpecificOutput
      .permissionDecisionReason;
  expect(refusal()).toBeUndefined();
  worktree.write("results.db", "rows");
  expect(refusal()).toContain(`${worktree.at("results.db")} (ignored by git`);
  expect(refusal()).toBeUndefined();
  worktree.write("app.py", "two\n");
  expect(refusal()).toContain(`${worktree.at("app.py")} (not committed)`);
});

test("a session's start names a lost handoff once", () => {
  const { primary, worktree } = guarded();
  const harness = agent("claude", primary);
  worktree.write(PAY, "text");
  harness.stop("Done.");
  primary.git("worktree", "remove", worktree.path);
  expect(harness.start().reply.hookSpecificOutput.additionalContext).toMatch(
    /1 handoff was lost.*pay-handoff-01\.md[\s\S]*git handoff-guard restore/,
  );
  expect(harness.start().output).toBe("");
});

test("an agent that stands in another repository is still guarded by its project", () => {
  const { primary, worktree } = guarded();
  worktree.write(PAY, "text");
  agent("claude", primary, primary.repository("../other", { "a.txt": "a" })).before("rm -rf ../feature");
  expect(primary.read(PAY)).toBe("text");
});
