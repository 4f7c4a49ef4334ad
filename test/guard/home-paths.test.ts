import { expect, test } from "vitest";
import { NOTE, save } from "../lifecycle/project.ts";
import { guarded, MANIFEST, tryCommit } from "../support/guarded.ts";

function withHomePaths(repo) {
  const home = repo.env.HOME;
  // The repository lies in the home folder, as most do.
  repo.env.HOME = repo.env.USERPROFILE = repo.at("..");
  return {
    written: `${NOTE}\nSee \`${repo.at("a.txt")}\` and \`${home}\`.\n`,
    fixed: `${NOTE}\nSee \`a.txt\` and \`~/home\`.\n`,
  };
}

test("a home path in a staged handoff is named at commit, and blocks nothing", () => {
  const result = tryCommit(guarded(), { "HANDOFF.md": `${NOTE}\nSee /Users/dev2/app/a.txt.\n` });
  expect(result).toMatchObject({ status: 0, output: expect.stringMatching(/warning .*\[no-home-paths\]/) });
});

test("where the repository tracks handoffs, lint-staged fixes home paths with no setting of the user's", () => {
  const repo = guarded({ "package.json": MANIFEST, "HANDOFF.md": NOTE });
  const { written, fixed } = withHomePaths(repo);
  expect(tryCommit(repo, { "HANDOFF.md": written }).output).toBe(
    "handoff-guard: fixed and restaged HANDOFF.md\n",
  );
  expect(`${repo.git("show", "HEAD:HANDOFF.md")}\n`).toBe(fixed);
});

test("write makes the safe fixes before it stamps, and leaves the paths of a note that git ignores", () => {
  const repo = guarded();
  const { written, fixed } = withHomePaths(repo);
  const path = save(repo, written);
  expect(repo.read(path).startsWith(fixed)).toBe(true);
  expect(repo.cli(["verify", path]).status).toBe(0);
  expect(repo.cli(["write", "-", "--topic", "again"], { input: written }).stderr).toContain(
    "fixes for no-home-paths",
  );
  repo.write(".git/info/exclude", ".claude\n");
  expect(repo.read(save(repo, written)).startsWith(written)).toBe(true);
});
