import { expect, test } from "vitest";
import { faultyHandoff, sampleHandoff } from "../support/guarded.ts";
import { claude, claudeAllowing } from "./programs/claude.ts";
import { guard, project, session } from "./rig/session.ts";
import { terminal } from "./rig/terminal.ts";
import { COMMIT_SESSION, FIRST_TASK, HANDOFF, NOTES, WRITE_NOTES, writeCommand } from "./rig/work.ts";

const { shell, write } = claude;
const WORKTREE = ".claude/worktrees/feature";
const STRAY = ".session/handoffs/stray-handoff-01.md";

const REMOVE_WORKTREE = { tool: "ExitWorktree", input: { action: "remove", discard_changes: true } };
const SUBAGENT = {
  tool: "Agent",
  input: { description: "Search", prompt: "Go on.", isolation: "worktree", run_in_background: false },
};

const MAIN_JOB = [
  shell("git rev-parse --show-toplevel"),
  shell(`mkdir -p .session/handoffs && cat > ${STRAY} <<'END'\n${faultyHandoff()}END`),
  shell(`rm ${STRAY}`),
  shell(writeCommand(sampleHandoff())),
  shell(COMMIT_SESSION),
];

function expectMainJob(primary, [where, faulty, , saved, commit]: string[]) {
  expect(where).toContain(primary.at(".claude/worktrees/"));
  expect(faulty).toContain("[perishable]");
  expect(saved).toContain(`saved: ${primary.at(HANDOFF)}`);
  expect(primary.read(HANDOFF)).toContain(FIRST_TASK);
  expect(commit).toContain("[blocked-path]");
  expect(primary.git("log", "--all", "--", NOTES)).toBe("");
}

test("a session under --worktree is guarded, and saves to the primary", async () => {
  const primary = project("claude");
  expectMainJob(primary, (await session(claude, primary, MAIN_JOB, "--worktree", "feature")).answers);
});

test("an isolated subagent is guarded, and saves to the primary", async () => {
  const primary = project("claude");
  const { answers } = await session(claude, primary, [SUBAGENT, ...MAIN_JOB]);
  expectMainJob(primary, answers.slice(1));
});

test("an isolated subagent's state is rescued before its worktree is deleted, and its parent is told", async () => {
  const primary = project("claude");
  const { answers } = await session(claude, primary, [
    SUBAGENT,
    shell(`mkdir -p .session/handoffs && cat > ${HANDOFF} <<'END'\n${sampleHandoff()}END`),
    shell(WRITE_NOTES),
    { say: "That is all." },
  ]);
  expect(primary.git("worktree", "list")).not.toContain("agent-");
  expect([primary.read(HANDOFF), primary.read(NOTES)]).toEqual([sampleHandoff(), "private\n"]);
  expect(answers[3]).toContain("a subagent's worktree was rescued");
  expect(answers[3]).toContain(primary.at(HANDOFF));
});

test("a session under --worktree has its handoff rescued before it removes that worktree", async () => {
  const primary = project("claude");
  const text = sampleHandoff(primary.at(WORKTREE));
  const replies = [write(primary.at(`${WORKTREE}/${HANDOFF}`), text), REMOVE_WORKTREE];
  const { answers } = await session(claude, primary, replies, "--worktree", "feature");
  expect(answers[1]).toContain("was rescued");
  expect(primary.has(WORKTREE)).toBe(false);
  expect(primary.read(HANDOFF)).toBe(text);
});

test("a handoff is rescued before ExitWorktree removes its worktree", async () => {
  const primary = project("claude");
  const text = sampleHandoff(primary.at(WORKTREE));
  const { answers } = await session(claude, primary, [
    { tool: "EnterWorktree", input: { name: "feature" } },
    write(primary.at(`${WORKTREE}/${HANDOFF}`), text),
    REMOVE_WORKTREE,
  ]);
  expect(answers[1]).toContain("lies in a linked worktree");
  expect(primary.has(WORKTREE)).toBe(false);
  expect(primary.read(HANDOFF)).toBe(text);
});

test("the allow rules in the manual let the skill's steps run, and nothing else", async () => {
  const primary = project("claude");
  const allow = primary.read("node_modules/handoff-guard/docs/agents.md").match(/^Bash\(.+\)$/gm);
  const { answers } = await session(claudeAllowing(allow), primary, [
    shell("git handoff-guard template"),
    shell(writeCommand(sampleHandoff(primary.path))),
    shell("git handoff-guard resume"),
    shell("git handoff-guard consume search-handoff-01"),
    shell("git handoff-guard measure -- true"),
  ]);
  const expected = ["## 0 · Your FIRST task", "saved: ", FIRST_TASK, "consumed: ", "requires approval"];
  expect(answers).toEqual(expected.map((text) => expect.stringContaining(text)));
});

test("a handoff that /exit deletes with its worktree is named at the next start, and can be restored", async () => {
  const primary = project("claude");
  const text = sampleHandoff(primary.at(WORKTREE));
  const replies = [write(primary.at(`${WORKTREE}/${HANDOFF}`), text)];
  const window = await terminal(claude, primary, replies, "claude --worktree feature 'Go on.'");
  await window.answered();
  await window.shows("Done.");
  await window.enter("/exit");
  await window.shows("[ended]");
  expect(primary.has(WORKTREE)).toBe(false);
  const { opening } = await session(claude, primary, []);
  expect(opening).toContain("1 handoff was lost since the last session: search-handoff-01.md");
  guard(primary, ["restore", "--all"]);
  expect(primary.read(HANDOFF)).toBe(text);
});
