import { describe, expect, test } from "vitest";
import { CONTEXT_DETECTORS, FORMAT_DETECTORS, FORMATS } from "../../../rules/secrets/detectors.ts";
import { scanText } from "../../../rules/secrets/scan.ts";
import { ENCODED_SECRETS } from "../../../rules/secrets/spans.ts";
import { fill } from "../../support/tokens.ts";

const DETECTORS = [...FORMAT_DETECTORS, ...CONTEXT_DETECTORS, ENCODED_SECRETS];
const SEEDS = Array.from({ length: 25 }, (_, index) => index + 1);

const seedsWithout = (count: number, template: string, path?: string) =>
  SEEDS.filter((seed) => scanText(fill(template, seed), { path }).length !== count);

describe.each([
  { path: "notes.md", lists: DETECTORS },
  { path: "app.ts", lists: [...FORMAT_DETECTORS, ...DETECTORS.flatMap(({ inCode }) => inCode ?? [])] },
])("in $path", ({ path, lists }) => {
  test.each(lists.flatMap(({ examples }) => examples))("finds one secret in %j", (template) => {
    expect(seedsWithout(1, template, path)).toEqual([]);
  });

  test.each(lists.flatMap(({ lookAlikes }) => lookAlikes))("finds none in %j", (template) => {
    expect(seedsWithout(0, template, path)).toEqual([]);
  });
});

test.each(DETECTORS.flatMap(({ inFiles = {} }) => Object.entries(inFiles)))(
  "finds one in %s",
  (path, template) => {
    expect(seedsWithout(1, template, path)).toEqual([]);
  },
);

test.each(FORMATS)("$kind names its own examples", ({ kind, examples }) => {
  for (const template of examples) expect(scanText(fill(template))).toMatchObject([{ kind }]);
});

test("every detector has an example, and keywords that the index can hold", () => {
  for (const { keywords, examples, inFiles = {} } of DETECTORS) {
    expect([...examples, ...Object.values(inFiles)]).not.toEqual([]);
    for (const keyword of keywords) expect(keyword).toMatch(/^[\t -@[-~]{3,}$/);
  }
});
