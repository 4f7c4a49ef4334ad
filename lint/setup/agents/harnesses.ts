import { join } from "node:path";
import { ADAPTERS, HARNESSES, type Harness, isInstalled, readHooksFile } from "../../agents/harness.ts";
import { SESSIONS } from "../../agents/session-state.ts";
import type { Repository } from "../../git/repository.ts";
import { checkouts } from "../../git/worktrees.ts";
import { Failure } from "../../system/failure.ts";
import { readTemplate } from "../../system/package.ts";
import { deleteFile } from "../file-steps.ts";
import { combine, note, type Plan, type Step } from "../plan.ts";
import { hookScript } from "./command.ts";
import { ORIGINALS, planSettings, type WantedHooks, withHooks, withoutHooks } from "./settings.ts";
import { planSignedFile } from "./signed-files.ts";
import { planSkill } from "./skill.ts";
import { installedThreshold, planThreshold, planThresholdRemoval } from "./threshold.ts";

/** What is left out stays as it is. */
export interface AgentOptions {
  readonly agent?: readonly Harness[];
  readonly checkpoints?: boolean;
  /** `off`, or a threshold such as `60%`. */
  readonly contextThreshold?: string;
}

const CHECKPOINTS = "--checkpoints";

export function installedHarnesses(root: string): Harness[] {
  return HARNESSES.filter((harness) => isInstalled(root, harness));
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
    const checkpoints = asked ?? readHooksFile(root, harness).includes(` hook ${harness} ${CHECKPOINTS}`);
    plans.push(planHooks(repository, harness, checkpoints ? [CHECKPOINTS] : []));
  }
  if (harnesses.length > 0) plans.push(await planSkill(repository, harnesses));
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
  for (const harness of harnesses) plans.push(planHooks(repository, harness));
  const staying = installedHarnesses(root).filter((harness) => !harnesses.includes(harness));
  plans.push(await planSkill(repository, staying));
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

/** With no `flags`, takes the hooks away. */
function planHooks(repository: Repository, harness: Harness, flags?: readonly string[]): Plan {
  const { title, hooks, afterInstall } = ADAPTERS[harness];
  const purpose = `the hooks for ${title}`;
  if ("template" in hooks)
    return planSignedFile(
      repository.root,
      hooks.file,
      purpose,
      flags && plugin(harness, hooks.template, flags),
    );
  const path = join(repository.root, hooks.file);
  const steps = planSettings(repository, {
    path,
    purpose,
    add: flags && ((text) => withHooks(text, path, hooks, wantedHooks(harness, flags))),
    strip: (text) => withoutHooks(text, path),
  });
  return combine(steps, afterInstall && flags && steps.length > 0 ? note(afterInstall) : []);
}

function wantedHooks(harness: Harness, flags: readonly string[]): WantedHooks {
  const { events, editors, ownTools = [], subagents } = ADAPTERS[harness];
  const shells = Object.keys(ADAPTERS[harness].shells);
  return {
    [events.start]: { harness, warnsIfMissing: true },
    [events.beforeTool]: { harness, matcher: [...shells, ...ownTools].join("|") },
    [events.afterTool]: { harness, matcher: [...editors, ...shells].concat(subagents?.tool ?? []).join("|") },
    [events.stop]: { harness },
    ...(subagents && { [subagents.stop]: { harness } }),
    ...(flags.includes(CHECKPOINTS) && { [events.beforeCompaction]: { harness, flags } }),
  };
}

function plugin(harness: Harness, template: string, flags: readonly string[]): string {
  const { shells, editors } = ADAPTERS[harness];
  const values: Readonly<Record<string, string>> = {
    SCRIPT: hookScript({ harness, flags }),
    SHELLS: Object.keys(shells).join(" "),
    EDITORS: editors.join(" "),
  };
  // Prettier gives a long string a line of its own.
  return readTemplate(template).replace(
    / "@([A-Z]+)@"/g,
    (_, name: string) => `${name === "SCRIPT" ? "\n " : ""} ${JSON.stringify(values[name])}`,
  );
}

/** Two harnesses may share one file through a symlink. */
function eachOnce({ steps, notes }: Plan): Plan {
  return { steps: [...new Map(steps.map((step) => [step.target, step])).values()], notes };
}
