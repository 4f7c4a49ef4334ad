import type { ShellLanguage } from "../hook-event.ts";
import { afterGitOptions, splitArguments } from "./arguments.ts";
import { Script } from "./script.ts";
import type { Value } from "./words.ts";

/** The commits and pushes that a command is about to make. */
export interface GitPlans {
  /** Leaves out those that ask for no hook. */
  readonly commits: readonly PlannedCommit[];
  readonly pushes: readonly PlannedPush[];
}

export interface PlannedCommit {
  readonly folder: string;
  /** The arguments of each `git add` earlier in the same line. */
  readonly staging: readonly Staging[];
}

export interface PlannedPush {
  readonly folder: string;
  /** Undefined where git chooses, or only running would tell. */
  readonly remote: string | undefined;
  /** What is pushed: revisions, and patterns of refs. */
  readonly sources: readonly string[];
  /** The arguments of each `git add` that leads to a commit earlier in the same line. Undefined if none is made. */
  readonly staging: readonly Staging[] | undefined;
}

export interface Staging {
  readonly folder: string;
  readonly args: readonly string[];
}

const VALUED = /^(?:-o|--push-option|--repo|--receive-pack|--exec|-[a-z]*[mFCc]|--message|--author|--date)$/;
const WHOLE_SETS: Readonly<Record<string, string>> = {
  "--all": "refs/heads/*",
  "--branches": "refs/heads/*",
  "--tags": "refs/tags/*",
  "--mirror": "refs/*",
};
/** The options of `git add` that only choose files. Others may start an editor. */
const CHOOSES_FILES = /^(?:-[Auf]+|--all|--update|--force)$/;

export function gitPlansIn(command: string, cwd: string, language?: ShellLanguage): GitPlans {
  const commits: PlannedCommit[] = [];
  const pushes: PlannedPush[] = [];
  const added: Staging[] = [];
  let staging: Staging[] | undefined;
  for (const call of new Script(command, cwd, language).calls.filter(({ name }) => name === "git")) {
    const { args, folders } = afterGitOptions(call);
    const { options, operands } = splitArguments(
      args.filter((_, at) => !VALUED.test(args[at - 1]?.text ?? "")),
    );
    const [verb, ...rest] = operands;
    const paths = rest.flatMap(({ text, isWhole, pattern }) => pattern ?? (isWhole ? text : []));
    for (const folder of new Set(folders.map(({ text, isWhole }) => (isWhole ? text : cwd)))) {
      const add = (flags: string[]): number => added.push({ folder, args: [...flags, "--", ...paths] });
      if (verb?.text === "add" && paths.length === rest.length)
        add(options.filter((each) => CHOOSES_FILES.test(each)));
      if (verb?.text === "commit" && !options.includes("--dry-run")) {
        if (paths.length > 0 || options.some((each) => /^-[nqsv]*a|^--all$/.test(each))) add(["--update"]);
        staging = [...added];
        if (!options.some((each) => /^-[aqsv]*n|^--no-veri/.test(each))) commits.push({ folder, staging });
      }
      if (verb?.text !== "push" || options.some((each) => /^-[a-z]*[nd]|^--(?:dry-run|delete)$/.test(each)))
        continue;
      const [remote, ...refspecs] = rest;
      const sets = options.flatMap((each) => WHOLE_SETS[each] ?? []);
      const sources =
        refspecs.length + sets.length === 0 ? ["HEAD"] : [...sets, ...refspecs.flatMap(sourceOf)];
      pushes.push({ folder, remote: remote?.isWhole ? remote.text : undefined, sources, staging });
    }
  }
  return { commits, pushes };
}

/** A name that only running would tell is most often the current branch's. */
function sourceOf({ text, isWhole, pattern }: Value): string[] {
  const [source] = (pattern ?? (isWhole ? text : "HEAD")).replace(/^\+/, "").split(":");
  return source && source !== "tag" ? [source] : [];
}
