import { createHash } from "node:crypto";
import { chmodSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EVIDENCE, NOTE, project, save, saveContract, savedPath, stampIn } from "../lifecycle/project.ts";
import { Folder, isWindows, json, scratch } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";

const changes = (folder, path) =>
  json(folder, "verify", path).files.map((file) => `${file.change} ${file.path}`);

test("the rehearsal: fresh until the cited file is edited", () => {
  const repo = project();
  const path = save(repo, NOTE);
  expect(repo.cli(["verify", path])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^fresh/) });
  repo.write("app.py", "two\n");
  expect(repo.cli(["verify", path])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("changed  app.py"),
  });
});

test("each file is changed, gone or new, committed or not", () => {
  const repo = project({ "old.py": "x", "back.py": "x" });
  repo.write("wip.py", "half");
  repo.remove("back.py");
  const path = save(repo, NOTE);
  repo.commit({ "lib.py": "two\n", "added.py": "x" });
  repo.write("back.py", "x");
  repo.write('odd\n"name" é.py', "x");
  repo.remove("old.py");
  repo.remove("wip.py");
  expect(changes(repo, path).sort()).toEqual(
    [
      "changed lib.py",
      "gone old.py",
      "gone wip.py",
      "new added.py",
      "new back.py",
      'new odd\n"name" é.py',
    ].sort(),
  );
});

test("the same content is fresh, however git holds it", () => {
  const repo = project({ 'odd\n"name".py': "x", "old.py": "x" });
  repo.write("app.py", "dirty\n");
  repo.write("wip.py", "half");
  repo.remove("old.py");
  const path = save(repo, NOTE);
  repo.git("add", "-A");
  repo.git("commit", "-qm", "Commit the same content, and the handoff");
  repo.git("checkout", "-qb", "other");
  repo.commit({ "lib.py": "two\n" });
  repo.write("lib.py", "one\n");
  repo.git("rm", "-q", "--cached", 'odd\n"name".py');
  chmodSync(repo.at(".gitignore"), 0o755);
  expect(json(repo, "verify", path)).toMatchObject({ exit: 0, status: "fresh" });
});

test("handoffs, ignored files, the draft and nested worktrees are no divergence", () => {
  const repo = project();
  repo.write("draft.md", NOTE);
  const path = savedPath(repo.cli(["write", "draft.md", "--topic", "import"]).stdout);
  for (const name of ["HANDOFF.md", "handoffs/latest.md", "handoffs/history/a.md", "dev.log"])
    repo.write(name, "x");
  repo.worktree("trees/inner").write("app.py", "two\n");
  expect(changes(repo, path)).toEqual([]);
  repo.remove("draft.md");
  expect(changes(repo, path)).toEqual([]);
});

test.skipIf(isWindows)("cited files count when ignored, linked or outside the worktree", () => {
  const repo = project();
  const outside = repo.write("../plan.txt", "one");
  repo.write("run.log", "one");
  symlinkSync(repo.write("../real.py", "one"), repo.at("link.py"));
  const path = save(repo, `${NOTE}\nSee \`run.log\`, \`link.py\` and ${outside}.\n`);
  for (const name of ["run.log", "../real.py", outside]) repo.write(name, "two");
  expect(changes(repo, path).sort()).toEqual([`changed ${outside}`, "changed link.py", "changed run.log"]);
});

test("work inside a dirty submodule is seen", () => {
  const repo = project();
  const inner = repo.repository("vendor", { "a.c": "one" });
  repo.git("add", "--no-warn-embedded-repo", "vendor");
  inner.write("a.c", "two");
  const path = save(repo, NOTE);
  expect(changes(repo, path)).toEqual([]);
  inner.write("a.c", "three");
  expect(changes(repo, path)).toEqual(["changed vendor"]);
});

test("a stamp made before the first commit", () => {
  const repo = scratch().folder("new");
  repo.git("init", "-q");
  repo.write("app.py", "one");
  const path = save(repo, NOTE);
  repo.commit({ "app.py": "one" });
  expect(changes(repo, path)).toEqual([]);
  repo.commit({ "lib.py": "one" });
  expect(changes(repo, path)).toEqual(["new lib.py"]);
});

test("a flood of dirty files keeps the stamp small, and is still watched", () => {
  const repo = project();
  for (let at = 100; at < 350; at++) utimesSync(repo.write(`out/${at}.txt`, "x"), 1e9, 1e9);
  const path = save(repo, NOTE);
  expect(stampIn(repo, path)).toMatchObject({ files: { length: 201 }, unlisted: { count: 50 } });
  repo.git("add", "-A");
  repo.git("commit", "-qm", "Commit the flood");
  expect(json(repo, "verify", path).exit).toBe(0);
  repo.write("out/349.txt", "y");
  expect(json(repo, "verify", path)).toMatchObject({
    reasons: ["unlisted-files"],
    files: [{ path: "out/349.txt" }],
  });
});

test("no file name can break the stamp or bring a secret into it", () => {
  const repo = project();
  for (const name of ["a --> <b> `c`.txt", "api_key", "secret/token", `${githubToken()}.txt`])
    repo.write(name, "x");
  const path = save(repo, NOTE);
  expect(repo.read(path)).not.toContain(githubToken());
  expect(repo.cli(["lint", path, "--max-warnings", "0"]).status).toBe(0);
  expect(json(repo, "verify", path).exit).toBe(0);
});

test("an edited body diverges, but new line ends, trailing spaces and encodings do not", () => {
  const repo = project();
  const path = save(repo, NOTE);
  const text = repo.read(path);
  repo.write(path, Buffer.from(`\uFEFF${text.replaceAll("\n", " \r\n")}`, "utf16le"));
  expect(json(repo, "verify", path).exit).toBe(0);
  for (const edited of [text.replace("Blank", "All"), `${text}\nOne more thing.\n`]) {
    repo.write(path, edited);
    expect(json(repo, "verify", path)).toMatchObject({ exit: 2, reasons: ["body-edited"] });
  }
});

test("a commit that no longer exists", () => {
  const repo = project();
  const path = save(repo, NOTE);
  repo.git("commit", "-q", "--amend", "-m", "Reworded");
  expect(json(repo, "verify", path).exit).toBe(0);
  repo.git("reflog", "expire", "--expire=now", "--all");
  repo.git("gc", "-q", "--prune=now");
  expect(repo.cli(["verify", path])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("no longer exists"),
  });
});

test("it compares in the stamped worktree, and says when that is gone", () => {
  const repo = project();
  const tree = repo.worktree("tree");
  const path = saveContract(tree);
  repo.write("app.py", "edited in the primary");
  expect(json(repo, "verify", path)).toMatchObject({ exit: 0, comparedIn: tree.path });
  expect(tree.cli(["verify", ".session/handoffs/import-handoff-01.md"]).status).toBe(0);
  repo.git("worktree", "remove", tree.path);
  const result = repo.cli(["verify", "import-handoff-01"]);
  expect(result.status).toBe(2);
  expect(result.stdout).toContain(`its worktree is gone: ${tree.path}`);
});

test("a tracked handoff speaks of the clone that it has travelled to", () => {
  const repo = project({ "handoffs/history/README.md": "Handoffs.\n" });
  const path = save(repo, EVIDENCE);
  repo.commit({ [path]: readFileSync(path) });
  repo.git("clone", "-q", ".", "../clone");
  const clone = new Folder(repo.at("../clone"), repo.env);
  const copy = path.replace(repo.path, clone.path);
  repo.write("app.py", "edited in the first");
  expect(json(clone, "verify", copy)).toMatchObject({ exit: 0, comparedIn: clone.path });
  clone.write("lib.py", "two");
  expect(changes(clone, copy)).toEqual(["changed lib.py"]);
});

test("a stamp that travels names no home folder", () => {
  const repo = scratch().repository("home/repo", { "app.py": "one" });
  const path = save(repo, EVIDENCE, ["--topic", "import", "--profile", "evidence"]);
  expect(stampIn(repo, path).worktree).toBe("~/repo");
  expect(json(repo, "resume")).toMatchObject({ path, freshness: { status: "fresh", worktree: repo.path } });
  expect(json(repo, "lint").findings).toEqual([]);
});

test("3 without a stamp, and 1 when it cannot run", () => {
  const repo = project();
  repo.write("plain.md", NOTE);
  repo.write("broken.md", `${NOTE}\n<!-- handoff-guard:stamp {"version":1 -->\n`);
  repo.write("later.md", `${NOTE}\n<!-- handoff-guard:stamp {"version":2} -->\n`);
  repo.write("binary.md", Buffer.from([1, 0, 0, 0, 2]));
  expect(repo.cli(["verify", "plain.md"]).status).toBe(3);
  const causes = {
    "broken.md": "not JSON",
    "later.md": "version 2",
    "binary.md": "binary",
    "none.md": "no such file",
    "--bad": "--help",
  };
  for (const [name, cause] of Object.entries(causes)) {
    expect(repo.cli(["verify", name])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
});

describe("the legacy state block", () => {
  const short = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12);
  const block = (...lines) =>
    `${EVIDENCE}\n<!-- handoff-estado:inicio -->\n${lines.join("\n")}\n<!-- handoff-estado:fim -->\n`;
  const PATH = "handoffs/history/2026-03-02T141000Z-import.md";

  test("is fresh until one of its files, or another, changes", () => {
    const repo = project({ "old.py": "x" });
    repo.remove("old.py");
    repo.write("lib.py", "dirty");
    repo.write("handoffs/indice.txt", "x");
    const text = block(
      `- commit: ${repo.git("rev-parse", "HEAD")} · branch: main`,
      `- \`lib.py\` · sha256:${short("dirty")} · sujo`,
      "- `old.py` · sha256:apagado · sujo",
      `- \`app.py\` · sha256:${short("one\n")} · citado`,
    );
    repo.write(PATH, text.replaceAll("\n", "\r\n"));
    expect(json(repo, "verify", PATH)).toMatchObject({ exit: 0, status: "fresh" });
    for (const name of ["app.py", "old.py", "more.py"]) repo.write(name, "two");
    repo.remove("lib.py");
    expect(changes(repo, PATH)).toEqual(["gone lib.py", "new old.py", "changed app.py", "new more.py"]);
  });

  test("may name a second repository", () => {
    const repo = project();
    const other = repo.repository("../other", { "app.py": "other" });
    const commit = (folder) => `- commit: ${folder.git("rev-parse", "HEAD")} · branch: main`;
    repo.write(PATH, block(commit(repo), "", `### Repo do trabalho: ${other.path}`, commit(other)));
    expect(changes(repo, PATH)).toEqual([]);
    other.write("app.py", "two");
    expect(changes(repo, PATH)).toEqual([`changed ${other.at("app.py")}`]);
  });

  test("may come from a folder with no git", () => {
    const folder = scratch().folder("plain");
    folder.write("app.py", "one");
    folder.write(PATH, block("- commit: sem git", `- \`app.py\` · sha256:${short("one")} · citado`));
    expect(folder.cli(["verify", PATH]).status).toBe(0);
  });
});
