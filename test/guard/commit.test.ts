import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectRefused, expectSilent, guarded, init, LEAK, places, tryCommit } from "../support/guarded.ts";
import { type Folder, isWindows, scratch } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";

function runRemedy(checkout: Folder, output: string) {
  const remedy = /keep the file: (git .*?) {2}\[/.exec(output)?.[1] ?? "false";
  expect(checkout.run("sh", ["-c", remedy]).status).toBe(0);
}

function diverge(repo: Folder, side: Record<string, string>) {
  repo.git("checkout", "-q", "-b", "side");
  repo.commit({ "a.txt": "side\n", ...side });
  repo.git("checkout", "-q", "main");
  repo.commit({ "a.txt": "main\n" });
  expect(repo.run("git", ["merge", "side"]).status).toBe(1);
}

test("a clean commit is silent", () => {
  expectSilent(tryCommit(guarded(), { "b.txt": "b\n", "my.session": "x", ".sessions/a": "x" }));
});

describe("blocked paths", () => {
  const names = [".session/a.md", "pkg/.session/deep/a", ".SESSION/a", "x/.Session"];
  const odd = isWindows ? [] : [".session/it's a *.md", ".session/line\nbreak", "-dash/.session/$(x)"];

  test.each([...names, ...odd])("%j is refused, and the remedy keeps the file", (name) => {
    const repo = guarded();
    const result = tryCommit(repo, { [name]: "notes\n", "b.txt": "b\n" });
    expectRefused(result, "blocked-path");
    runRemedy(repo, result.output);
    expect(repo.read(name)).toBe("notes\n");
    expect(repo.git("diff", "--cached", "--name-only")).toBe("b.txt");
  });

  test("the remedy works from the subfolder where the user stands", () => {
    const repo = guarded();
    repo.write(".session/a", "x");
    repo.git("add", "-f", ".session");
    const sub = repo.folder("sub");
    runRemedy(sub, tryCommit(sub).output);
    expectSilent(tryCommit(sub));
  });

  test("a rename into .session", () => {
    const repo = guarded();
    repo.folder(".session");
    repo.git("mv", "a.txt", ".session/a.txt");
    expectRefused(tryCommit(repo), "blocked-path");
  });

  test.skipIf(isWindows)("a symlink named .session", () => {
    const repo = guarded();
    symlinkSync("elsewhere", repo.at(".session"));
    expect(repo.git("status", "--porcelain")).toBe("");
    repo.git("add", "-f", ".session");
    expectRefused(tryCommit(repo), "blocked-path");
  });

  test("the first commit", () => {
    const repo = scratch().folder("repo");
    repo.git("init", "-q");
    init(repo);
    const result = tryCommit(repo, { ".session/a": "x", "b.txt": LEAK });
    expectRefused(result, "no-secrets");
    expect(result.output).toContain("git rm --cached");
    runRemedy(repo, result.output);
    expectSilent(tryCommit(repo, { "b.txt": "b\n" }));
    expect(repo.has(".session/a")).toBe(true);
  });

  test("a tracked one may be left alone, removed or moved out, but not changed", () => {
    const repo = guarded({ ".session/a": "a\n", ".session/b": "b\n" });
    expectSilent(tryCommit(repo, { "c.txt": "c\n" }));
    repo.write(".session/a", "changed\n");
    const result = tryCommit(repo, {}, "-a");
    expectRefused(result, "blocked-path");
    runRemedy(repo, result.output);
    repo.git("mv", ".session/b", "b");
    expectSilent(tryCommit(repo));
  });

  test("the setting blockedPaths adds to .session", () => {
    const repo = guarded({ "handoff-guard.config.json": '{"blockedPaths": [".scratch", "*.har"]}' });
    expectRefused(
      tryCommit(repo, { "x/.scratch/a": "x", "y/net.har": "x", ".session/a": "x" }),
      "blocked-path",
    );
    expect(places(repo.cli(["check", "--json"]))).toHaveLength(3);
  });

  test("a merge may bring one in only if a remote already has it", () => {
    const repo = guarded();
    diverge(repo, { ".session/a": "x" });
    expectRefused(tryCommit(repo, { "a.txt": "both\n" }), "blocked-path");
    repo.git("update-ref", "refs/remotes/origin/side", "side");
    expectSilent(tryCommit(repo));
  });
});

describe("secrets", () => {
  test.each([[["-a"]], [["a.txt"]], [["--amend", "-a"]], [["--include", "a.txt"]]])("commit %j", (flags) => {
    const repo = guarded();
    for (const checkout of [repo, repo.worktree("linked")]) {
      checkout.write("a.txt", LEAK);
      expectRefused(tryCommit(checkout, {}, ...flags), "no-secrets");
    }
  });

  test("commit PATH judges that path alone", () => {
    const repo = guarded();
    repo.write("leak.md", LEAK);
    repo.git("add", "leak.md");
    repo.write("a.txt", "fine\n");
    expectSilent(tryCommit(repo, {}, "a.txt"));
  });

  test("a partly staged file is read from the index", () => {
    const repo = guarded();
    repo.write("a.txt", "fine\n");
    repo.git("add", "a.txt");
    repo.write("a.txt", LEAK);
    expectSilent(tryCommit(repo));
    repo.git("add", "a.txt");
    repo.write("a.txt", "fine\n");
    expectRefused(tryCommit(repo), "no-secrets");
  });

  test("attributes and diff settings hide nothing", () => {
    const repo = guarded({ ".gitattributes": "*.lock -diff\n*.dat binary\n*.conv diff=blank\n" });
    const settings = {
      "diff.noprefix": "true",
      "diff.external": "false",
      "diff.relative": "true",
      "diff.renames": "copies",
      "diff.orderFile": "no-such-file",
      "diff.blank.textconv": "true",
      "color.ui": "always",
      "core.quotepath": "true",
    };
    for (const name of ["a.lock", "b.dat", "c.conv", "é.md"]) repo.write(name, `${name}\n${LEAK}`);
    repo.git("add", "--all");
    for (const [key, value] of Object.entries(settings)) repo.git("config", key, value);
    expect(places(repo.folder("sub").cli(["check", "--json"]))).toEqual(
      ["a.lock", "b.dat", "c.conv", "é.md"].map((name) => `../${name}:2 no-secrets`),
    );
  });

  test.each([
    ["UTF-16LE", (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["CR alone", (text: string) => text.replaceAll("\n", "\r")],
    ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ])("%s: a new line counts, and an old one does not", (_, encode) => {
    const repo = guarded({ "old.md": LEAK });
    expectSilent(tryCommit(repo, { "old.md": encode(`intro\n${LEAK}`) }));
    expectRefused(
      tryCommit(repo, { "old.md": encode(`intro\n${LEAK}Again: ${githubToken(8)}\n`) }),
      "no-secrets",
    );
    expect(places(repo.cli(["check", "--json"]))).toEqual(["old.md:3 no-secrets"]);
  });

  test("renaming a file does not make its old secret new", () => {
    const repo = guarded({ "old.md": `one\ntwo\nthree\n${LEAK}` });
    repo.git("mv", "old.md", "new.md");
    expectSilent(tryCommit(repo, { "new.md": `one\ntwo\nthree\nfour\n${LEAK}` }));
  });

  test("a merge answers only for the lines that no parent has", () => {
    const repo = guarded();
    diverge(repo, { "a.txt": LEAK, "side.md": LEAK });
    expectRefused(tryCommit(repo, { "a.txt": `main\n${LEAK}Also ${githubToken(8)}\n` }), "no-secrets");
    expect(places(repo.cli(["check", "--json"]))).toEqual(["a.txt:3 no-secrets"]);
    expectSilent(tryCommit(repo, { "a.txt": `main\n${LEAK}` }));
  });

  test("binary files, submodules and files only meant to be added pass", () => {
    const repo = guarded();
    repo.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor`);
    repo.write("later.md", LEAK);
    repo.git("add", "-N", "later.md");
    expectSilent(tryCommit(repo, { "image.png": Buffer.concat([Buffer.alloc(9), Buffer.from(LEAK)]) }));
  });

  test("a fingerprint or a path can be allowed", () => {
    const repo = guarded();
    tryCommit(repo, { "a.md": LEAK });
    const [{ fingerprint }] = JSON.parse(repo.cli(["check", "--json"]).stdout).findings;
    for (const secrets of [{ allow: [fingerprint] }, { ignorePaths: ["*.md"] }]) {
      repo.write("handoff-guard.config.json", JSON.stringify({ secrets }));
      expectSilent(repo.cli(["check"]));
    }
  });

  test("past 100 MiB, the refusal names a text file, and a binary one passes", () => {
    const repo = guarded();
    const size = 100 * 1024 * 1024 + 1;
    expectSilent(tryCommit(repo, { "big.bin": Buffer.alloc(size) }));
    const result = tryCommit(repo, { "big.log": Buffer.alloc(size, "line\n") });
    expect(result.output).toMatch(/big\.log.*secrets\.ignorePaths/);
    expect(result.status).toBe(1);
  });

  test("--no-verify is respected", () => {
    expectSilent(tryCommit(guarded(), { "a.txt": LEAK }, "--no-verify"));
  });
});

test("broken settings refuse the commit with their cause", () => {
  const repo = guarded();
  repo.write("handoff-guard.config.json", "{");
  const result = tryCommit(repo);
  expect(result.output).toContain("handoff-guard.config.json is not valid JSON");
  expect(result.status).toBe(1);
});
