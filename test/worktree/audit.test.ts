import { chmodSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isWindows } from "../support/scratch.ts";
import { auditOf, contents, PAY, project } from "./project.ts";

const paths = (files) => files.map(({ path }) => path);

test("a stranded handoff is listed by its path, with the remedy, until it is rescued", () => {
  const { primary, worktree } = project();
  worktree.write(PAY, "private words");
  const before = worktree.cli(["worktree", "audit"]);
  expect(before.status).toBe(1);
  expect(before.stdout).toContain(`stranded      ${PAY}`);
  expect(before.stdout).toContain("handoff-guard worktree audit --rescue");
  expect(before.stdout).toMatch(/\nat risk: 1 stranded file\n$/);
  expect(before.output).not.toContain("private words");
  expect(primary.has(".session") || primary.has(".git/handoff-guard")).toBe(false);

  expect(worktree.cli(["worktree", "audit", "--rescue"]).status).toBe(0);
  expect(primary.read(PAY)).toBe("private words");
  expect(primary.cli(["worktree", "audit"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\nsafe: nothing is stranded in 1 worktree\n$/),
  });
});

test("every ignored path is sorted", async () => {
  const { primary, worktree } = project("dist\ncoverage\n.env*\n*.swp\n*.db\ndata\n.claude\n.scratch\n");
  const state = [".claude/handoffs/a.md", ".scratch/build/run.log", PAY, "app/.session/x", "data/.session/y"];
  const others = ["node_modules/a/.session/z", ".scratch/node_modules/a", "dist/a.js", "coverage/a", "a.swp"];
  const unknown = [".claude/settings.local.json", ".env.local", "data/build/a", "src/build/local.db"];
  for (const path of [...state, ...others, ...unknown, ".env"]) worktree.write(path, "same");
  primary.write(".env", "same");
  primary.write(".env.local", "diff");
  const report = await auditOf(worktree);
  expect(paths(report.state)).toEqual(state);
  expect(report).toMatchObject({
    status: "at-risk",
    cache: [".scratch/node_modules/", "dist/", "node_modules/"],
    disposable: [".claude/settings.local.json", "a.swp", "coverage/"],
    identical: [".env"],
    unknown: [".env.local", "data/build/", "src/build/local.db"],
    uncommitted: [],
  });
});

test("folders that ignore their own content are known by their name or their marker", async () => {
  const { worktree } = project();
  for (const folder of [".husky/_", "py311", ".pytest_cache"]) worktree.write(`${folder}/.gitignore`, "*");
  worktree.write("py311/pyvenv.cfg", "");
  worktree.write("py311/lib/site.py", "");
  const report = await auditOf(worktree);
  expect(report).toMatchObject({ status: "safe", disposable: [".pytest_cache/"] });
  expect(report.cache).toEqual([".husky/_/", "py311/"]);
});

test("an unknown path is never copied, and the setting that the report names classifies it", () => {
  const { primary, worktree } = project("*.db\nmodels\ndumps\nbuild\n");
  for (const path of ["dev.db", "models/a", "dumps/a", "build/notes/a", "build/a"]) worktree.write(path, "x");
  const first = worktree.cli(["worktree", "audit", "--rescue"]);
  expect(first.status).toBe(1);
  expect(first.stdout).toContain('{"worktree":{"state":["dev.db"]}}');
  expect(primary.has("dev.db")).toBe(false);

  const settings = { state: ["dev.db", "build/notes/*"], cache: ["models/"], disposable: ["dumps"] };
  primary.write("handoff-guard.config.json", JSON.stringify({ worktree: settings }));
  expect(worktree.cli(["worktree", "audit", "--rescue"]).status).toBe(0);
  expect(["dev.db", "build/notes/a", "build/a", "models"].filter((path) => primary.has(path))).toEqual([
    "dev.db",
    "build/notes/a",
  ]);
});

test("no pattern makes a handoff disposable", async () => {
  const { primary, worktree } = project();
  primary.write("handoff-guard.config.json", '{"worktree": {"disposable": [".session", "*.md"]}}');
  worktree.write(PAY, "x");
  worktree.write(".session/handoffs/trace.txt", "x");
  const report = await auditOf(worktree);
  expect([paths(report.state), report.disposable]).toEqual([[PAY], [".session/handoffs/trace.txt"]]);
});

test("a handoff that nobody ignored is state, unless a commit holds it as it is", async () => {
  const { worktree } = project("", { "MEMORY.md": "old" });
  worktree.commit({ "handoffs/history/committed.md": "x" });
  for (const path of ["HANDOFF.md", "MEMORY.md", "thoughts/shared/handoffs/a/b.md"])
    worktree.write(path, "new");
  expect(paths((await auditOf(worktree)).state)).toEqual([
    "HANDOFF.md",
    "MEMORY.md",
    "thoughts/shared/handoffs/a/b.md",
  ]);
});

test("uncommitted changes are reported, whatever the user's settings hide, and do not fail the audit", () => {
  const { worktree } = project("", { "a b.txt": "old" });
  worktree.git("config", "status.showUntrackedFiles", "no");
  worktree.write("a b.txt", "new");
  worktree.write("src/new.ts", "");
  const { status, stdout } = worktree.cli(["worktree", "audit"]);
  expect(status).toBe(0);
  expect(stdout).toContain("uncommitted   a b.txt, src/new.ts");
  expect(stdout).toContain("would lose 2 uncommitted changes");
});

test("commits that only a detached HEAD holds are at risk until a lasting ref holds them", async () => {
  const { worktree } = project();
  worktree.git("checkout", "-q", "--detach");
  expect((await auditOf(worktree)).status).toBe("safe");
  const commits = [worktree.commit({ a: "1" }), worktree.commit({ a: "2" })].reverse();
  worktree.git("update-ref", "refs/worktree/mine", "HEAD");
  expect(await auditOf(worktree)).toMatchObject({ status: "at-risk", commits });
  worktree.git("tag", "kept");
  expect(await auditOf(worktree)).toMatchObject({ status: "safe", commits: [] });
});

test("a worktree audits itself; the primary and --all audit every one", () => {
  const { primary, worktree } = project();
  primary.worktree("other").write(PAY, "x");
  const deep = worktree.folder("src/deep");
  expect(deep.cli(["worktree", "audit"]).status).toBe(0);
  expect(deep.cli(["worktree", "audit", "--all"]).status).toBe(1);
  expect(deep.cli(["worktree", "audit", "../../../other"]).status).toBe(1);
  expect(primary.cli(["worktree", "audit"]).status).toBe(1);
});

test("a dry run writes nothing, and shows the very plan that the rescue follows", () => {
  const { top, primary, worktree } = project();
  worktree.write(PAY, "one");
  primary.worktree("other").write(PAY, "two");
  const before = contents(top);
  const dry = primary.cli(["worktree", "audit", "--rescue", "--dry-run", "--json"]);
  expect([dry.status, contents(top)]).toEqual([1, before]);
  const real = primary.cli(["worktree", "audit", "--rescue", "--json"]);
  const places = ({ stdout }) => JSON.parse(stdout).worktrees.map(({ state }) => state[0].destination);
  expect(places(dry)).toEqual([PAY, `.session/rescued/other/${PAY}`]);
  expect(places(real)).toEqual(places(dry));
  expect(JSON.parse(real.stdout)).toMatchObject({ version: 1, safe: true, primary: primary.path });
});

test.skipIf(isWindows)("odd names are rescued, and stay text in the terminal", () => {
  const { primary, worktree } = project();
  const names = [".session/a\nb\u001b[2J.md", ".session/-rf *", ".session/:(top)é"];
  for (const name of names) worktree.write(name, name);
  const { status, stdout } = worktree.cli(["worktree", "audit", "--rescue"]);
  expect([status, names.map((name) => primary.read(name))]).toEqual([0, names]);
  expect(stdout).toContain(String.raw`a\nb\u001b[2J.md`);
});

test.runIf(process.platform === "linux")(
  "a name that is not UTF-8 is an error, never passed over",
  async () => {
    const { worktree } = project();
    writeFileSync(
      Buffer.concat([Buffer.from(`${worktree.folder(".session").path}/caf`), Buffer.of(0xe9)]),
      "x",
    );
    expect(await auditOf(worktree)).toMatchObject({
      status: "failed",
      problems: [expect.stringMatching(/not UTF-8/)],
    });
  },
);

test.skipIf(isWindows)("a file is not safe because the primary has a symlink to it", async () => {
  const { primary, worktree } = project(".env\n");
  symlinkSync(worktree.write(".env", "x"), primary.at(".env"));
  worktree.write(PAY, "x");
  symlinkSync(worktree.at(".session"), primary.at(".session"));
  expect(await auditOf(worktree)).toMatchObject({ unknown: [".env"], state: [{ status: "stranded" }] });
});

test.skipIf(isWindows || process.getuid?.() === 0).each([".", ".session", PAY, "src"])(
  "a worktree where %s cannot be read is never safe, and the others are still rescued",
  (path) => {
    const { primary, worktree } = project();
    worktree.write(PAY, "x");
    worktree.folder("src");
    primary.worktree("other").write("HANDOFF.md", "y");
    chmodSync(worktree.at(path), 0);
    const { status, stdout } = primary.cli(["worktree", "audit", "--rescue"]);
    chmodSync(worktree.at(path), 0o700);
    expect([status, primary.read("HANDOFF.md")]).toEqual([2, "y"]);
    expect(stdout).toMatch(/permission denied/i);
  },
);

test("bad input gets one message and exit 2", () => {
  const { top, primary } = project();
  const cases = [
    [top.folder("plain"), [], /not in a git repository/],
    [primary, ["nowhere"], /nowhere does not exist/],
    [primary, ["../plain"], /is no worktree of this repository/],
    [primary, ["--rescu"], /unknown option/],
  ];
  for (const [folder, args, message] of cases) {
    const { status, stdout, stderr } = folder.cli(["worktree", "audit", ...args]);
    expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
    expect(stderr).toMatch(message);
  }
});
