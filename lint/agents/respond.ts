import { resolve } from "node:path";
import { describeError } from "../system/failure.ts";
import type { Answer, HookEvent, Session, ShellCommand } from "./hook-event.ts";
import { patchedFiles } from "./payload.ts";

/** `templates/agents/agent.sh` makes a coarser test of the same words before Node starts. */
const MAY_REMOVE =
  /\b(?:rm|rimraf|trash|remove-item|ri|rd|rmdir|del|erase|clean)\b|\bworktree[\s\\`]+remove\b|-delete\b/i;
/** A wrong guess only runs the check that the hook would have run a moment later. */
const MAY_SKIP_HOOKS = /--no-veri|\b(?:HUSKY|LEFTHOOK|SKIP|GIT_CONFIG)|[Hh]ooks[Pp]ath|\bhook\./;
const MAY_WRITE = />|\b(?:tee|cp|mv|sed|perl|apply_patch|copy|move|out-file)\b|-content\b|-item\b/i;
const MARKDOWN_NAME = /\.(?:md|markdown)\b/i;

/** What to do at each event, in any harness. Nothing heavy is loaded until there is work for it. */
export async function respond(event: HookEvent, session: Session, checkpoints: boolean): Promise<Answer> {
  switch (event.kind) {
    case "before-command": {
      const ofGit = await beforeGit(event, session);
      if (ofGit.objection) return ofGit;
      const ofRemoval = await beforeRemoval(event, session);
      return { ...ofRemoval, warnings: [...(ofGit.warnings ?? []), ...(ofRemoval.warnings ?? [])] };
    }
    case "before-worktree-removal": {
      const path = resolve(session.cwd, event.path);
      return (await import("./protect.ts")).protectFrom([{ kind: "checkout", path }], session);
    }
    case "worktree-left":
      return (await import("./left-worktree.ts")).rescueLeftWorktree(session);
    case "after-subagent":
      // Its only news is what was held back when the subagent stopped.
      return {};
    case "after-command": {
      if (!MARKDOWN_NAME.test(event.command) || !MAY_WRITE.test(event.command)) return {};
      const written = (await import("./shell/writes.ts")).filesWrittenBy(
        event.command,
        session.cwd,
        event.language,
      );
      return afterEdit([...written, ...patchedFiles(event.command)], session);
    }
    case "after-edit":
      return afterEdit(event.paths, session);
    case "stop":
      return (await import("./stop.ts")).checkStop(event, session);
    case "start":
      return (await import("./start.ts")).briefSession(session, event.hasHistory);
    case "before-compaction":
      return checkpoints ? (await import("./checkpoint.ts")).saveCheckpoint(session) : {};
    case "prompt":
      return (await import("./threshold.ts")).offerHandoff(session);
  }
}

async function beforeGit(
  { command, language }: ShellCommand,
  { cwd, hasGitHooks }: Session,
): Promise<Answer> {
  const isUnchecked = hasGitHooks
    ? command.includes("push") && MAY_SKIP_HOOKS.test(command)
    : /push|commit/.test(command);
  if (!isUnchecked) return {};
  const plans = (await import("./shell/git-plans.ts")).gitPlansIn(command, cwd, language);
  const [commits, pushes] = [hasGitHooks ? [] : plans.commits, plans.pushes];
  if (commits.length + pushes.length === 0) return {};
  // The same line may go on to remove a worktree, which must be rescued whatever happens here.
  return (await import("./unhooked.ts")).checkUnhooked({ commits, pushes }).catch((error: unknown) => ({
    warnings: [`the ${pushes.length > 0 ? "push" : "commit"} was not checked: ${describeError(error)}`],
  }));
}

async function beforeRemoval({ command, language }: ShellCommand, session: Session): Promise<Answer> {
  if (!MAY_REMOVE.test(command)) return {};
  const removals = (await import("./shell/removals.ts")).removalsIn(command, session.cwd, language);
  return removals.length === 0 ? {} : (await import("./protect.ts")).protectFrom(removals, session);
}

async function afterEdit(paths: readonly string[], { cwd }: Session): Promise<Answer> {
  const files = paths.filter((path) => MARKDOWN_NAME.test(path)).map((path) => resolve(cwd, path));
  return files.length === 0 ? {} : (await import("./written.ts")).checkWritten(files);
}
