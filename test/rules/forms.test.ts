import fc from "fast-check";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { describe, expect, it } from "vitest";
import { planFix } from "../../lint/engine/fix.ts";
import { nativeParser, portableParser } from "../../lint/markdown/parser.ts";
import { RULES } from "../../rules/all.ts";
import { outlineOf } from "../../rules/linted-file.ts";
import { runRule } from "../../rules/run.ts";
import { runs } from "../support/runs.ts";
import { CONTRACTS, edited, findings, handoff, request, verdict } from "./lint-text.ts";

const FAULTY = [
  ["measured 14:10", "measured"],
  ["`read` (pandas 2.2)", "I read that"],
  ["files reach 2 GB", ""],
  ["`/srv/ledger-import/src/rows.py:12-40`", "src\\.cache\\rows.py"],
  ["`9f3c2ab`", "9f3c2ab"],
  ["Push policy: push", "Also: send"],
  [
    "Small commits, each with its reason.",
    "Los commits son pequeños, y cada uno con su razón.\n\nGenerated with Claude Code\n",
  ],
].reduce((text, [from = "", to = ""]) => edited(text, from, to), handoff("plain"));

const DOCUMENTS = [FAULTY, ...CONTRACTS.map(handoff)];

/** Each changes how the text is typed or saved, and nothing that it says. Later ones may follow earlier ones. */
const REFORMATS: Record<string, (text: string) => string> = {
  "star bullets": (text) => text.replace(/^( *)[-+] /gm, "$1* "),
  checkboxes: (text) => text.replace(/^([-*+]) (?!\[[ x]\])/gm, "$1 [ ] "),
  "loose lists": (text) => text.replace(/\n(?=[-*+] )/g, "\n\n"),
  "numbers with brackets": (text) => text.replace(/^(\d)\. /gm, "$1) "),
  "upper-case headings": (text) => text.replace(/^#{2,3} §?\d.*/gm, (line) => line.toUpperCase()),
  "deeper headings": (text) => text.replace(/^(#{2,4} )/gm, "#$1"),
  "rules between sections": (text) => text.replace(/\n(?=## §?\d [·—] [^n])/g, "\n\n---\n\n"),
  "padded tables": (text) => text.replace(/^\|.*/gm, (row) => row.replaceAll(" | ", "   |   ")),
  "curly quotes": (text) => text.replace(/"([^"\n]*)"/g, "“$1”").replaceAll("'", "’"),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "front matter": (text) => (text.startsWith("---") ? text : `---\ntitle: "# 3 · Decisions"\n---\n${text}`),
  "one markdown fence": (text) => `\`\`\`markdown\n${text}\n\`\`\`\n`,
  "non-breaking spaces": (text) => text.replace(/(?<=\S) (?=\S)/g, "\u00a0"),
  "decomposed accents": (text) => text.normalize("NFD"),
  "no final newline": (text) => text.trimEnd(),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
};

const ENCODINGS: Record<string, (text: string) => Buffer> = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16, big-endian": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "lone CR": (text) => Buffer.from(text.replace(/\r?\n/g, "\r")),
};

describe("the same handoff in another form", () => {
  it("has these findings in its clean form", async () => {
    const found = await findings(FAULTY);
    expect(found.map(({ line, column, severity, rule }) => `${line}:${column} ${severity} ${rule}`)).toEqual([
      "14:1 error identity",
      "24:29 warning verbatim-ids",
      "31:1 error decision-rationale",
      "36:1 error claim-label",
      "48:4 error absolute-paths",
      "52:1 error perishable",
      "68:3 warning english",
      "70:1 error no-ai-attribution",
    ]);
  });

  it.each(Object.entries(ENCODINGS))("has them at the same places in %s", async (_name, encode) => {
    expect(await findings(encode(FAULTY.replaceAll("\n", "\r\n")))).toEqual(await findings(FAULTY));
  });

  it.each(Object.entries(REFORMATS))("has the same verdict with %s", async (_name, reformat) => {
    for (const text of DOCUMENTS)
      expect(await verdict(reformat(text), "contract")).toEqual(await verdict(text, "contract"));
  });

  it("has the same verdict under any mix of forms", async () => {
    const mix = [
      fc.nat(DOCUMENTS.length - 1),
      fc.subarray(Object.keys(REFORMATS)),
      fc.constantFrom(...Object.keys(ENCODINGS)),
    ] as const;
    const property = fc.asyncProperty(...mix, async (index, forms, encoding) => {
      const text = DOCUMENTS[index];
      const bytes = ENCODINGS[encoding](forms.reduce((each, form) => REFORMATS[form](each), text));
      expect(await verdict(bytes, "contract")).toEqual(await verdict(text, "contract"));
    });
    await fc.assert(property, runs(150));
  });
});

const PIECES = [
  ..."`|*_#>-[]()<\\/:.\"'\n\n\t ",
  ...[
    "```",
    "\n```\n",
    "\n---\n",
    "\n===\n",
    "<!--",
    "-->",
    "<!--lint ignore-->",
    "<!--lint disable-->",
    "\r\n",
    "\r",
    "😀",
    "e\u0301",
    "\u00a0",
  ],
  ...[
    "\nA. ",
    "\nB. ",
    "\n- ",
    "\n1. ",
    "\n    ",
    "\n| a | b |\n|-|-|\n",
    "\n## 7 · Live state\n",
    "\n### x\n",
    "\n## Test questions\n",
  ],
  ...[
    "[confirmed]",
    "source:",
    "none",
    "PERISHABLE",
    "14:10",
    "2099-13-45",
    " 9f3c2ab ",
    " #88 ",
    "src/a.ts",
    "C:\\a b\\c",
    "](a.md)",
  ],
  ...["\nGenerated with Claude Code", "\n<!-- handoff-guard:stamp ", "Worktree: ", "[TODO: "],
];
const piece = fc.constantFrom(...PIECES);
const damaged = fc
  .tuple(
    fc.constantFrom(...DOCUMENTS, handoff("evidence")),
    fc.array(fc.tuple(fc.nat(3000), fc.nat(30), piece), { maxLength: 25 }),
  )
  .map(([text, edits]) =>
    edits.reduce((each, [at, cut, put]) => each.slice(0, at) + put + each.slice(at + cut), text),
  );
const anyText = fc
  .oneof(
    damaged,
    fc.array(piece, { maxLength: 60, size: "max" }).map((pieces) => pieces.join("")),
    fc.string({ unit: "grapheme" }),
  )
  .map((text) => Buffer.from(text.replaceAll("\0", "")).toString());

describe("any text", () => {
  it("lints without a crash, and every finding lies inside it", async () => {
    const profiles = fc.constantFrom("contract", "evidence", "notes", "memory" as const);
    const property = fc.asyncProperty(anyText, profiles, async (text, profile) => {
      const lines = text.split(/\r\n?|\n/);
      for (const { line, column } of await findings(text, { profile, tracked: true })) {
        expect(column).toBeLessThanOrEqual((lines[line - 1]?.length ?? -9) + 2);
      }
    });
    await fc.assert(property, runs(400));
  });

  it("is fixed once and for all", async () => {
    const property = fc.asyncProperty(anyText, async (text) => {
      const { bytes } = await planFix(request(text, { profile: "contract" }));
      expect((await planFix(request(Buffer.from(bytes), { profile: "contract" }))).fixes).toBe(0);
    });
    await fc.assert(property, runs(150));
  });
});

describe("each parser", async () => {
  const [native, portable] = [await nativeParser(), await portableParser()];
  const withGfm = unified().use(remarkParse).use(remarkGfm).use(remarkFrontmatter);
  const problems = (text: string, parse: typeof native) => {
    const subject = {
      outline: outlineOf(text, parse),
      profile: "contract" as const,
      path: undefined,
      facts: {},
      secrets: {},
    };
    return RULES.flatMap((rule) =>
      runRule(rule, subject).map(({ at, message }) => `${at?.start} ${message}`),
    );
  };

  it("gives the same findings on every form, with GFM or without", () => {
    const texts = [
      ...DOCUMENTS,
      handoff("evidence"),
      handoff("notes"),
      ...Object.values(REFORMATS).map((reformat) => reformat(FAULTY)),
    ];
    for (const text of texts) {
      expect(problems(text, portable)).toEqual(problems(text, native));
      expect(problems(text, (markdown) => withGfm.parse(markdown))).toEqual(problems(text, native));
    }
  });

  it("gives the same findings on damaged handoffs", () => {
    const property = fc.property(
      damaged.map((text) => Buffer.from(text).toString()),
      (text) => {
        expect(problems(text, portable)).toEqual(problems(text, native));
      },
    );
    fc.assert(property, runs(60));
  });
});
