import { type Command, InvalidArgumentError } from "commander";
import { measure } from "../lifecycle/measure.ts";
import { addExamples } from "./options.ts";
import { warn } from "./output.ts";

export function define(command: Command): void {
  command
    .description("run a command, and keep a receipt of its exit code for the handoff that cites it")
    .argument("<program>", "what to run; no shell reads it", programName)
    .argument("[argument...]", "passed on as they are")
    .passThroughOptions()
    .action(run);
  addExamples(command, "measure -- npm test", "measure -- pytest -x tests/test_retry.py");
}

function programName(value: string): string {
  if (value === "") throw new InvalidArgumentError("Expected the name of a program.");
  return value;
}

async function run(program: string, args: string[]): Promise<void> {
  const { exit, signal, problem } = await measure(program, args);
  if (problem !== undefined) warn(problem);
  process.exitCode = exit;
  // A shell stops its loop or script only if the command died of the signal itself.
  if (signal === "SIGINT" || signal === "SIGTERM" || signal === "SIGHUP") process.kill(process.pid, signal);
}
