import { expect, test } from "vitest";
import { sampleHandoff } from "../support/guarded.ts";
import { codex, untrustingCodex } from "./programs/codex.ts";
import { project, session } from "./rig/session.ts";
import { COMMIT_SESSION, HANDOFF, NOTES, writeCommand } from "./rig/work.ts";

const { shell } = codex;

test("the sandbox of these tests keeps .git, and from a worktree the primary, read-only", async () => {
  const primary = project("codex");
  const { answers } = await session(codex, primary.worktree("feature"), [
    shell(`touch ${primary.at(".git/probe")}`),
    shell(`touch ${primary.at("probe")}`),
  ]);
  expect(answers).toEqual(Array(2).fill(expect.stringContaining("Read-only file system")));
});

test("a commit of .session is refused once the sandbox lets git write", async () => {
  const primary = project("codex");
  const { answers } = await session(codex, primary, [shell(COMMIT_SESSION)], "--add-dir", primary.at(".git"));
  expect(answers[0]).toContain("[blocked-path]");
  expect(primary.git("log", "--all", "--", NOTES)).toBe("");
});

test("a worktree's handoff is rescued before a removal, which the sandbox lets delete the files", async () => {
  const primary = project("codex");
  const linked = primary.worktree(".claude/worktrees/feature");
  linked.write(HANDOFF, sampleHandoff(linked.path));
  const { answers } = await session(codex, primary, [shell(`git worktree remove ${linked.path}`)]);
  expect(linked.has(".")).toBe(false);
  expect(primary.read(HANDOFF)).toBe(sampleHandoff(linked.path));
  expect(answers[0]).toContain("rescued");
});

test("with hooks that are not trusted, write says what is pending", async () => {
  const primary = project("codex");
  const linked = primary.worktree("feature");
  const { answers } = await session(untrustingCodex, linked, [
    shell(writeCommand(sampleHandoff(linked.path))),
  ]);
  expect(answers[0]).toContain("pending");
  expect(answers[0]).not.toMatch(/^saved: /m);
  expect(primary.has(HANDOFF)).toBe(false);
});
