// The sentences are model-written and model-labelled. The writer of independent.json had not seen the rules.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readOutline } from "../../../lint/engine/read.ts";
import { CheckoutView } from "../../../lint/freshness/checkout-view.ts";
import { gatherGitFacts } from "../../../lint/freshness/git-facts.ts";
import { openRepository } from "../../../lint/git/repository.ts";
import { findContradictions } from "../../../rules/claims/contradictions.ts";
import { readGitClaims } from "../../../rules/claims/git.ts";
import { lastingScratch } from "../../support/folder.ts";

const top = lastingScratch();
let names: Record<string, string>;
let view: CheckoutView;

// PUSHED is the tip of OTHER and of both remote branches. LOCAL and HEAD follow it on BRANCH, and src/cart.ts is dirty.
beforeAll(() => {
  const repo = top.repository("shop", { "src/cart.ts": "one\n" });
  const commit = (name: string) => repo.commit({ [name]: name }).slice(0, 7);
  const PUSHED = commit("a");
  top.git("init", "-q", "--bare", "remote.git");
  repo.git("remote", "add", "origin", "../remote.git");
  repo.git("checkout", "-qb", "feat/discounts");
  repo.git("push", "-qu", "origin", "main", "feat/discounts");
  names = {
    BRANCH: "feat/discounts",
    OTHER: "main",
    FOREIGN: "9e1f0ab",
    PUSHED,
    LOCAL: commit("b"),
    HEAD: commit("c"),
  };
  repo.write("src/cart.ts", "two\n");
  view = new CheckoutView(openRepository(top.at("shop")));
});
afterAll(() => top.remove("."));

/** Each sentence with the worst that is found in it. Git is asked once about them all. */
async function judged(sentences: string[]) {
  const outlines = [];
  for (const sentence of sentences)
    outlines.push(
      await readOutline(
        `# Handoff\n\n## State\n\n${sentence.replace(/\{([A-Z]+)\}/g, (_, name) => names[name])}\n`,
      ),
    );
  const git = gatherGitFacts(view, view.dirtyPaths(), outlines.flatMap(readGitClaims));
  return outlines.map((outline, at) => ({
    sentence: sentences[at],
    level: findContradictions(outline, git)
      .map(({ severity }) => severity)
      .sort()[0],
  }));
}

describe.each(["independent", "tuned"])("the %s sentences", (set) => {
  const sentences = JSON.parse(readFileSync(new URL(`${set}.json`, import.meta.url), "utf8"));

  test("raise nothing when they are true", async () => {
    expect((await judged(sentences.true)).filter(({ level }) => level)).toEqual([]);
  });

  test("are caught 19 times in 20 when they are false", async () => {
    const missed = (await judged(sentences.false)).filter(({ level }) => !level);
    expect(missed.length, JSON.stringify(missed, null, 1)).toBeLessThanOrEqual(sentences.false.length / 20);
  });
});

test.each([
  ["Commit `{HEAD}`, pushed.", "error"],
  ["Branch `{OTHER}`, clean.", "error"],
  ["- Totals in `{LOCAL}`, pushed.", "error"],
  ["HEAD is `{LOCAL}`.", "error"],
  ["Everything is pushed.", "warning"],
  ["`{PUSHED}` is local only.", "warning"],
  ["`{HEAD}` is merged into `{OTHER}`.", "warning"],
  ["The work is on branch `feat/rebates`.", "warning"],
])("%s is an %s", async (sentence, level) => {
  expect(await judged([sentence])).toEqual([{ sentence, level }]);
});
