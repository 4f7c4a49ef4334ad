import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(PROJECT, "lint", "cli", "bin.cjs");

export const isWindows = process.platform === "win32";

export interface RunOptions {
  input?: string | Buffer;
  env?: Record<string, string | undefined>;
}

export interface Result {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Both streams, for a hook's words: git sends them all to stderr. */
  output: string;
}

/** A temporary folder with a home of its own, where no setting of this machine's git reaches. The caller removes it. */
export function lastingScratch() {
  const path = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), "handoff-guard-")));
  const home = join(path, "home");
  fs.mkdirSync(home);
  const foreign =
    /^(GIT_(?!SSL)|npm_|INIT_CWD|HUSKY|HANDOFF_GUARD|TMUX|CI$|GITHUB_STEP_SUMMARY|FORCE_COLOR|NODE_EXTRA_CA_CERTS|NODE_ENV)/i;
  const inherited = Object.entries(process.env).filter(([name]) => !foreign.test(name));
  return new Folder(path, {
    ...Object.fromEntries(inherited),
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: join(home, ".config"),
    npm_config_update_notifier: "false",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CEILING_DIRECTORIES: dirname(path),
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  });
}

export class Folder {
  readonly path: string;
  readonly env: NodeJS.ProcessEnv;

  constructor(path: string, env: NodeJS.ProcessEnv) {
    this.path = path;
    this.env = env;
  }

  at(name: string) {
    return resolve(this.path, name);
  }

  folder(name: string) {
    fs.mkdirSync(this.at(name), { recursive: true });
    return new Folder(this.at(name), this.env);
  }

  write(name: string, content: string | Uint8Array, mode?: number) {
    fs.mkdirSync(dirname(this.at(name)), { recursive: true });
    fs.writeFileSync(this.at(name), content, { mode });
    return this.at(name);
  }

  read(name: string) {
    return fs.readFileSync(this.at(name), "utf8");
  }

  has(name: string) {
    return fs.lstatSync(this.at(name), { throwIfNoEntry: false }) !== undefined;
  }

  remove(name: string) {
    fs.rmSync(this.at(name), { recursive: true, force: true, maxRetries: 3 });
  }

  run(command: string, args: readonly string[], { input, env }: RunOptions = {}): Result {
    const options = { cwd: this.path, env: { ...this.env, ...env }, input, maxBuffer: 1 << 28 };
    const { error, status, stdout, stderr } = spawnSync(command, args, { ...options, encoding: "utf8" });
    if (error && status === null) throw error;
    return { status, stdout, stderr, output: stdout + stderr };
  }

  /** Runs beside the test, for races and kills. */
  start(command: string, args: readonly string[], { input, env }: RunOptions = {}) {
    const child = spawn(command, args, { cwd: this.path, env: { ...this.env, ...env } });
    child.stdin.on("error", () => {}).end(input);
    return { child, result: collect(child) };
  }

  /** Runs git, and fails the test if git fails. */
  git(...args: string[]) {
    const { status, stdout, output } = this.run("git", args);
    if (status !== 0) throw new Error(`git ${args.join(" ")} exited with ${status}:\n${output}`);
    return stdout.trimEnd();
  }

  /** Runs the built program. */
  cli(args: readonly string[], options?: RunOptions) {
    return this.run(process.execPath, [BIN, ...args], options);
  }

  /** A new repository in a subfolder, with one commit that ignores `.session`. */
  repository(name = "repo", files: Record<string, string> = { ".gitignore": ".session\nnode_modules\n" }) {
    const repository = this.folder(name);
    repository.git("init", "-q", "-b", "main");
    repository.commit(files);
    return repository;
  }

  /** Commits these files, ignored or not, past any hook. Returns the commit's id. */
  commit(files: Record<string, string | Uint8Array>, message = "Change files") {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    this.git("--literal-pathspecs", "add", "-f", "--", ...Object.keys(files));
    this.git("-c", "core.hooksPath=no-hooks", "commit", "-qn", "--allow-empty", "-m", message);
    return this.git("rev-parse", "HEAD");
  }

  /** A linked worktree. A bare name puts it beside this repository, on a branch of that name. */
  worktree(name: string, ...args: string[]) {
    const path = name.includes("/") ? this.at(name) : this.at(`../${name}`);
    this.git("worktree", "add", "-q", path, ...args);
    return new Folder(path, this.env);
  }
}

function collect(child: ChildProcess) {
  const text = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (piece) => {
      text[name] += piece;
    });
  }
  return new Promise<Result>((settle, fail) => {
    child.on("error", fail);
    child.on("close", (status) => settle({ status, ...text, output: text.stdout + text.stderr }));
  });
}
