import fc from "fast-check";
import { expect, test } from "vitest";
import { RawDiffReader } from "../../lint/git/raw-diff.ts";
import { addedLineTest } from "../../lint/guard/added-lines.ts";
import { Failure } from "../../lint/system/failure.ts";
import { runs } from "../support/runs.ts";

const id = fc.stringMatching(/^[1-9a-f][0-9a-f]{39}$/);
// A path may look like a commit id, or like the next entry.
const path = fc.oneof(
  fc.string({ unit: "grapheme", minLength: 1 }).filter((name) => !name.includes("\0")),
  id,
  fc.constant(":100644 100644"),
);
const entry = fc.record({
  path,
  blob: id,
  before: fc.array(id, { minLength: 1, maxLength: 3 }),
  from: fc.option(path),
});

function render(entries) {
  const rendered = entries.map(({ path, blob, before, from }) => {
    const renamed = from !== null && before.length === 1;
    const modes = [...before, blob].map(() => "100644");
    const status = renamed ? "R090" : "M".repeat(before.length);
    return `${":".repeat(before.length)}${[...modes, ...before, blob, status].join(" ")}\0${renamed ? `${from}\0` : ""}${path}\0`;
  });
  return Buffer.from(rendered.join(""));
}

function read(bytes: Buffer, size: number) {
  const reader = new RawDiffReader();
  const changes = [];
  for (let at = 0; at < bytes.length; at += size) changes.push(...reader.read(bytes.subarray(at, at + size)));
  reader.end();
  return changes;
}

test("entries read the same wherever the output is cut into pieces", () => {
  const property = fc.property(fc.array(entry), fc.integer({ min: 1, max: 300 }), (entries, size) => {
    expect(read(render(entries), size)).toMatchObject(
      entries.map(({ path, blob, before }) => ({ path, blob, before })),
    );
  });
  fc.assert(property, runs());
});

test("damaged output is read or refused by name, and never crashes", () => {
  const property = fc.property(
    fc.array(entry, { minLength: 1 }),
    fc.nat(),
    fc.uint8Array(),
    (entries, at, noise) => {
      const bytes = render(entries);
      const cut = at % bytes.length;
      try {
        for (const { blob } of read(
          Buffer.concat([bytes.subarray(0, cut), noise, bytes.subarray(cut + 1)]),
          64,
        )) {
          expect(blob).toMatch(/^[0-9a-f]{40,64}$/);
        }
      } catch (error) {
        expect(error).toBeInstanceOf(Failure);
      }
    },
  );
  fc.assert(property, runs());
});

test("output that stops inside an entry is refused", () => {
  const bytes = render([{ path: "a", blob: "1".repeat(40), before: ["2".repeat(40)], from: null }]);
  for (let length = 1; length < bytes.length; length++)
    expect(() => read(bytes.subarray(0, length), 64)).toThrow(Failure);
});

test("a span is kept exactly when no parent has its line", () => {
  const lines = fc.uniqueArray(fc.stringMatching(/^[a-d]{1,2}$/));
  const property = fc.property(lines, fc.array(lines, { maxLength: 3 }), (own, parents) => {
    const text = own.join("\n");
    const spans = [...text.matchAll(/.+/g)].map((match) => ({
      line: match[0],
      start: match.index,
      end: match.index + match[0].length,
    }));
    const kept = spans.filter(
      addedLineTest(
        text,
        parents.map((parent) => parent.join("\r\n")),
      ),
    );
    expect(kept.map(({ line }) => line)).toEqual(own.filter((line) => !parents.flat().includes(line)));
  });
  fc.assert(property, runs());
});
