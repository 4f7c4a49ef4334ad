import { chmodSync, symlinkSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { isWindows, PROJECT, scratch } from "../support/scratch.ts";
import { githubToken, weakPassword } from "../support/tokens.ts";

const token = githubToken();
const reportOf = ({ stdout }: { stdout: string }) => JSON.parse(stdout);
const filesOf = (result: { stdout: string }) =>
  reportOf(result).findings.map(({ file }: { file: string }) => file);

test("a clean folder outside git is silent, even with no git on PATH", () => {
  const folder = scratch();
  folder.write("notes/a.md", "The password is in the vault.\n");
  expect(folder.cli(["secrets", "notes"], { env: { PATH: "" } })).toMatchObject({ status: 0, output: "" });
});

test("no format prints a value", () => {
  const folder = scratch();
  const password = weakPassword();
  folder.write("a.md", `${token}\nThe password is ${password}.\n`);
  for (const format of ["pretty", "json", "sarif", "github"]) {
    const { status, output } = folder.cli(["secrets", "a.md", "--format", format]);
    expect(status).toBe(1);
    expect(output).toContain("github-token");
    expect(output).not.toContain(token.slice(4, 12));
    expect(output).not.toContain(password);
  }
});

test("ignored files are scanned once each; .git and symlinks inside a folder are not", () => {
  const repository = scratch().repository();
  repository.write("node_modules/a/index.js", `use("${token}")`);
  repository.write(".session/handoffs/a.md", token);
  repository.write(".git/notes", token);
  symlinkSync(".", repository.at("loop"), "junction");
  const result = repository.cli(["secrets", ".", "node_modules", "./node_modules/", "--json"]);
  expect(filesOf(result)).toEqual([".session/handoffs/a.md", "node_modules/a/index.js"]);
});

test("UTF-16 and standard input are read, and binary files are counted", () => {
  const folder = scratch();
  const wide = Buffer.from(`\uFEFFfirst\r\n${token}`, "utf16le");
  folder.write("in/little.txt", wide);
  folder.write("in/big.txt", Buffer.from(wide).swap16());
  folder.write("in/image.png", Buffer.concat([Buffer.from([0x89, 0, 0, 1]), Buffer.from(token)]));
  const { findings, summary } = reportOf(
    folder.cli(["secrets", "in", "-", "--json"], { input: `\n${token}` }),
  );
  expect(findings).toMatchObject(
    ["in/big.txt", "in/little.txt", "<stdin>"].map((file) => ({ file, line: 2, column: 1 })),
  );
  expect(summary).toEqual({ files: 3, errors: 3, warnings: 0, skipped: 1 });
});

test.each(["in", "outside"])("settings apply from a subfolder, %s git", (where) => {
  const top = where === "in" ? scratch().repository() : scratch();
  const app = top.folder("app");
  app.write("a.md", `${token}\ndoor-4821`);
  app.write("fixtures/b.md", githubToken(2));
  const [{ fingerprint }] = reportOf(app.cli(["secrets", "a.md", "--json"])).findings;
  const secrets = {
    allow: [fingerprint],
    ignorePaths: ["app/fixtures"],
    patterns: [{ id: "door", regex: "door-\\d+" }],
  };
  top.write("handoff-guard.config.json", JSON.stringify({ secrets }));
  expect(reportOf(app.cli(["secrets", ".", "--json"])).findings).toMatchObject([{ kind: "door", line: 2 }]);
  expect(reportOf(scratch().cli(["secrets", app.path, "--json"])).findings).toMatchObject([{ kind: "door" }]);
});

test("a missing path is exit 2, with no report", () => {
  const result = scratch().cli(["secrets", "gone.md", "--json"]);
  expect(result).toMatchObject({ status: 2, stdout: "" });
  expect(result.stderr).toMatch(/gone\.md: no such file/);
});

test("a text file over the limit is refused by name, and the rest is still scanned", () => {
  const folder = scratch();
  folder.write("in/a.md", token);
  truncateSync(folder.write("in/huge.log", "text\n".repeat(2000)), 101 * 2 ** 20);
  truncateSync(folder.write("in/huge.bin", ""), 101 * 2 ** 20);
  const result = folder.cli(["secrets", "in", "--json"]);
  expect(result.status).toBe(2);
  expect(filesOf(result)).toEqual(["in/a.md"]);
  expect(result.stderr).toMatch(/^[^\n]*huge\.log[^\n]*secrets\.ignorePaths\.\n$/);
});

test.skipIf(isWindows || process.getuid?.() === 0)("an unreadable file is never clean", () => {
  const folder = scratch();
  chmodSync(folder.write("in/locked.md", "text"), 0);
  const result = folder.cli(["secrets", "in", "--json"]);
  expect(result).toMatchObject({ status: 2, stdout: "" });
  expect(result.stderr).toContain("locked.md: permission denied");
});

test("the scanner finds nothing in its own sources, tests and manual", () => {
  const paths = ["rules", "lint", "test", "docs"].map((name) => `${PROJECT}${name}`);
  expect(scratch().cli(["secrets", ...paths])).toMatchObject({ status: 0, output: "" });
});
