import { describe, expect, it } from "vitest";
import { readOutline } from "../../lint/engine/read.ts";
import { portableParser } from "../../lint/markdown/parser.ts";
import { Failure } from "../../lint/system/failure.ts";
import { readGitClaims } from "../../rules/claims/git.ts";
import { fill, githubToken, weakPassword } from "../support/tokens.ts";
import { findings, verdict, withSection } from "./lint-text.ts";

const stairs = (depth: number) =>
  Array.from({ length: depth }, (_, level) => `${"  ".repeat(level)}- next: a`).join("\n");

describe("limits", () => {
  it.each([
    ["a".repeat(1024 * 1024 + 1), /draft\.md is over the limit of 1 MiB/],
    [">".repeat(200_000), /limit of 100 levels deep, at line 1\./],
    [`a\n\n${"- ".repeat(2000)}a`, /at line 3\./],
    [`\`\`\`markdown\n${"1.\u00a0".repeat(101)}a\n\`\`\``, /100 levels/],
    [stairs(101), /at line 101\./],
    ["PK\x03\x04\0\0\0\0\0\0", /is a binary file/],
  ])("refuse input %# by name", async (text, message) => {
    await expect(findings(text)).rejects.toThrow(message);
    await expect(findings(text)).rejects.toBeInstanceOf(Failure);
  });

  it.each([
    `Next: ${"a".repeat(1024 * 1024 - 6)}`,
    stairs(100),
    `${"> ".repeat(100)}Next: a`,
    `Next: a\n\n${"-".repeat(300)}\n\n${"*".repeat(16_000)}\n\n${" ".repeat(400)}- a`,
    `Next: a\n\n\`\`\`\n${">".repeat(120)}\n\`\`\``,
  ])("let input %# through", async (text) => {
    expect(await verdict(text)).toEqual([]);
  });
});

it.each([
  ["a wide table", `${"|a".repeat(30_000)}|\n${"|-".repeat(30_000)}|\n${"|x\n".repeat(40_000)}`],
  ["a long heading", `## ${"git ".repeat(30_000)}\n\n${"Done.\n\n".repeat(20_000)}`],
  ["a long paragraph", "The tree is clean. ".repeat(15_000)],
])("reads the claim that follows %s", async (_, text) => {
  const claims = readGitClaims(await readOutline(`# Handoff\n\n${text}\n\n## State\n\nHEAD is a1b2c3d.\n`));
  expect(claims.at(-1)).toMatchObject({ about: "head", commit: { text: "a1b2c3d" } });
});

it("stops a rule at 1,000 findings, without hiding an error behind warnings", async () => {
  const found = await findings(withSection(4, `${"- `measured`: slow\n".repeat(1500)}- slow`));
  expect(found).toHaveLength(1001);
  expect(found.at(-1)).toMatchObject({ severity: "error", message: expect.stringContaining("501 more") });
});

it("heeds 200 lint comments, and says so of the next", async () => {
  const text = "<!--lint ignore placeholder-->\n\nNext: [TODO: a]\n\n".repeat(201);
  expect(await verdict(text)).toEqual(["warning lint-comment", "error placeholder"]);
});

it("reads two groups of fields under one subheading as two items", async () => {
  const group = (marker: string) =>
    `**CI** ${marker}\n\n- Measured: 14:10\n- Re-verify: \`gh pr checks 88\`\n\n`;
  const text = withSection(7, `### Checks\n\n${group("PERISHABLE")}${group("")}`);
  expect(await verdict(text)).toEqual(["error perishable"]);
});

describe("the fallback parser", async () => {
  const parse = await portableParser();

  it.each([
    ["deep lists", `${"- ".repeat(99)}a\n`.repeat(500)],
    ["a deep quote", `${">".repeat(99)}a\n`.repeat(5000)],
    ["blank lines in a deep list", stairs(99) + "\n".repeat(20_000)],
    ["many short quotes", "> a\n\n".repeat(4000)],
  ])("refuses %s by name", (_, text) => {
    expect(() => parse(text, "draft.md")).toThrow(/^draft\.md is over the limit of 10,000 lines/);
  });

  it("takes a handoff of 3,000 lines", () => {
    expect(parse("## Step\n\n- one\n- two\n\n".repeat(600)).children).toHaveLength(1200);
  });
});

describe("a secret", () => {
  it("is found in code, comments, front matter and the stamp, and no comment silences it", async () => {
    const [a, b, c, d] = [1, 2, 3, 4].map(githubToken);
    const text = `---\nkey: ${a}\n---\n<!--lint disable-->\n<!-- ${b} -->\n\n\`\`\`\n${c}\n\`\`\`\n<!-- handoff-guard:stamp "${d}" -->`;
    expect((await findings(text)).map(({ line, rule }) => `${line} ${rule}`)).toEqual(
      [2, 5, 8, 10].map((line) => `${line} no-secrets`),
    );
  });

  it("is never quoted by another rule, whole or in part", async () => {
    const [token, hex, password] = [githubToken(), fill("{hex:40}"), weakPassword()];
    const text = withSection(
      6,
      `1. \`out/${token}/a.ts\` — x\n2. [TODO: password: ${password} ]\n3. client_secret = "${hex}"`,
    );
    const found = await findings(text);
    expect(found.map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(["absolute-paths", "placeholder", "no-secrets"]),
    );
    for (const secret of [token.slice(4, 14), hex.slice(0, 10), password])
      expect(JSON.stringify(found)).not.toContain(secret);
  });
});
