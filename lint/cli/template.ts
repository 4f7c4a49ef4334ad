import { fstatSync } from "node:fs";
import { type Command, Option } from "commander";
import { HANDOFF_PROFILES } from "../../rules/rule.ts";
import { findRepository } from "../git/repository.ts";
import { loadWorkspace } from "../handoffs/workspace.ts";
import { fillTemplate, type TemplateRequest } from "../lifecycle/template.ts";
import { addExamples, profileOption } from "./options.ts";
import { write } from "./output.ts";

export function define(command: Command): void {
  command
    .description(
      "print a handoff's skeleton, with what git knows and what its predecessor left standing filled in",
    )
    .addOption(profileOption("the kind of handoff; by default contract", HANDOFF_PROFILES))
    .addOption(
      new Option("--session <name>", "fill in your session's name and the handoff's number").conflicts(
        "topic",
      ),
    )
    .option("--topic <slug>", "fill in the topic, and take the profile that write would")
    .option("--harness <name>", "fill in the agent harness")
    .action(run);
  addExamples(
    command,
    "template --session pay --harness claude > /tmp/pay.md",
    "template --profile evidence",
  );
}

async function run(options: TemplateRequest): Promise<void> {
  const repository = findRepository(process.cwd());
  write(
    await fillTemplate(repository && (await loadWorkspace(repository)), { ...options, output: fstatSync(1) }),
  );
}
