/** The guard's own rule. It judges paths, not handoffs, so it is no remark-lint rule. */
export const BLOCKED_PATH = {
  id: "blocked-path",
  summary: "No commit adds or changes a path under `.session`, or one that the setting `blockedPaths` names.",
  reason:
    "Such files are private to one machine. Take one out of the index with `git restore --staged PATH`.",
  levels: ["error"],
  profiles: [],
};
