import { type Command, Option } from "commander";
import { ADAPTERS, HARNESSES } from "../agents/harness.ts";
import { lintHandoff } from "../engine/lint.ts";
import { loadHandoff } from "../freshness/handoff-file.ts";
import { locateHandoff, requireHandoff } from "../handoffs/locate.ts";
import { isDraft } from "../lifecycle/draft.ts";
import { describeSuccessor, findNewer, planLaunch, recordLaunch } from "../lifecycle/launch.ts";
import type { Launch } from "../lifecycle/launch-line.ts";
import { hasTmuxSession, openInTmux, openWith, windowName } from "../lifecycle/launch-window.ts";
import { commandLine } from "../report/command-line.ts";
import { hasErrors } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";
import { printFindings } from "./findings.ts";
import { addExamples, dirOption, type StoreOptions } from "./options.ts";
import { print, printJson, warn } from "./output.ts";

interface Options extends StoreOptions {
  readonly harness?: string;
  readonly open?: boolean;
  readonly openWith?: string;
}

export function define(command: Command): void {
  command
    .description("print the shell line that starts a handoff's successor, or open it")
    .argument("<file>", "the handoff's path or name, or a lineage or topic for its latest")
    .option(
      "--harness <name>",
      `where the handoff names none: ${HARNESSES.join(", ")}, or one of launch.commands`,
    )
    .addOption(new Option("--open", "run the line in a new tmux window").conflicts("openWith"))
    .option("--open-with <command>", "run this shell command, with the line as its last argument")
    .addOption(dirOption())
    .option("--json", "print the report as JSON")
    .action(run);
  addExamples(
    command,
    "launch pay-handoff-01 --open",
    "launch pay-handoff-01 --open-with 'tmux split-window -h'",
  );
}

async function run(written: string, options: Options): Promise<void> {
  if (options.openWith?.trim() === "") throw new Failure("--open-with needs a command");
  const located = requireHandoff(await locateHandoff(written, options.dir));
  const { path, handoff, inventory, workspace } = located;
  const { repository } = workspace;
  if (isDraft(path)) {
    throw new Failure(
      `${path} is only a draft. Save it first: ${commandLine(repository, "write", path, "--session", "NAME")}`,
    );
  }
  const latest = await findNewer(located);
  if (latest)
    warn(`a newer handoff supersedes this one. To launch that: ${commandLine(repository, "launch", latest)}`);
  const file = loadHandoff(path);
  const findings = await lintHandoff({ path, bytes: file.bytes, workspace, errorsOnly: true });
  if (hasErrors(findings)) {
    printFindings({ findings, files: 1 }, options);
    return warn("nothing was launched: mend the handoff's errors first");
  }
  const launch = await planLaunch(
    file,
    workspace,
    await inventory.ownerOf(handoff),
    ADAPTERS,
    options.harness,
  );
  // The line comes first, so that the owner has it whatever becomes of the window.
  if (!options.json) print(launch.line);
  const successor = options.open || options.openWith ? await describeSuccessor(located) : undefined;
  if (successor)
    warn(`${launch.session} ${successor}, so nothing was opened. For a second one, paste the line.`);
  else recordLaunch(located);
  const window = successor ? null : open(launch, options);
  if (options.json) printJson({ version: 1, ...launch, window, latest: latest ?? null });
  else if (window) print(`opened tmux window ${window} (${windowName(launch.session)})`);
}

/** Returns the tmux window, if one was opened. */
function open(launch: Launch, options: Options): string | null {
  const { session, harness, line } = launch;
  if (options.openWith !== undefined) {
    warn(`opening ${session} in ${harness}`);
    openWith(options.openWith, line);
  } else if (options.open && hasTmuxSession()) {
    warn(`opening ${session} in ${harness}, in a new tmux window. This session stays open.`);
    return openInTmux(launch);
  } else if (options.open) {
    warn(
      `tmux is not running, so nothing was opened. To start ${session}, paste the line into a new terminal.`,
    );
  }
  return null;
}
