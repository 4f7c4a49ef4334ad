import type { CommitFacts, Facts, GitFacts } from "../facts.ts";

const HEAD = "49f9c16".padEnd(40, "0");

/** For the rules' examples: the branch `fix/retry`, at the unpushed commit `49f9c16`. */
export function exampleFacts(git: Partial<GitFacts> = {}): Facts {
  const head: CommitFacts = { id: HEAD, onRemote: "no" };
  return {
    writing: {
      git: {
        folders: ["shop"],
        branch: "fix/retry",
        head: HEAD,
        dirty: [],
        branches: new Map([["fix/retry", HEAD]]),
        remoteBranches: new Map(),
        ahead: [],
        commits: new Map([
          ["HEAD", head],
          ["49f9c16", head],
        ]),
        ...git,
      },
    },
  };
}
