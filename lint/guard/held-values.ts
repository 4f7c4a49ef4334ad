import { streamTree } from "../git/changes.ts";
import { splitObject } from "../git/history.ts";
import { readObjects } from "../git/objects.ts";
import { fetchAllBlobs } from "../git/partial-clone.ts";
import type { Repository } from "../git/repository.ts";
import { remembered } from "../system/collections.ts";
import { decodeText } from "../system/text.ts";
import { MAX_SCAN_BYTES } from "./secrets.ts";

/** A value that a change adds. */
export interface AddedValue {
  readonly value: string;
  /** Undefined for a change that is not committed yet. */
  readonly commit: string | undefined;
  /** The blobs of its file's earlier versions. */
  readonly before: readonly string[];
}

/** An escape such as `\n` is no part of the word after it. */
const WORD_END = /(?<!\\)[A-Za-z0-9]$/;
const WORD_START = /^[A-Za-z0-9]/;

/**
 * Those of `added` that the tree of a parent commit already holds, in any file. `heads` are the parents of
 * a change that is not committed yet. Git is given object ids, never a value.
 */
export async function heldByParents(
  repository: Repository,
  added: readonly AddedValue[],
  heads: readonly string[],
): Promise<Set<AddedValue>> {
  // An edited line is the usual case, and needs no look beyond its own file.
  const inOwnFile = holdersOf(repository, added, new Set(added.flatMap(({ before }) => before)));
  const held = new Set(
    added.filter(({ value, before }) => before.some((blob) => inOwnFile.get(value)?.includes(blob))),
  );
  const open = added.filter((each) => !held.has(each));
  const parents = parentsOf(repository, new Set(open.flatMap(({ commit }) => commit ?? [])));
  const treesOf = ({ commit = "" }: AddedValue): readonly string[] => parents.get(commit) ?? heads;

  // Trees share most of their blobs, so each blob is read once, and notes the trees that it is in.
  const treesWith = new Map<string, string[]>();
  const parentTrees = [...new Set(open.flatMap(treesOf))];
  fetchAllBlobs(repository, parentTrees);
  for (const tree of parentTrees) {
    for await (const files of streamTree(repository, tree)) {
      for (const { blob, kind } of files)
        if (kind === "file") remembered(treesWith, blob, () => []).push(tree);
    }
  }
  const inAnyTree = holdersOf(repository, open, treesWith.keys());
  for (const each of open) {
    const trees = new Set(inAnyTree.get(each.value)?.flatMap((blob) => treesWith.get(blob) ?? []));
    if (treesOf(each).some((tree) => trees.has(tree))) held.add(each);
  }
  return held;
}

function parentsOf(repository: Repository, commits: ReadonlySet<string>): Map<string, string[]> {
  const parents = new Map<string, string[]>();
  for (const { id, bytes = Buffer.alloc(0) } of readObjects(repository, [...commits])) {
    parents.set(id, splitObject(bytes).header.match(/(?<=^parent )\w+/gm) ?? []);
  }
  return parents;
}

/** For each value, the blobs that hold it. */
function holdersOf(
  repository: Repository,
  added: readonly AddedValue[],
  blobs: Iterable<string>,
): Map<string, string[]> {
  const wanted = new Map(added.map(({ value }) => [value, piecesOf(value)]));
  const holders = new Map<string, string[]>();
  for (const { id, bytes } of readObjects(repository, [...blobs], MAX_SCAN_BYTES)) {
    const text = bytes && decodeText(bytes)?.text;
    if (!text) continue;
    for (const [value, pieces] of wanted) {
      if (pieces.every((piece) => holdsWhole(text, piece))) remembered(holders, value, () => []).push(id);
    }
  }
  return holders;
}

/** A private key is the same key however its lines are indented, ended or escaped. */
function piecesOf(value: string): string[] {
  const lines = value.startsWith("----") && value.replace(/\\+[nr]/g, " ").match(/[A-Za-z0-9+/]{16,}/g);
  return lines || [value];
}

/** The start or the end of a longer word is another value. */
function holdsWhole(text: string, piece: string): boolean {
  for (let at = text.indexOf(piece); at !== -1; at = text.indexOf(piece, at + piece.length)) {
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text.charAt(at + piece.length)];
    if (!WORD_END.test(before) && !WORD_START.test(after)) return true;
  }
  return false;
}
