import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadSettings } from "../config/load.ts";
import { DEFAULT_SETTINGS } from "../config/settings.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { ensureStateDir, isSetUp } from "../git/state.ts";
import { recordAddresses } from "../guard/remote-tips.ts";
import { workspaceOf } from "../handoffs/workspace.ts";
import { Failure } from "../system/failure.ts";
import { withLock } from "../system/lock.ts";
import { listFolder } from "../system/read.ts";
import { planSharedSettings } from "./adoption/plan.ts";
import { type AgentOptions, planAgents, planAgentsRemoval } from "./agents/harnesses.ts";
import { planAutofixRemoval } from "./autofix.ts";
import { huskyCanLead, planClone } from "./clone.ts";
import { planFinderRemoval } from "./hooks/finder.ts";
import { earlierHooksPath, planGitSettingsRemoval } from "./hooks/git-settings.ts";
import { planStubsRemoval } from "./hooks/hooks-folder.ts";
import { HUSKY_HOOKS_PATH, planHuskyRemoval, planHuskyScripts, usesHusky } from "./hooks/husky.ts";
import { lefthookConfig, planLefthookRemoval, planLefthookSnippet } from "./hooks/lefthook.ts";
import { planFirstSetUpRemoval } from "./hooks/upgrade.ts";
import { hasIgnoreLine, planIgnoreLine, planIgnoreLineRemoval } from "./ignore.ts";
import {
  dependsOn,
  findManifest,
  type Manifest,
  planScripts,
  planScriptsRemoval,
  scriptOf,
} from "./manifest.ts";
import { combine, note, type Plan } from "./plan.ts";
import { type CiService, planWorkflow, planWorkflowRemoval } from "./workflow.ts";

export interface InitOptions extends AgentOptions {
  readonly adopt?: boolean;
  readonly hooks?: "husky" | "git";
  readonly ci?: CiService;
}

const OTHER_MANAGERS = ["simple-git-hooks", "lefthook", "pre-commit", "yorkie", "ghooks"];

export async function planInit(repository: Repository, folder: string, options: InitOptions): Promise<Plan> {
  const { root } = repository;
  if (!repository.hasWorktree)
    throw new Failure(`${root} is a git directory. Run init in one of its checkouts.`);
  const settings = await loadSettings(repository);
  const manifest = findManifest(root, folder);
  const topManifest = manifest && dirname(manifest.path) === root ? manifest : undefined;
  const withHusky = options.hooks ? options.hooks === "husky" : prefersHusky(repository, topManifest);
  const shared = await planSharedSettings(workspaceOf(repository, settings), options.adopt);
  const yielded =
    "husky would switch off the hooks that this clone already has, so here the guard runs beside them instead.";
  return combine(
    planIgnoreLine(root),
    manifest ? planScripts(manifest, shared.inManifest) : [],
    shared,
    withHusky ? planHuskyScripts(root) : planLefthookSnippet(root),
    options.ci ? planWorkflow(root, options.ci) : [],
    planClone(repository, settings, withHusky),
    await planAgents(repository, options),
    options.hooks === "husky" && !huskyCanLead(repository) ? note(yielded) : [],
  );
}

/** What `init` does. A linked worktree's branch may be older than the set-up, so it gets only the ignore line. */
export async function planRepair(repository: Repository, folder: string): Promise<Plan> {
  const { primary, root } = repository;
  if (primary === root) return planInit(repository, folder, {});
  const home = primary === undefined ? repository : openRepository(primary);
  const clone = planClone(home, await loadSettings(home), usesHusky(home.root));
  return combine(repository.hasWorktree && !hasIgnoreLine(root) ? planIgnoreLine(root) : [], clone);
}

/** Safety copies and everything in `.session` stay. */
export async function planRemoval(
  repository: Repository,
  folder: string,
  { agent }: AgentOptions = {},
): Promise<Plan> {
  const agents = await planAgentsRemoval(repository, agent);
  if (agent) return agents;
  const { root, stateDir } = repository;
  const manifest = findManifest(root, folder);
  const autofix = planAutofixRemoval(repository);
  const userRunsHusky =
    manifest !== undefined &&
    (dependsOn(manifest, "husky") || /\bhusky\b/.test(scriptOf(manifest, "prepare") ?? ""));
  const hasCopies = listFolder(stateDir).some(({ name }) => name === "safety" || name === "store");
  const husky = planHuskyRemoval(root, userRunsHusky);
  // Git stops calling each file before that file goes, so commits work wherever this is interrupted.
  return combine(
    planFirstSetUpRemoval(repository),
    planGitSettingsRemoval(repository, husky.dropsHusky ? HUSKY_HOOKS_PATH : undefined),
    planStubsRemoval(repository),
    planIgnoreLineRemoval(repository),
    manifest ? planScriptsRemoval(manifest, autofix.inManifest) : [],
    autofix.steps,
    husky.steps,
    planLefthookRemoval(root),
    planWorkflowRemoval(root),
    agents,
    planFinderRemoval(repository),
    hasCopies ? note(`Kept the safety copies in ${stateDir}.`) : [],
  );
}

/** Sets up this clone as the committed files ask, and changes none of them. */
export async function installInClone(repository: Repository): Promise<Plan> {
  // Broken settings must not leave a clone unguarded. The first commit then names their fault.
  const settings = await loadSettings(repository).catch(() => DEFAULT_SETTINGS);
  return carryOut(repository, () => combine(planClone(repository, settings, usesHusky(repository.root))));
}

/** The same from a hook, which leaves husky alone: a checkout without it may have no packages for its scripts. */
export async function mendClone(repository: Repository): Promise<Plan> {
  return carryOut(repository, () => combine(planClone(repository, DEFAULT_SETTINGS, false)));
}

/** Installs in several worktrees may run at once, and all write to one git config. */
export async function carryOut(repository: Repository, plan: () => Plan | Promise<Plan>): Promise<Plan> {
  const preview = await plan();
  if (preview.steps.length === 0) return preview;
  return withLock(ensureStateDir(repository, "locks", "setup"), async () => {
    const { steps, notes } = await plan();
    for (const step of steps) await step.apply();
    if (isSetUp(repository)) recordAddresses(repository);
    return { steps, notes };
  });
}

function prefersHusky(repository: Repository, manifest: Manifest | undefined): boolean {
  const { root } = repository;
  if (usesHusky(root)) return true;
  if (manifest === undefined) return false;
  const hooksPath = earlierHooksPath(repository);
  // A clone that was set up with plain hooks stays so.
  if (isSetUp(repository) && hooksPath === undefined) return false;
  if (hooksPath === HUSKY_HOOKS_PATH) return true;
  const hasOtherManager =
    lefthookConfig(root) !== undefined ||
    existsSync(join(root, ".pre-commit-config.yaml")) ||
    OTHER_MANAGERS.some((name) => name in manifest.fields || dependsOn(manifest, name)) ||
    /hooksPath/i.test(scriptOf(manifest, "prepare") ?? "");
  return !hasOtherManager && huskyCanLead(repository);
}
