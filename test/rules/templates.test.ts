import { describe, expect, it } from "vitest";
import { readTemplate } from "../../lint/system/package.ts";
import { CAPTURE_CONTRACT, headingOf } from "../../rules/contract.ts";
import { SHORT_SLOTS, SLOTS } from "../../rules/slots.ts";
import { findings, verdict } from "./lint-text.ts";

const TEMPLATES = [
  ["handoff.md", "contract"],
  ["evidence.md", "evidence"],
  ["notes.md", "notes"],
] as const;
const SLOT = /<(?!!)[^>]+>|\[TODO:[^\]]*\]/g;

/** What each slot asks for. Any other takes a few words. */
const ANSWERS: [RegExp, string][] = [
  [/time of writing/, "2025-03-04T14:20:00Z"],
  [/handoff number/, "01"],
  [/worktree path/, "/srv/ledger"],
  [/git commit/, "9f3c2ab"],
  [/pushed or local/, "local"],
  [/dirty files/, "none"],
  [/HH:MM/, "14:10"],
  [/re-verify command|the command/, "make status"],
  [/a path|absolute path|PR or path/, "`/srv/ledger/rows.py`"],
  [/where to check/, "`docs/plan.md`"],
  [/date or version/, "2025-03-04"],
  [/yes or no/, "no, its job is done"],
  [/threshold/, "60%"],
];
const answer = (slot: string) => ANSWERS.find(([asks]) => asks.test(slot))?.[1] ?? "some words";

describe.each(TEMPLATES)("templates/%s", (name, profile) => {
  const template = readTemplate(name);
  const slots = template.match(SLOT) ?? [];

  it("fails on placeholder alone, once for each slot", async () => {
    expect(await verdict(template, profile)).toEqual(slots.map(() => "error placeholder"));
  });

  it("has no finding once it is filled in as it directs, and suggests its own profile", async () => {
    expect(await findings(template.replace(SLOT, answer), { profile })).toEqual([]);
    expect(await findings(template.replace(SLOT, answer))).toEqual([]);
  });

  it("has one finding with any one slot left", async () => {
    for (const left of slots.keys()) {
      let index = 0;
      const text = template.replace(SLOT, (slot) => (index++ === left ? slot : answer(slot)));
      expect([slots[left], await verdict(text, profile)]).toEqual([slots[left], ["error placeholder"]]);
    }
  });
});

it("knows exactly the named slots that the templates hold", () => {
  const shipped = TEMPLATES.flatMap(([name]) => readTemplate(name).match(/<(?!!)[^>]+>/g) ?? []);
  expect(new Set(shipped)).toEqual(new Set([...SLOTS, ...SHORT_SLOTS]));
});

it("has the capture contract's sections in its template", () => {
  expect(readTemplate("handoff.md").match(/^## .*/gm)).toEqual(CAPTURE_CONTRACT.sections.map(headingOf));
});
