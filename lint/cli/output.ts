// All output passes through here, and is masked: a branch or a file can have a token in its name.

import { inspect } from "node:util";
import { maskTokens } from "../../rules/secrets/scan.ts";
import { describeError, errorCode } from "../system/failure.ts";
import { printable } from "../system/quote.ts";

/** Writes data to stdout. Pass users' text through `printable` first. */
export function write(text: string): void {
  if (text === "") return;
  if (process.stdout.listenerCount("error") === 0) {
    // A reader such as `head` may close the pipe early. The exit code still tells the verdict.
    process.stdout.on("error", (error) => errorCode(error) === "EPIPE" || reportFailure(error, 2));
  }
  process.stdout.write(maskTokens(text));
}

/** Writes lines to stdout. Each stays one line, and cannot steer the terminal. */
export function print(...lines: readonly string[]): void {
  write(lines.map((line) => `${printable(line)}\n`).join(""));
}

export function printJson(value: object): void {
  write(`${JSON.stringify(value, null, 2)}\n`);
}

/** One line on stderr, for what is not data. */
export function warn(message: string): void {
  process.stderr.write(`handoff-guard: ${printable(maskTokens(message))}\n`);
}

export function reportFailure(error: unknown, exitCode: number): void {
  warn(describeError(error).replace(/\s*\n\s*/g, " "));
  if (process.env.HANDOFF_GUARD_DEBUG) console.error(maskTokens(inspect(error)));
  process.exitCode = exitCode;
}

export function usesColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}
