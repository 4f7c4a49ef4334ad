import { basename } from "node:path";
import { expect, test } from "vitest";
import { setMark } from "../../lint/handoffs/marks.ts";
import { openHandoffs } from "../../lint/handoffs/open.ts";
import { scratch } from "../support/scratch.ts";

function open(files, marks = {}) {
  const folder = scratch();
  const keeper = { stateDir: folder.at("state") };
  const entries = Array.isArray(files) ? files.map((name) => [name, ""]) : Object.entries(files);
  const found = entries.map(([name, text]) => ({ path: folder.write(name, text), profile: "notes" }));
  for (const [path, mark] of Object.entries(marks)) setMark(keeper, mark, { path, digest: "d" });
  return openHandoffs(keeper, found, { of: () => "d" }).map(({ path }) => basename(path));
}

test("a handoff is followed by its successor's, and by its own session's next one", () => {
  const names = ["a-handoff-01.md", "a-handoff-01-handoff-02.md", "b-handoff-01.md", "b-handoff-02.md"];
  expect(open(names)).toEqual(["a-handoff-01-handoff-02.md", "b-handoff-02.md"]);
});

test("a fork of a lineage stays open beside the main line", () => {
  const names = ["a-handoff-01.md", "a-handoff-02.md", "a-handoff-01-handoff-03.md"];
  expect(open(names)).toEqual(["a-handoff-02.md", "a-handoff-01-handoff-03.md"]);
});

test("a name that started again follows the end of the chain, and not the base session's own handoff", () => {
  const base = "a".repeat(170);
  const last = `${base}-handoff-01-handoff-02`;
  const files = {
    [`${base}-handoff-01.md`]: "",
    [`${last}.md`]: "",
    [`${base}-handoff-03.md`]: "",
    [`${base}-handoff-04.md`]: `Text\n\n<!-- handoff-guard:stamp {"session":"${last}"} -->\n`,
  };
  expect(open(files)).toEqual([`${base}-handoff-03.md`, `${base}-handoff-04.md`]);
});

test("the latest on each topic is open, across worktrees", () => {
  expect(
    open([
      "one/history/2026-03-02T100000Z-tax.md",
      "two/history/2026-03-02T110000Z-tax.md",
      "one/history/2026-03-01T100000Z-tax-2.md",
    ]),
  ).toEqual(["2026-03-02T110000Z-tax.md", "2026-03-01T100000Z-tax-2.md"]);
});

test("a number added to a taken name is no new topic", () => {
  const names = ["2026-03-02T100000Z-tax.md", "2026-03-02T100000Z-tax-2.md"];
  expect(open(names)).toEqual([names[1]]);
});

test("notes in different folders, or with no topic, do not follow each other", () => {
  const names = ["a/2026-03-02_100000_wip.md", "b/2026-03-03_100000_wip.md", "2026-03-02_100000.md"];
  expect(open([...names, "2026-03-03_100000.md"])).toHaveLength(4);
});

test("consuming the latest on a topic does not reopen the one before", () => {
  expect(open(["2026-03-02_100000_tax.md", "2026-03-03_100000_tax_done.md"])).toEqual([]);
  const names = ["2026-03-02T100000Z-tax.md", "2026-03-03T100000Z-tax.md"];
  expect(open(names, { [names[1]]: "consumed" })).toEqual([]);
});

test("a name dated in the future does not hide the handoff that followed it", () => {
  const names = ["2026-03-02T100000Z-tax.md", "2099-01-01T100000Z-tax.md"];
  expect(open(names, { [names[1]]: "followed" })).toEqual([names[0]]);
});
