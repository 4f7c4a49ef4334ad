import { expect, test } from "vitest";
import { sampleHandoff } from "../support/guarded.ts";
import { codex, untrustingCodex } from "./programs/codex.ts";
import { guard, project, session } from "./rig/session.ts";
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

test("a handoff that is written in the primary gets its safety copy from the next hook", async () => {
  const primary = project("codex");
  await session(codex, primary, [shell(writeCommand(sampleHandoff(primary.path)))]);
  const saved = primary.read(HANDOFF);
  primary.remove(".session");
  guard(primary, ["restore", "--all"]);
  expect(primary.read(HANDOFF)).toBe(saved);
});

test("with hooks that are not trusted, write says what is pending, and its remedy works", async () => {
  const primary = project("codex");
  const linked = primary.worktree("feature");
  const { answers } = await session(untrustingCodex, linked, [
    shell(writeCommand(sampleHandoff(linked.path))),
  ]);
  expect(answers[0]).toContain(`the next hook copies the handoff to ${primary.at(HANDOFF)}`);
  expect(primary.has(HANDOFF)).toBe(false);
  const [, remedy] = /outside the sandbox: git handoff-guard (.+)/.exec(answers[0]);
  guard(linked, remedy.split(" "));
  expect(primary.read(HANDOFF)).toBe(linked.read(HANDOFF));
});

test("doctor tells hooks that were never trusted from those that were", async () => {
  const primary = project("codex");
  expect(guard(primary, ["doctor"])).toContain("until you trust it");
  await codex.configure(primary.folder(primary.env.HOME), primary);
  expect(guard(primary, ["doctor"])).toContain("has changed since you trusted it");
});
