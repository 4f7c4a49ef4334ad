import { afterAll, describe, expect, test } from "vitest";
import { lastingScratch } from "../../support/folder.ts";
import { readSentences, sentenceJudge } from "./judge.ts";

const top = lastingScratch();
const judged = sentenceJudge(top);
afterAll(() => top.remove("."));

describe.each(["independent", "tuned", "blind-a", "blind-b", "blind-c", "blind-d"])(
  "the %s sentences",
  (set) => {
    const sentences = readSentences(new URL(`${set}.json`, import.meta.url));

    test("raise nothing when they are true", async () => {
      expect((await judged(sentences.true)).filter(({ level }) => level)).toEqual([]);
    });

    test("are caught 19 times in 20 when they are false", async () => {
      const missed = (await judged(sentences.false)).filter(({ level }) => !level);
      expect(missed.length, JSON.stringify(missed, null, 1)).toBeLessThanOrEqual(sentences.false.length / 20);
    });
  },
);

test("of the sentences that no rule was fitted to, none that is true raises anything, and 9 in 10 false ones do", async () => {
  const sentences = readSentences(new URL("unseen.json", import.meta.url));
  expect((await judged(sentences.true)).filter(({ level }) => level)).toEqual([]);
  const missed = (await judged(sentences.false)).filter(({ level }) => !level);
  expect(missed.length).toBeLessThanOrEqual(sentences.false.length / 10);
});

test.each([
  ["Commit `{HEAD}`, pushed.", "error"],
  ["Branch `{OTHER}`, clean.", "error"],
  ["- Totals in `{LOCAL}`, pushed.", "error"],
  ["HEAD is `{LOCAL}`.", "error"],
  ["Everything is pushed.", "warning"],
  ["`{FOREIGN}` is pushed.", "warning"],
  ["`{PUSHED}` is local only.", "warning"],
  ["`{HEAD}` is merged into `{OTHER}`.", "warning"],
  ["The work is on branch `feat/rebates`.", "warning"],
])("%s is an %s", async (sentence, level) => {
  expect(await judged([sentence])).toEqual([{ sentence, level }]);
});
