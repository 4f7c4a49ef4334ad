import { copyFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freshClone, gitUrl, manage, pack } from "../../e2e/package.ts";
import { init, LEAK } from "../../support/guarded.ts";
import { type Folder, isWindows, lastingScratch, scratch } from "../../support/scratch.ts";
import { annotated, runOnGithub, runOnGitlab } from "./services.ts";

const manifest = (fields = {}) => JSON.stringify({ name: "app", private: true, ...fields });
const PLAIN = { "package.json": manifest() };
const MEMBER = { "packages/web/package.json": manifest({ name: "web" }) };
const NPM_WORKSPACE = { "package.json": manifest({ workspaces: ["packages/*"] }), ...MEMBER };
const PNPM_WORKSPACE = { ...PLAIN, "pnpm-workspace.yaml": "packages:\n  - packages/*\n", ...MEMBER };
const ODD = `my app's \${{ 1 }}`;

describe.skipIf(isWindows)("both jobs install the program and find a leak", () => {
  let place: Folder;
  let tarball: string;
  beforeAll(() => {
    place = lastingScratch();
    tarball = pack(place);
  });
  afterAll(() => place.remove("."));

  function expectJobsWork(files: Record<string, string>, folder: string, add: string) {
    const origin = scratch().repository("origin", {
      ...files,
      ".gitignore": "node_modules\n.yarn\n.pnp.*\n",
    });
    const project = origin.folder(folder);
    copyFileSync(tarball, project.at("guard.tgz"));
    manage(project, add);
    for (const service of ["github", "gitlab"]) init(project, "--ci", service);
    origin.git("add", "--all");
    const before = origin.commit({ "a.txt": "a\n" });
    origin.commit({ "leak.md": LEAK });
    const github = runOnGithub(origin, "push", "refs/heads/main", { before });
    expect([github.status, annotated(github)], github.output).toEqual([1, ["leak.md"]]);
    const gitlab = runOnGitlab(origin, "refs/heads/main", { CI_COMMIT_BEFORE_SHA: before });
    expect(gitlab).toMatchObject({ status: 1, issues: [{ location: { path: "leak.md" } }] });
  }

  test.each([
    [
      "npm, in a subfolder",
      { [`${ODD}/package.json`]: manifest() },
      ODD,
      "npm install --prefer-offline -D ./guard.tgz",
    ],
    [
      "npm, in a workspace's member",
      NPM_WORKSPACE,
      "packages/web",
      "npm install --prefer-offline -D ./guard.tgz",
    ],
    ["pnpm, at a workspace's top", PNPM_WORKSPACE, ".", "corepack pnpm add -w -D ./guard.tgz"],
    ["pnpm, in a workspace's member", PNPM_WORKSPACE, "packages/web", "corepack pnpm@10 add -D ./guard.tgz"],
    ["Yarn 1", PLAIN, ".", "corepack yarn@1 add -D ./guard.tgz"],
    [
      "Yarn's Plug'n'Play, in a subfolder",
      { "web/package.json": manifest() },
      "web",
      "corepack yarn@4 add -D handoff-guard@file:./guard.tgz",
    ],
    ["Bun", PLAIN, ".", "bun add -d ./guard.tgz"],
  ])("with %s", (_, files, folder, add) => expectJobsWork(files, folder, add), 300_000);

  test("with npm, from a git URL", () => {
    const url = gitUrl(freshClone(place, "source"));
    expectJobsWork(PLAIN, ".", `npm install --prefer-offline --allow-git=root -D '${url}'`);
  }, 600_000);

  test("from the git URL in HANDOFF_GUARD_PACKAGE, where there is no package.json", () => {
    const origin = scratch().repository("origin", { "main.py": "print()\n" });
    init(origin, "--ci", "github");
    origin.remove(".github/handoff-guard.tgz");
    origin.git("add", "--all");
    const before = origin.commit({ "a.txt": "a\n" });
    origin.commit({ "leak.md": LEAK });
    const vars = { HANDOFF_GUARD_PACKAGE: gitUrl(freshClone(place, "named")) };
    const result = runOnGithub(origin, "push", "refs/heads/main", { before }, vars);
    expect([result.status, annotated(result)], result.output).toEqual([1, ["leak.md"]]);
  }, 600_000);
});
