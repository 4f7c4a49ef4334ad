import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutLegacyBlocks } from "../../lint/freshness/legacy.ts";
import { readRecord } from "../../lint/freshness/record.ts";
import { makeStamp } from "../../lint/freshness/stamp.ts";
import { withEntries } from "../../lint/lifecycle/topic-index.ts";
import { findStamp, STAMP_OPENING, withoutStamps, withStamp } from "../../rules/stamp.ts";
import { runs } from "../support/runs.ts";

const RUNS = runs(500);

const PIECES = [
  ...[
    STAMP_OPENING,
    "<!--",
    "-->",
    "```",
    "````",
    "~~~",
    "`",
    "\n",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    " ",
    "    ",
    "\u2028",
  ],
  ...["{}", "null", "[", '{"version":1}', '{"version":1e999,"files":{"__proto__":1}}', '"', "\\"],
  ...["<!-- handoff-estado:inicio -->", "<!-- handoff-estado:fim -->", "### Repo do trabalho: /x"],
  ...["- commit: abcdef1 · branch: x", "- `a` · sha256:apagado · sujo"],
  ...["<!-- handoff-guard:index -->", "<!-- /handoff-guard:index -->"],
];
const text = fc
  .array(
    fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: "binary", maxLength: 4 }),
    ),
    { maxLength: 40, size: "max" },
  )
  .map((pieces) => pieces.join(""));

function stamped(body, name) {
  const files = [{ path: name, sha256: null, cited: true, dirty: false }];
  const stamp = makeStamp(
    body,
    { session: name, predecessor: null, harness: name },
    { worktree: name, branch: name, commit: null, files },
  );
  return { stamp, whole: withStamp(body, stamp) };
}

test("any body and any names read back as they were stamped", () => {
  const property = fc.property(text, text, (body, name) => {
    const { stamp, whole } = stamped(body, name);
    const record = readRecord(Buffer.from(whole).toString());
    expect(record).toMatchObject({ form: "stamp", isEdited: false, stamp });
  });
  fc.assert(property, RUNS);
});

test("a mangled handoff never crashes the reader, and an edited body is never vouched for", () => {
  // Marks and the numbers of lists are a formatter's to change.
  const words = (source) => source.replace(/^\s*\d+[.)]/gm, "").replace(/[^\p{L}\p{N}]/gu, "");
  const property = fc.property(text, text, fc.nat(), fc.nat(30), (body, insert, at, cut) => {
    const { whole } = stamped(body, "a");
    const start = at % whole.length;
    const mangled = whole.slice(0, start) + insert + whole.slice(start + cut);
    const record = readRecord(mangled);
    if (record.form !== "stamp" || record.isEdited) return;
    const block = findStamp(mangled);
    expect(words(mangled.slice(0, block.start) + mangled.slice(block.end)).toWellFormed()).toBe(
      words(body).toWellFormed(),
    );
  });
  fc.assert(property, RUNS);
});

test("discarding stamps keeps every line that stands outside one", () => {
  const property = fc.property(text, text, (before, after) => {
    const body = `${before.replaceAll("handoff-estado:inicio", "")}\nKeep this line.\n${after}`;
    expect(withoutLegacyBlocks(withoutStamps(body))).toContain("Keep this line.");
  });
  fc.assert(property, RUNS);
});

test("the index of topics loses no line, and settles at once", () => {
  const facts = {
    open: [{ topic: "tax", path: "handoffs/history/a.md", clock: "2026-03-02T14:10:00Z" }],
    closed: new Set(),
  };
  const property = fc.property(text, (index) => {
    const updated = withEntries(index, facts);
    expect(withEntries(updated, facts)).toBe(updated);
    expect(updated).toContain("handoffs/history/a.md");
    for (const word of index.split(/\s+|<!-- \/?handoff-guard:index -->/)) expect(updated).toContain(word);
  });
  fc.assert(property, {
    ...RUNS,
    examples: [["<!-- handoff-guard:index -->A remark.\r<!-- /handoff-guard:index -->"]],
  });
});

test("a mention of the stamp after it does not hide it", () => {
  const { whole } = stamped("Body.", "a");
  const later = `${whole}\nSee \`${STAMP_OPENING}\`.\n\n\`\`\`\n${STAMP_OPENING} {} -->\n\`\`\`\n`;
  expect(readRecord(later)).toMatchObject({ form: "stamp", isEdited: true });
});
