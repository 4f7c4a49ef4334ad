export const HARNESSES = ["claude", "codex", "opencode"] as const;

export type Harness = (typeof HARNESSES)[number];
