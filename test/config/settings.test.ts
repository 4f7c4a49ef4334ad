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
  expect(await load(files)).toEqual({ ...DEFAULT_SETTINGS, blockedPaths: ["*.har"] });
});

test("an empty file, and a package.json in the middle of a merge, mean the defaults", async () => {
  expect(await load({ [FILE]: "" })).toEqual(DEFAULT_SETTINGS);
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
  ['{"locations": {"notes": "docs/*.md"}}', "glob"],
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
  const { locations } = await load({
    [FILE]: '{"locations": {"evidence": ["./docs\\\\log/"], "memory": "!MEMORY.md"}}',
  });
  expect(locations).toMatchObject({ evidence: ["docs/log", "handoffs/history"], memory: [] });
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
  [["docs", "!docs/keep.md"], ["docs/a.md", "docs/line\nbreak"], ["docs/keep.md"]],
])("the patterns %j", async (patterns, matched, unmatched) => {
  expect([...matched, ...unmatched].filter(await compilePatterns(patterns))).toEqual(matched);
});
