import { lstatSync } from "node:fs";
import { undoneName } from "../../rules/names.ts";
import { indexPaths } from "../freshness/work-files.ts";
import { findFiles } from "../handoffs/find.ts";
import { Inventory } from "../handoffs/inventory.ts";
import { groupByTopic } from "../handoffs/topics.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { describeError } from "../system/failure.ts";
import { pathWithin } from "../system/paths.ts";
import { printable } from "../system/quote.ts";
import { readTextIfPresent } from "../system/read.ts";
import { encodeText } from "../system/text.ts";
import { replaceFile } from "../system/write.ts";

/** An open topic, and the path of its latest handoff from the top of the checkout. */
interface IndexEntry {
  readonly topic: string;
  readonly path: string;
  readonly clock: string;
}

interface IndexFacts {
  readonly open: readonly IndexEntry[];
  /** The paths of the topic handoffs that are consumed or followed. */
  readonly closed: ReadonlySet<string>;
  /** The path of the handoff that was just written. */
  readonly written?: string;
}

const OWN = ["<!-- handoff-guard:index -->", "<!-- /handoff-guard:index -->"] as const;
/** The earlier tool's block. It leaves out topics that the owner has closed, so only the new handoff is added. */
const LEGACY = ["<!-- handoff-indice:inicio -->", "<!-- handoff-indice:fim -->"] as const;
const ENTRY = /^- `[^`]*` · (?<path>.+\.md) · [\d /:.TZ-]+(?:UTC)?\s*$/;
const NO_ENTRY = /^- (?:none|nenhum)\s*$/;

/**
 * Brings each `latest.md` of the checkout at `root` up to date, where there is one. Hold the store's lock.
 * Returns warnings, since the handoff itself is safe by now.
 */
export async function updateIndexes(workspace: Workspace, root: string, written?: string): Promise<string[]> {
  const updates = indexPaths(root, workspace.settings).map(async (path) => {
    try {
      // A symlink leads to a handoff, whose bytes must stay.
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
        return [`${path} is a symlink, and was left as it is`];
      const index = readTextIfPresent(path);
      const text = index && withEntries(index.text, await readFacts(workspace, root, written));
      if (index && text && text !== index.text) replaceFile(path, encodeText({ ...index, text }));
      return [];
    } catch (error) {
      return [`the index of open topics is out of date: ${describeError(error)}`];
    }
  });
  return (await Promise.all(updates)).flat();
}

/** The index with its block of entries made true. Every other line stays, inside the block too. */
export function withEntries(text: string, { open, closed, written }: IndexFacts): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const markers = [OWN, LEGACY].find(
    ([opening, closing]) =>
      text.lastIndexOf(opening) >= 0 && text.includes(closing, text.lastIndexOf(opening)),
  );
  if (markers === undefined) {
    const gap = text === "" ? "" : text.endsWith("\n") ? newline : newline + newline;
    const block = ["## Open topics", "", ...OWN, ""].join(newline);
    return withEntries(text + gap + block, { open, closed, written });
  }
  const start = text.lastIndexOf(markers[0]) + markers[0].length;
  const end = text.indexOf(markers[1], start);
  const lines = text
    .slice(start, end)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim() !== "" && !NO_ENTRY.test(line));
  const pathOf = (line: string): string | undefined => ENTRY.exec(line)?.groups?.path;
  const isOwn = markers === OWN;
  const kept = lines.filter((line) => (isOwn ? !ENTRY.test(line) : !closed.has(pathOf(line) ?? "")));
  const added = open.filter(
    ({ path }) => isOwn || (path === written && !kept.some((line) => pathOf(line) === path)),
  );
  const entries = [
    ...added.toSorted((a, b) => Date.parse(b.clock) - Date.parse(a.clock)).map(formatEntry),
    ...kept,
  ];
  const block = entries.length > 0 ? entries : [isOwn ? "- none" : "- nenhum"];
  return text.slice(0, start) + ["", ...block, ""].join(newline) + text.slice(end);
}

function formatEntry({ topic, path, clock }: IndexEntry): string {
  const when = new Date(clock).toISOString().slice(0, 16).replace("T", " ");
  return printable(`- \`${topic.replaceAll("`", "'")}\` · ${path} · ${when} UTC`);
}

async function readFacts(
  workspace: Workspace,
  root: string,
  written: string | undefined,
): Promise<IndexFacts> {
  const here = findFiles(workspace).filter(({ checkout }) => checkout === root);
  // The index is tracked, so it speaks of its own branch: a later handoff in another worktree does not count.
  const open = new Set((await new Inventory(workspace, { files: here }).open()).map(({ path }) => path));
  const entries = [...groupByTopic(here.map(({ path }) => path)).values()].flat();
  const inner = (path: string): string => pathWithin(root, path) ?? path;
  return {
    open: entries
      .filter(({ path }) => open.has(path))
      .map((entry) => ({ ...entry, path: inner(entry.path) })),
    closed: new Set(entries.filter(({ path }) => !open.has(path)).map(({ path }) => inner(undoneName(path)))),
    written: written && inner(written),
  };
}
