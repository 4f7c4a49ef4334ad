import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addedLineTest } from "../../lint/guard/added-lines.ts";
import { editedParts } from "../../lint/guard/edited-parts.ts";
import { scanText } from "../../rules/secrets/scan.ts";
import { TUNED } from "../rules/secrets/cases/tuned.ts";
import { scratch } from "../support/scratch.ts";
import { fill } from "../support/tokens.ts";

const FILLER = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8").repeat(6);
const LONG_BLOCKS = [
  `| User | Password |\n|---|---|\n${"| somebody | in the vault |\n".repeat(200)}| qa | {password} |`,
  `{begin}\n${"{base64:64}\n".repeat(50)}{end}`,
];

test("whichever line of a leak an edit adds, the edited parts show it if the whole file does", () => {
  let compared = 0;
  for (const [path, templates] of [...Object.entries(TUNED.leaks), ["notes.md", LONG_BLOCKS] as const]) {
    for (const template of templates) {
      const lines = fill(template).split("\n");
      const text = `${FILLER}\n${lines.join("\n")}\n\n${FILLER}`;
      const hits = scanText(text, { path });
      for (const at of lines.keys()) {
        const earlier = `${FILLER}\n${lines.toSpliced(at, 1).join("\n")}\n\n${FILLER}`;
        if (!hits.some(addedLineTest(text, [earlier]))) continue;
        const parts = editedParts(text, earlier);
        expect(scanText(parts, { path }), template).not.toEqual([]);
        expect(parts.length).toBeLessThan(text.length - FILLER.length);
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(300);
});

test.each([
  ["its start", `new ${FILLER}`, FILLER, "new "],
  ["a line's lost start", FILLER, `# ${FILLER}`, FILLER.slice(0, 10)],
  ["its last line's lost end", `${FILLER}last`, `${FILLER}last one`, "last"],
])("an edit at %s is among the parts", (_, text, earlier, line) => {
  expect(editedParts(text, earlier)).toContain(line);
  expect(editedParts(text, text)).toBe("");
});

test("a long history is read as a stream, and a token amid a long file is found in its commit alone", () => {
  const repo = scratch().repository();
  const commits = Array.from({ length: 150 }, (_, at) => {
    const content = `${FILLER}${at >= 120 ? fill("ghp_{alnum:36}\n") : ""}${FILLER}${at}\n`;
    const head = `commit refs/heads/long\ncommitter Test <test@example.com> ${at} +0000\ndata 0\n`;
    return `${head}M 644 inline long.txt\ndata ${content.length}\n${content}\nM 644 inline empty${at}\ndata 0\n`;
  });
  repo.run("git", ["fast-import", "--quiet"], { input: commits.join("") });
  const { findings } = JSON.parse(repo.cli(["check", "--range", "main..long", "--format", "json"]).stdout);
  expect(findings).toMatchObject([{ file: "long.txt", commit: repo.git("rev-parse", "long~29") }]);
});
