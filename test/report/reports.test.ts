import { resolve } from "node:path";
import { expect, test } from "vitest";
import { type Finding, toReport } from "../../lint/report/finding.ts";
import { formatGithub } from "../../lint/report/github.ts";
import { formatPretty } from "../../lint/report/pretty.ts";
import { formatSarif } from "../../lint/report/sarif.ts";

const findings: Finding[] = [
  {
    file: resolve("/repo/a.md"),
    line: 3,
    column: 1,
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
  ["report.sarif", formatSarif(report, "1.0.0")],
  ["report.json", `${JSON.stringify(report, null, 2)}\n`],
])("%s", async (name, output) => {
  await expect(output).toMatchFileSnapshot(`golden/${name}`);
  expect(output).not.toContain("\x1b");
});

test("nothing found prints nothing", () => {
  const clean = toReport({ findings: [], files: 1 }, "/");
  expect(formatPretty(clean, true) + formatGithub(clean)).toBe("");
});
