import { basename, dirname } from "node:path";
import { readFirstTask, readIdentity, readOutline } from "../engine/read.ts";
import { type HandoffFile, maskedText, stampOf } from "../freshness/handoff-file.ts";
import { findRepository } from "../git/repository.ts";
import { isTracked } from "../git/tracking.ts";
import type { Located } from "../handoffs/locate.ts";
import type { Owner } from "../handoffs/owner.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { Failure } from "../system/failure.ts";
import { pasteable } from "../system/quote.ts";
import { statsOf } from "../system/stats.ts";
import { firstPrompt, type Launch, type Launcher, launchLine, templateLauncher } from "./launch-line.ts";
import { demandedOrder } from "./launch-order.ts";
import { findRunningWindow } from "./launch-window.ts";
import { setMarkWhenPossible } from "./pending.ts";

type NamedLauncher = readonly [name: string, launcher: Launcher];

/** How to start the successor of a handoff. `asked` is the harness on the command line. */
export async function planLaunch(
  file: HandoffFile,
  { settings }: Workspace,
  owner: Owner,
  builtIn: Readonly<Record<string, Launcher>>,
  asked: string | undefined,
): Promise<Launch> {
  const outline = await readOutline(maskedText(file, settings), file.path);
  const configured = Object.entries(settings.launch.commands).map(
    ([name, template]): NamedLauncher => [name, templateLauncher(name, template)],
  );
  const [harness, launcher] = chooseHarness(
    [...configured, ...Object.entries(builtIn)],
    stampOf(file)?.harness ?? readIdentity(outline).harness,
    asked,
  );
  const launch = {
    path: file.path,
    harness,
    session: basename(file.path).replace(/\.\w+$/, ""),
    worktree: chooseWorktree(file, owner),
    prompt: firstPrompt(file.path, demandedOrder(readFirstTask(outline) ?? "")),
  };
  return { ...launch, line: launchLine(launcher, launch) };
}

/** The path of the handoff that has superseded this one, if any has. */
export async function findNewer({ handoff, inventory }: Located): Promise<string | undefined> {
  const latest = await inventory.latestAfter(handoff);
  return latest === handoff ? undefined : inventory.lastingCopy(latest).path;
}

/** Why no window should be opened, where there is a successor already. */
export async function describeSuccessor({ path, handoff, inventory }: Located): Promise<string | undefined> {
  const window = findRunningWindow(path);
  if (window !== undefined) return `is already running in tmux window ${window}`;
  return (await inventory.progressOf(handoff)) === "consumed"
    ? "has already taken this handoff up"
    : undefined;
}

/** Lets `status` tell of a launch that nobody took up. */
export function recordLaunch({ handoff, workspace }: Located): void {
  try {
    setMarkWhenPossible(workspace, "launched", handoff);
  } catch {
    // A sandbox may keep the checkout read-only too, and the line is good all the same.
  }
}

function chooseHarness(
  launchers: readonly NamedLauncher[],
  named: string | undefined,
  asked: string | undefined,
): NamedLauncher {
  const [own, wanted] = [named, asked].map((written) => {
    const [name] = launchers.find(([, { spelling }]) => spelling.test(written?.trim() ?? "")) ?? [];
    // A command from the settings stands in for the built-in one of its name, under any spelling.
    return launchers.find(([each]) => each === name);
  });
  const choices = [...new Set(launchers.map(([name]) => name))].join(", ");
  if (asked !== undefined && wanted === undefined) throw new Failure(`--harness takes one of ${choices}`);
  if (named === undefined) {
    if (wanted) return wanted;
    throw new Failure(`the handoff names no harness. Give --harness, one of ${choices}.`);
  }
  if (own === undefined) {
    throw new Failure(
      `the handoff is for the harness ${named}, and launch knows only ${choices}. Give its command in the setting launch.commands.`,
    );
  }
  if (wanted === undefined || wanted === own) return own;
  throw new Failure(
    `the handoff is for ${named}, not ${wanted[0]}: its skills and tools may not carry over. Leave out --harness, or write it again for ${wanted[0]}.`,
  );
}

/** The handoff's own worktree. One that names none, or travels with the repository, starts where it lies. */
function chooseWorktree(file: HandoffFile, { path: named }: Owner): string {
  const [holder, here] = [findRepository(dirname(file.path)), findRepository(process.cwd())];
  const exists = named !== undefined && statsOf(`${named}/.`)?.isDirectory() === true;
  if (holder?.hasWorktree && isTracked(holder.root, file.path)) {
    return exists && findRepository(named)?.commonDir === holder.commonDir ? named : holder.root;
  }
  if (exists) return named;
  if (named === undefined) return [holder, here].find((each) => each?.hasWorktree)?.root ?? process.cwd();
  const add = `git worktree add ${pasteable(named)} ${pasteable(stampOf(file)?.branch ?? "BRANCH")}`;
  throw new Failure(
    `the handoff's worktree ${named} is gone. Write the handoff again from another, or make it again: ${add}`,
  );
}
