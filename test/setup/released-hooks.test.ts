import { describe, expect, test } from "vitest";
import { expectGuarded, HUSKY, init, tryCommit } from "../support/guarded.ts";
import { PROJECT, scratch } from "../support/scratch.ts";
import released from "./released-hooks.json" with { type: "json" };

/** A clone as `init` of commit c38d2d1 left it. */
function releasedClone(name: string) {
  const repo = scratch().repository("repo", { "a.txt": "a\n" });
  repo.git("branch", "old");
  if (name === "husky") {
    repo.run(process.execPath, [HUSKY]);
    for (const [hook, line] of Object.entries(released.linesInHuskysHooks))
      repo.write(
        `.husky/_/${hook}`,
        repo.read(`.husky/_/${hook}`).replace("\n", () => `\n${line}\n`),
      );
  }
  const values = { ROOT: repo.path, PACKAGE: PROJECT, NODE: process.execPath };
  for (const [path, text] of Object.entries(released.clones[name]))
    repo.write(
      path,
      released.texts[text].replace(/@(ROOT|PACKAGE|NODE)@/g, (_, key) => values[key]),
      0o755,
    );
  repo.git("add", "--all");
  repo.git("commit", "-qnm", "Guard");
  return repo;
}

describe.each(Object.keys(released.clones))("a clone that the first release set up with %s", (name) => {
  test("goes on working, and install upgrades it", () => {
    const repo = releasedClone(name);
    const checkouts = [repo, repo.worktree("linked", "old")];
    for (const checkout of checkouts) expectGuarded(checkout);
    const { problems } = JSON.parse(repo.cli(["doctor", "--json"]).stdout);
    expect(problems.map(({ id }) => id)).toEqual(["outdated"]);

    expect(repo.cli(["install"]).status).toBe(0);
    expect(repo.read(".git/config")).not.toMatch(/include/i);
    expect(repo.run("grep", ["-rsl", "/guard.sh", ".git/hooks", ".husky/_"]).stdout).toBe("");
    for (const checkout of checkouts) expectGuarded(checkout);
    expect(tryCommit(repo)).toMatchObject({
      status: 0,
      output: name === "a hook of its own" ? "mine\n" : "",
    });
    expect(repo.cli(["doctor"]).status).toBe(0);
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("is cleared by init --remove", () => {
    const repo = releasedClone(name);
    init(repo, "--remove");
    expect(repo.read(".git/config")).not.toMatch(/handoff-guard|husky/);
    expect(tryCommit(repo, { ".session/a": "a" }).status).toBe(0);
  });
});
