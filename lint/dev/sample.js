/** A short handoff that keeps the contract, for the demonstration, the tests and the benchmark. */
export function sampleHandoff(worktree = "the current checkout") {
  return `# Handoff from the search work

## 0 · Your FIRST task

Make the search index rebuild without downtime. Done means the rebuild test passes under load.

## 1 · Identity and authority

- Harness: Claude Code
- Worktree: ${/[\\/]/.test(worktree) ? `\`${worktree}\`` : worktree}
- Session label: \`search\`
- Push policy: push the feature branch freely, never main.
- Delegated: code and tests. Reserved: releases.

## 2 · What was built

- The indexer writes to a second table, in PR \`#88\`, pushed.
- Not done: the swap, because the lock order is still open.

## 3 · Decisions, each with its why

| Decision | Alternatives rejected | Why | Decided by |
|---|---|---|---|
| Swap two tables | rebuild in place | readers must never wait | owner |

## 4 · Gotchas and observations

- \`measured\` (Postgres 16): a rename waits for every open reader.

## 5 · Skills, tools and MCPs used

| Kind | Name | Used for | Load next session? |
|---|---|---|---|
| CLI | \`psql\` | watching locks | YES, the swap needs it |

## 6 · Files to read, in order

1. This file.

## 7 · Live state you inherit

- The load generator is running — \`PERISHABLE\`, measured 09:15. Re-verify: \`pgrep -fl loadgen\`.

## 8 · Pending work, in priority order

Decided by the owner:

1. Drop the old table after the swap.

Awaiting an owner decision:

2. Whether to rebuild every night.

## 9 · Conventions the owner cares about

- Write your own handoff at about 500k tokens of context.
`;
}

/**
 * The same with two errors: a claim with no label, and live state that cannot be checked again.
 * @param {string} [worktree]
 */
export function faultyHandoff(worktree) {
  return sampleHandoff(worktree)
    .replace("`measured` (Postgres 16): a rename", "In Postgres 16 a rename")
    .replace(" Re-verify: `pgrep -fl loadgen`.", "");
}
