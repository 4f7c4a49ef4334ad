import type { Stage } from "../../agents/adapter.ts";
import { ADAPTERS, AGENT_SCRIPT, HARNESSES, type Harness } from "../../agents/harness.ts";
import { readTemplate } from "../../system/package.ts";

// A hook's command is committed, and is run by sh on one machine and by PowerShell or cmd on another, where sh
// is not on PATH. So it is a script for the sh that git brings along, as an alias given on git's command line.
// The script holds no quotes, because no two shells pass them on alike. An empty IFS keeps each path whole.

export { AGENT_SCRIPT };

const ALIAS = "handoff-guard-agent";
const NOT_SET_UP =
  "handoff-guard: not set up in this clone, so no handoff is checked. Run npm install (or bun install), or handoff-guard init.";

export interface HookCall {
  readonly harness: Harness;
  readonly flags?: readonly string[];
  /** In a clone that is not set up, the command is otherwise silent. */
  readonly warnsIfMissing?: boolean;
}

/** For sh, fish and PowerShell. Copilot denies a tool call whose hook fails, so not even a missing git may show. */
export function hookCommand(call: HookCall): string {
  return `git -c 'alias.${ALIAS}=! ${hookScript(call)}' ${ALIAS}; exit 0`;
}

/** cmd knows only double quotes. In those, other shells expand `$x` but not `$''x`, which `eval` then joins up. */
export function hookCommandForCmd(call: HookCall): string {
  return `git -c "alias.${ALIAS}=! eval '${hookScript(call).replaceAll("$", () => "$''")}'" ${ALIAS}`;
}

/** What `agent.sh` holds in this release. */
export function agentScript(): string {
  const namesOf = (stage: Stage): string =>
    [...new Set(Object.values(ADAPTERS).map(({ events }) => events[stage]))].sort().join(" ");
  return readTemplate(`agents/${AGENT_SCRIPT}`)
    .replace("@BEFORE_TOOL@", namesOf("beforeTool"))
    .replace("@AFTER_TOOL@", namesOf("afterTool"))
    .replace("@UNHOOKED@", HARNESSES.filter((each) => ADAPTERS[each].switchesOffGitHooks).join(" "));
}

/** Codex asks for trust again whenever this changes. */
export function hookScript({ harness, flags = [], warnsIfMissing }: HookCall): string {
  const { projectVariable } = ADAPTERS[harness];
  const words = ["hook", harness, ...flags].join(" ");
  const warning = [
    "git rev-parse 2>/dev/null || exit 0",
    // A double quote. Three backslashes are one by the time that printf sees them, by way of fish too.
    String.raw`hg_q=$(printf \\\42)`,
    `echo {\${hg_q}systemMessage$hg_q:\${hg_q}${NOT_SET_UP.replace(/[,()]/g, "\\$&")}$hg_q}`,
  ];
  return [
    "IFS=; set -f; unset GIT_DIR GIT_PREFIX",
    // The project comes first, since the agent may stand in a submodule, or in another repository.
    `for hg_dir in ${projectVariable ? `$${projectVariable} ` : ""}.`,
    `do hg_file=$(git -C $hg_dir rev-parse --path-format=absolute --git-common-dir 2>/dev/null)/handoff-guard/${AGENT_SCRIPT} && [ -f $hg_file ] && exec sh $hg_file ${words}`,
    "done",
    "cat >/dev/null",
    ...(warnsIfMissing ? warning : []),
  ].join("; ");
}
