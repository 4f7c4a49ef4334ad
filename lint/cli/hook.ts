import type { Command } from "commander";
import { HARNESSES } from "../agents/harness.ts";
import { GUARD_HOOKS } from "../setup/hooks/names.ts";
import { Failure } from "../system/failure.ts";
import { addExamples } from "./options.ts";
import { runHook } from "./run-hook.ts";

export function define(command: Command): void {
  command
    .description("what the installed hooks call")
    .argument("<name>", [...GUARD_HOOKS, ...HARNESSES].join(", "))
    .argument("[args...]", "the hook's own arguments")
    .passThroughOptions()
    .action(async (name: string, args: string[]) => {
      if (!(await runHook(name, args)))
        throw new Failure(`there is no hook "${name}". See: handoff-guard hook --help`);
    });
  addExamples(command, "hook pre-commit", "hook claude < payload.json");
}
