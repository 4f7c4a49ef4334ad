import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { causeOf, errorCode, Failure } from "../system/failure.ts";
import { withStdin } from "../system/stdin.ts";

/**
 * Where git runs. A folder gets an environment cleared of git's repository variables, so that it cannot
 * act on the repository whose hook started us. A `Repository` keeps the ones it was opened with.
 */
export type GitPlace = string | { readonly root: string; readonly env: NodeJS.ProcessEnv };

interface GitResult {
  readonly status: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** The names that `git rev-parse --local-env-vars` lists, but for those that only carry settings. */
const REPOSITORY_VARIABLES: readonly string[] = [
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_COMMON_DIR",
  "GIT_CONFIG",
  "GIT_DIR",
  "GIT_GRAFT_FILE",
  "GIT_IMPLICIT_WORK_TREE",
  "GIT_INDEX_FILE",
  "GIT_INTERNAL_SUPER_PREFIX",
  "GIT_NO_REPLACE_OBJECTS",
  "GIT_OBJECT_DIRECTORY",
  "GIT_PREFIX",
  "GIT_REPLACE_REF_BASE",
  "GIT_SHALLOW_FILE",
  "GIT_WORK_TREE",
];

const PATHSPEC_MODES = ["LITERAL", "GLOB", "NOGLOB", "ICASE"].map((mode) => `GIT_${mode}_PATHSPECS`);

export function clearedEnvironment(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of REPOSITORY_VARIABLES) delete env[name];
  return env;
}

/** Runs git and returns its output as text. Any failure is thrown. */
export function git(place: GitPlace, args: readonly string[], input?: string | Buffer): string {
  return gitBytes(place, args, input).toString("utf8");
}

export function gitBytes(place: GitPlace, args: readonly string[], input?: string | Buffer): Buffer {
  const result = tryGit(place, args, input);
  if (result.status !== 0) throw gitFailure(args, result.stderr);
  return result.stdout;
}

/** For commands that answer "no" with exit 1, such as `config --get` and `rev-parse --verify -q`. */
export function gitAnswer(
  place: GitPlace,
  args: readonly string[],
  input?: string | Buffer,
): string | undefined {
  const result = tryGit(place, args, input);
  if (result.status === 1) return undefined;
  if (result.status !== 0) throw gitFailure(args, result.stderr);
  return result.stdout.toString("utf8").replace(/\n$/, "");
}

/** Leaves the exit status to the caller. Throws only if git could not run to its end. */
export function tryGit(place: GitPlace, args: readonly string[], input?: string | Buffer): GitResult {
  const options = spawnOptions(place);
  const { error, status, signal, stdout, stderr } = withStdin(input, options.cwd, (stdin) =>
    spawnSync("git", args, {
      ...options,
      stdio: [stdin, "pipe", "pipe"],
      maxBuffer: Number.POSITIVE_INFINITY,
    }),
  );
  if (error) throw startFailure(error, options.cwd);
  if (status === null) throw gitFailure(args, `killed by ${signal}`);
  return { status, stdout, stderr: stderr.toString("utf8") };
}

/**
 * Git's output piece by piece, for output of any size. A failure is thrown after the last piece.
 * So is a warning that matches `fatalWarning`, although git exits with 0.
 */
export async function* gitStream(
  place: GitPlace,
  args: readonly string[],
  input = "",
  fatalWarning?: RegExp,
): AsyncGenerator<Buffer> {
  const options = spawnOptions(place);
  const child = withStdin(input, options.cwd, (stdin) =>
    spawn("git", args, { ...options, stdio: [stdin, "pipe", "pipe"] }),
  );
  let stderr = "";
  child.stderr?.on("data", (piece: Buffer) => {
    stderr = (stderr + piece.toString("utf8")).slice(-4000);
  });
  const ended = new Promise<Failure | undefined>((settle) => {
    child.on("error", (error) => settle(startFailure(error, options.cwd)));
    child.on("close", (status) => {
      settle(status === 0 && !fatalWarning?.test(stderr) ? undefined : gitFailure(args, stderr));
    });
  });
  try {
    yield* child.stdout ?? [];
    const failure = await ended;
    if (failure) throw failure;
  } finally {
    child.kill();
  }
}

/** Undefined if git fails, or has more than `maxBytes` to say. For a quick first try, ahead of a sure way. */
export function gitBytesIfSmall(
  place: GitPlace,
  args: readonly string[],
  input: string,
  maxBytes: number,
): Buffer | undefined {
  const options = spawnOptions(place);
  const { error, status, stdout } = withStdin(input, options.cwd, (stdin) =>
    spawnSync("git", args, { ...options, stdio: [stdin, "pipe", "ignore"], maxBuffer: maxBytes }),
  );
  return error === undefined && status === 0 ? stdout : undefined;
}

/** The fields of `-z` output. */
export function splitNul(output: string): string[] {
  return output.split("\0").filter((field) => field !== "");
}

export function gitFailure(args: readonly string[], stderr: string): Failure {
  const command = args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? "";
  const cause = stderr.trim().replace(/^(?:fatal|error): /, "");
  return new Failure(`git ${command} failed: ${cause || "it gave no reason"}`);
}

function spawnOptions(place: GitPlace): { cwd: string; env: NodeJS.ProcessEnv; windowsHide: true } {
  const isFolder = typeof place === "string";
  const env: NodeJS.ProcessEnv = {
    ...(isFolder ? clearedEnvironment() : place.env),
    // Some of git's errors are told apart by their words.
    LC_ALL: "C",
    // A look at another worktree must not take the index lock from the agent working there.
    GIT_OPTIONAL_LOCKS: "0",
  };
  for (const name of PATHSPEC_MODES) delete env[name];
  return { cwd: isFolder ? place : place.root, env, windowsHide: true };
}

function startFailure(error: Error, cwd: string): Failure {
  if (!existsSync(cwd)) return new Failure(`cannot run git in ${cwd}: no such folder`);
  if (errorCode(error) === "ENOENT")
    return new Failure("git was not found on PATH. Install git 2.31 or later.");
  return new Failure(`cannot run git in ${cwd}: ${causeOf(error)}`);
}
