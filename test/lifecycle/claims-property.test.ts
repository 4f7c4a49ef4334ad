import fc from "fast-check";
import { expect, test } from "vitest";
import { lintHandoff } from "../../lint/engine/lint.ts";
import { openRepository } from "../../lint/git/repository.ts";
import { loadWorkspace } from "../../lint/handoffs/workspace.ts";
import { asOfNow } from "../../lint/lifecycle/lint-now.ts";
import { fillTemplate } from "../../lint/lifecycle/template.ts";
import { runs } from "../support/runs.ts";
import { type Folder, scratch } from "../support/scratch.ts";

const RULES = ["git-claims", "unmentioned-work", "cited-exists", "carried-over", "substance", "receipts"];
const REMOTES = ["pushed", "ahead", "behind", "squashed", "none"] as const;
const DIRT = ["app.py", "new file.txt", "src/deep/módulo.ts", "gone.py"];

const situations = fc.record({
  remote: fc.constantFrom(...REMOTES),
  branch: fc.constantFrom("fix/retry", "topic", "release-2.1"),
  commits: fc.integer({ min: 1, max: 3 }),
  dirty: fc.subarray(DIRT),
  isDetached: fc.boolean(),
  profile: fc.constantFrom("contract", "evidence", "notes"),
});

function build(top: Folder, { remote, branch, commits, dirty, isDetached }) {
  const repo = top.repository("repo", { ".gitignore": ".session\n", "app.py": "one\n", "gone.py": "one\n" });
  const base = repo.git("rev-parse", "HEAD");
  repo.git("checkout", "-qb", branch);
  for (let at = 0; at < commits; at++) repo.commit({ [`step-${at}.py`]: `${at}\n` });
  if (remote !== "none") {
    top.git("init", "-q", "--bare", "remote.git");
    repo.git("remote", "add", "origin", "../remote.git");
    if (remote === "behind") repo.commit({ "theirs.py": "one\n" });
    repo.git("push", "-q", "origin", "main", ...(remote === "pushed" || remote === "behind" ? [branch] : []));
    if (remote === "behind") repo.git("reset", "-q", "--hard", "HEAD^");
    if (remote === "squashed")
      repo.git(
        "push",
        "-q",
        "origin",
        `${repo.git("commit-tree", "HEAD^{tree}", "-p", base, "-m", "Squash")}:refs/heads/main`,
      );
  }
  if (isDetached) repo.git("checkout", "-q", "--detach");
  for (const path of dirty) path === "gone.py" ? repo.remove(path) : repo.write(path, "two\n");
  return { repo, base: base.slice(0, 8), head: repo.git("rev-parse", "--short=8", "HEAD") };
}

test("a template of the real state has no finding, and each false statement added to it has one", async () => {
  const property = fc.asyncProperty(situations, async (situation) => {
    const { remote, dirty, isDetached, profile } = situation;
    const { repo, base, head } = build(scratch(), situation);
    const workspace = await loadWorkspace(openRepository(repo.path));
    const skeleton = await fillTemplate(workspace, { profile });
    const levels = async (statement: string) => {
      const bytes = Buffer.from(skeleton.replace(/^## /m, `${statement}\n\n## `));
      const findings = await lintHandoff(asOfNow({ path: repo.at("draft.md"), bytes, profile, workspace }));
      return findings
        .filter(({ rule }) => RULES.includes(rule))
        .map(({ severity, rule }) => `${severity} ${rule}`);
    };
    const [error, warning] = [["error git-claims"], ["warning git-claims"]];
    expect(await levels("")).toEqual([]);
    expect(await levels("The current branch is `main`.")).toEqual(isDetached ? warning : error);
    expect(await levels(`HEAD is \`${base}\`.`)).toEqual(error);
    expect(await levels("The working tree is clean.")).toEqual(dirty.length > 0 ? error : []);
    expect(await levels(`Commit \`${head}\`, pushed.`)).toEqual(
      { ahead: error, none: warning }[remote] ?? [],
    );
  });
  const examples = REMOTES.map((remote) => [
    { remote, branch: "fix/retry", commits: 2, dirty: [], isDetached: false, profile: "contract" },
  ]);
  await fc.assert(property, { ...runs(20), examples });
}, 180_000);
