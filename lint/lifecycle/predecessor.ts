import { basename, dirname, join } from "node:path";
import type { Writing } from "../../rules/facts.ts";
import { parseContractName, undoneName } from "../../rules/names.ts";
import type { Profile } from "../../rules/profiles.ts";
import { contractOf } from "../engine/contracts.ts";
import { readOutline } from "../engine/read.ts";
import { loadHandoff, maskedText } from "../freshness/handoff-file.ts";
import { findFiles } from "../handoffs/find.ts";
import { isOtherWork } from "../handoffs/succession.ts";
import { groupByTopic } from "../handoffs/topics.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { Failure } from "../system/failure.ts";
import { isFile } from "../system/stats.ts";

export type Predecessor = NonNullable<Writing["predecessor"]>;

/** The name of the handoff that a file follows, going by its own name. `author` is the checkout of its work. */
export function predecessorName(
  workspace: Workspace,
  path: string,
  author: string | undefined,
): string | undefined {
  const session = parseContractName(basename(path))?.session;
  if (session !== undefined) return parseContractName(`${session}.md`) ? `${session}.md` : undefined;
  const groups = groupByTopic(findFiles(workspace).map((file) => file.path)).values();
  const group = [...groups].find((entries) => entries.some((entry) => entry.path === path)) ?? [];
  const own = group.find((entry) => entry.path === path)?.order ?? "";
  const earlier = group.findLast((entry) => entry.order < own && !isOtherWork(workspace, entry.path, author));
  return earlier && basename(earlier.path);
}

/** The handoff of this name, beside `path` or in another checkout, with its secrets masked. Undefined if it cannot be read. */
export async function readPredecessor(
  workspace: Workspace,
  path: string,
  name: string | null | undefined,
  profile: Profile | undefined,
): Promise<Predecessor | undefined> {
  if (!name) return undefined;
  const beside = join(dirname(path), basename(name));
  const isNamed = (file: { path: string }): boolean => undoneName(basename(file.path)) === undoneName(name);
  const found = isFile(beside) ? beside : findFiles(workspace).find(isNamed)?.path;
  if (found === undefined) return undefined;
  try {
    const contract = profile === undefined ? undefined : await contractOf(workspace.settings, profile);
    const text = maskedText(loadHandoff(found), workspace.settings).replace(/\r\n?/g, "\n");
    return { name: basename(found), outline: await readOutline(text, found, contract) };
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
