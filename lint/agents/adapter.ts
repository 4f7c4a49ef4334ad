import type { Launcher } from "../lifecycle/launch-line.ts";
import type { Fields } from "../system/json.ts";
import type { HookEvent, ShellLanguage } from "./hook-event.ts";
import type { TranscriptItem } from "./transcript.ts";

/** The points in a session at which a harness runs our hook. */
export type Stage = "start" | "beforeTool" | "afterTool" | "stop" | "beforeCompaction";

/** All that is particular to one harness. Each file in `harnesses/` is one of these. */
export interface Adapter extends Launcher {
  /** As its maker writes it. */
  readonly title: string;
  /** Where it looks for skills, from the top of a checkout. The first is used if no other has the skill. */
  readonly skillFolders: readonly [string, ...string[]];
  readonly hooks: HookSettings | HookPlugin;
  /** Its name for each stage. */
  readonly events: Readonly<Record<Stage, string>>;
  /** Its tools that run a command, each with the language of that command. */
  readonly shells: Readonly<Record<string, ShellLanguage>>;
  /** Its tools that write a file. */
  readonly editors: readonly string[];
  /** Its tools that `ownEvent` wants to hear of before they run. */
  readonly ownTools?: readonly string[];
  /** If it deletes a subagent's worktree unasked: the event just before that, and the tool that ran the subagent. */
  readonly subagents?: { readonly stop: string; readonly tool: string };
  /** The variable that holds the project's folder, if hooks run wherever the agent has walked to. */
  readonly projectVariable?: string;
  /** Whether a reply before a tool can tell the agent something without refusing. If not, that waits until after. */
  readonly takesContextBeforeTool?: boolean;
  /** Whether a linked worktree runs the primary's hooks, and not those of its own branch. */
  readonly readsPrimarysHooks?: boolean;
  /** Whether it runs the agent's commands with git's hooks switched off. Then each commit and push is checked ahead. */
  readonly switchesOffGitHooks?: boolean;
  /** What the owner must do once the hooks are written or changed. */
  readonly afterInstall?: string;

  /** Gives a payload the field names that `payload.ts` lists, where the harness has others. */
  normalize?(payload: Fields): Fields;
  /** An event that no other harness has. */
  ownEvent?(payload: Fields): HookEvent | undefined;
  /** For a harness that also runs another's hooks: whether a payload is its own. */
  recognizes?(payload: Fields): boolean;
  /** What one line of its transcript holds. */
  readTranscriptLine?(entry: Fields): TranscriptItem[];
  /** The JSON that it reads. Undefined fields are left out. */
  reply(reply: Reply): object;
  /** For `doctor`: whatever keeps the installed hooks from running. */
  findObstacles?(checkout: { readonly root: string; readonly primary: string }): Obstacle[];
}

/** Hooks that are entries under `hooks.EVENT` in a JSON file. */
export interface HookSettings {
  readonly file: string;
  /** `grouped` is `[{ matcher, hooks: [entry] }]`, and `flat` is `[{ matcher, ...entry }]`. */
  readonly layout: "grouped" | "flat";
  /** The `version` that the file must state. */
  readonly version?: number;
  entry(hook: { readonly command: string; readonly commandForCmd: string; readonly seconds: number }): Fields;
}

/** Hooks that are a program of ours, made from a file in `templates/`. */
export interface HookPlugin {
  readonly file: string;
  readonly template: string;
}

/** An answer, as text. No adapter may turn one into "allow": that would skip the owner's permission prompt. */
export interface Reply {
  /** Undefined for an `ownEvent`. */
  readonly stage: Stage | undefined;
  readonly eventName: string;
  /** Refuses the command, or sends the agent back to mend something. */
  readonly objection: string | undefined;
  /** For the agent to know. */
  readonly context: string | undefined;
  /** For the owner to see. */
  readonly warning: string | undefined;
}

export interface Obstacle {
  readonly message: string;
  readonly path: string;
  /** False where the hooks may run all the same, so that `doctor` only warns. */
  readonly isCertain: boolean;
}

/** For a tool that runs PowerShell on Windows, and sh elsewhere. */
export const NATIVE_SHELL: ShellLanguage = process.platform === "win32" ? "powershell" : "sh";
