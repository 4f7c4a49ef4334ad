import { basename, dirname } from "node:path";
import { readFirstTask, readIdentity, readOutline } from "../engine/read.ts";
import { type HandoffFile, maskedText, stampOf } from "../freshness/handoff-file.ts";
import { findRepository } from "../git/repository.ts";
import { isTracked } from "../git/tracking.ts";
import type { Owner } from "../handoffs/owner.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { Failure } from "../system/failure.ts";
import { statsOf } from "../system/stats.ts";
import { HARNESSES, type Harness } from "./harness.ts";
import { firstPrompt, type Launch } from "./launch-line.ts";
import { demandedOrder } from "./launch-order.ts";

const SPELLINGS: Readonly<Record<Harness, RegExp>> = {
  claude: /^(?:anthropic )?claude\b/i,
  codex: /^(?:openai )?codex\b/i,
  opencode: /^open[ -]?code\b/i,
};

/** How to start the successor of a handoff. `asked` is the harness on the command line. */
export async function planLaunch(
  file: HandoffFile,
  workspace: Workspace,
  owner: Owner,
  asked: string | undefined,
): Promise<Launch> {
  const outline = await readOutline(maskedText(file, workspace.settings), file.path);
  return {
    harness: chooseHarness(stampOf(file)?.harness ?? readIdentity(outline).harness, asked),
    session: basename(file.path).replace(/\.\w+$/, ""),
    worktree: chooseWorktree(file, owner),
    prompt: firstPrompt(file.path, demandedOrder(readFirstTask(outline) ?? "")),
  };
}

function chooseHarness(named: string | undefined, asked: string | undefined): Harness {
  const [own, wanted] = [named, asked].map((name) =>
    HARNESSES.find((each) => SPELLINGS[each].test(name?.trim() ?? "")),
  );
  const choices = HARNESSES.join(", ");
  if (asked !== undefined && wanted === undefined) throw new Failure(`--harness takes one of ${choices}`);
  if (named === undefined) {
    if (wanted) return wanted;
    throw new Failure(`the handoff names no harness. Give --harness, one of ${choices}.`);
  }
  if (own === undefined)
    throw new Failure(`the handoff is for the harness ${named}, and launch knows only ${choices}`);
  if (wanted === undefined || wanted === own) return own;
  throw new Failure(
    `the handoff is for ${named}, not ${wanted}: its skills and tools may not carry over. Leave out --harness, or write it again for ${wanted}.`,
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
  throw new Failure(
    `the handoff's worktree ${named} is gone. Make it again with git worktree add, or write the handoff again from another.`,
  );
}
