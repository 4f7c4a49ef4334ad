import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { json } from "../support/scratch.ts";
import { project, saveContract, stampIn } from "./project.ts";

test("a lineage lasts 30 generations across two worktrees", { timeout: 300_000 }, () => {
  const repo = project();
  const trees = [repo.worktree("east"), repo.worktree("west")];
  const names = [];
  let session = "import";
  for (let generation = 1; generation <= 30; generation++) {
    const tree = trees[generation % 2];
    tree.write("app.py", `generation ${generation}\n`);
    const path = saveContract(tree, session);
    expect(stampIn(repo, path)).toMatchObject({
      session,
      predecessor: names.at(-1) ?? null,
      worktree: tree.path,
    });
    expect(path.endsWith(`-handoff-${String(generation).padStart(2, "0")}.md`)).toBe(true);
    names.push(basename(path));

    // Nobody consumes, so only being followed keeps the earlier ones from being offered too.
    const briefing = json(tree, "resume");
    expect(briefing).toMatchObject({ path, freshness: { status: "fresh" } });
    session = briefing.session;
  }
  expect(names[2]).toBe("import-handoff-01-handoff-02-handoff-03.md");
  expect(names[17]).toBe("import-handoff-18.md");
  expect(Math.max(...names.map((name) => name.length))).toBeLessThanOrEqual(200);
  expect(readdirSync(repo.at(".session/handoffs")).sort()).toEqual(names.toSorted());
  expect(json(repo, "lint").findings).toEqual([]);
  expect(json(repo, "list").handoffs).toHaveLength(1);
  expect(json(repo, "launch", session)).toMatchObject({ session, worktree: trees[0].path });

  repo.cli(["consume", session]);
  repo.cli(["prune", "--days", "0"]);
  expect(json(repo, "list").handoffs).toEqual([]);
  expect(json(repo, "list", "--all").handoffs.map(({ path }) => basename(path))).toEqual(names.toReversed());
});
