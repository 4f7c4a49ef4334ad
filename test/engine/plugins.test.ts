import { readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { NOTE } from "../lifecycle/project.ts";
import {
  expectRefused,
  expectSilent,
  guarded,
  LEAK,
  MANIFEST,
  TOKEN,
  tryCommit,
} from "../support/guarded.ts";
import { json, PROJECT } from "../support/scratch.ts";

const TWICE = `${NOTE}\n## Next\n\nAnd again.\n`;

function withPlugins(plugins, files = {}) {
  const settings = JSON.stringify({ plugins });
  const repo = guarded({
    "package.json": MANIFEST,
    "app.py": "",
    ".gitignore": "node_modules\n",
    "handoff-guard.config.json": settings,
    ...files,
  });
  repo.folder("node_modules");
  symlinkSync(PROJECT, repo.at("node_modules/handoff-guard"), "junction");
  for (const name of ["remark-lint-no-duplicate-headings", "unified-lint-rule"])
    symlinkSync(`${PROJECT}node_modules/${name}`, repo.at(`node_modules/${name}`), "junction");
  return repo;
}

test("a stock remark-lint rule blocks a commit, also in a worktree with no install, and obeys lint comments", () => {
  const repo = withPlugins([["remark-lint-no-duplicate-headings", ["error"]]]);
  const side = repo.worktree("side");
  for (const checkout of [repo, side])
    expectRefused(tryCommit(checkout, { "HANDOFF.md": TWICE }), "no-duplicate-headings");
  expect(json(repo, "lint", "HANDOFF.md").findings).toMatchObject([
    { line: 9, column: 1, endLine: 9, endColumn: 8 },
  ]);
  expectSilent(tryCommit(side, { "HANDOFF.md": `<!--lint disable no-duplicate-headings-->\n\n${TWICE}` }));
});

test("with no level, it only warns, and --quiet leaves that out", () => {
  const repo = withPlugins(["remark-lint-no-duplicate-headings"]);
  expectSilent(tryCommit(repo, { "HANDOFF.md": TWICE }));
  expect(json(repo, "lint")).toMatchObject({ exit: 0, summary: { errors: 0, warnings: 1 } });
  expectSilent(repo.cli(["lint", "--quiet"]));
});

test("the manual's own example of a rule works as it says", () => {
  const [, source] = /```js\n(\/\/ tools\/ticket-rule\.mjs\n.*?)```/s.exec(
    readFileSync(`${PROJECT}docs/contracts.md`, "utf8"),
  );
  const repo = withPlugins(["./tools/ticket-rule.mjs"], { "tools/ticket-rule.mjs": source });
  for (const checkout of [repo, repo.worktree("side")]) {
    expectRefused(tryCommit(checkout, { "HANDOFF.md": NOTE }), "ticket");
    expectSilent(tryCommit(checkout, { "HANDOFF.md": NOTE.replace("once more", "for SHOP-12") }));
  }
});

test("a plugin sees the whole tree and the file, and cannot print a secret", () => {
  const source = `export default () => (tree, file) => {
    const inline = tree.children.find(({ type }) => type === "paragraph").children;
    file.message([file.basename, tree.children.map(({ type }) => type), inline[0].type, String(file)].join(" "));
  };`;
  const repo = withPlugins(["./look.mjs"], { "look.mjs": source });
  repo.write("HANDOFF.md", `---\na: b\n---\n\n**Next**: go.\n\n| a |\n| - |\n\n${LEAK}`);
  const { stdout } = repo.cli(["lint"]);
  expect(stdout).toContain("HANDOFF.md yaml,paragraph,table,paragraph strong ---");
  expect(stdout).not.toContain(TOKEN);
});

test.each([
  ["is missing", undefined],
  ["has a syntax error", "export default ("],
  ["exports nothing", "export const rule = 1;"],
  ["throws when it is set up", "export default () => { throw new Error('no options'); };"],
  ["throws on a file", "export default () => async () => { throw new Error('bad'); };"],
  [
    "throws inside lintRule",
    `import { lintRule } from "unified-lint-rule"; export default lintRule("a:b", () => null.c);`,
  ],
])("a plugin that %s is exit 2, by name, but only where something is linted", (_, source) => {
  const repo = withPlugins(
    ["remark-lint-no-duplicate-headings", "./ours.mjs"],
    source ? { "ours.mjs": source } : {},
  );
  expectSilent(tryCommit(repo, { "b.txt": "b" }));
  repo.write("HANDOFF.md", NOTE);
  expect(repo.cli(["lint"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^[^\n]*plugin \.\/ours\.mjs[^\n]*\n$/),
  });
  expect(tryCommit(repo)).toMatchObject({ status: 1, stderr: expect.stringContaining("./ours.mjs") });
});

test("neither a checkout nor a session's start loads a plugin", () => {
  const repo = withPlugins(["./mark.mjs"], {
    "mark.mjs": `import { writeFileSync } from "node:fs"; writeFileSync("loaded", ""); export default () => {};`,
  });
  repo.write("HANDOFF.md", NOTE);
  repo.git("checkout", "-qb", "next");
  const input = JSON.stringify({ hook_event_name: "SessionStart", source: "compact", cwd: repo.path });
  expect(repo.cli(["hook", "claude"], { input }).stdout).toContain("HANDOFF.md");
  expect(repo.has("loaded")).toBe(false);
  repo.cli(["lint"]);
  expect(repo.has("loaded")).toBe(true);
});
