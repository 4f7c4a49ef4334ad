import { dirname } from "node:path";
import { Failure } from "../system/failure.ts";
import { pathWithin } from "../system/paths.ts";
import { pasteable } from "../system/quote.ts";

/** How to start one harness. */
export interface Launcher {
  /** Matches its name as a handoff may give it. */
  readonly spelling: RegExp;
  launchCommand(words: LaunchWords): string;
}

/** The parts of a line for a POSIX shell, each quoted already. */
interface LaunchWords {
  /** The command that enters the worktree. */
  readonly cd: string;
  readonly worktree: string;
  readonly session: string;
  readonly prompt: string;
  /** The handoff. */
  readonly path: string;
  /** The handoff's folder, if it lies outside the worktree, where a harness would ask before it reads. */
  readonly outsideFolder: string | undefined;
}

export interface Launch {
  readonly path: string;
  readonly harness: string;
  /** The successor's name. */
  readonly session: string;
  readonly worktree: string;
  readonly prompt: string;
  readonly line: string;
}

/** A slot, with or without quotes of its own, or else a stretch of quoted text. */
const TEMPLATE_PART = /(["']?)(?<!\$)\{(\w+)\}\1|\\.|'[^']*'|"(?:\\.|[^"\\])*"/g;
const SLOTS = ["prompt", "path", "session", "worktree"] as const;

/** `order` is what the first task says about the order of work, where it demands one. */
export function firstPrompt(path: string, order: string | undefined): string {
  const prompt = `Read \`${path}\` top to bottom and continue that session exactly where it stopped.`;
  return order ? `${prompt} ${order}` : prompt;
}

export function launchLine(
  launcher: Launcher,
  { path, session, worktree, prompt }: Omit<Launch, "line">,
): string {
  // The shell drops a final newline from a substitution, which is how `pasteable` writes one.
  const folderWord = (folder: string): string => pasteable(folder.endsWith("\n") ? `${folder}/` : folder);
  return launcher.launchCommand({
    cd: `cd ${folderWord(worktree)}`,
    worktree: folderWord(worktree),
    session: pasteable(session),
    prompt: pasteable(prompt),
    path: pasteable(path),
    outsideFolder: pathWithin(worktree, path) === undefined ? folderWord(dirname(path)) : undefined,
  });
}

/** The launcher for one of the setting `launch.commands`. */
export function templateLauncher(name: string, template: string): Launcher {
  const fault = (text: string): Failure => new Failure(`the setting launch.commands.${name} ${text}`);
  const fill = (words: LaunchWords): string =>
    template.replace(TEMPLATE_PART, (part: string, _, written: string | undefined) => {
      // Inside other quotes, a slot's own would end them, and the shell would run the handoff's text.
      if (written === undefined && SLOTS.some((slot) => part.includes(`{${slot}}`)))
        throw fault("has a slot inside quoted text. Take it out of the quotes: each slot is quoted for you.");
      if (written === undefined) return part;
      const slot = SLOTS.find((each) => each === written);
      if (slot) return words[slot];
      throw fault(
        `has the slot {${written}}. Expected one of ${SLOTS.map((each) => `{${each}}`).join(", ")}.`,
      );
    });
  return {
    spelling: new RegExp(`^${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\w-])`, "i"),
    launchCommand: (words) =>
      `${words.cd} && ${fill(words)}${/\{(?:prompt|path)\}/.test(template) ? "" : ` ${words.prompt}`}`,
  };
}
