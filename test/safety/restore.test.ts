import { readdirSync, renameSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { openRepository } from "../../lint/git/repository.ts";
import { openDigests } from "../../lint/handoffs/digests.ts";
import { setMark } from "../../lint/handoffs/marks.ts";
import { takeSafetyCopies } from "../../lint/safety/copy.ts";
import { freshCatalog } from "../../lint/safety/restore.ts";
import { sha256 } from "../../lint/system/hash.ts";
import { secureState } from "../../lint/worktree/protect.ts";
import { isWindows, json } from "../support/scratch.ts";
import { auditOf, contents, hook, PAY, project } from "../worktree/project.ts";

const SAFETY = ".git/handoff-guard/safety";

/** The text of each lost version, by the safety copy's own bytes. */
function lost(primary) {
  return freshCatalog(openRepository(primary.path), DEFAULT_SETTINGS)
    .copies.filter(({ standing }) => standing === "lost")
    .map(({ digest }) => primary.read(`${SAFETY}/blobs/${digest}`))
    .sort();
}

function save(folder, path, ...versions) {
  for (const version of versions) {
    folder.write(path, version);
    expect(hook(folder)).toEqual([]);
  }
}

test("a lost handoff is restored by its lineage, and resume points there", () => {
  const { primary } = project();
  save(primary, PAY, "first");
  primary.remove(PAY);
  expect(primary.cli(["resume", "pay"]).stderr).toContain("handoff-guard restore may have a copy");
  expect(primary.cli(["restore", "pay"]).status).toBe(0);
  expect(primary.read(PAY)).toBe("first");
});

test.each([
  ["git worktree remove", "worktree", ({ primary }) => primary.git("worktree", "remove", "../feature")],
  ["rm -rf", "worktree", ({ worktree }) => worktree.remove(".")],
  ["git clean in a worktree", "worktree", ({ worktree }) => worktree.git("clean", "-xfdq")],
  ["git clean in the primary", "primary", ({ primary }) => primary.git("clean", "-xfdq")],
])("after %s, restore lists the last version and brings it back", (_, holder, destroy) => {
  const made = project();
  const { primary } = made;
  const time = new Date("2024-02-03T04:05:06Z");
  save(made[holder], PAY, "first");
  utimesSync(made[holder].write(PAY, Buffer.from("\xff\xfel\0a\0\r\0\n\0", "latin1")), time, time);
  save(made[holder], ".session/notes.json", "{}");
  const expected = contents(made[holder], ".session");
  destroy(made);
  expect(primary.cli(["restore"])).toMatchObject({ status: 0, stdout: expect.stringContaining(PAY) });
  expect(primary.has(".session")).toBe(false);
  expect(primary.cli(["restore", "--all"]).status).toBe(0);
  expect([contents(primary, ".session"), statSync(primary.at(PAY)).mtime]).toEqual([expected, time]);
  expect(primary.cli(["restore"]).stdout).toBe("nothing to restore\n");
});

test("equal paths in different worktrees are different handoffs, and nothing is overwritten", () => {
  const { primary, worktree } = project();
  const other = primary.worktree("other");
  for (const folder of [worktree, other, primary]) save(folder, "HANDOFF.md", folder.path);
  worktree.remove(".");
  other.remove(".");
  expect(primary.cli(["restore", "HANDOFF.md"]).stdout).toContain(
    "-> .session/rescued/other/HANDOFF.md (clash",
  );
  expect(contents(primary)).toMatchObject({
    "HANDOFF.md": primary.path,
    ".session/rescued/feature/HANDOFF.md": worktree.path,
    ".session/rescued/other/HANDOFF.md": other.path,
  });
  expect(lost(primary)).toEqual([]);
});

test("a new worktree of the same id and path does not supersede the old one's handoff", () => {
  const { primary, worktree } = project();
  save(worktree, "HANDOFF.md", "old");
  primary.git("worktree", "remove", "--force", worktree.path);
  save(primary.worktree("feature"), "HANDOFF.md", "new");
  expect(lost(primary)).toEqual(["old"]);
});

test("a new file that takes a lost one's name does not supersede it", async () => {
  const { primary } = project();
  save(primary, "HANDOFF.md", "seen gone");
  save(primary, PAY, "never seen gone");
  primary.remove("HANDOFF.md");
  hook(primary);
  await setTimeout(30);
  primary.git("clean", "-xfdq");
  save(primary, PAY, "new");
  save(primary, "HANDOFF.md", "new");
  expect(lost(primary)).toEqual(["never seen gone", "seen gone"]);
});

test("an edit, an edit undone, a rename and a moved worktree lose nothing", () => {
  const { primary, worktree } = project();
  save(worktree, ".session/handoffs/draft.md", "one", "two", "one");
  renameSync(worktree.at(".session/handoffs/draft.md"), worktree.at(PAY));
  primary.git("worktree", "move", worktree.path, "../moved");
  expect(lost(primary)).toEqual([]);
  primary.git("worktree", "remove", "../moved");
  expect(json(primary, "restore").copies).toMatchObject([{ path: PAY, id: sha256("one").slice(0, 12) }]);
});

test("a rescued handoff that is edited in the primary is not lost with its worktree", async () => {
  const { primary, worktree } = project();
  worktree.write(PAY, "one");
  await auditOf(worktree, { rescue: true });
  primary.write(PAY, "two");
  worktree.remove(".");
  expect(lost(primary)).toEqual([]);
});

test("a superseded version comes back by its id, beside the present one", () => {
  const { primary } = project();
  save(primary, PAY, "one", "two");
  const { copies } = json(primary, "restore", "pay-handoff-01", "--versions");
  expect(copies.map(({ status }) => status)).toEqual(["present", "superseded"]);
  expect(primary.cli(["restore", "pay-handoff-01"]).stdout).toContain("none of them lost");
  primary.cli(["restore", copies[1].id]);
  expect(contents(primary, ".session")).toEqual({ [PAY]: "two", [`.session/rescued/primary/${PAY}`]: "one" });
});

test("a name takes one file, a folder, or a worktree", () => {
  const { primary, worktree } = project();
  for (const path of [PAY, ".session/a/b", "HANDOFF.md"]) save(worktree, path, path);
  worktree.remove(".");
  const restored = (name) => json(primary, "restore", name).restored.map(({ path }) => path);
  expect([worktree.at(PAY), ".session/a/", "feature"].map(restored)).toEqual([
    [PAY],
    [".session/a/b"],
    ["HANDOFF.md"],
  ]);
  for (const args of [["nope"], [""], [PAY, "--all"]])
    expect(primary.cli(["restore", ...args]).status).toBe(2);
});

test("what was consumed, pruned or tidied away is left out", () => {
  const { primary } = project();
  for (const path of ["HANDOFF.md", ".claude/handoffs/a.md", ".claude/handoffs/b.md", ".session/draft"])
    save(primary, path, path);
  const mark = (kind, path) => setMark(openRepository(primary.path), kind, { path, digest: sha256(path) });
  mark("consumed", "HANDOFF.md");
  mark("pruned", ".claude/handoffs/a.md");
  renameSync(primary.at(".claude/handoffs/b.md"), primary.at(".claude/handoffs/b_done.md"));
  primary.remove(".session/draft");
  hook(primary);
  primary.git("clean", "-xfdq");
  expect(lost(primary)).toEqual([]);
});

test("what a commit holds is left out, but not what was only staged or is on a deleted branch", () => {
  const { primary, worktree } = project();
  worktree.git("config", "core.autocrlf", "input");
  save(worktree, "HANDOFF.md", "draft");
  worktree.commit({ "HANDOFF.md": "committed\r\n", "handoffs/history/a.md": "evidence" });
  save(worktree, PAY, "staged");
  worktree.git("add", "-f", PAY);
  worktree.git("reset", "-q", "--hard");
  primary.git("worktree", "remove", "--force", worktree.path);
  expect(lost(primary)).toEqual(["staged"]);
  primary.git("branch", "-D", "feature");
  expect(lost(primary)).toEqual(["committed\r\n", "evidence", "staged"]);
});

test("an ignored handoff that a checkout overwrote is lost, not superseded", () => {
  const { primary, worktree } = project();
  worktree.commit({ [PAY]: "tracked" });
  save(primary, PAY, "draft", "mine");
  primary.git("checkout", "-q", "--detach", "feature");
  expect(lost(primary)).toEqual(["mine"]);
  primary.git("checkout", "-q", "main");
  hook(primary);
  primary.cli(["prune", "--days", "0"]);
  primary.cli(["restore", "--all"]);
  expect([primary.read(PAY), lost(primary)]).toEqual(["mine", []]);
});

test("a damaged copy is never restored, and stops no other", () => {
  const { primary } = project();
  for (const path of [PAY, "HANDOFF.md"]) save(primary, path, path);
  primary.git("clean", "-xfdq");
  primary.write(`${SAFETY}/blobs/${sha256(PAY)}`, "rot");
  expect(primary.cli(["restore", "--all"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("damaged"),
  });
  expect([primary.has(PAY), primary.has("HANDOFF.md")]).toEqual([false, true]);
});

test("a failure to copy is one warning, and the next hook makes up for it", () => {
  const { primary } = project();
  for (const path of [PAY, "HANDOFF.md"]) primary.write(path, path);
  primary.write(SAFETY, "a file in the way");
  expect(hook(primary)).toEqual([expect.stringContaining("a safety copy could not be taken")]);
  primary.remove(SAFETY);
  hook(primary);
  primary.remove(`${SAFETY}/blobs`);
  hook(primary);
  primary.git("clean", "-xfdq");
  expect(lost(primary)).toEqual([PAY, "HANDOFF.md"]);
});

test("with nothing changed, a hook needs no git and writes nothing", () => {
  const { primary, worktree } = project();
  save(worktree, PAY, "x");
  const [repository, before] = [
    openRepository(primary.path),
    readdirSync(primary.at(SAFETY), { recursive: true }),
  ];
  vi.stubEnv("PATH", "");
  expect(takeSafetyCopies({ ...repository, env: {} }, DEFAULT_SETTINGS, openDigests(repository))).toEqual([]);
  expect(readdirSync(primary.at(SAFETY), { recursive: true })).toEqual(before);
});

test.skipIf(isWindows)("copies are for the owner alone, and no symlink is followed", () => {
  const { top, primary } = project();
  symlinkSync(top.write("outside.md", "outside"), primary.at("HANDOFF.md"));
  save(primary, PAY, "x");
  const modes = Object.keys(contents(primary.folder(SAFETY))).map(
    (path) => statSync(primary.at(`${SAFETY}/${path}`)).mode,
  );
  expect([statSync(primary.at(SAFETY)).mode, ...modes].map((mode) => mode & 0o777)).toEqual([
    0o700, 0o600, 0o600,
  ]);
});

test("ahead of a clean, all state is copied, also what hooks leave out", async () => {
  const { primary } = project(".scratch\n");
  primary.write(".scratch/plan.txt", "plan");
  primary.write(".session/large", "x".repeat(300_000));
  const expected = contents(primary);
  hook(primary);
  expect(primary.has(SAFETY)).toBe(false);
  expect(await secureState(openRepository(primary.path), DEFAULT_SETTINGS, primary.path)).toEqual([]);
  hook(primary);
  primary.git("clean", "-xfdq");
  primary.cli(["restore", "--all"]);
  expect([contents(primary), lost(primary)]).toEqual([expected, []]);
});
