import { chmodSync, renameSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { openRepository } from "../../lint/git/repository.ts";
import { readMarks } from "../../lint/handoffs/marks.ts";
import { sha256 } from "../../lint/system/hash.ts";
import { findStranded, rescueBeforeRemoval } from "../../lint/worktree/protect.ts";
import { isWindows, json } from "../support/scratch.ts";
import { auditOf, contents, PAY, project } from "./project.ts";

const rescue = (folder) => auditOf(folder, { rescue: true });

test("both files of a clash survive, a second run copies nothing, and an edit is a further version", async () => {
  const { primary, worktree } = project();
  primary.write(PAY, "theirs");
  worktree.write(PAY, "ours");
  expect(worktree.cli(["worktree", "audit", "--rescue"]).stdout).toContain(
    `-> .session/rescued/feature/${PAY} (clash`,
  );
  expect((await rescue(worktree)).state).toMatchObject([{ status: "safe", clash: true }]);
  worktree.write(PAY, "edited");
  await rescue(worktree);
  worktree.write(PAY, "ours");
  await rescue(worktree);
  expect(contents(primary, ".session")).toEqual({
    [PAY]: "theirs",
    [`.session/rescued/feature/${PAY}`]: "ours",
    [`.session/rescued/feature/version-2/${PAY}`]: "edited",
  });
  expect(contents(worktree, ".session")).toEqual({ [PAY]: "ours" });
  const clash = { profile: "contract", rescuedFrom: "feature" };
  expect(json(primary, "list").handoffs.filter(({ rescuedFrom }) => rescuedFrom)).toMatchObject([
    clash,
    clash,
  ]);
});

test("a file and a folder of one name clash too", async () => {
  const { primary, worktree } = project();
  primary.write(".session/a", "file");
  primary.write(".session/b/c", "in folder");
  worktree.write(".session/a/c", "1");
  worktree.write(".session/b", "2");
  expect((await rescue(worktree)).status).toBe("safe");
  expect(contents(primary, ".session/rescued")).toEqual({
    ".session/rescued/feature/.session/a/c": "1",
    ".session/rescued/feature/.session/b": "2",
  });
});

test("bytes of any kind and size arrive unchanged, and a difference in the last one is a clash", async () => {
  const { primary, worktree } = project();
  const large = Buffer.alloc(1 << 19, "abc\0\r\n\xff", "latin1");
  worktree.write(".session/large", large);
  worktree.write(".session/empty", "");
  await rescue(worktree);
  expect(contents(primary, ".session")).toEqual(contents(worktree, ".session"));
  worktree.write(".session/large", Buffer.concat([large.subarray(0, -1), Buffer.from("!")]));
  expect((await auditOf(worktree)).state).toMatchObject([
    { status: "safe" },
    { status: "stranded", clash: true },
  ]);
});

test.skipIf(isWindows)("times and modes are kept, and a private folder stays private", async () => {
  const { primary, worktree } = project();
  const time = new Date("2024-02-03T04:05:06Z");
  utimesSync(worktree.write(PAY, "x", 0o540), time, time);
  chmodSync(worktree.at(".session"), 0o700);
  await rescue(worktree);
  const { mode, mtime } = statSync(primary.at(PAY));
  expect([mode & 0o777, mtime, statSync(primary.at(".session")).mode & 0o777]).toEqual([0o540, time, 0o700]);
});

test("a rescued handoff is marked, so that its errors block no commit", async () => {
  const { primary, worktree } = project();
  worktree.write(PAY, "x");
  await rescue(worktree);
  const isInherited = readMarks(openRepository(primary.path), "inherited");
  expect(isInherited({ path: primary.at(PAY), digest: sha256("x") })).toBe(true);
});

test("a note that was consumed in the primary is not brought back", async () => {
  const { primary, worktree } = project();
  worktree.write(".claude/handoffs/a.md", "x");
  await rescue(worktree);
  renameSync(primary.at(".claude/handoffs/a.md"), primary.at(".claude/handoffs/a_done.md"));
  expect((await rescue(worktree)).state).toMatchObject([{ status: "safe" }]);
  expect(primary.has(".claude/handoffs/a.md")).toBe(false);
});

test("it says when the primary would track a copy", async () => {
  const { primary, worktree } = project();
  primary.commit({ ".session/tracked": "old" });
  primary.remove(".session/tracked");
  for (const path of [PAY, ".session/tracked", "HANDOFF.md"]) worktree.write(path, "x");
  expect((await auditOf(worktree, { dryRun: true })).state.map((file) => file.trackable)).toEqual([
    false,
    true,
    true,
  ]);
  expect(worktree.cli(["worktree", "audit", "--rescue"]).stdout).toContain(
    "HANDOFF.md (not ignored in the primary",
  );
});

test.skipIf(isWindows)("symlinks and pipes in the worktree are skipped, and named", async () => {
  const { top, primary, worktree } = project();
  top.write("outside/handoffs/a.md", "x");
  worktree.write(PAY, "x");
  symlinkSync(top.at("outside/handoffs/a.md"), worktree.at(".session/link.md"));
  symlinkSync(top.at("outside"), worktree.at(".claude"));
  worktree.run("mkfifo", [".session/pipe"]);
  const report = await rescue(worktree);
  expect(report.skipped.map(({ path }) => path).sort()).toEqual([
    ".claude",
    ".session/link.md",
    ".session/pipe",
  ]);
  expect([report.status, Object.keys(contents(primary))]).toEqual(["safe", [".gitignore", PAY]]);
});

test.skipIf(isWindows)("nothing is written through a symlink that leaves the primary", async () => {
  const { top, primary, worktree } = project();
  const outside = top.folder("outside");
  worktree.write(PAY, "x");
  worktree.write("HANDOFF.md", "y");
  symlinkSync(outside.path, primary.at(".session"));
  symlinkSync(outside.at("dangling"), primary.at("HANDOFF.md"));
  const barred = worktree.cli(["worktree", "audit", "--rescue"]);
  expect([barred.status, barred.stdout]).toEqual([1, expect.stringContaining("symlink that leads out")]);
  expect(
    (await rescueBeforeRemoval(openRepository(primary.path), DEFAULT_SETTINGS, worktree.path)).failures,
  ).toHaveLength(1);

  primary.remove(".session");
  symlinkSync(outside.path, primary.folder(".session").at("handoffs"));
  expect((await rescue(worktree)).state).toMatchObject([{ clash: true }, { clash: true }]);
  expect(contents(outside)).toEqual({});
});

test.skipIf(isWindows)("a symlink that stays inside the primary is followed", async () => {
  const { primary, worktree } = project("kept\n");
  symlinkSync(primary.folder("kept").path, primary.at(".session"));
  worktree.write(PAY, "x");
  expect((await rescue(worktree)).state).toMatchObject([{ status: "rescued", trackable: false }]);
  expect(primary.read("kept/handoffs/pay-handoff-01.md")).toBe("x");
});

test("a rescue ahead of someone else's removal does not fail over unknown files", async () => {
  const { primary, worktree } = project("*.db\n");
  const repository = openRepository(primary.path);
  worktree.write("dev.db", "x");
  const files = [worktree.write(PAY, "x")];
  expect(await findStranded(repository, DEFAULT_SETTINGS)).toEqual({ files, problems: [] });
  expect((await rescueBeforeRemoval(repository, DEFAULT_SETTINGS, worktree.path)).failures).toEqual([]);
  expect(await findStranded(repository, DEFAULT_SETTINGS)).toEqual({ files: [], problems: [] });
});
