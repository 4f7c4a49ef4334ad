import { constants } from "node:os";
import { isatty } from "node:tty";
import spawn from "cross-spawn";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import { loadSettings } from "../config/load.ts";
import { captureState } from "../freshness/stamp.ts";
import { openRepository } from "../git/repository.ts";
import { clearedEnvironment } from "../git/run.ts";
import { causeOf, describeError, errorCode } from "../system/failure.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { shellQuote } from "../system/quote.ts";
import { keepReceipt } from "./receipts.ts";

export interface Measurement {
  /** As a shell would give it: 128 and the signal's number, 127 for a program that was not found, 126 for one that cannot run. */
  readonly exit: number;
  readonly signal?: NodeJS.Signals | undefined;
  /** Why the command did not start, or why it has no receipt. */
  readonly problem?: string;
}

const PASSED_ON: readonly NodeJS.Signals[] =
  process.platform === "win32"
    ? ["SIGINT", "SIGBREAK", "SIGHUP"]
    : ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR2"];
/** A terminal sends these to the command too, and many programs take a second one for "stop at once". */
const FROM_KEYS: readonly NodeJS.Signals[] = ["SIGINT", "SIGQUIT", "SIGBREAK"];

/** Runs a command on this process's own streams, and keeps a receipt. Failing to keep one never changes the result. */
export async function measure(program: string, args: readonly string[]): Promise<Measurement> {
  const result = await run(program, args);
  if (result.problem !== undefined) return result;
  try {
    await record([program, ...args], result.exit);
    return result;
  } catch (error) {
    return { ...result, problem: `no receipt was kept: ${describeError(error)}` };
  }
}

function run(program: string, args: readonly string[]): Promise<Measurement> {
  const hasTerminal = [0, 1, 2].some(isatty);
  return new Promise((settle) => {
    const passOn = (signal: NodeJS.Signals): void => {
      if (!hasTerminal || !FROM_KEYS.includes(signal)) child.kill(signal);
    };
    const end = (result: Measurement): void => {
      for (const signal of PASSED_ON) process.off(signal, passOn);
      settle(result);
    };
    for (const signal of PASSED_ON) process.on(signal, passOn);
    // Git gives an alias GIT_DIR, with which a test that makes a repository of its own would act on this one.
    const env = process.env.GIT_EXEC_PATH === undefined ? process.env : clearedEnvironment();
    const child = spawn(program, args, { stdio: "inherit", env });
    child.on("exit", (code, signal) =>
      end(signal ? { exit: 128 + constants.signals[signal], signal } : { exit: code ?? 1 }),
    );
    child.on("error", (error) => {
      if (errorCode(error) !== "ENOENT")
        return end({ exit: 126, problem: `cannot run ${program}: ${causeOf(error)}` });
      const hint = /[\s=|&;]/.test(program)
        ? " No shell reads the command: give each word apart, or use sh -c 'LINE'."
        : "";
      end({ exit: 127, problem: `cannot run ${program}: no such program.${hint}` });
    });
  });
}

/** The tree is looked at afterwards, so that what the command itself wrote is no later change. */
async function record(words: readonly string[], exit: number): Promise<void> {
  const repository = openRepository(process.cwd());
  const settings = await loadSettings(repository);
  keepReceipt(repository, {
    version: 1,
    command: maskSecrets(words.map(shellQuote).join(" "), { patterns: settings.secrets.patterns }),
    folder: pathWithin(repository.root, realPath(process.cwd())) ?? "",
    exit,
    time: new Date().toISOString(),
    state: captureState({ repository, settings }),
  });
}
