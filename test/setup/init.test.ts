import { renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  expectGuarded,
  expectSilent,
  guarded,
  HUSKY,
  init,
  MANIFEST,
  tryCommit,
} from "../support/guarded.ts";
import { type Folder, scratch } from "../support/scratch.ts";

function snapshot(repo: Folder) {
  return {
    status: repo.git("status", "--porcelain", "--ignored"),
    diff: repo.git("diff"),
    config: repo.read(".git/config"),
  };
}

describe.each([
  ["husky", { "package.json": MANIFEST }],
  ["plain git hooks", {}],
])("with %s", (_, files) => {
  test("every worktree is guarded, however it came about", () => {
    const repo = guarded(files);
    expectGuarded(repo);
    const fresh = repo.worktree("fresh");
    expectGuarded(fresh);
    fresh.git("clean", "-xfdq");
    expectGuarded(fresh);
    expectGuarded(repo.worktree("older", "old"));
    expectGuarded(repo.worktree(".claude/worktrees/nested"));
    expectGuarded(repo.worktree("empty", "--no-checkout"));
    repo.git("checkout", "-q", "--detach", "old");
    expect(repo.git("check-ignore", ".session/a")).toBe(".session/a");
    expectGuarded(repo);
  });

  test("a second run changes nothing", () => {
    const repo = guarded(files);
    const before = snapshot(repo);
    expect(init(repo).stdout).toBe("Already set up: nothing changed.\n");
    expect(snapshot(repo)).toEqual(before);
  });

  test("--dry-run lists the changes of a real run, and makes none", () => {
    const repo = scratch().repository("repo", files);
    const before = snapshot(repo);
    const planned = JSON.parse(init(repo, "--dry-run", "--json").stdout).changes;
    expect(snapshot(repo)).toEqual(before);
    expect(repo.has(".git/handoff-guard")).toBe(false);
    expect(JSON.parse(init(repo, "--json").stdout).changes).toEqual(planned);
  });

  test("--remove brings back what was there", () => {
    const repo = scratch().repository("repo", { ...files, "HANDOFF.md": "# Handoff\n" });
    const before = snapshot(repo);
    init(repo, "--ci", "github");
    init(repo, "--remove");
    expect(snapshot(repo)).toEqual(before);
    expectSilent(tryCommit(repo.worktree("linked"), { ".session/a": "x" }));
    expect(init(repo, "--remove").stdout).toContain("Nothing to remove.");
  });

  test("a hook that cannot find the program fails with the remedy, but a checkout goes on", () => {
    const repo = guarded(files);
    const finder = ".git/handoff-guard/run";
    repo.write(finder, repo.read(finder).replace(/^installed=.*/m, "installed=/gone"));
    for (const checkout of [repo, repo.worktree("linked")]) {
      expect(tryCommit(checkout)).toMatchObject({
        status: 1,
        output: expect.stringContaining("npm install"),
      });
    }
  });

  test("run in a linked worktree, it guards the primary too", () => {
    const repo = scratch().repository("repo", files);
    const linked = repo.worktree("linked");
    init(linked);
    expectGuarded(linked);
    expectGuarded(repo);
  });

  test("the guard follows a repository that was moved", () => {
    const repo = guarded(files);
    const name = "it's [moved] é";
    renameSync(repo.path, repo.at(`../${name}`));
    const moved = repo.folder(`../${name}`);
    expectGuarded(moved);
    expectGuarded(moved.worktree("linked", "old"));
  });
});

test("the guard runs once a commit after husky has run again, in the primary and in a worktree", () => {
  const repo = guarded();
  const linked = repo.worktree("linked");
  for (const checkout of [repo, linked]) expect(checkout.run(process.execPath, [HUSKY]).status).toBe(0);
  repo.write(".session/handoffs/a-handoff-01.md", "## 1 · Identity\n\n- Worktree: `/srv/elsewhere`\n");
  for (const checkout of [repo, linked, repo.worktree("older", "old")]) {
    expect(tryCommit(checkout).output.match(/do not block/g)).toHaveLength(1);
  }
  expect(repo.git("config", "handoff-guard.earlierHooks")).toBe(".husky/_");
});

test("a clone that has pulled the hooks but not installed them says what to run", () => {
  const repo = guarded();
  repo.git("clone", "-q", ".", "../clone");
  const clone = repo.folder("../clone");
  clone.run(process.execPath, [HUSKY]);
  expect(tryCommit(clone)).toMatchObject({ status: 1, output: expect.stringContaining("npm install") });
  expect(clone.cli(["install"]).status).toBe(0);
  expectGuarded(clone.worktree("linked"));
  expect(clone.git("status", "--porcelain")).toBe("");
});

test("install does nothing outside a repository, or in a project that was only unpacked inside one", () => {
  const place = scratch();
  expectSilent(place.cli(["install"]));
  const outer = place.repository("outer", { "web/package.json": MANIFEST });
  outer.write("vendor/app/package.json", MANIFEST);
  expectSilent(outer.folder("vendor/app").cli(["install"]));
  expect(outer.has(".git/handoff-guard")).toBe(false);
  expect(outer.folder("web").cli(["install"])).toMatchObject({ status: 0, stdout: "" });
  expectGuarded(outer);
});

test("the worktrees of a bare repository, and of a separate git directory", () => {
  const place = scratch();
  const origin = place.repository("origin", { "package.json": MANIFEST });
  place.git("clone", "-q", "--bare", origin.path, "bare.git");
  const bare = place.folder("bare.git");
  init(bare.worktree("first"));
  expectGuarded(bare.worktree("second"));

  place.git("clone", "-q", "--separate-git-dir=apart.git", origin.path, "apart");
  const apart = place.folder("apart");
  init(apart);
  const linked = apart.worktree("third");
  expectGuarded(linked);
  expect(JSON.parse(linked.git("handoff-guard", "worktree", "audit", "--json")).primary).toBe(apart.path);
});

describe("the user's files", () => {
  test.each([
    [
      "tabs, CRLF and a BOM",
      '\uFEFF{\r\n\t"name": "app",\r\n\t"files": ["a", "b"],\r\n\t"scripts": {\r\n\t\t"prepare": "tsc"\r\n\t}\r\n}',
    ],
    ["one line", '{"name":"app","scripts":{"test":"vitest"}}\n'],
    ["four spaces and no scripts", '{\n    "name": "app"\n}\n'],
    ["nothing", "{}\n"],
    [
      "a prepare script that exits",
      '{\n  "scripts": {\n    "prepare": "test -d .git || exit 0; echo"\n  }\n}\n',
    ],
  ])("a package.json with %s only gains text, and comes back whole", (_, manifest) => {
    const repo = scratch().repository("repo", { "package.json": manifest, ".gitignore": "dist\r\n" });
    init(repo);
    const { scripts } = JSON.parse(repo.read("package.json").replace("\uFEFF", ""));
    expect(scripts["worktree:audit"]).toContain("git handoff-guard worktree audit");
    expect(scripts.prepare).toContain("handoff-guard install");
    expect(repo.read("package.json")).toMatch(
      new RegExp([...manifest].map((char) => `\\u{${char.codePointAt(0).toString(16)}}`).join(".*?"), "su"),
    );
    expect(repo.read(".gitignore")).toMatch(/^dist\r\n#.*\r\n\.session\r\n$/);
    init(repo, "--remove");
    expect(repo.read("package.json")).toBe(manifest);
    expect(repo.read(".gitignore")).toBe("dist\r\n");
  });

  test("their own worktree:audit script stays", () => {
    const repo = scratch().repository("repo", {
      "package.json": '{"scripts": {"worktree:audit": "bun audit.ts"}}',
    });
    expect(init(repo).stdout).toContain("Kept your own worktree:audit script");
    expect(repo.read("package.json")).toContain("bun audit.ts");
  });

  test("a broken package.json stops init before any change", () => {
    const repo = scratch().repository("repo", { "package.json": "{ nope" });
    expect(repo.cli(["init"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("package.json is not valid JSON"),
    });
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("--remove keeps handoffs, the line that hides them, their safety copies and an edited workflow", () => {
    const repo = guarded();
    init(repo, "--ci", "github");
    repo.write(".github/workflows/handoff-guard.yml", "name: mine\n");
    repo.write(".session/notes.md", "notes\n");
    tryCommit(repo);
    init(repo, "--remove");
    expect(repo.git("check-ignore", ".session/notes.md")).toBe(".session/notes.md");
    expect(repo.read(".github/workflows/handoff-guard.yml")).toBe("name: mine\n");
    repo.remove(".session");
    repo.cli(["restore", "--all"]);
    expect(repo.read(".session/notes.md")).toBe("notes\n");
  });
});

test("the committed hooks run in a clone with core.autocrlf", () => {
  const repo = guarded();
  repo.git("clone", "-q", "-c", "core.autocrlf=true", ".", "../clone");
  const clone = repo.folder("../clone");
  expect(clone.read("a.txt")).toBe("a\r\n");
  expect(clone.cli(["install"]).status).toBe(0);
  expectSilent(tryCommit(clone));
  expectGuarded(clone);
});
