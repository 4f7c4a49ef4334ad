import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { openRepository } from "../../lint/git/repository.ts";
import { keepReceipt, readReceipts } from "../../lint/lifecycle/receipts.ts";
import { BIN, isWindows } from "../support/folder.ts";
import { type Folder, json, scratch } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";
import { NOTE, project, save, stampIn } from "./project.ts";

const CHECK = "process.exitCode = Number(require('fs').readFileSync('app.py', 'utf8') !== 'one\\n');\n";
const PASSES = `${NOTE}\n\`node check.js\` passes.\n`;
const RECEIPTS = ".git/handoff-guard/receipts";

const checked = () => project({ "check.js": CHECK });
const measure = (folder: Folder, options = {}) => folder.cli(["measure", "--", "node", "check.js"], options);
const write = (folder: Folder, input = PASSES, options = {}) =>
  folder.cli(["write", "--topic", "import"], { input, ...options });

test("it passes the streams, the arguments and the exit code through, and keeps no output or secret", () => {
  const repo = project();
  const script =
    "process.stdin.pipe(process.stdout); console.error(process.argv.slice(1, 3).join()); process.exitCode = 7";
  const result = repo.cli(["measure", "node", "-e", script, "--", "$HOME; x", "--help", githubToken()], {
    input: "piped words",
  });
  expect(result).toMatchObject({ status: 7, stdout: "piped words", stderr: "$HOME; x,--help\n" });
  const kept = readdirSync(repo.at(RECEIPTS))
    .map((name) => repo.read(`${RECEIPTS}/${name}`))
    .join("");
  expect(kept).toContain('"exit":7');
  for (const hidden of ["piped words", githubToken()]) expect(kept).not.toContain(hidden);
});

test("a program that is not there is exit 127, and outside a repository the command still runs", () => {
  const folder = scratch();
  expect(folder.cli(["measure", "--", "npm test"])).toMatchObject({
    status: 127,
    stderr: expect.stringContaining("No shell"),
  });
  expect(folder.cli(["measure"]).status).toBe(2);
  expect(folder.cli(["measure", "--", "node", "-p", "1"])).toMatchObject({
    status: 0,
    stdout: "1\n",
    stderr: expect.stringContaining("no receipt was kept"),
  });
});

test.skipIf(isWindows)("a signal reaches the command, and ends measure the same way", async () => {
  const repo = project();
  const { child, result } = repo.start(process.execPath, [
    BIN,
    "measure",
    "--",
    "node",
    "-e",
    "console.log(1); setInterval(() => {}, 1e3)",
  ]);
  await once(child.stdout, "data");
  child.kill("SIGTERM");
  await result;
  expect(child.signalCode).toBe("SIGTERM");
  expect(readReceipts(openRepository(repo.path))).toMatchObject([{ exit: 143 }]);
});

test("through git's alias in a linked worktree, the command gets no GIT_DIR", () => {
  const tree = project().worktree("tree");
  const alias = `alias.guard=!"${process.execPath}" "${BIN}"`.replaceAll("\\", "/");
  expect(tree.git("-c", alias, "guard", "measure", "--", "node", "-p", "process.env.GIT_DIR")).toBe(
    "undefined",
  );
});

test("a failed receipt refuses the claim, and a later pass goes into the stamp", () => {
  const repo = checked();
  repo.write("app.py", "two\n");
  measure(repo);
  expect(write(repo)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("its last measured run exited with 1"),
  });
  expect(write(repo, `${NOTE}\n\`node check.js\` fails. Done means \`node check.js\` passes.\n`).status).toBe(
    0,
  );
  repo.write("app.py", "one\n");
  measure(repo);
  const path = save(repo, `${PASSES}\n\`npm run lint\` is green.\n`);
  expect(stampIn(repo, path).receipts).toMatchObject([{ command: "node check.js", exit: 0, stale: false }]);
  expect(repo.cli(["resume"]).stdout).toMatch(
    /receipt: node check\.js passed just now\n.*author's word alone: npm run lint\n/,
  );
  expect(repo.cli(["resume"]).stdout).toContain("Results:\n");
  repo.commit({ "app.py": "three\n" });
  expect(repo.cli(["resume"]).stdout).toContain("Results, from before the changes above:\n");
});

test("a change after the receipt warns, and committing the measured files does not", () => {
  const repo = checked();
  repo.write("lib.py", "two\n");
  measure(repo);
  repo.git("commit", "-qam", "Change");
  expect(write(repo).stdout).not.toContain("[receipts]");
  repo.commit({ "lib.py": "three\n" });
  expect(write(repo)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("`lib.py` changed after its last measured run"),
  });
});

test("a failure in another worktree, or in other work on another branch, refuses nothing", () => {
  const repo = checked();
  const tree = repo.worktree("tree");
  tree.write("app.py", "two\n");
  measure(tree);
  repo.git("checkout", "-qb", "broken");
  repo.commit({ "app.py": "two\n" });
  measure(repo);
  repo.git("checkout", "-q", "main");
  expect(write(repo).stdout).not.toContain("[receipts]");
});

test("where the git directory cannot be written, the receipt lies in the worktree and is no work to rescue", () => {
  const repo = checked();
  const tree = repo.worktree("tree");
  repo.write(".git/worktrees/tree/handoff-guard", "in the way");
  tree.commit({ "app.py": "two\n" });
  expect(measure(tree)).toMatchObject({ status: 1, stderr: "" });
  expect(tree.has(".session/receipts")).toBe(true);
  expect(json(tree, "lint", "--now", repo.write("../draft.md", PASSES)).findings).toMatchObject([
    { rule: "receipts" },
  ]);
  expect(repo.cli(["worktree", "audit"]).status).toBe(0);
});

test("where the worktree cannot be written either, it lies among the temporary files", () => {
  const repo = checked();
  for (const path of [".git/handoff-guard", ".session"]) repo.write(path, "in the way");
  const temporary = repo.folder("../tmp").path;
  const env = { TMPDIR: temporary, TEMP: temporary };
  repo.write("app.py", "two\n");
  expect(measure(repo, { env }).stderr).toBe("");
  expect(repo.cli(["lint", "--now", "-"], { input: PASSES, env }).stdout).toContain("exited with 1");
});

test("fifty receipts are kept, and a damaged one is none", () => {
  const repo = project();
  const repository = openRepository(repo.path);
  const state = { worktree: repo.path, branch: null, commit: null, files: [] };
  for (let at = 0; at < 60; at++)
    keepReceipt(repository, {
      version: 1,
      command: `job ${at}`,
      folder: "",
      exit: 0,
      time: new Date().toISOString(),
      state,
    });
  expect(readReceipts(repository)).toHaveLength(50);
  repo.write(`${RECEIPTS}/${readdirSync(repo.at(RECEIPTS)).at(-1)}`, "{");
  expect(readReceipts(repository)).toHaveLength(49);
});
