import { existsSync } from "node:fs";
import type { ShellLanguage } from "../hook-event.ts";
import { afterGitOptions, splitArguments } from "./arguments.ts";
import { Script } from "./script.ts";
import { pathsMatching } from "./wildcards.ts";
import { known, resolveFrom, type Value } from "./words.ts";
import { type Call, foundBy } from "./wrappers.ts";

/** Something that a command is about to delete. */
export type Removal =
  /** A file, or a folder with all that is in it. */
  | { readonly kind: "path"; readonly path: string }
  /** Whatever has a path that starts so. */
  | { readonly kind: "prefix"; readonly path: string }
  /** The linked worktree that holds this path. */
  | { readonly kind: "checkout"; readonly path: string }
  /** The worktree that git, run at `path`, knows as `name`: a path, or the last parts of one. */
  | { readonly kind: "worktree"; readonly path: string; readonly name: string }
  /** The untracked files of the checkout that holds this path. */
  | { readonly kind: "untracked"; readonly path: string }
  /** Anything in the repository at `path`: only running the command would tell. */
  | { readonly kind: "unknown"; readonly path: string };

/** Past this many, it is quicker to protect all that starts as the pattern does. */
const MOST_MATCHES = 200;

export function removalsIn(command: string, cwd: string, language?: ShellLanguage): Removal[] {
  const script = new Script(command, cwd, language);
  const unknown: Removal = { kind: "unknown", path: cwd };
  const removals = script.calls.flatMap((call) => removalsBy(call, unknown));
  return script.isObscure ? [...removals, unknown] : removals;
}

function removalsBy(call: Call, unknown: Removal): Removal[] {
  const deleted = (targets: readonly Value[], whenUnknown: Removal[]): Removal[] =>
    targets
      .flatMap((target) => matchedBy(target, call.folders) ?? resolveFrom(call.folders, target))
      .flatMap(({ text: path, isWhole }): Removal[] => {
        if (isWhole) return existsSync(path) ? [{ kind: "path", path }] : [];
        return path === "" ? whenUnknown : [{ kind: "prefix", path }];
      });
  const { options, operands } = splitArguments(call.args);
  switch (call.name) {
    case "rm":
      return deleted(operands, options.some((option) => /^-\w*r|^--rec/i.test(option)) ? [unknown] : []);
    case "rimraf":
    case "trash":
      return deleted(operands, [unknown]);
    case "find":
      return options.includes("-delete") ? deleted(foundBy(call), [unknown]) : [];
    case "git":
      return removalsByGit(call, unknown);
    default:
      return [];
  }
}

/** Undefined for a word that is no pattern, and where the folder that it starts from is unknown. */
function matchedBy({ pattern }: Value, folders: readonly Value[]): Value[] | undefined {
  if (pattern === undefined || !folders.every(({ isWhole }) => isWhole)) return undefined;
  const paths = folders.flatMap(({ text }) => pathsMatching(text, pattern));
  return paths.length > MOST_MATCHES ? undefined : paths.map(known);
}

function removalsByGit(call: Call, unknown: Removal): Removal[] {
  const { args, folders } = afterGitOptions(call);
  const { options, operands } = splitArguments(args);
  const [command, action, ...names] = operands;
  const inEachFolder = (removals: (path: string) => Removal[]): Removal[] =>
    folders.flatMap(({ text, isWhole }) => (isWhole ? removals(text) : [unknown]));
  if (command?.text === "clean") {
    const isDryRun = options.some((option) => /^-[dfiqxX]*n|^--dry-run$/.test(option));
    return isDryRun ? [] : inEachFolder((path) => [{ kind: "untracked", path }]);
  }
  if (command?.text !== "worktree" || action?.text !== "remove") return [];
  return inEachFolder((path) =>
    names.map(({ text: name, isWhole }) =>
      isWhole ? { kind: "worktree", path, name } : { kind: "unknown", path },
    ),
  );
}
