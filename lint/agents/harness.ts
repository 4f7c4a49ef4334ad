import { join } from "node:path";
import { readTextIfPresent } from "../system/read.ts";
import type { Adapter } from "./adapter.ts";
import * as all from "./harnesses/all.ts";

/** A harness's name on the command line. */
export type Harness = keyof typeof all;

export const ADAPTERS: Readonly<Record<Harness, Adapter>> = all;

export const HARNESSES = Object.keys(all).sort() as readonly Harness[];

/** Every folder in which some harness looks for skills. */
export const SKILL_FOLDERS = [
  ...new Set(Object.values(ADAPTERS).flatMap(({ skillFolders }) => skillFolders)),
];

/** In the state folder. It sorts out the events, and starts the program for the rest. */
export const AGENT_SCRIPT = "agent.sh";

/** True of the command of any release, and of a file that holds one. */
export function isHookCommand(command: unknown): command is string {
  return typeof command === "string" && command.includes(`/handoff-guard/${AGENT_SCRIPT}`);
}

/** The file that holds a harness's hooks in the checkout at `root`, or nothing. */
export function readHooksFile(root: string, harness: Harness): string {
  return readTextIfPresent(join(root, ADAPTERS[harness].hooks.file))?.text ?? "";
}

export function isInstalled(root: string, harness: Harness): boolean {
  return isHookCommand(readHooksFile(root, harness));
}
