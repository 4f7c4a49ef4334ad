import { type Command, InvalidArgumentError, Option } from "commander";
import { PROFILES } from "../../rules/profiles.ts";
import { FORMATS } from "./findings.ts";

export function addFormatOptions(command: Command): Command {
  return command
    .addOption(new Option("--format <format>", "how to print findings").choices(FORMATS).default("pretty"))
    .option("--json", "the same as --format json");
}

export function profileOption(description: string, builtIn: readonly string[] = PROFILES): Option {
  return new Option("--profile <profile>", `${description}: ${builtIn.join(", ")}, or one of your contracts`);
}

/** Ends a command's `--help` with lines to copy, each given without the program's name. */
export function addExamples(command: Command, ...examples: readonly string[]): Command {
  const lines = examples.map((example) => `  handoff-guard ${example}`).join("\n");
  return command.addHelpText("after", `\n${examples.length === 1 ? "Example" : "Examples"}:\n${lines}`);
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(value);
}

/** What every command on a store takes. */
export interface StoreOptions {
  readonly dir?: string;
  readonly json?: boolean;
}

export function dirOption(): Option {
  return new Option("--dir <folder>", "act on this folder of handoffs instead of the repository's");
}
