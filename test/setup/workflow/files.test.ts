import { readFileSync } from "node:fs";
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { withInclude, withoutInclude } from "../../../lint/setup/workflow/gitlab-include.ts";
import { planWorkflow } from "../../../lint/setup/workflow.ts";
import { expectSilent, init, MANIFEST } from "../../support/guarded.ts";
import { PROJECT, scratch } from "../../support/scratch.ts";
import { isOnPath } from "../../support/tools.ts";
import { GITLAB_JOB, WORKFLOW } from "./services.ts";

const CONFIG = ".gitlab-ci.yml";
const OTHER_STYLE = {
  parser: "yaml",
  singleQuote: true,
  tabWidth: 4,
  printWidth: 40,
  proseWrap: "always",
  endOfLine: "crlf",
} as const;
const NPM = { "package.json": MANIFEST, "package-lock.json": "" };
const PROJECTS = [
  { "a.py": "" },
  ...["package-lock.json", "bun.lock", "pnpm-lock.yaml", "yarn.lock", "none"].map((name) => ({
    "package.json": MANIFEST,
    [name]: "",
  })),
];

test.each(PROJECTS.map((files) => [Object.keys(files).at(-1), files]))(
  "with %s, the files pass Prettier and actionlint, and outlast another style",
  async (_, files) => {
    const repo = scratch().repository("repo", files);
    for (const service of ["github", "gitlab"]) init(repo, "--ci", service);
    if (isOnPath("actionlint")) expectSilent(repo.run("actionlint", []));
    for (const name of [WORKFLOW, GITLAB_JOB, CONFIG]) {
      expect(await format(repo.read(name), { parser: "yaml" })).toBe(repo.read(name));
      repo.write(name, await format(repo.read(name), OTHER_STYLE));
    }
    for (const service of ["github", "gitlab"] as const)
      expect(planWorkflow(repo.path, service)).toEqual({ steps: [], notes: [] });
    init(repo, "--remove");
    expect(repo.git("status", "--porcelain")).toBe("");
  },
);

test("this repository's own workflow is the one that init writes", () => {
  expect(planWorkflow(PROJECT.replace(/[\\/]$/, ""), "github")).toEqual({ steps: [], notes: [] });
});

test.skipIf(!isOnPath("actionlint"))("this repository's workflows pass actionlint", () => {
  expectSilent(scratch().folder(PROJECT).run("actionlint", []));
});

describe("a workflow of version 0.1.0", async () => {
  const global = readFileSync(new URL("released-workflow.txt", import.meta.url), "utf8");
  const installedBy = (steps: string, program = "node_modules/.bin/handoff-guard") =>
    global
      .replace(/run: npm install --global.*\n.*\n.*/, steps)
      .replace("handoff-guard check", `${program} check`);
  test.each([
    ["a global install", global],
    ["npm", installedBy("run: npm ci")],
    ["no lockfile", installedBy("run: npm install")],
    ["Bun", installedBy("uses: oven-sh/setup-bun@v2\n      - run: bun install --frozen-lockfile")],
    ["pnpm", installedBy("run: corepack pnpm install --frozen-lockfile")],
    ["Yarn", installedBy("run: corepack yarn install --frozen-lockfile", "corepack yarn handoff-guard")],
    ["a formatter", await format(global, OTHER_STYLE)],
  ])("for %s is removed, or updated", (_, text) => {
    const repo = scratch().repository("repo", { ...NPM, [WORKFLOW]: text });
    init(repo, "--remove");
    expect(repo.has(".github")).toBe(false);
    repo.write(WORKFLOW, text);
    init(repo, "--ci", "github");
    expect(parse(repo.read(WORKFLOW)).on).toHaveProperty("merge_group");
  });
});

test.each([
  ["github", WORKFLOW, (text: string) => text.replace("24", "22")],
  ["github", WORKFLOW, (text: string) => `${text}# Ask before you change this.\n`],
  ["gitlab", GITLAB_JOB, (text: string) => `${text}  tags: [`],
])("an edited %s job is never replaced or removed", (service, name, edit) => {
  const repo = scratch().repository();
  init(repo, "--ci", service);
  const edited = edit(repo.read(name));
  repo.write(name, edited);
  for (const flags of [["--ci", service], ["--remove"]])
    expect(init(repo, ...flags).stdout).toContain(`Kept ${name}`);
  expect(repo.read(name)).toBe(edited);
  expect([repo.has(`.${service}/handoff-guard.tgz`), repo.has(CONFIG)]).toEqual([true, service === "gitlab"]);
});

test("the packed copy goes once package.json lists the program", () => {
  const repo = scratch().repository("repo", { ".gitignore": "*.tgz\n" });
  expect(init(repo, "--ci", "github").stdout).toContain("git add -f .github/handoff-guard.tgz");
  repo.write("package.json", MANIFEST.replace("*", "file:../handoff-guard-0.1.0.tgz"));
  expect(init(repo, "--ci", "github").stdout).toContain("CI cannot reach file:../handoff-guard-0.1.0.tgz");
  expect(repo.has(".github/handoff-guard.tgz")).toBe(false);
});

describe("an existing .gitlab-ci.yml", () => {
  const JOB = "unit:\n  script:\n    - !reference [.setup, script]\n    - |\n      make";
  test.each([
    JOB,
    `# Licence\n\n# The tests\n${JOB}\n`,
    `---\n${JOB}\n...\n`,
    `spec:\n  inputs:\n    a:\n---\n${JOB}\n`,
    `.a: &a\n  image: x\nb:\n  <<: *a\nb:\n  <<: *a\n`,
    "# Nothing yet\n",
    `include: 'a.yml' # ours\n${JOB}\n`,
    `include:\n  project: a/b\n  file:\n    - c.yml\n\n${JOB}\n`,
    `include: { template: A.yml }\n${JOB}\n`,
    `include:\n- a.yml\n${JOB}\n`,
    `${JOB}\n"include":\n    # First\n    -   local: a.yml\n    -   b.yml`,
    `include: [a.yml, "b.yml"]\n`,
  ])("gains one include, and gets its bytes back: %j", (text) => {
    const included = withInclude(text, GITLAB_JOB);
    expect(included.split(GITLAB_JOB)).toHaveLength(2);
    expect(withInclude(included, GITLAB_JOB)).toBe(included);
    expect(withoutInclude(included, GITLAB_JOB)).toBe(text);
  });

  test("keeps what was added after init", () => {
    const text = `${withInclude("", GITLAB_JOB)}  - b.yml\n${JOB}\n`;
    expect(withoutInclude(text, GITLAB_JOB)).toBe(`include:\n  - b.yml\n${JOB}\n`);
  });

  test("with jobs of its own gets one that starts no pipeline, whatever its stages", () => {
    const text = `stages: [build]\n${JOB}\n`.replaceAll("\n", "\r\n");
    const repo = scratch().repository("repo", { ...NPM, [CONFIG]: text });
    init(repo, "--ci", "gitlab");
    expect(parse(repo.read(GITLAB_JOB))["handoff-guard"]).toMatchObject({
      stage: ".post",
      rules: [{ if: "$CI_COMMIT_SHA" }],
    });
    init(repo, "--remove");
    expect([repo.read(CONFIG), repo.has(".gitlab")]).toEqual([text, false]);
  });

  test.each(["a: [", "- a list\n", "{ a: { script: b } }\n", ".list: &list [a.yml]\ninclude: *list\n"])(
    "that cannot be edited is left alone: %j",
    (text) => {
      const repo = scratch().repository("repo", { ...NPM, [CONFIG]: text });
      expect(init(repo, "--ci", "gitlab").stdout).toContain(`Add "local: ${GITLAB_JOB}"`);
      expect(repo.read(CONFIG)).toBe(text);
    },
  );
});
