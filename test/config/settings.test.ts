import { expect, test } from "vitest";
import { loadSettings } from "../../lint/config/load.ts";
import { compilePatterns } from "../../lint/config/patterns.ts";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { LEAK } from "../support/guarded.ts";
import { scratch } from "../support/scratch.ts";

const FILE = "handoff-guard.config.json";

function load(files: Record<string, string | Buffer>) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return loadSettings(undefined, folder.path);
}

const WRITTEN = '{\n  "blockedPaths": ["*.har"]\n}\n';

test.each([
  ["plain", { [FILE]: WRITTEN }],
  ["a BOM and CRLF", { [FILE]: `\uFEFF${WRITTEN.replaceAll("\n", "\r\n")}` }],
  ["UTF-16", { [FILE]: Buffer.from(`\uFEFF${WRITTEN}`, "utf16le") }],
  ["comments and trailing commas", { [FILE]: '// ours\n{ /* why */ "blockedPaths": ["*.har",], }' }],
  ["package.json", { "package.json": `{"handoff-guard": ${WRITTEN}}` }],
  [
    "beside a dependency of that name",
    { [FILE]: WRITTEN, "package.json": '{"devDependencies": {"handoff-guard": "*"}}' },
  ],
])("settings read the same: %s", async (_, files) => {
  expect(await load(files)).toEqual({
    ...DEFAULT_SETTINGS,
    folder: expect.any(String),
    blockedPaths: ["*.har"],
  });
});

test("an empty file, and a package.json in the middle of a merge, mean the defaults", async () => {
  expect(await load({ [FILE]: "" })).toEqual({ ...DEFAULT_SETTINGS, folder: expect.any(String) });
  expect(await load({ "package.json": "<<<<<<< HEAD\n{" })).toEqual(DEFAULT_SETTINGS);
});

test.each([
  ['{"blokedPaths": []}', 'unknown key "blokedPaths", the nearest valid one is "blockedPaths"'],
  ['{"secrets": {"ignorepath": []}}', 'the nearest valid one is "secrets.ignorePaths"'],
  ['{"secrets": {"patterns": [{"id": "a", "regexp": "b"}]}}', '"secrets.patterns.0.regex"'],
  ['{"secrets": {"patterns": [{"id": "a", "regex": "("}]}}', "expected a regular expression"],
  ['{"rules": {"perishible": "off"}}', 'the nearest valid one is "rules.perishable"'],
  ['{"rules": {"perishable": "on"}}', '"rules.perishable": expected one of "off", "warn", "error"'],
  ['{"rules": {"memory-index": ["warn", {"lines": 5}]}}', "maxLines"],
  ['{"commit": {"handoffs": true}}', '"commit.handoffs": expected one of "block", "warn", "off"'],
  ['{"locations": {"notes": 1}}', "expected a path or a glob"],
  ['{"contracts": {"notes": {"template": "a.md", "locations": "b"}}}', "no built-in profile has"],
  ['{"contracts": {"team": {"templat": "a.md", "locations": "b"}}}', '"contracts.team.template"'],
  ['{"historyBefore": "last week"}', "expected a date"],
  ['{"since": "--all"}', "expected a commit id"],
  ["[]", "expected object"],
  ['{\n  "since" "a"\n}', "colon expected at line 2, column 11"],
])("%s is refused by name", async (text, cause) => {
  await expect(load({ [FILE]: text })).rejects.toThrow(cause);
});

test("settings in two places are refused", async () => {
  await expect(load({ [FILE]: "{}", "package.json": '{"handoff-guard": {}}' })).rejects.toThrow("Keep one");
});

test("locations add to the defaults, and ! drops one", async () => {
  const { profiles } = await load({
    [FILE]: '{"locations": {"evidence": ["./docs\\\\log/"], "memory": "!MEMORY.md"}}',
  });
  expect(profiles).toMatchObject({
    evidence: { locations: ["docs/log", "handoffs/history"] },
    memory: { locations: [] },
  });
});

test("a worktree on a branch with no settings follows the primary's, here for the level of no-secrets", () => {
  const repo = scratch().repository();
  const linked = repo.worktree("linked");
  linked.write("a.md", LEAK);
  linked.git("add", "a.md");
  repo.write(FILE, '{"rules": {"no-secrets": "warn"}}');
  expect(linked.cli(["check"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/warning.*\[no-secrets\]/),
  });
});

test.each([
  [["*.har"], ["a.har", "x/.y/a.har"], ["a.harp"]],
  [["fixtures/"], ["fixtures/a", "x/fixtures/b/c"], ["fixtures2/a"]],
  [
    ["/out", "test/data"],
    ["out/a", "test/data/a"],
    ["x/out/a", "x/test/data/a"],
  ],
  [
    ["*.{har,pem}", "./{a,b}/c"],
    ["x/a.har", "a.pem", "b/c/d"],
    ["a.txt", "x/a/c"],
  ],
  [["docs/*", "!docs/keep.md"], ["docs/a.md", "docs/line\nbreak"], ["docs/keep.md"]],
])("the patterns %j", (patterns, matched, unmatched) => {
  expect([...matched, ...unmatched].filter(compilePatterns(patterns))).toEqual(matched);
});

test("patterns match exactly what git ignores with the same lines", () => {
  const patterns = [
    "app/(admin)",
    "+(a|b)",
    "[0-9].log",
    "\\[id\\]",
    "out/",
    "docs",
    "!docs/keep.md",
    "a/**/z",
    "Case",
    "x|y",
  ];
  const paths = [
    "app/(admin)/p.ts",
    "app/admin/p.ts",
    "+(a|b)",
    "a",
    "1.log",
    "x/[id]/p",
    "i",
    "out",
    "b/out/c",
  ];
  paths.push("docs/keep.md", "a/z", "a/b/c/z", "case", "Case", "x", "x|y");
  const repo = scratch().repository("repo", { ".gitignore": patterns.join("\n") });
  const ask = ["-c", "core.ignoreCase=false", "check-ignore", "--no-index", "-z", "--stdin"];
  const ignored = repo
    .run("git", ask, { input: paths.join("\0") })
    .stdout.split("\0")
    .filter(Boolean);
  expect(ignored).toContain("app/(admin)/p.ts");
  expect(paths.filter(compilePatterns(patterns))).toEqual(ignored);
});
