import { BUILT_IN_PROFILES, type ProfileDefinition } from "../../rules/profiles.ts";
import { Failure } from "../system/failure.ts";

export type RuleLevel = "off" | "warn" | "error";
export type RuleSetting = RuleLevel | readonly [RuleLevel, Readonly<Record<string, unknown>>];

/** The user's settings with every default filled in. `schema.ts` describes each key. */
export interface Settings {
  /** The folder that holds the settings, from which templates and plugins are found. */
  readonly folder: string | undefined;
  /** The team's own `contracts`, then the built-in profiles with their `locations`. */
  readonly profiles: Readonly<Record<string, ProfileDefinition>>;
  /** Each as a specifier, and the arguments to use it with. */
  readonly plugins: readonly (readonly [string, ...unknown[]])[];
  readonly rules: Readonly<Record<string, RuleSetting | undefined>>;
  readonly blockedPaths: readonly string[];
  readonly since: string | undefined;
  readonly historyBefore: string | undefined;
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
  folder: undefined,
  profiles: BUILT_IN_PROFILES,
  plugins: [],
  rules: {},
  blockedPaths: [],
  since: undefined,
  historyBefore: undefined,
  commit: { handoffs: "block", fix: false },
  secrets: { strict: false, allow: [], ignorePaths: [], patterns: [] },
  launch: { commands: {} },
  worktree: { state: [], cache: [], disposable: [] },
};

/** The definition of a profile that a user asked for by name. */
export function requireProfile({ profiles }: Settings, name: string): ProfileDefinition {
  const profile = Object.hasOwn(profiles, name) ? profiles[name] : undefined;
  if (profile) return profile;
  throw new Failure(
    `there is no profile "${name}". A profile takes one of ${Object.keys(profiles).join(", ")}`,
  );
}
