import { utimesSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openRepository } from "../../lint/git/repository.ts";
import { setMark } from "../../lint/handoffs/marks.ts";
import { sha256 } from "../../lint/system/hash.ts";
import { json } from "../support/scratch.ts";
import { auditOf, contents, hook, isolated, PAY, project } from "../worktree/project.ts";

const DAY_MS = 86_400_000;

function daysAgo(days, work) {
  vi.setSystemTime(Date.now() - days * DAY_MS);
  try {
    work();
  } finally {
    vi.useRealTimers();
  }
}

function consumed(folder, path, days) {
  const version = { path: folder.write(path, path), digest: sha256(path) };
  daysAgo(days, () => setMark(openRepository(folder.path), "consumed", version));
}

function saved(folder, path, versions, days) {
  for (const version of versions) {
    folder.write(path, version);
    daysAgo(days, () => hook(folder));
  }
}

const blobs = (primary) => Object.values(contents(primary.folder(".git/handoff-guard/safety/blobs"))).sort();

test("notes go a week after they were consumed, and nothing else ever does", () => {
  const { primary } = project();
  const old = ".claude/handoffs/old_done.md";
  consumed(primary, old, 8);
  consumed(primary, ".claude/handoffs/recent_done.md", 6);
  for (const path of [PAY, ".session/handoffs/a_done.md", "handoffs/history/b_done.md"])
    consumed(primary, path, 90);
  for (const name of ["unread.md", "renamed_today_done.md"])
    utimesSync(primary.write(`.claude/handoffs/${name}`, ""), 1, 1);
  hook(primary);
  const { [old]: _, ...kept } = contents(primary);

  expect(json(primary, "prune", "--dry-run")).toEqual({
    exit: 0,
    version: 1,
    dryRun: true,
    notes: [old],
    copies: [],
  });
  expect(primary.has(old)).toBe(true);
  expect(primary.cli(["prune"]).stdout).toBe(`deleted  ${old}\ndeleted 1 consumed note\n`);
  expect(contents(primary)).toEqual(kept);
  expect(json(primary, "restore").copies).toEqual([]);
  expect(json(primary, "prune", "--days", "5").notes).toEqual([".claude/handoffs/recent_done.md"]);
});

test("--dir needs no repository", () => {
  const top = isolated();
  for (const name of ["a_done.md", "b.md"]) top.write(`notes/${name}`, name);
  expect(top.cli(["prune", "--dir", "notes"]).stdout).toBe("nothing to prune\n");
  expect(json(top, "prune", "--dir", "notes", "--days", "0").notes).toEqual(["notes/a_done.md"]);
  expect(top.cli(["prune", "--dir", "notes", "--days", "-1"]).status).toBe(2);
});

test("versions go a week after they were superseded, and the only copy of a lost handoff never", () => {
  const { primary, worktree } = project();
  saved(worktree, PAY, ["old", "lost"], 90);
  saved(primary, "HANDOFF.md", ["old but superseded lately"], 90);
  worktree.remove(".");
  saved(primary, "HANDOFF.md", ["present"], 1);
  const dry = primary.cli(["prune", "--dry-run"]).stdout;
  expect(blobs(primary)).toHaveLength(4);
  expect(primary.cli(["prune"]).stdout).toBe(dry.replaceAll("would drop", "dropped"));
  expect(blobs(primary)).toEqual(["lost", "old but superseded lately", "present"]);
  primary.cli(["prune", "--days", "0"]);
  expect(blobs(primary)).toEqual(["lost", "present"]);
  primary.cli(["restore", "--all"]);
  expect(primary.read(PAY)).toBe("lost");
});

test("a pruned version does not come back as lost from the worktree that it was rescued from", async () => {
  const { primary, worktree } = project();
  worktree.write(PAY, "one");
  await auditOf(worktree, { rescue: true });
  worktree.remove(".");
  saved(primary, PAY, ["two"], 0);
  primary.cli(["prune", "--days", "0"]);
  expect([blobs(primary), json(primary, "restore").copies]).toEqual([["two"], []]);
});

test("a purge deletes one content under all its names, and says where it still lies", () => {
  const { primary, worktree } = project();
  saved(primary, PAY, ["sensitive", "clean"], 0);
  saved(worktree, "HANDOFF.md", ["sensitive"], 0);
  const { status, stderr } = primary.cli(["prune", "--purge", sha256("sensitive").slice(0, 12)]);
  expect([status, blobs(primary)]).toEqual([0, ["clean"]]);
  expect(stderr).toContain(`${worktree.at("HANDOFF.md")} is still on disk`);
  expect(primary.cli(["prune", "--purge", ""]).status).toBe(2);
  primary.cli(["prune", "--purge", "pay-handoff-01.md"]);
  expect([blobs(primary), primary.read(PAY)]).toEqual([[], "clean"]);
});
