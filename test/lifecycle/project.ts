import { expect } from "vitest";
import { type Folder, type RunOptions, scratch } from "../support/scratch.ts";

export const NOTE =
  "# Importer\n\nBlank rows are now skipped in `app.py`.\n\n## Next\n\nRun the importer once more.\n";

export const EVIDENCE = `# Handoff — importer

## Accepted state

- [confirmed] Blank rows are skipped (file: \`app.py\`)

## Do not

- Change the column order.

## Next action

Import the March file.

## Test questions

1. What is the goal? → a clean import — source: \`app.py\`
2. What was chosen last? → skipping — source: \`app.py\`
3. What must stay? → the columns — source: \`app.py\`
4. What is unfinished? → March — source: \`app.py\`
5. What comes next? → one more run — source: \`app.py\`
`;

interface ContractParts {
  worktree: string;
  harness?: string;
  task?: string;
  live?: string;
}

export function contract({
  worktree,
  harness = "Claude Code",
  task = "Make the importer skip blank rows. Done means the March file loads.",
  live = "none: nothing is running.",
}: ContractParts) {
  return `# Importer handoff

## 0 · Your FIRST task

${task}

## 1 · Identity and authority

- Harness: ${harness}
- Worktree: \`${worktree}\`
- Session label: \`import\`
- Push policy: push the branch freely, never main.
- Delegated: tests. Reserved: merging.

## 2 · What was built

- The row loop in \`${worktree}/app.py\`, local only.
- Not done: quoted commas, because no sample has one.

## 3 · Decisions, each with its why

none: nothing had to be decided.

## 4 · Gotchas and observations

none: nothing surprised us.

## 5 · Skills, tools and MCPs used

none: only the shell was used.

## 6 · Files to read, in order

1. This file.
2. \`${worktree}/app.py\` — the row loop.

## 7 · Live state you inherit

${live}

## 8 · Pending work, in priority order

none: the first task is all that is left.

## 9 · Conventions the owner cares about

- Write your own handoff at 60% of the context.
`;
}

export function project(files: Record<string, string> = {}) {
  return scratch().repository("repo", {
    ".gitignore": ".session\n*.log\n",
    "app.py": "one\n",
    "lib.py": "one\n",
    ...files,
  });
}

/** Runs `write`, and returns the path that it saved. */
export function save(
  folder: Folder,
  input: string | Buffer,
  args = ["--topic", "import"],
  options: RunOptions = {},
) {
  const result = folder.cli(["write", ...args], { ...options, input });
  expect(result.status, result.output).toBe(0);
  return savedPath(result.stdout);
}

export function saveContract(folder: Folder, session = "import", parts: Partial<ContractParts> = {}) {
  return save(folder, contract({ worktree: folder.path, ...parts }), ["--session", session]);
}

export function savedPath(stdout: string) {
  expect(stdout).toMatch(/^saved: /);
  return stdout.slice("saved: ".length, stdout.indexOf("\n"));
}

export function stampIn(folder: Folder, path: string) {
  return JSON.parse(/^<!-- handoff-guard:stamp (.*) -->$/m.exec(folder.read(path))?.[1] ?? "");
}
