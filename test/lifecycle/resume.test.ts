import { describe, expect, test } from "vitest";
import { advise } from "../../lint/freshness/advice.ts";
import { instantOf } from "../../lint/freshness/age.ts";
import { json } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";
import { contract, EVIDENCE, NOTE, project, save, saveContract } from "./project.ts";

test("it briefs on this worktree's handoff, runs nothing, and ends with the consume command", () => {
  const repo = project();
  const tree = repo.worktree("tree");
  const time = new Date(Date.now() - 185 * 60_000).toISOString().slice(11, 16);
  const live = `- Import job — \`PERISHABLE\`, measured ${time} UTC. Re-verify: \`touch ${repo.at("ran")}\``;
  saveContract(repo, "other");
  const path = saveContract(tree, "import", { live });
  tree.write("app.py", "two");
  const { status, stdout } = tree.cli(["resume"]);
  expect(status).toBe(0);
  for (const part of [
    "your session: import-handoff-01",
    "changed  app.py",
    "First task:\n  Make the importer skip blank rows.",
    `2. \`${tree.at("app.py")}\` — the row loop.`,
    `age: measured 3 h ago\n    re-verify: touch ${repo.at("ran")}`,
    "resume, and reread app.py.",
  ]) {
    expect(stdout).toContain(part);
  }
  expect(stdout.endsWith(`\nhandoff-guard consume ${path}\n`)).toBe(true);
  expect(repo.has("ran")).toBe(false);
});

test("with several it lists them and does not guess, and with none it says so", () => {
  const repo = project();
  const tree = repo.worktree("tree");
  repo.write(".session/handoffs/a-handoff-01.md", contract({ worktree: tree.path }));
  expect(repo.cli(["resume"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No handoff .* 1 other is open/),
  });
  saveContract(tree, "b");
  const result = tree.cli(["resume"]);
  expect(result.status).toBe(2);
  expect(result.stdout).toMatch(/a-handoff-01\.md/);
  expect(result.stdout).toMatch(/b-handoff-01\.md/);
  expect(result.stdout).not.toContain("First task");
});

test("the handoff of a removed worktree is offered in the primary", () => {
  const repo = project();
  const tree = repo.worktree("tree");
  const path = saveContract(tree);
  repo.git("worktree", "remove", tree.path);
  expect(json(repo, "resume")).toMatchObject({ path, advice: { action: "start-fresh" } });
});

test("the quiz hides the answers, and list shows the score as self-graded", () => {
  const repo = project();
  const path = save(repo, EVIDENCE, ["--topic", "import", "--profile", "evidence"]);
  const bytes = repo.read(path);
  const { stdout } = repo.cli(["resume", "--quiz"]);
  expect(stdout).toContain("  1. What is the goal?\n");
  expect(stdout).toContain("  5. What comes next?\n");
  expect(stdout).not.toMatch(/clean import|one more run/);
  expect(repo.cli(["resume", "--score", "6"]).status).toBe(2);
  expect(repo.cli(["resume", "--score", "0"]).status).toBe(0);
  expect(repo.cli(["list"]).stdout).toContain("quiz 0/5 (self-graded)");
  expect(repo.read(path)).toBe(bytes);
});

test("no command prints a handoff's secret or its terminal escapes", () => {
  const repo = project();
  const task = `Use ${githubToken()} \u001b[2J now.`;
  const live = `- Job — PERISHABLE, measured 10:00. Re-verify: \`curl -H "Authorization: token ${githubToken(2)}" host\``;
  repo.write(".session/handoffs/a-handoff-01.md", contract({ worktree: repo.path, task, live }));
  repo.write("HANDOFF.md", `Next: ${task}\n`);
  const commands = [
    ["resume", "a-handoff-01"],
    ["resume", "a-handoff-01", "--json"],
    ["list"],
    ["launch", "a-handoff-01"],
    ["consume", "--all"],
  ];
  const output = commands.map((args) => repo.cli(args).output).join("");
  expect(output).toContain("Next: Use [secret]");
  for (const hidden of [githubToken(), githubToken(2), "\u001b"]) expect(output).not.toContain(hidden);
});

test("a damaged stamp does not keep the successor from the briefing", () => {
  const repo = project();
  repo.write("HANDOFF.md", `${NOTE}\n<!-- handoff-guard:stamp { -->\n`);
  expect(repo.cli(["resume"]).stdout).toMatch(
    /not verified: .*Run the importer once more.*Take it as a lead/s,
  );
});

test.each([
  ["fresh", 0, [], "resume"],
  ["diverged", 0, ["body-edited"], "reread"],
  ["diverged", 5, [], "reread"],
  ["diverged", 6, [], "start-fresh"],
  ["diverged", 0, ["commit-gone"], "start-fresh"],
  ["unstamped", 0, [], "check"],
])("advice when %s with %i files and %j is %s", (status, count, reasons, action) => {
  const files = Array.from({ length: count }, () => ({ path: "a.py", change: "changed", cited: true }));
  expect(advise({ status, files, reasons }).action).toBe(action);
});

describe("the instant of a measured time", () => {
  const written = Date.parse("2026-03-02T00:20:00Z");

  test.each([
    [{ hour: 0, minute: 10, zone: 0 }, undefined, "2026-03-02T00:10"],
    [{ hour: 23, minute: 50, zone: 0 }, undefined, "2026-03-01T23:50"],
    [{ hour: 0, minute: 25, zone: 0 }, undefined, "2026-03-02T00:25"],
    [{ hour: 21, minute: 10 }, -180, "2026-03-02T00:10"],
    [{ hour: 9, minute: 0, zone: 540, date: "2026-02-20" }, -180, "2026-02-20T00:00"],
  ])("%j in zone %s is %s", (clock, zone, instant) => {
    expect(new Date(instantOf(clock, written, zone)).toISOString().slice(0, 16)).toBe(instant);
  });
});
