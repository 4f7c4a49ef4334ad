import type { Settings } from "../config/settings.ts";
import { branchOf } from "../git/branches.ts";
import { resolveCommit } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { git, gitAnswer } from "../git/run.ts";
import { isSetUp } from "../git/state.ts";
import { checkPush } from "../guard/push.ts";
import { checkStaged } from "../guard/staged.ts";
import { openDigests } from "../handoffs/digests.ts";
import type { Outcome } from "../report/finding.ts";
import { toReport } from "../report/report.ts";
import { counted } from "../system/quote.ts";
import type { Answer } from "./hook-event.ts";
import { withPlannedCommit } from "./planned-commit.ts";
import type { GitPlans, PlannedCommit, PlannedPush } from "./shell/git-plans.ts";
import { loadWorkspaceLeniently, repositoryAround } from "./workspaces.ts";

const SHOWN_ERRORS = 10;

/** Does what the pre-commit and pre-push hooks would have done, had they not been switched off. */
export async function checkUnhooked({ commits, pushes }: GitPlans): Promise<Answer> {
  const warnings: string[] = [];
  for (const plan of [...commits, ...pushes]) {
    const repository = repositoryAround(plan.folder);
    if (repository === undefined || !isSetUp(repository)) continue;
    const { settings } = await loadWorkspaceLeniently(repository, warnings);
    const objection = await ("sources" in plan
      ? objectToPush(repository, settings, plan)
      : objectToCommit(repository, settings, plan));
    if (objection) return { objection, warnings };
  }
  return { warnings };
}

async function objectToCommit(
  repository: Repository,
  settings: Settings,
  { staging }: PlannedCommit,
): Promise<string[] | undefined> {
  const errors = await withPlannedCommit(repository, staging, async (place) =>
    errorsIn(await checkStaged(place, settings, openDigests(repository)), repository),
  );
  if (errors.length === 0) return undefined;
  return [
    `the commit that this command would make has ${counted(errors.length, "error")}:`,
    ...errors.slice(0, SHOWN_ERRORS),
    "No part of the command has run. Mend that in a command of its own, and then commit.",
  ];
}

/** The remote is not asked, so what it has is known from the last fetch. */
async function objectToPush(
  repository: Repository,
  settings: Settings,
  push: PlannedPush,
): Promise<string[] | undefined> {
  const remote = push.remote ?? defaultRemote(repository);
  const errors = await withPlannedCommit(repository, push.staging, async (place, planned) => {
    const updates = push.sources
      .flatMap((source) => idsOf(repository, source, planned))
      .map((id) => `pushed ${id} pushed ${"0".repeat(id.length)}\n`);
    return errorsIn(
      await checkPush(place, settings, { remote, updates: updates.join("") }),
      repository,
      planned,
    );
  });
  if (errors.length === 0) return undefined;
  return [
    `this command pushes with git's hooks switched off, and what it would publish has ${counted(errors.length, "error")}:`,
    ...errors.slice(0, SHOWN_ERRORS),
    `A later commit cannot take back what an earlier one holds: rewrite any commit named above, or ask the owner. If ${remote} has those commits already, fetch first.`,
  ];
}

function errorsIn(outcome: Outcome, { root }: Repository, planned?: string): string[] {
  return toReport(outcome, root)
    .findings.filter(({ severity }) => severity === "error")
    .map(({ file, line, commit, message, rule }) => {
      const isPlanned = commit !== undefined && planned?.startsWith(commit);
      const where = commit
        ? ` (${isPlanned ? "about to be committed" : `commit ${commit.slice(0, 12)}`})`
        : "";
      return `- ${file}:${line}${where}: ${message} [${rule}]`;
    });
}

function defaultRemote(repository: Repository): string {
  const branch = branchOf(repository.root) ?? "HEAD";
  const keys = [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`];
  return keys.map((key) => gitAnswer(repository, ["config", "--get", key])).find(Boolean) ?? "origin";
}

/** A name that git does not know yet is a branch or tag that the same line makes, where HEAD then is. */
function idsOf(repository: Repository, source: string, planned: string | undefined): string[] {
  const head = resolveCommit(repository, "HEAD");
  const patterns = [source, source.replace(/\/\*$/, "")];
  const listing = source.includes("*")
    ? git(repository, ["for-each-ref", "--format=%(objectname)", "--", ...patterns])
    : gitAnswer(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", source]);
  const ids = listing === undefined ? [head] : (listing.match(/\w+/g) ?? []);
  return ids.flatMap((id) => (id === head && !source.startsWith("refs/tags") ? (planned ?? id) : id) ?? []);
}
