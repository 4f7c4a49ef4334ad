import { readdirSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, isWindows, json, scratch } from "../support/scratch.ts";
import { contract, EVIDENCE, NOTE, project, save, saveContract } from "./project.ts";

const note = (topic, ending = ".md") => `.claude/handoffs/2026-03-02_141000_${topic}${ending}`;

describe("list", () => {
  test("shows each open handoff once, across profiles and worktrees, and --all adds the rest", () => {
    const repo = project({ "handoffs/history/2026-03-02T141000Z-tax.md": EVIDENCE, "MEMORY.md": "Facts.\n" });
    const tree = repo.worktree("tree");
    saveContract(tree);
    saveContract(tree, "import-handoff-01");
    tree.write("app.py", "two");
    tree.write(note("idea"), "[TODO: fill in]\n");
    repo.write(note("old", "_done.md"), NOTE);
    const { status, stdout } = repo.cli(["list"]);
    expect(status).toBe(0);
    expect(stdout.match(/^\S.*/gm).sort()).toEqual(["idea (notes)", "import (contract)", "tax (evidence)"]);
    expect(stdout).toContain(
      `01-handoff-02.md  just now · lint ok · diverged (1 file) · worktree ${tree.path}\n`,
    );
    expect(stdout).toMatch(/idea\.md {2}\d+ days ago · 1 error.* · no stamp\n/);
    const rest = json(repo, "list", "--all").handoffs.filter(({ standing }) => standing !== "open");
    expect(rest.map(({ group, standing }) => `${group} ${standing}`)).toEqual([
      "import followed",
      "old consumed",
    ]);
  });

  test("marks a rescued clash, which stays open until it is consumed", () => {
    const repo = project();
    const tree = repo.worktree("tree");
    saveContract(repo);
    saveContract(repo, "import-handoff-01");
    tree.write(".session/handoffs/import-handoff-01.md", contract({ worktree: tree.path }));
    repo.cli(["worktree", "audit", "--rescue"]);
    expect(repo.cli(["list"]).stdout.match(/rescued clash, from tree/g)).toHaveLength(1);
    repo.cli(["consume", json(tree, "resume").path]);
    expect(json(repo, "list").handoffs).toHaveLength(1);
  });

  test("a file that cannot be read hides no other, and is exit 2", () => {
    const repo = project();
    repo.write(note("a"), Buffer.from([1, 0, 0, 0, 2]));
    repo.write(note("b"), `${"> ".repeat(200)}deep`);
    repo.write(note("c"), NOTE);
    const { exit, handoffs } = json(repo, "list");
    expect(exit).toBe(2);
    expect(handoffs.toSorted((a, b) => a.group.localeCompare(b.group))).toMatchObject([
      { problem: expect.stringContaining("binary"), lint: null },
      { problem: expect.stringContaining("nested"), lint: null },
      { problem: null, lint: { errors: 0 } },
    ]);
  });
});

describe("consume", () => {
  test("contract and evidence files keep their names and bytes", () => {
    const repo = project({ "handoffs/history/README.md": "Handoffs.\n" });
    const paths = [saveContract(repo), save(repo, EVIDENCE)];
    const texts = paths.map((path) => repo.read(path));
    for (const wrong of ["missing.md", "app.py"])
      expect(repo.cli(["consume", paths[0], wrong]).status).toBe(2);
    expect(json(repo, "consume", ...paths).consumed).toEqual(
      paths.map((path) => ({ path, renamedTo: null, already: false })),
    );
    expect(paths.map((path) => repo.read(path))).toEqual(texts);
    expect(json(repo, "list").handoffs).toEqual([]);
    expect(json(repo, "resume", paths[0]).standing).toBe("consumed");
  });

  test("a note is renamed without overwriting, ages from then, and is not restored", () => {
    const repo = project();
    const path = save(repo, NOTE);
    utimesSync(path, 1e9, 1e9);
    const taken = repo.write(path.replace(".md", "_done.md"), "An earlier one.\n");
    const [{ renamedTo }] = json(repo, "consume", path).consumed;
    expect(renamedTo).toBe(path.replace(".md", "-2_done.md"));
    expect(repo.read(taken)).toBe("An earlier one.\n");
    expect(statSync(renamedTo).mtimeMs).toBeGreaterThan(Date.now() - 60_000);
    expect(repo.cli(["consume", path])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^already/),
    });
    expect(json(repo, "prune").notes).toEqual([]);
    repo.cli(["restore", "--all"]);
    expect(repo.has(path)).toBe(false);
  });

  test("--all prints the notes and the legacy file, leaves contracts open, and an edit reopens", () => {
    const repo = project();
    const open = saveContract(repo);
    repo.write(note("a"), "First\tnote.\r\n");
    repo.write(".claude/context-handoff.md", "Legacy note.\n");
    expect(repo.cli(["consume", "--all"]).stdout).toMatch(/First\tnote\.\n.*Legacy note\..*consumed: /s);
    expect(repo.has(note("a", "_done.md"))).toBe(true);
    expect(json(repo, "list").handoffs).toMatchObject([{ path: open }]);
    expect(repo.cli(["consume", "--all"]).stdout).toBe("no open notes\n");
    repo.write(".claude/context-handoff.md", "A new one.\n");
    expect(json(repo, "consume", "--all").notes).toMatchObject([{ text: "A new one." }]);
  });

  test.skipIf(isWindows)("a linked HANDOFF.md is consumed under its own name", () => {
    const repo = project({ "docs/state.md": NOTE });
    symlinkSync("docs/state.md", repo.at("HANDOFF.md"));
    expect(json(repo, "consume", "--all").notes).toHaveLength(1);
    expect(json(repo, "list").handoffs).toEqual([]);
  });

  test("--all consumes nothing that its reader hung up on", () => {
    const repo = project();
    repo.write(note("a"), "Many words.\n".repeat(50_000));
    repo.run("sh", ["-c", '"$0" "$1" consume --all | head -c 10', process.execPath, BIN]);
    expect(repo.has(note("a"))).toBe(true);
  });

  test("consumers at once do not fail, and each note reaches one of them", async () => {
    const repo = project();
    const topics = Array.from({ length: 30 }, (_, at) => `t${at}x`);
    for (const topic of topics) repo.write(note(topic), `Body ${topic}\n`);
    const single = repo.write("../2026-03-02_141000_single.md", NOTE);
    const results = await Promise.all(
      ["--all", "--all", single, single].map(
        (what) => repo.start(process.execPath, [BIN, "consume", what]).result,
      ),
    );
    expect(results.map(({ status, stderr }) => [status, stderr])).toEqual(Array(4).fill([0, ""]));
    const printed = results.flatMap(({ stdout }) => stdout.match(/(?<=^Body ).*/gm) ?? []);
    expect(printed.sort()).toEqual(topics.toSorted());
    expect(readdirSync(repo.at(".claude/handoffs")).sort()).toEqual(
      topics.map((topic) => basename(note(topic, "_done.md"))).sort(),
    );
    expect(repo.read("../2026-03-02_141000_single_done.md")).toBe(NOTE);
  });
});

test("--dir takes a note through its whole life with no repository", () => {
  const folder = scratch().folder("plain");
  const dir = ["--dir", "~/.claude/handoffs"];
  folder.write("app.py", "one");
  const path = save(folder, NOTE, ["--topic", "import", ...dir]);
  expect(path.startsWith(folder.at("../home/.claude/handoffs/"))).toBe(true);
  expect(json(folder, "resume", ...dir).freshness.status).toBe("fresh");
  folder.write("app.py", "two");
  expect(folder.cli(["verify", path]).status).toBe(2);
  const legacy = folder.write("../home/.claude/context-handoff.md", "Legacy note.\n");
  expect(json(folder, "list", ...dir).handoffs).toHaveLength(2);
  folder.cli(["consume", legacy]);
  expect(json(folder, "consume", "--all", ...dir).notes).toMatchObject([{ path }]);
  expect(json(folder, "prune", "--days", "0", ...dir).notes).toHaveLength(1);
  expect(json(folder, "list", "--all", ...dir).handoffs).toMatchObject([
    { path: legacy, standing: "consumed" },
  ]);
  expect(folder.cli(["list"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--dir") });
});

test("a shared folder offers each project its own notes", () => {
  const repo = project();
  const other = repo.repository("../other");
  const dir = ["--dir", "~/notes"];
  const path = save(repo, NOTE, ["--topic", "import", ...dir]);
  save(other, NOTE, ["--topic", "export", ...dir]);
  expect(json(repo, "resume", ...dir)).toMatchObject({ path, freshness: { comparedIn: repo.path } });
});
