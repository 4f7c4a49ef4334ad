import { join, resolve } from "node:path";
import { Failure } from "../system/failure.ts";
import { realPath } from "../system/paths.ts";
import { readIfPresent } from "../system/read.ts";
import { findPrimary, gitDirOf } from "./primary.ts";
import { clearedEnvironment, gitFailure, tryGit } from "./run.ts";

export interface LinkedWorktree {
  /** Git's own name for it: unique in the repository, even where base names collide. */
  readonly id: string;
  /** Where git believes it is. It may have been moved or deleted since. */
  readonly path: string;
  readonly gitDir: string;
  readonly locked: boolean;
}

/** A repository as seen from one of its checkouts. Every path is absolute, with symlinks resolved. */
export interface Repository {
  /** The top of this checkout, or the git directory when opened from inside one. */
  readonly root: string;
  readonly hasWorktree: boolean;
  readonly gitDir: string;
  readonly commonDir: string;
  /** The primary checkout. A bare repository has none, and a separate git dir hides it until `init`. */
  readonly primary: string | undefined;
  /** Where the store lives and rescued files go: the primary, or else a folder in `stateDir`. */
  readonly storeRoot: string;
  /** The tool's own state, shared by all worktrees. Create it with `ensureStateDir`. */
  readonly stateDir: string;
  readonly env: NodeJS.ProcessEnv;
  /** Set by a caller that is over in a moment and removes none, so that they are listed once. */
  readonly worktrees?: readonly LinkedWorktree[];
}

/** The repository that holds `folder`, if one does. */
export function findRepository(folder: string): Repository | undefined {
  return inspect(folder, clearedEnvironment());
}

export function openRepository(folder: string): Repository {
  return findRepository(folder) ?? notARepository(folder);
}

/** Keeps git's variables: in a hook they name the repository, and the index that is being committed. */
export function openInvokingRepository(): Repository {
  return inspect(process.cwd(), process.env) ?? notARepository(process.cwd());
}

/** The same for a git hook, which git starts at the top of a checkout that it has already accepted. */
export function openHookRepository(): Repository {
  const { env } = process;
  const root = realPath(process.cwd());
  const gitDir = gitDirOf(root);
  const isOrdinary =
    !env.GIT_WORK_TREE && !env.GIT_COMMON_DIR && (!env.GIT_DIR || realPath(env.GIT_DIR) === gitDir);
  // Only git itself sets GIT_PREFIX. Started by hand, a hook has had nothing checked.
  if (gitDir === undefined || !isOrdinary || env.GIT_PREFIX === undefined) return openInvokingRepository();
  const common = readIfPresent(join(gitDir, "commondir"))
    ?.toString("utf8")
    .replace(/[\r\n]+$/, "");
  return withStore({
    root,
    hasWorktree: true,
    gitDir,
    commonDir: realPath(resolve(gitDir, common ?? ".")),
    env,
  });
}

function notARepository(folder: string): never {
  throw new Failure(`${folder} is not in a git repository. Run this command inside one.`);
}

function inspect(folder: string, env: NodeJS.ProcessEnv): Repository | undefined {
  const place = { root: folder, env };
  const ask = ["rev-parse", "--path-format=absolute"];
  const questions = ["--git-dir", "--git-common-dir", "--show-toplevel"];
  const { status, stdout, stderr } = tryGit(place, [...ask, ...questions]);
  if (/not a git repository \(or any/.test(stderr)) return undefined;
  if (/not a git repository: .*[\\/]worktrees[\\/]/.test(stderr)) {
    throw new Failure(
      `${folder} is in a worktree that has lost its link with the repository. If that was moved, run there: git worktree repair`,
    );
  }
  const hasWorktree = status === 0;
  if (!hasWorktree && !stderr.includes("must be run in a work tree")) throw gitFailure(ask, stderr);

  let answers = stdout.toString("utf8").split("\n").slice(0, -1);
  if (answers[0] === ask[1]) throw new Failure("this git is too old. Install git 2.31 or later.");
  if (answers.length > (hasWorktree ? 3 : 2)) {
    // A path holds a newline, and rev-parse has no -z.
    answers = questions.map((question) =>
      tryGit(place, [...ask, question])
        .stdout.toString("utf8")
        .slice(0, -1),
    );
  }
  const gitDir = realPath(answers[0] ?? "");
  const commonDir = realPath(answers[1] ?? "");
  const root = hasWorktree ? realPath(answers[2] ?? "") : gitDir;
  return withStore({ root, hasWorktree, gitDir, commonDir, env });
}

function withStore(known: Omit<Repository, "primary" | "storeRoot" | "stateDir">): Repository {
  const { root, hasWorktree, gitDir, commonDir } = known;
  const stateDir = join(commonDir, "handoff-guard");
  const primary = hasWorktree && gitDir === commonDir ? root : findPrimary(commonDir, stateDir);
  const storeRoot = primary ?? join(stateDir, "store");
  return { ...known, primary, storeRoot, stateDir };
}
