import { join } from "node:path";
import { isCheckout } from "../git/primary.ts";
import type { Repository } from "../git/repository.ts";
import { git, splitNul } from "../git/run.ts";
import { linkedRoots } from "../git/worktrees.ts";
import { isSessionPath } from "../handoffs/store-paths.ts";
import { loadWorkspace } from "../handoffs/workspace.ts";
import { commandLine } from "../report/command-line.ts";
import { describeError } from "../system/failure.ts";
import { counted, pasteable } from "../system/quote.ts";
import { findStranded } from "../worktree/protect.ts";
import { agentProblems, agentWarnings, missingAgentHooks } from "./agents/doctor.ts";
import { Coverage } from "./hooks/coverage.ts";
import { hasFirstSetUp } from "./hooks/upgrade.ts";
import { hasIgnoreLine } from "./ignore.ts";
import type { SetupProblem } from "./problem.ts";
import { locationWarnings, settingsProblems } from "./settings-doctor.ts";

/** The JSON output of `doctor`, field for field. */
export interface Diagnosis {
  readonly version: 1;
  readonly ok: boolean;
  readonly worktrees: readonly WorktreeCoverage[];
  readonly problems: readonly SetupProblem[];
  /** What cannot be checked from here. They do not affect `ok`. */
  readonly warnings: readonly string[];
}

interface WorktreeCoverage {
  readonly path: string;
  /** `missing`: git has it on record, but its folder is gone or moved. */
  readonly status: "guarded" | "unguarded" | "missing";
  readonly reason?: string;
}

export async function diagnose(repository: Repository): Promise<Diagnosis> {
  const roots = [...(repository.primary ? [repository.primary] : []), ...linkedRoots(repository)];
  const coverage = new Coverage(repository);
  const worktrees = roots.map((root) => cover(repository, coverage, root));
  const fix = commandLine(repository, "doctor", "--fix");
  const workspace = await loadWorkspace(repository);
  const stranded = await findStranded(repository, workspace.settings);
  const unguarded = worktrees.filter(({ status }) => status === "unguarded").map(({ path }) => path);
  const problems: SetupProblem[] = [
    ...problem(
      "unguarded",
      unguarded,
      `The guard would not run in ${counted(unguarded.length, "checkout")}.`,
      fix,
    ),
    ...problem(
      "outdated",
      hasFirstSetUp(repository) ? [repository.stateDir] : [],
      "An earlier release set up these hooks. They can fall off unnoticed, and stop Claude Code from making worktrees.",
      fix,
    ),
    ...(repository.hasWorktree ? checkoutProblems(repository, fix) : []),
    ...(await settingsProblems(workspace)),
    ...(await agentProblems(repository)),
    ...problem(
      "stranded",
      stranded.files,
      `Only a linked worktree holds ${counted(stranded.files.length, "handoff or state file")}.`,
      commandLine(repository, "worktree", "audit", "--all", "--rescue"),
    ),
    ...stranded.problems.map(
      (message): SetupProblem => ({
        id: "unreadable",
        message,
        remedy: commandLine(repository, "worktree", "audit", "--all"),
        paths: [],
      }),
    ),
  ];
  const warnings = [...agentWarnings(repository), ...locationWarnings(workspace)];
  return { version: 1, ok: problems.length === 0, worktrees, problems, warnings };
}

function cover(repository: Repository, coverage: Coverage, path: string): WorktreeCoverage {
  if (!isCheckout(path)) {
    return {
      path,
      status: "missing",
      reason: "git cannot use it: run git worktree repair, or git worktree prune",
    };
  }
  try {
    const reason = coverage.gap(path);
    return reason === undefined
      ? { path, status: "guarded", reason: missingAgentHooks(repository, path) }
      : { path, status: "unguarded", reason };
  } catch (error) {
    return { path, status: "unguarded", reason: describeError(error) };
  }
}

function checkoutProblems(repository: Repository, fix: string): SetupProblem[] {
  const { root } = repository;
  const tracked = splitNul(git(root, ["ls-files", "-z", "--", ":(icase)*.session*"])).filter(isSessionPath);
  const folders = new Set(tracked.map((path) => path.replace(/((?:^|\/)\.session)\/.*$/is, "$1")));
  const untrack = `git -C ${pasteable(root)} --literal-pathspecs rm -r --cached -f -- ${[...folders].map(pasteable).join(" ")}`;
  return [
    ...problem(
      "ignore-line",
      hasIgnoreLine(root) ? [] : [join(root, ".gitignore")],
      ".gitignore has no .session line.",
      fix,
    ),
    ...problem(
      "tracked-session",
      tracked.map((path) => join(root, path)),
      `Git tracks ${counted(tracked.length, "file")} in .session. Untracking keeps them on disk.`,
      untrack,
    ),
  ];
}

function problem(
  id: SetupProblem["id"],
  paths: readonly string[],
  message: string,
  remedy: string,
): SetupProblem[] {
  return paths.length === 0 ? [] : [{ id, message, remedy, paths }];
}
