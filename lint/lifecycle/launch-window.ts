import { spawnSync } from "node:child_process";
import { clearedEnvironment } from "../git/run.ts";
import { causeOf, Failure } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import type { Launch } from "./launch-line.ts";

/** A window option, set once its agent has failed. */
const ENDED = "@handoff-guard-ended";
/** A window that closed on a failure would take the error with it. */
const RUN_AND_HOLD = `sh -c "$1" || { code=$?; tmux set-option -w -t "$TMUX_PANE" ${ENDED} 1; printf "\\nThe agent exited with %s. Enter closes this window." "$code"; read -r _; }`;
const PATIENCE_MS = 10_000;

export function hasTmuxSession(): boolean {
  return spawnSync("tmux", ["has-session"], { stdio: "ignore", timeout: PATIENCE_MS }).status === 0;
}

/** The window, as `session:index`, in which `openInTmux` started this handoff's successor, if that still runs. */
export function findRunningWindow(path: string): string | undefined {
  const format = `#{session_name}:#{window_index}\t#{pane_dead}#{${ENDED}}\t#{pane_start_command}`;
  // Without -u, tmux prints a tab as an underscore in some locales.
  const { stdout } = spawnSync("tmux", ["-u", "list-panes", "-a", "-F", format], {
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    timeout: PATIENCE_MS,
  });
  const panes = (stdout ?? "").split("\n").map((line) => line.split("\t"));
  return panes.find(([, ended, command]) => ended === "0" && command?.includes(tagOf(path)))?.[0];
}

/** Window names are the user's to change, and two projects may share one. */
function tagOf(path: string): string {
  return `handoff-guard-${sha256(path).slice(0, 12)}`;
}

/** Runs the line in a new window, and leaves every other as it is. Returns `session:index`. */
export function openInTmux({ line, session, path }: Launch): string {
  // Tmux expands `#` in a name, and takes a final `;` of any argument for the end of its command.
  const args = ["new-window", "-d", "-P", "-F", "#{session_name}:#{window_index}", "-n", windowName(session)];
  const { error, status, stdout, stderr } = spawnSync(
    "tmux",
    [...args, "sh", "-c", RUN_AND_HOLD, tagOf(path), line],
    {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      timeout: PATIENCE_MS,
    },
  );
  if (status === 0) return stdout.trim();
  throw new Failure(
    `tmux could not open a window: ${error ? causeOf(error) : stderr.trim()}. Paste the line instead.`,
  );
}

export function windowName(session: string): string {
  return session.replace(/[^\p{L}\p{N}_-]/gu, "-");
}

/** Runs the owner's own shell command with the line as its last argument. Its output goes to stderr. */
export function openWith(command: string, line: string): void {
  const { error, status, signal } = spawnSync("sh", ["-c", `${command.trim()} "$@"`, "sh", line], {
    stdio: ["inherit", 2, "inherit"],
    env: clearedEnvironment(),
  });
  if (status === 0) return;
  const cause = error ? `sh did not start: ${causeOf(error)}` : `it ended with ${status ?? signal}`;
  throw new Failure(`the --open-with command failed: ${cause}. Paste the line instead.`);
}
