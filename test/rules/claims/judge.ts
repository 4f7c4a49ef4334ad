import { readFileSync } from "node:fs";
import { readOutline } from "../../../lint/engine/read.ts";
import { CheckoutView } from "../../../lint/freshness/checkout-view.ts";
import { gatherGitFacts } from "../../../lint/freshness/git-facts.ts";
import { openRepository } from "../../../lint/git/repository.ts";
import { findContradictions } from "../../../rules/claims/contradictions.ts";
import { readGitClaims } from "../../../rules/claims/git.ts";
import { readCitations } from "../../../rules/outline/citations.ts";
import type { Folder } from "../../support/folder.ts";

/** Model-written and model-labelled sentences, by whether they are true of the repository below. */
export function readSentences(file: string | URL): Record<"true" | "false", string[]> {
  return JSON.parse(readFileSync(file, "utf8"));
}

/**
 * Builds a repository, and returns a function that gives each sentence the worst that is found in it.
 * PUSHED is the tip of OTHER and of both remote branches. LOCAL and HEAD follow it on BRANCH, and src/cart.ts is dirty.
 */
export function sentenceJudge(top: Folder) {
  const repo = top.repository("shop", { "src/cart.ts": "one\n" });
  const commit = (name: string) => repo.commit({ [name]: name }).slice(0, 7);
  const PUSHED = commit("a");
  top.git("init", "-q", "--bare", "remote.git");
  repo.git("remote", "add", "origin", "../remote.git");
  repo.git("checkout", "-qb", "feat/discounts");
  repo.git("push", "-qu", "origin", "main", "feat/discounts");
  const names: Record<string, string> = {
    BRANCH: "feat/discounts",
    OTHER: "main",
    FOREIGN: "9e1f0ab",
    PUSHED,
    LOCAL: commit("b"),
    HEAD: commit("c"),
  };
  repo.write("src/cart.ts", "two\n");
  const view = new CheckoutView(openRepository(top.at("shop")));

  return async (sentences: string[]) => {
    const outlines = [];
    for (const sentence of sentences) {
      const filled = sentence.replace(/\{([A-Z]+)\}/g, (slot, name) => names[name] ?? slot);
      outlines.push(await readOutline(`# Handoff\n\n## State\n\n${filled}\n`));
    }
    const git = gatherGitFacts(view, view.dirtyPaths(), outlines.flatMap(readGitClaims));
    // This is when `cited-exists` warns, given that FOREIGN is the one commit that the repository lacks.
    const citesForeign = (outline) =>
      readCitations(outline).commits.some(({ value }) => value === names.FOREIGN);
    return outlines.map((outline, at) => ({
      sentence: sentences[at],
      level:
        findContradictions(outline, git)
          .map(({ severity }) => severity)
          .sort()[0] ?? (citesForeign(outline) ? "warning" : undefined),
    }));
  };
}
