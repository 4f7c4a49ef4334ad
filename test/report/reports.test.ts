import { resolve } from "node:path";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import type { Finding } from "../../lint/report/finding.ts";
import { formatGithub } from "../../lint/report/github.ts";
import { formatGitlab } from "../../lint/report/gitlab.ts";
import { formatJobSummary } from "../../lint/report/job-summary.ts";
import { formatPretty } from "../../lint/report/pretty.ts";
import { toReport } from "../../lint/report/report.ts";
import { formatSarif } from "../../lint/report/sarif.ts";
import { TOKEN } from "../support/guarded.ts";
import { scratch } from "../support/scratch.ts";

const findings: Finding[] = [
  {
    file: resolve("/repo/a.md"),
    line: 3,
    column: 1,
    endLine: 3,
    endColumn: 8,
    rule: "perishable",
    severity: "error",
    message: "Say when.",
  },
  {
    file: resolve("/repo/odd/a,b 100%#é\n::error::x\x1b[2J.md"),
    line: 1,
    column: 9,
    rule: "english",
    severity: "warning",
    message: "Two\nlines, 50% \x1b[31m{0}",
  },
  {
    file: "<commit message>",
    line: 2,
    column: 5,
    rule: "no-secrets",
    severity: "error",
    message: "Rotate it.",
    kind: "github-token",
    fingerprint: "0123456789abcdef",
    commit: "c".repeat(40),
  },
];
const report = toReport({ findings, files: 2 }, resolve("/repo"));

test.each([
  ["pretty.txt", formatPretty(report, false)],
  ["github.txt", formatGithub(report)],
  ["report.sarif", formatSarif(report, "1.0.0", ".gitignore")],
  ["gitlab.json", formatGitlab(report, ".gitignore")],
  ["summary.txt", formatJobSummary(report)],
  ["report.json", `${JSON.stringify(report, null, 2)}\n`],
])("%s", async (name, output) => {
  await expect(output).toMatchFileSnapshot(`golden/${name}`);
  expect(output).not.toContain("\x1b");
});

test("nothing found prints nothing", () => {
  const clean = toReport({ findings: [], files: 1 }, "/");
  expect(formatPretty(clean, true) + formatGithub(clean)).toBe("");
});

const reportOf = (...changes: Partial<Finding>[]) =>
  toReport(
    { findings: changes.map((change) => ({ ...findings[0], ...change })), files: 1 },
    resolve("/repo"),
  );

test("users' text stays text in the summary and in SARIF", () => {
  const text = "</code></table>\n\n# a | [b](c) <img src=x> &amp;";
  const odd = reportOf({ file: text, rule: text, message: text });
  const { children } = unified().use(remarkParse).use(remarkGfm).parse(formatJobSummary(odd));
  expect(children.map(({ type }) => type)).toEqual(["heading", "html"]);
  expect(formatJobSummary(odd).match(/<\/code>|<img|&amp;/g)).toEqual(Array(3).fill("</code>"));
  expect(JSON.parse(formatSarif(odd, "1", "a")).runs[0].results[0].message.text).toContain("\\[b\\](c)");
});

test("a long summary stays within GitHub's limit, and keeps the errors", () => {
  const many = Array(5000).fill({ severity: "warning", message: "é".repeat(200) });
  const summary = formatJobSummary(reportOf(...many, { message: "The last one" }));
  expect(Buffer.byteLength(summary)).toBeLessThan(1 << 20);
  expect(summary).toMatch(/The last one.*The log lists \d+ more/s);
});

test("like findings get fingerprints that differ, and that outlast a move down the file", () => {
  const fingerprints = (...lines: number[]) =>
    JSON.parse(formatGitlab(reportOf(...lines.map((line) => ({ line }))), "a")).map(
      (issue) => issue.fingerprint,
    );
  expect(new Set(fingerprints(1, 2)).size).toBe(2);
  expect(fingerprints(11, 12)).toEqual(fingerprints(1, 2));
});

test("a secret in a commit's message is placed in a committed file, and names its commit", () => {
  const repo = scratch().repository("repo", { "a b.txt": "a\n" });
  const commit = repo.commit({ "a b.txt": "b\n" }, `Deploy\n\nWith ${TOKEN}`);
  const check = (format: string, env = {}) =>
    repo.cli(["check", "--range", "HEAD~..HEAD", "--format", format], { env });
  expect(JSON.parse(check("sarif").stdout).runs[0].results).toMatchObject([
    {
      message: { text: expect.stringContaining(`In the message of commit ${commit.slice(0, 12)}, line 3`) },
      locations: [
        {
          physicalLocation: { artifactLocation: { uri: "a%20b.txt" } },
          logicalLocations: [{ name: commit }],
        },
      ],
    },
  ]);
  expect(check("github", { GITHUB_STEP_SUMMARY: repo.at("no/such/file") })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::error title=no-secrets::<commit message>:3:6 /),
    stderr: expect.stringContaining("the job summary was not written"),
  });
});
