import type { TranscriptLineReader } from "./transcript.ts";

export type ShellLanguage = "sh" | "powershell";

export interface ShellCommand {
  readonly command: string;
  readonly language: ShellLanguage;
}

/** A point in an agent's work, in words that belong to no harness. Paths are as the agent gave them. */
export type HookEvent =
  | ({ readonly kind: "before-command" } & ShellCommand)
  | ({ readonly kind: "after-command" } & ShellCommand)
  | { readonly kind: "after-edit"; readonly paths: readonly string[] }
  | { readonly kind: "before-worktree-removal"; readonly path: string }
  /** A subagent is done with the worktree that it stands in, which the harness may now delete. */
  | { readonly kind: "worktree-left" }
  | { readonly kind: "after-subagent" }
  | { readonly kind: "start"; readonly hasHistory: boolean }
  | { readonly kind: "before-compaction" }
  | { readonly kind: "prompt" }
  | Stop;

export interface Stop {
  readonly kind: "stop";
  readonly message: string | undefined;
  readonly transcript: Transcript | undefined;
  /** What this turn's commands printed, from a harness that keeps no transcript file. */
  readonly output: string;
  /** Whether a hook has sent the agent back in this turn. Undefined if the harness does not say. */
  readonly wasSentBack: boolean | undefined;
}

export interface Transcript {
  readonly path: string;
  readonly readLine: TranscriptLineReader;
  /** Where the file lags behind the session: the time, in milliseconds, that it must reach to hold this turn. */
  readonly due: number | undefined;
}

export interface Session {
  readonly harness: string;
  readonly id: string | undefined;
  /** A subagent has the `id` of the session that started it. */
  readonly isSubagent: boolean;
  /** Where the agent stands. It may be gone. */
  readonly cwd: string;
  /** Where the session began, if the harness tells. */
  readonly project: string | undefined;
  /** Whether git's hooks run for the agent's commands, unless a command switches them off. */
  readonly hasGitHooks: boolean;
}

/** There is no way to say "allow": that would skip the owner's own permission prompt. */
export interface Answer {
  /** Refuses the command, or sends the agent back to mend something. */
  readonly objection?: readonly string[];
  /** For the agent to know. */
  readonly context?: readonly string[];
  /** For the owner to see. */
  readonly warnings?: readonly string[];
  /** For the harness's log. */
  readonly remarks?: readonly string[];
}
