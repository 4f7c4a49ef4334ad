import type { Harness } from "../../lifecycle/harness.ts";

/** In the state folder. It sorts out the events, and calls the finder for the rest. */
export const AGENT_SCRIPT = "agent.sh";

const NOT_SET_UP =
  "handoff-guard: not set up in this clone, so no handoff is checked. Run npm install (or bun install), or handoff-guard init.";

/**
 * The line that a harness runs. It is committed, so it names no path, and does nothing in a clone that is not
 * set up. `sh -c` makes it the same in any login shell. Codex asks for trust again whenever it changes.
 */
export function hookCommand(harness: Harness, flags: readonly string[] = [], warnsIfMissing = false): string {
  const search = [
    // The project comes first, since the agent may stand in a submodule, or in a folder that is gone.
    `for d in ${harness === "claude" ? '"$CLAUDE_PROJECT_DIR" ' : ""}.`,
    `do f=$(git -C "$d" rev-parse --path-format=absolute --git-common-dir 2>/dev/null)/handoff-guard/${AGENT_SCRIPT} && [ -f "$f" ] && exec sh "$f" "$@"`,
    "done",
    "cat >/dev/null",
  ];
  const warning = `git rev-parse 2>/dev/null || exit 0; echo "{\\"systemMessage\\":\\"${NOT_SET_UP}\\"}"`;
  const script = [...search, ...(warnsIfMissing ? [warning] : [])].join("; ");
  return [`sh -c '${script}' handoff-guard hook`, harness, ...flags].join(" ");
}

export function isHookCommand(command: unknown): command is string {
  return typeof command === "string" && command.includes(`/handoff-guard/${AGENT_SCRIPT}`);
}
