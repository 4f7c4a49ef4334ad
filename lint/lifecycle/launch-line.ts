import { pasteable } from "../system/quote.ts";
import type { Harness } from "./harness.ts";

export interface Launch {
  readonly harness: Harness;
  /** The successor's name. */
  readonly session: string;
  readonly worktree: string;
  readonly prompt: string;
}

/** `order` is what the first task says about the order of work, where it demands one. */
export function firstPrompt(path: string, order: string | undefined): string {
  const prompt = `Read \`${path}\` top to bottom and continue that session exactly where it stopped.`;
  return order ? `${prompt} ${order}` : prompt;
}

/** One line for a POSIX shell. Only Claude Code has a flag for the session's name. */
export function launchLine({ harness, session, worktree, prompt }: Launch): string {
  // The shell drops a final newline from a substitution, which is how `pasteable` writes one.
  const folder = pasteable(worktree.endsWith("\n") ? `${worktree}/` : worktree);
  switch (harness) {
    case "claude":
      return `cd ${folder} && claude -n ${pasteable(session)} ${pasteable(prompt)}`;
    case "codex":
      return `codex -C ${folder} ${pasteable(prompt)}`;
    case "opencode":
      return `cd ${folder} && opencode --prompt ${pasteable(prompt)}`;
  }
}
