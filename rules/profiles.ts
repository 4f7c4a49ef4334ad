/** One kind of file: where it lies, how it is named, and the template that it starts from. */
export interface ProfileDefinition {
  /** Folders, `.md` files or globs, from the top of a checkout. */
  readonly locations: readonly string[];
  /**
   * How `write` names one: by its session, or by its topic and the time. A note has local time in its name, and is
   * renamed once it is read. A file with no naming is linted, but is no handoff.
   */
  readonly naming?: "session" | "topic" | "note";
  /** A file of `templates/`. */
  readonly template?: string;
  /** In place of that, a team's own template, from the folder of the settings. It is also their contract. */
  readonly ownTemplate?: string;
}

export const BUILT_IN_PROFILES = {
  contract: { locations: [".session/handoffs"], naming: "session", template: "handoff.md" },
  evidence: { locations: ["handoffs/history"], naming: "topic", template: "evidence.md" },
  notes: {
    locations: [".claude/handoffs", ".claude/context-handoff.md", "thoughts/shared/handoffs", "HANDOFF.md"],
    naming: "note",
    template: "notes.md",
  },
  memory: { locations: ["MEMORY.md"] },
} as const satisfies Record<string, ProfileDefinition>;

export type BuiltInProfile = keyof typeof BUILT_IN_PROFILES;

/** The name of a built-in profile, or of one of the settings' `contracts`. It decides which rules run. */
export type Profile = BuiltInProfile | (string & {});

export const PROFILES = Object.keys(BUILT_IN_PROFILES) as BuiltInProfile[];
