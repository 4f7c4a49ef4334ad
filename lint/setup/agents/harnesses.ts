import { join } from "node:path";
import { ADAPTERS } from "../../agents/payload.ts";
import { SESSIONS } from "../../agents/session-state.ts";
import type { Repository } from "../../git/repository.ts";
import { checkouts } from "../../git/worktrees.ts";
import { HARNESSES, type Harness } from "../../lifecycle/harness.ts";
import { Failure } from "../../system/failure.ts";
import { readTemplate } from "../../system/package.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { deleteFile } from "../file-steps.ts";
import { combine, note, type Plan, type Step } from "../plan.ts";
import { hookCommand, isHookCommand } from "./command.ts";
import { type HookGroups, ORIGINALS, planSettings, withHooks, withoutHooks } from "./settings.ts";
import { planSignedFile } from "./signed-files.ts";
import { installedThreshold, planThreshold, planThresholdRemoval } from "./threshold.ts";

/** What is left out stays as it is. */
export interface AgentOptions {
  readonly agent?: readonly Harness[];
  readonly checkpoints?: boolean;
  /** `off`, or a threshold such as `60%`. */
  readonly contextThreshold?: string;
}

/** Where each harness looks, from the top of a checkout. */
export const HOMES: Readonly<Record<Harness, { name: string; hooks: string; skills: string }>> = {
  claude: { name: "Claude Code", hooks: ".claude/settings.json", skills: ".claude/skills" },
  codex: { name: "Codex", hooks: ".codex/hooks.json", skills: ".agents/skills" },
  opencode: { name: "OpenCode", hooks: ".opencode/plugins/handoff-guard.js", skills: ".opencode/skills" },
};

const CHECKPOINTS = "--checkpoints";

export function installedHarnesses(root: string): Harness[] {
  return HARNESSES.filter((harness) => isHookCommand(hooksText(root, harness)));
}

/** Sets up the harnesses that are asked for, and brings those that are there up to date. */
export async function planAgents(repository: Repository, options: AgentOptions): Promise<Plan> {
  const { root } = repository;
  const installed = installedHarnesses(root);
  const harnesses = HARNESSES.filter((each) => installed.includes(each) || options.agent?.includes(each));
  const chosen = options.agent ?? installed;
  if (options.checkpoints && chosen.length === 0) throw new Failure("--checkpoints needs --agent");
  const threshold = options.contextThreshold ?? installedThreshold(root);
  if (options.contextThreshold !== undefined && threshold !== "off" && !chosen.includes("claude")) {
    throw new Failure("--context-threshold needs --agent claude: only Claude Code reports the figure");
  }
  const plans: (Plan | Step[])[] = [];
  for (const harness of harnesses) {
    const asked = chosen.includes(harness) ? options.checkpoints : undefined;
    const checkpoints = asked ?? hooksText(root, harness).includes(` hook ${harness} ${CHECKPOINTS}`);
    plans.push(planHooks(repository, harness, checkpoints ? [CHECKPOINTS] : []));
    plans.push(await planSkillOf(root, harness, true));
  }
  if (threshold === "off") plans.push(planThresholdRemoval(repository));
  else if (threshold !== undefined) plans.push(planThreshold(repository, threshold));
  return eachOnce(combine(...plans));
}

export async function planAgentsRemoval(
  repository: Repository,
  harnesses: readonly Harness[] = HARNESSES,
): Promise<Plan> {
  const { root, stateDir } = repository;
  const plans: (Plan | Step[])[] = [];
  for (const harness of harnesses)
    plans.push(planHooks(repository, harness), await planSkillOf(root, harness, false));
  if (harnesses.includes("claude")) plans.push(planThresholdRemoval(repository));
  if (
    [root, ...checkouts(repository)]
      .flatMap(installedHarnesses)
      .every((harness) => harnesses.includes(harness))
  ) {
    plans.push(deleteFile(join(stateDir, SESSIONS), "checkpoints, and marks on agents' sessions"));
    plans.push(deleteFile(join(stateDir, ORIGINALS), "the record of the settings as they were"));
  }
  return eachOnce(combine(...plans));
}

function hooksText(root: string, harness: Harness): string {
  return readTextIfPresent(join(root, HOMES[harness].hooks))?.text ?? "";
}

/** With no `flags`, takes the hooks away. */
function planHooks(repository: Repository, harness: Harness, flags?: readonly string[]): Plan {
  const { name, hooks } = HOMES[harness];
  const purpose = `the hooks for ${name}`;
  if (harness === "opencode") return planSignedFile(repository.root, hooks, purpose, flags && plugin(flags));
  const path = join(repository.root, hooks);
  const steps = planSettings(repository, {
    path,
    purpose,
    add: flags && ((text) => withHooks(text, path, hookGroups(harness, flags))),
    strip: (text) => withoutHooks(text, path),
  });
  const needsTrust = harness === "codex" && flags !== undefined && steps.length > 0;
  return combine(
    steps,
    needsTrust ? note("Codex runs a hook only once you trust it: open /hooks there.") : [],
  );
}

function hookGroups(harness: Harness, flags: readonly string[]): HookGroups {
  const { shells, editors } = ADAPTERS[harness];
  const command = hookCommand(harness);
  return {
    SessionStart: { command: hookCommand(harness, [], true) },
    PreToolUse: {
      matcher: [...shells, ...(harness === "claude" ? ["ExitWorktree"] : [])].join("|"),
      command,
    },
    PostToolUse: { matcher: [...editors, ...shells].join("|"), command },
    Stop: { command },
    ...(flags.includes(CHECKPOINTS) && { PreCompact: { command: hookCommand(harness, flags) } }),
  };
}

function plugin(flags: readonly string[]): string {
  const { shells, editors } = ADAPTERS.opencode;
  const values: Readonly<Record<string, string>> = {
    COMMAND: hookCommand("opencode", flags),
    SHELLS: shells.join(" "),
    EDITORS: editors.join(" "),
  };
  return readTemplate("agents/opencode.js").replace(/"@([A-Z]+)@"/g, (_, name: string) =>
    JSON.stringify(values[name]),
  );
}

/** Only the skill needs the rules loaded. */
async function planSkillOf(root: string, harness: Harness, isWanted: boolean): Promise<Plan> {
  return (await import("./skill.ts")).planSkill(root, HOMES[harness].skills, isWanted);
}

/** Two harnesses may share one file through a symlink. */
function eachOnce({ steps, notes }: Plan): Plan {
  return { steps: [...new Map(steps.map((step) => [step.target, step])).values()], notes };
}
