import { randomUUID } from "node:crypto";
import { expect, inject, onTestFailed } from "vitest";
import { type Folder, scratch } from "../../support/scratch.ts";
import { isolated, withEmptyEnvironment } from "./isolation.ts";

export const FAKE_KEY = "not-a-key";
const SESSION_SECONDS = 240;

/** One answer of the model's: words, which end its turn, or a call of a tool. */
export type Reply = { say: string } | { tool: string; input: unknown };

/** How to drive one agent program. */
export interface Program {
  /** Its name for `init --agent`. */
  harness: string;
  /** Writes its settings into the scratch home, and returns the variables that it needs. */
  configure(home: Folder, checkout: Folder): NodeJS.ProcessEnv | Promise<NodeJS.ProcessEnv>;
  /** The tests' own copy. */
  path: string;
  /** The arguments, before the prompt, of a session with no terminal. */
  headless: string[];
  shell(command: string): Reply;
  read(path: string): Reply;
  write(path: string, text: string): Reply;
}

/** The primary checkout of a project with a package.json, the tarball installed, and `init` run and committed. */
export function project(harnesses: string) {
  const place = withEmptyEnvironment(scratch());
  expect(place.run("cp", ["-a", inject("installed"), "app"]).output).toBe("");
  const primary = place.repository("app", { ".gitignore": "node_modules\n.claude/worktrees\n" });
  const init = primary.run("node_modules/.bin/handoff-guard", ["init", "--agent", harnesses]);
  expect(init.status, init.output).toBe(0);
  primary.git("add", "--all");
  primary.git("commit", "-q", "-m", "Guard");
  return primary;
}

/** The folder that a user has told the program to trust. */
export function primaryOf(checkout: Folder) {
  return checkout.at(`${checkout.git("rev-parse", "--git-common-dir")}/..`);
}

/** Runs the installed handoff-guard as its owner would, outside any agent. */
export function guard(checkout: Folder, args: string[], input?: string) {
  const { status, stdout, output } = checkout.run("git", ["handoff-guard", ...args], { input });
  expect(status, output).toBe(0);
  return stdout;
}

/** Starts `line` in `checkout`, in isolation, beside a model that gives these replies. */
export async function start(program: Program, checkout: Folder, replies: Reply[], line: string[]) {
  const home = checkout.folder(checkout.env.HOME);
  const env = await program.configure(home, checkout);
  const files = home.folder(`../model-${randomUUID()}`);
  const script = files.write("script.json", JSON.stringify({ replies, log: files.write("log", "") }));
  const limited = ["timeout", "--signal=KILL", String(SESSION_SECONDS), ...line];
  let answers: string[] = [];
  /** What has reached the model: `opening` before its first reply, and `answers[n]` after reply n. */
  const heard = () => {
    const lines = files.read("log").split("\n").slice(0, -1);
    const [opening, ...rest]: string[] = lines.map((text) => JSON.parse(text));
    answers = rest;
    return { opening, answers };
  };
  onTestFailed(() => console.error(["", ...answers].join("\n--- to the model ---\n")));
  return { heard, ended: checkout.start(...isolated(limited, script), { env }).result };
}

/** Runs one session to its end. Words that end the session get no answer. */
export async function session(program: Program, checkout: Folder, replies: Reply[], ...flags: string[]) {
  const line = [program.path, ...program.headless, "Go on with the work.", ...flags];
  const { heard, ended } = await start(program, checkout, replies, line);
  const { status, output } = await ended;
  expect(status, output).toBe(0);
  expect(heard().opening, output).toBeDefined();
  return heard();
}
