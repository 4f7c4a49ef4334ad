import { posix } from "node:path";
import { ago } from "../freshness/age.ts";
import type { Handoff } from "../handoffs/handoff.ts";
import type { Inventory } from "../handoffs/inventory.ts";
import { readMark } from "../handoffs/marks.ts";
import { commandLine } from "../report/command-line.ts";
import type { SafetyCopy } from "../safety/catalog.ts";
import { filterInTurn } from "../system/collections.ts";
import { counted } from "../system/quote.ts";

/** Something that the owner should do. */
export interface Action {
  readonly id: "lost" | "stranded" | "unguarded" | "launched" | "abandoned" | "unreadable";
  readonly message: string;
  readonly command: string;
}

interface Observed {
  readonly open: readonly Handoff[];
  readonly lost: readonly SafetyCopy[];
  /** Why some files or folders could not be read. */
  readonly unreadable: readonly string[];
}

const NAMED = 3;

export async function actionsFor(
  inventory: Inventory,
  { open, lost, unreadable }: Observed,
): Promise<Action[]> {
  const { workspace } = inventory;
  const { repository, dir } = workspace;
  const command = (...args: string[]): string =>
    commandLine(repository, ...args, ...(dir ? ["--dir", dir] : []));
  const stranded = await filterInTurn(inventory.handoffs, (handoff) => isStranded(inventory, handoff));
  const abandoned = await filterInTurn(
    open,
    async (handoff) => (await inventory.isAbandoned(handoff)) && !inventory.isTracked(handoff),
  );
  const actions: Action[] = [];
  if (lost.length > 0) {
    const message = `${counted(lost.length, "handoff is", "handoffs are")} lost: ${some(lost.map(({ path }) => posix.basename(path)))}`;
    actions.push({ id: "lost", message, command: command("restore", "--all") });
  }
  if (stranded.length > 0) {
    const message = `${counted(stranded.length, "handoff lies", "handoffs lie")} only in a linked worktree: ${some(stranded.map(({ name }) => name))}`;
    actions.push({ id: "stranded", message, command: command("worktree", "audit", "--all", "--rescue") });
  }
  for (const handoff of open.filter(
    (each) => inventory.isMarked("launched", each) && !abandoned.includes(each),
  )) {
    const launched = Date.parse(String(readMark(workspace, "launched", handoff)?.time)) || Date.now();
    const message = `${handoff.group} was launched ${ago(launched, Date.now())}, and nobody has taken it up with consume. If no session is at it:`;
    actions.push({ id: "launched", message, command: command("launch", argumentFor(inventory, handoff)) });
  }
  for (const handoff of abandoned) {
    const message = `The worktree and the branch of ${handoff.group} are gone. If that work is over, close it:`;
    actions.push({ id: "abandoned", message, command: command("consume", argumentFor(inventory, handoff)) });
  }
  for (const message of unreadable)
    actions.push({
      id: "unreadable",
      message,
      command: commandLine(repository, "lint", ...(dir ? [dir] : [])),
    });
  return actions;
}

/** Git keeps a tracked one, and a note that was read is done with. */
async function isStranded(inventory: Inventory, handoff: Handoff): Promise<boolean> {
  const store = inventory.workspace.repository?.storeRoot;
  if (handoff.copies.some(({ checkout }) => checkout === undefined || checkout === store)) return false;
  if (handoff.profile === "notes" && (await inventory.progressOf(handoff)) === "consumed") return false;
  return !handoff.copies.some((copy) => inventory.isTracked(copy));
}

/** Its bare name where that is enough, and else its path. */
function argumentFor(inventory: Inventory, handoff: Handoff): string {
  const isUnique = inventory.handoffs.every((other) => other === handoff || other.name !== handoff.name);
  return isUnique ? handoff.name.replace(/\.md$/, "") : inventory.lastingCopy(handoff).path;
}

function some(names: readonly string[]): string {
  return names.slice(0, NAMED).join(", ") + (names.length > NAMED ? ` and ${names.length - NAMED} more` : "");
}
