import { pathToFileURL } from "node:url";
import remarkLint from "remark-lint";
import remarkParse from "remark-parse";
import { type PluggableList, unified } from "unified";
import { VFile } from "vfile";
import { describe, expect, it } from "vitest";
import { RULES } from "../../rules/all.ts";
import { toPlugin } from "../../rules/plugin.ts";
import preset, { contract, notes, rules } from "../../rules/preset.ts";
import { PROJECT, scratch } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";
import { CONTRACTS, edited, findings, handoff, verdict } from "./lint-text.ts";

const FAULTY = edited(edited(handoff("plain"), "measured 14:10", "measured"), "`9f3c2ab`", "9f3c2ab");

function messages(plugins: PluggableList, value: string, path?: string) {
  const processor = unified().use(remarkParse).use(plugins);
  const file = new VFile({ value, path });
  processor.runSync(processor.parse(file), file);
  return file.messages.map(({ fatal, ruleId }) => `${fatal ? "error" : "warning"} ${ruleId}`);
}

describe("the presets", () => {
  it("keep each finding's own level, until the user sets one", () => {
    expect(messages([preset], FAULTY)).toEqual(["error perishable", "warning verbatim-ids"]);
    expect(messages([preset, [rules.perishable, ["warn"]], [rules["verbatim-ids"], false]], FAULTY)).toEqual([
      "warning perishable",
    ]);
    expect(messages([preset, [rules["verbatim-ids"], [2]]], FAULTY)).toEqual([
      "error perishable",
      "error verbatim-ids",
    ]);
  });

  it("take the profile from the place, or from the preset's name", () => {
    const text = "# Plan\n\nNext: ship it.";
    expect(messages([preset], text)).toEqual([]);
    expect(messages([preset], text, ".session/handoffs/plan.md")).toEqual([
      "error file-name",
      "error sections",
    ]);
    expect(messages([contract], text)).toEqual(["error sections"]);
    expect(messages([notes], FAULTY)).toEqual([]);
  });

  it("leave ordinary markdown alone", () => {
    const text = "# Shop\n\nIt sells things. [TODO: a logo]";
    for (const path of ["README.md", "docs/guide.md", "docs/handoffs.md", ".session/handoffs/README.md"])
      expect(messages([preset], text, path), path).toEqual([]);
    for (const path of [
      "HANDOFF.md",
      "docs/handoffs/a.md",
      "notes/pay-handoff.md",
      ".claude/context-handoff.md",
    ])
      expect(messages([preset], text, path), path).toContain("error placeholder");
  });

  it("let a single rule run alone, on any file, with its options", () => {
    expect(messages([rules["verbatim-ids"]], "See 9f3c2ab.")).toEqual(["warning verbatim-ids"]);
    expect(messages([[rules["no-transcript"], { maxCodeLines: 1 }]], "```\na\nb\n```")).toEqual([
      "warning no-transcript",
    ]);
  });

  it("work beside remark-lint, whose comments cannot hide a secret", () => {
    const text = `<!--lint disable-->\n\n${FAULTY}\n${githubToken()}\n`;
    expect(messages([remarkLint, preset], text)).toEqual(["error no-secrets"]);
  });

  it("let a crash in a rule stop the run, where unified-lint-rule would make it a finding", () => {
    const broken = toPlugin({ ...RULES.find(({ id }) => id === "sections"), check: () => JSON.parse("{") });
    expect(() => messages([broken], FAULTY)).toThrow(/the rule sections crashed/);
  });

  it("give the command's findings under plain remark-cli", async () => {
    const folder = scratch();
    const texts = [
      ...[...CONTRACTS, "evidence", "notes"].map((name) =>
        handoff(name).replace(/(?<=\| |- )[A-Z]\w+|PERISHABLE|source:/g, ""),
      ),
      `\uFEFF${FAULTY.replaceAll("\n", "\r\n")}`,
      `\`\`\`markdown\n${FAULTY}\`\`\`\n`,
      `${FAULTY}\n<!--lint hush-->\n\n${githubToken()}\n`,
    ];
    const expected: string[] = [];
    for (const [index, text] of texts.entries()) {
      const path = folder.write(`handoff-${index}.md`, text);
      for (const { line, column, severity, rule, message } of await findings(text, { path })) {
        expected.push(`handoff-${index}.md ${line}:${column} ${severity} ${rule} ${message}`);
      }
    }
    folder.write("README.md", "# Shop\n\nIt sells things.\n");
    const built = JSON.stringify(pathToFileURL(`${PROJECT}dist/preset.js`));
    folder.write(".remarkrc.mjs", `import preset from ${built};\nexport default { plugins: [preset] };\n`);
    folder.write(
      "report.mjs",
      `export default (files) => JSON.stringify(files.flatMap(({ path, messages }) => messages.map((m) =>
        [path, m.line + ":" + m.column, m.fatal ? "error" : "warning", m.ruleId, m.reason].join(" "))));`,
    );
    const cli = `${PROJECT}node_modules/remark-cli/cli.js`;
    const { stderr, status } = folder.run(process.execPath, [cli, ".", "--report", "./report.mjs"]);
    expect(JSON.parse(stderr).sort()).toEqual(expected.sort());
    expect([status, expected.length > 20]).toEqual([1, true]);
  });
});

describe("a lint comment", () => {
  const before = (anchor: string, comment: string) => edited(FAULTY, anchor, `${comment}${anchor}`);

  it.each([
    ["# Handoff", "<!--lint disable perishable-->\n\n", ["warning verbatim-ids"]],
    ["# Handoff", "<!-- lint disable perishable verbatim-ids -->\n", []],
    ["## 3", "<!--lint disable-->\n\n", ["warning verbatim-ids"]],
    [
      "## 3",
      "<!--lint disable perishable-->\n<!--lint enable perishable-->\n\n",
      ["warning verbatim-ids", "error perishable"],
    ],
    ["- Staging", "<!--lint ignore perishable-->\n\n", ["warning verbatim-ids"]],
    ["- The row", "<!--lint ignore-->\n", ["error perishable"]],
    ["9f3c2ab", "<!--lint ignore verbatim-ids-->", ["error perishable"]],
    ["## 3", "```\n<!--lint disable-->\n```\n\n", ["warning verbatim-ids", "error perishable"]],
    ["## 3", "<!--lint disabel-->\n\n", ["warning verbatim-ids", "warning lint-comment", "error perishable"]],
  ])("before %j, as %j", async (anchor, comment, expected) => {
    expect(await verdict(before(anchor, comment))).toEqual(expected);
  });

  it("silences a finding on the whole file from anywhere", async () => {
    expect(await verdict("# Notes\n\nAll is well.\n\n<!--lint disable next-action-->")).toEqual([]);
  });
});
