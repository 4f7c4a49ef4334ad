import { basename } from "node:path";
import { parseContractName, parseTimedName, undoneName } from "../../rules/names.ts";
import { pathWithin } from "../system/paths.ts";
import type { PlacedFile } from "./classify.ts";
import type { Digests } from "./digests.ts";
import { parseClashPath } from "./store-paths.ts";

/** One handoff: a name and its bytes, however many checkouts hold a copy. Its own place is that of the first copy. */
export interface Handoff extends PlacedFile {
  readonly name: string;
  readonly digest: string;
  /** Its lineage or topic, or else its own name. */
  readonly group: string;
  /** This checkout's copy first, and then the primary's. */
  readonly copies: readonly PlacedFile[];
  /** The worktree from which it was rescued, if its name was taken in the primary. */
  readonly rescuedFrom: string | undefined;
}

/**
 * - `open`: it waits for a successor.
 * - `consumed`: a successor has read it.
 * - `followed`: a later handoff carries its work on.
 * - `history`: it is tracked, and older than the setting `historyBefore`.
 */
export type Standing = "open" | "consumed" | "followed" | "history";

/** Joins the files that are copies of one another. `here` is the checkout whose copy is nearest to hand. */
export function toHandoffs(
  files: readonly PlacedFile[],
  digests: Digests,
  here: string | undefined,
): Handoff[] {
  const nearestFirst = files.toSorted((a, b) => Number(b.checkout === here) - Number(a.checkout === here));
  const versions = new Map<string, Handoff>();
  for (const file of nearestFirst) {
    const { path, profile, checkout } = file;
    const [digest, name] = [digests.of(path), basename(path)];
    if (digest === undefined) continue;
    const [key, rescuedFrom] = [digest + name, clashOrigin(file)];
    const first = versions.get(key);
    versions.set(
      key,
      first
        ? { ...first, copies: [...first.copies, file], rescuedFrom: first.rescuedFrom ?? rescuedFrom }
        : { path, profile, checkout, name, digest, group: groupOf(name), copies: [file], rescuedFrom },
    );
  }
  return [...versions.values()];
}

/** The worktree that this very file was rescued from, if it lies among the clashes. */
export function clashOrigin({ path, checkout }: PlacedFile): string | undefined {
  if (checkout === undefined || !path.includes("rescued")) return undefined;
  return parseClashPath(pathWithin(checkout, path) ?? "")?.worktree;
}

export function groupOf(name: string): string {
  return (
    parseTimedName(name)?.topic || (parseContractName(name)?.base ?? undoneName(name).replace(/\.\w+$/, ""))
  );
}
