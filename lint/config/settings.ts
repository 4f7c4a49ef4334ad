import type { Profile } from "../../rules/profiles.ts";

export type RuleLevel = "off" | "warn" | "error";
export type RuleSetting = RuleLevel | readonly [RuleLevel, Readonly<Record<string, unknown>>];

/** The user's settings with every default filled in. `schema.ts` describes each key. */
export interface Settings {
  readonly locations: Readonly<Record<Profile, readonly string[]>>;
  readonly rules: Readonly<Record<string, RuleSetting | undefined>>;
  readonly blockedPaths: readonly string[];
  readonly since: string | undefined;
  readonly commit: { readonly handoffs: "block" | "warn" | "off"; readonly fix: boolean };
  readonly secrets: {
    readonly strict: boolean;
    readonly allow: readonly string[];
    readonly ignorePaths: readonly string[];
    readonly patterns: readonly { readonly id: string; readonly regex: string }[];
  };
  readonly launch: { readonly commands: Readonly<Record<string, string>> };
  readonly worktree: {
    readonly state: readonly string[];
    readonly cache: readonly string[];
    readonly disposable: readonly string[];
  };
}

export const DEFAULT_SETTINGS: Settings = {
  locations: {
    contract: [".session/handoffs"],
    evidence: ["handoffs/history"],
    notes: [".claude/handoffs", ".claude/context-handoff.md", "thoughts/shared/handoffs", "HANDOFF.md"],
    memory: ["MEMORY.md"],
  },
  rules: {},
  blockedPaths: [],
  since: undefined,
  commit: { handoffs: "block", fix: false },
  secrets: { strict: false, allow: [], ignorePaths: [], patterns: [] },
  launch: { commands: {} },
  worktree: { state: [], cache: [], disposable: [] },
};
