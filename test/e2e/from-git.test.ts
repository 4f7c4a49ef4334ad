import { expect, test } from "vitest";
import { expectGuarded, sampleHandoff, tryCommit } from "../support/guarded.ts";
import { scratch } from "../support/scratch.ts";
import { NPM_12 } from "../support/tools.ts";
import { emptyProject, expectWorkingInstall, freshClone, gitUrl, HANDOFF, manage } from "./package.ts";

const INSTALLING = { timeout: 600_000 };

test.each([
  ["npm", "npm", "install --prefer-offline --save-dev --allow-git=root", "exec --no --"],
  [
    "npm 12",
    `node '${NPM_12}' --loglevel=error`,
    "install --prefer-offline --save-dev --allow-git=root",
    "exec --no --",
  ],
  ["bun", "bun", "add --dev", "run"],
])("installed from a git URL with %s", INSTALLING, (_, manager, add, execute) => {
  const place = scratch();
  const project = emptyProject(place, "app");
  manage(project, `${manager} ${add}`, gitUrl(freshClone(place, "source")));
  expect(project.run("sh", ["-c", `${manager} ${execute} handoff-guard init`])).toMatchObject({
    status: 0,
    stderr: "",
  });
  expectWorkingInstall(project, `${manager} run worktree:audit --`);
});

test("a fresh clone shows the product, and then guards and rescues for itself", INSTALLING, () => {
  const clone = freshClone(scratch(), "clone");
  const { stdout } = manage(clone, "npm start");
  for (const shown of ["[perishable]", "[blocked-path]", "[no-secrets]", "1 file rescued"])
    expect(stdout).toContain(shown);
  expect(manage(clone, "npm start -- explain perishable").stdout).toContain("PERISHABLE");

  const linked = clone.worktree("linked");
  linked.write(HANDOFF, sampleHandoff(linked.path));
  expect(linked.run("bun", ["run", "worktree:audit", "--rescue"]).status).toBe(0);
  expect([clone.has(HANDOFF), linked.has("node_modules")]).toEqual([true, false]);

  manage(clone, "npm run prepare");
  for (const checkout of [clone, linked]) expectGuarded(checkout);
  expect(tryCommit(clone, { "lint/untidy.ts": "export const a   =  1\n" }).status).toBe(0);
  expect(clone.git("show", "HEAD:lint/untidy.ts")).toBe("export const a = 1;");
  expect(clone.git("status", "--porcelain")).toBe("");
});
