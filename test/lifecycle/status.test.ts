import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { describeStatus } from "../../lint/lifecycle/status-text.ts";
import { guarded, sampleHandoff, TOKEN } from "../support/guarded.ts";
import { json, scratch } from "../support/scratch.ts";
import { NOTE, save } from "./project.ts";

describe("the table", () => {
  const NOW = Date.parse("2026-03-02T12:00:00Z");
  const ROW = {
    ...{ name: "api", generation: 2, worktree: "/w/shop", worktreeGone: false, branch: "api" },
    ...{ written: "2026-03-02T09:00:00Z", state: "waiting", freshness: "fresh", questions: 1 },
    firstTask: "Make the search index rebuild without downtime.",
  };
  const show = (rows, screen = {}, rest = {}) =>
    describeStatus(
      { lineages: rows.map((row) => ({ ...ROW, ...row })), omitted: 0, ended: 0, actions: [], ...rest },
      { columns: 80, color: false, listCommand: "list --all", ...screen },
      NOW,
    );

  test("has one line a lineage, and counts those that it leaves out", async () => {
    const taken = { name: "ui", state: "taken-up", freshness: "diverged", questions: 0, worktreeGone: true };
    expect(await show([{}, taken], {}, { omitted: 3, ended: 1 })).toEqual([
      "LINEAGE  GEN  WORKTREE:BRANCH  AGE  STATE     FILES    ASKS  FIRST TASK",
      "api      2    shop:api         3h   waiting   fresh    1     Make the search in…",
      "ui       2    (gone):api       3h   taken up  changed  -     Make the search in…",
      "To see 3 more and 1 earlier lineage: list --all",
    ]);
  });

  test("fits 80 columns and aligns wide text, and cuts no name that is typed back", async () => {
    const name = "a-topic-with-a-name-too-long-for-its-column";
    const lines = await show([
      { name: "検索の再構築", branch: "機能/検索".repeat(9), firstTask: "停止せずに再構築する".repeat(9) },
      { name: "twenty-letters-of-it", worktree: "/w/🚀 café", written: "2025-01-01T00:00:00Z" },
      { name, branch: "b".repeat(200) },
    ]);
    expect(lines.filter((line) => stringWidth(line) > 80)).toEqual([]);
    const starts = lines
      .flatMap((line) => /^.*(?=STATE|waiting)/.exec(line) ?? [])
      .map((each) => stringWidth(each));
    expect(starts).toEqual(Array(4).fill(starts[0]));
    expect(lines).toContain(name);
  });

  test("colour adds nothing but colour, and a handoff's own escapes are disarmed", async () => {
    const rows = [{ firstTask: "Go\u001b[2J on", branch: "a\nb" }];
    const [plain, coloured] = [await show(rows), await show(rows, { color: true })];
    expect(coloured[1]).toContain("\u001b[33mwaiting");
    expect(coloured.map(stripVTControlCharacters)).toEqual(plain);
    expect(plain.filter((line) => /\p{Cc}/u.test(line))).toEqual([]);
  });

  test("an action's sentence wraps, and its paths and command do not", async () => {
    const path = `/${"deep/".repeat(20)}a.md`;
    const actions = [{ message: `${"word ".repeat(20)}${path}`, command: `restore ${path}` }];
    expect((await show([], {}, { actions })).slice(2)).toEqual([
      "word ".repeat(16).trim(),
      "word ".repeat(4).trim(),
      path,
      `  restore ${path}`,
    ]);
  });
});

test("--json gives every field of a lineage, and a pipe gets no colour and no secret", () => {
  const repo = guarded();
  const path = save(repo, sampleHandoff(repo.path), ["--session", "search"]);
  expect(json(repo, "status")).toEqual({
    ...{ exit: 0, version: 1, omitted: 0, ended: 0, actions: [] },
    lineages: [
      {
        ...{ name: "search", profile: "contract", path, generation: 1, state: "waiting" },
        ...{ worktree: repo.path, worktreeGone: false, branch: "main", freshness: "fresh" },
        ...{ written: expect.stringMatching(/^\d{4}-.*Z$/), questions: 1, problem: null },
        firstTask: "Make the search index rebuild without downtime.",
      },
    ],
  });
  expect(repo.cli(["resume"]).stdout).not.toContain("said to pass");
  repo.write(".claude/handoffs/leak.md", `# Leak\n\n## Next\n\n${TOKEN} is to be rotated.\n`);
  const { stdout } = repo.cli(["status"]);
  expect(stdout).toMatch(/^leak /m);
  expect(stdout).not.toContain("\u001b");
  expect(stdout + repo.cli(["status", "--json"]).stdout).not.toContain(TOKEN.slice(4, 12));
});

// The day's test has the actions for a launch, and for a lost or an abandoned handoff.
test.each([
  ["stranded", (repo) => repo.worktree("side").write(".session/handoffs/a.md", NOTE)],
  [
    "unguarded",
    (repo) => {
      repo.remove(".git/hooks");
      repo.write(".git/config", repo.read(".git/config").replace(/^\[hook .*\n(?:\t.*\n)*/gm, ""));
    },
  ],
])("the command of the action %s ends it", (id, cause) => {
  const repo = guarded({});
  cause(repo);
  const { actions } = json(repo, "status");
  expect(actions).toMatchObject([{ id }]);
  expect(repo.run("sh", ["-c", actions[0].command]).status).toBe(0);
  expect(json(repo, "status").actions).toEqual([]);
});

test("an unreadable handoff hides no other, and a clone that was never set up is told so", () => {
  const repo = scratch().repository();
  repo.write(".session/handoffs/good.md", NOTE);
  repo.write(".session/handoffs/bad.md", Buffer.alloc(64).fill(Buffer.of(0, 0, 0, 1, 255)));
  const { exit, lineages, actions } = json(repo, "status");
  expect([exit, lineages.length]).toEqual([0, 2]);
  expect(actions).toMatchObject([
    { id: "unreadable", message: expect.stringContaining("bad.md") },
    { id: "unguarded", command: "handoff-guard init" },
  ]);
});
