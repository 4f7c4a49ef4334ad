import { readdirSync, readFileSync, renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  expectRefused,
  expectSilent,
  faultyHandoff,
  guarded,
  init,
  LEAK,
  MANIFEST,
  places,
  sampleHandoff,
  TOKEN,
  tryCommit,
} from "../support/guarded.ts";
import { scratch } from "../support/scratch.ts";

const FIRST = ".session/handoffs/search-handoff-01.md";
const UNFILLED = "# Handoff\n\n[TODO: what comes next]\n";

function expectWarned(result: { status: number | null; output: string }) {
  expect(result.output).toMatch(/^handoff-guard: warning: .*do not block this commit.*\n$/);
  expect(result.status).toBe(0);
}

describe("staged handoffs", () => {
  test("an error blocks, and warnings are not printed", () => {
    const repo = guarded();
    expectRefused(tryCommit(repo, { "HANDOFF.md": UNFILLED }), "placeholder");
    expectSilent(tryCommit(repo, { "HANDOFF.md": "# Handoff\n\nSee `src/gone.ts`.\n" }));
  });

  test("content that a parent holds passes under another name", () => {
    const repo = guarded({ "HANDOFF.md": UNFILLED });
    expectSilent(tryCommit(repo, { ".claude/handoffs/copy.md": UNFILLED }));
    repo.git("mv", "HANDOFF.md", ".claude/handoffs/moved.md");
    expectSilent(tryCommit(repo));
  });

  test("a secret in one is reported once", () => {
    const repo = guarded();
    tryCommit(repo, { "HANDOFF.md": `# Handoff\n\n${LEAK}` });
    expect(places(repo.cli(["check", "--json"]))).toEqual(["HANDOFF.md:3 no-secrets"]);
  });
});

describe("open handoffs on disk", () => {
  test("an ignored one blocks its own checkout until it is mended", () => {
    const repo = guarded();
    repo.write(FIRST, sampleHandoff(repo.path));
    expectSilent(tryCommit(repo));
    repo.write(FIRST, faultyHandoff(repo.path));
    expectRefused(tryCommit(repo), "perishable");
    expectRefused(tryCommit(repo), "claim-label");
    repo.write(FIRST, sampleHandoff(repo.path));
    expectSilent(tryCommit(repo));
  });

  test("it blocks the worktree that it names, and only warns in the others", () => {
    const repo = guarded();
    const [mine, other] = [repo.worktree("mine"), repo.worktree(".claude/worktrees/other")];
    repo.write(FIRST, faultyHandoff(mine.path));
    expectRefused(tryCommit(mine), "perishable");
    expectWarned(tryCommit(repo));
    expectWarned(tryCommit(other));
  });

  test("one that names no worktree belongs where it lies", () => {
    const repo = guarded();
    repo.write(FIRST, "Just a line.\n");
    expectRefused(tryCommit(repo), "sections");
    expectWarned(tryCommit(repo.worktree("other")));
  });

  test("one that names a removed nested worktree does not block the primary", () => {
    const repo = guarded();
    repo.write(FIRST, faultyHandoff(repo.at(".claude/worktrees/gone")));
    expectWarned(tryCommit(repo));
  });

  test("a worktree that a move of the repository cut off blocks nobody", () => {
    const repo = guarded();
    const linked = repo.worktree("linked");
    const note = "# Pay\n\nSee `src/pay.ts` and `/home/dev/pay.ts`.\n\n## Next action\n\nRun the importer.\n";
    expect(linked.cli(["write", "--topic", "pay"], { input: note }).status).toBe(0);
    linked.write("HANDOFF.md", note);
    linked.write(FIRST, sampleHandoff(linked.path));
    renameSync(repo.path, repo.at("../moved"));
    const moved = repo.folder("../moved");
    expect(tryCommit(moved).status).toBe(0);
    for (const command of [["list"], ["status"], ["resume", "pay"]])
      expect(moved.cli(command)).toMatchObject({ status: 0, stdout: expect.stringContaining("pay") });
    expect(moved.cli(["doctor"]).stdout).toMatch(/^missing .*git worktree repair/m);
    expect(linked.cli(["list"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("git worktree repair"),
    });
  });

  test("a stranded one blocks its worktree until it is rescued", () => {
    const repo = guarded();
    const linked = repo.worktree("linked");
    linked.write(FIRST, sampleHandoff(linked.path));
    expectRefused(tryCommit(linked), "location");
    expectWarned(tryCommit(repo));
    linked.git("handoff-guard", "worktree", "audit", "--rescue");
    expectSilent(tryCommit(linked));
    expectSilent(tryCommit(repo));
  });

  test("one from before init only warns, until it is edited", () => {
    const repo = scratch().repository();
    repo.write(FIRST, faultyHandoff(repo.path));
    init(repo);
    expectWarned(tryCommit(repo));
    repo.write(FIRST, `${faultyHandoff(repo.path)}- One more.\n`);
    expectRefused(tryCommit(repo), "perishable");
  });

  test("one that a later handoff follows is left alone", () => {
    const repo = guarded();
    repo.write(FIRST, faultyHandoff(repo.path));
    repo.write(".session/handoffs/search-handoff-01-handoff-02.md", sampleHandoff(repo.path));
    expectSilent(tryCommit(repo));
  });

  test("an unstaged edit of a tracked one is not judged", () => {
    const repo = guarded({ "HANDOFF.md": "# Handoff\n\nNext: test.\n" });
    repo.write("HANDOFF.md", UNFILLED);
    expectSilent(tryCommit(repo));
  });

  test("one that cannot be read blocks only where it lies", () => {
    const repo = guarded();
    repo.write(FIRST, Buffer.alloc(64));
    expect(tryCommit(repo)).toMatchObject({ status: 1, output: expect.stringContaining("binary") });
    expectWarned(tryCommit(repo.worktree("other")));
  });

  test("a change of settings is not answered from the cache, and neither is a damaged cache", () => {
    const repo = guarded();
    repo.write(FIRST, sampleHandoff(repo.path).replace("`#88`", "#88"));
    expectSilent(tryCommit(repo));
    for (const name of readdirSync(repo.at(".git/handoff-guard/cache")))
      repo.write(`.git/handoff-guard/cache/${name}`, "{");
    expectSilent(tryCommit(repo));
    repo.write("handoff-guard.config.json", '{"rules": {"verbatim-ids": "error"}}');
    expectRefused(tryCommit(repo), "verbatim-ids");
  });

  test("the cache holds no secret", () => {
    const repo = guarded();
    repo.write(FIRST, `${sampleHandoff(`/srv/${TOKEN}`)}${LEAK}`);
    expectWarned(tryCommit(repo));
    const cache = repo.at(".git/handoff-guard/cache");
    expect(
      readdirSync(cache)
        .map((name) => readFileSync(`${cache}/${name}`, "utf8"))
        .join(),
    ).not.toContain(TOKEN);
  });

  test.each([
    ["warn", /warning.*\[perishable\]/],
    ["off", /^$/],
  ])("commit.handoffs: %s", (handoffs, output) => {
    const repo = guarded({ "handoff-guard.config.json": JSON.stringify({ commit: { handoffs } }) });
    repo.write(FIRST, faultyHandoff(repo.path));
    expect(tryCommit(repo)).toMatchObject({ status: 0, output: expect.stringMatching(output) });
  });
});

test.each([
  ["commit", ["commit", "-q", "--allow-empty", "-m", "Work"]],
  ["checkout", ["checkout", "-q", "-b", "other"]],
  ["push", ["push", "-q", "../remote.git", "main"]],
])("a %s takes a safety copy of a handoff in another worktree", (_, args) => {
  const repo = guarded();
  repo.git("init", "-q", "--bare", "../remote.git");
  const linked = repo.worktree("linked");
  linked.write(FIRST, sampleHandoff(linked.path));
  repo.git(...args);
  repo.git("worktree", "remove", linked.path);
  repo.git("handoff-guard", "restore", "--all");
  expect(repo.read(FIRST)).toBe(sampleHandoff(linked.path));
});

describe("commit.fix", () => {
  const TRACKED = "docs/handoffs/search-handoff-01.md";
  const fixed = (round: number) => `${sampleHandoff()}- Round ${round}.\n`;
  const fixable = (round: number) => fixed(round).replace("`#88`", "#88");
  const tracking = () =>
    guarded({
      "package.json": MANIFEST,
      "handoff-guard.config.json": '{"locations": {"contract": "docs/handoffs"}}',
      [TRACKED]: fixed(0),
    });

  test("init turns it on where handoffs are tracked, and a commit then holds the fix", () => {
    const repo = tracking();
    expect(tryCommit(repo, { [TRACKED]: fixable(1) })).toMatchObject({
      status: 0,
      output: `handoff-guard: fixed and restaged ${TRACKED}\n`,
    });
    expect(`${repo.git("show", `HEAD:${TRACKED}`)}\n`).toBe(fixed(1));
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("two worktrees commit at once, and no stash and no unstaged edit is lost", async () => {
    const repo = tracking();
    repo.write("a.txt", "stashed\n");
    repo.git("stash");
    const stash = repo.git("stash", "list", "--format=%H");
    const checkouts = [repo, repo.worktree("linked")];
    for (let round = 1; round <= 6; round++) {
      const unstaged = (checkout) => `Unstaged in ${checkout.path}, round ${round}\n`;
      for (const checkout of checkouts) {
        checkout.write(TRACKED, fixable(round));
        checkout.git("add", TRACKED);
        checkout.write(TRACKED, unstaged(checkout) + fixable(round));
        checkout.write("a.txt", unstaged(checkout));
      }
      const results = await Promise.all(
        checkouts.map((each) => each.start("git", ["commit", "-qm", "Race"]).result),
      );
      expect(results.map(({ status }) => status)).toEqual([0, 0]);
      for (const checkout of checkouts) {
        expect(`${checkout.git("show", `HEAD:${TRACKED}`)}\n`).toBe(fixed(round));
        expect(checkout.read(TRACKED)).toBe(unstaged(checkout) + fixed(round));
        expect(checkout.read("a.txt")).toBe(unstaged(checkout));
      }
      expect(repo.git("stash", "list", "--format=%H")).toBe(stash);
    }
  });
});

test("the lint-staged command runs the project's tasks, and only when a file matches", () => {
  const repo = guarded({ ".lintstagedrc.json": JSON.stringify({ "*": 'node -e "process.exit(1)"' }) });
  repo.write("b.txt", "b\n");
  repo.git("add", "b.txt");
  expectSilent(repo.cli(["lint-staged", "*.ts"]));
  expect(repo.cli(["lint-staged", "*.txt"]).status).toBe(1);
});
