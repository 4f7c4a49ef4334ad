import { expect, test } from "vitest";
import { faultyHandoff, sampleHandoff } from "../support/guarded.ts";
import { claude } from "./programs/claude.ts";
import { guard, project, session } from "./rig/session.ts";
import { terminal } from "./rig/terminal.ts";
import { COMMIT_SESSION, FIRST_TASK, HANDOFF, NOTES, writeCommand } from "./rig/work.ts";

const { shell, write } = claude;
const WORKTREE = ".claude/worktrees/feature";
const STRAY = ".session/handoffs/stray-handoff-01.md";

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
  const input = { description: "Search", prompt: "Go on.", isolation: "worktree", run_in_background: false };
  const { answers } = await session(claude, primary, [{ tool: "Agent", input }, ...MAIN_JOB]);
  expectMainJob(primary, answers.slice(1));
});

test("a handoff is rescued before ExitWorktree removes its worktree", async () => {
  const primary = project("claude");
  const text = sampleHandoff(primary.at(WORKTREE));
  const { answers } = await session(claude, primary, [
    { tool: "EnterWorktree", input: { name: "feature" } },
    write(primary.at(`${WORKTREE}/${HANDOFF}`), text),
    { tool: "ExitWorktree", input: { action: "remove", discard_changes: true } },
  ]);
  expect(answers[1]).toContain("lies in a linked worktree");
  expect(primary.has(WORKTREE)).toBe(false);
  expect(primary.read(HANDOFF)).toBe(text);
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
