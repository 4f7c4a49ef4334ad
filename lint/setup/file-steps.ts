import { existsSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { listFolder, readIfPresent, readTextIfPresent } from "../system/read.ts";
import { isFile } from "../system/stats.ts";
import { encodeText } from "../system/text.ts";
import { replaceFile } from "../system/write.ts";
import type { Step } from "./plan.ts";

/** Stands in every script that `init` writes whole. */
export const SIGNATURE = "Written by handoff-guard init";

/** A file that is wholly ours. */
export function ownFile(path: string, content: string, purpose: string, mode?: number): Step[] {
  const current = readIfPresent(path);
  if (current?.toString("utf8") === content && (mode === undefined || isExecutable(path))) return [];
  return [
    {
      action: current ? "update" : "create",
      target: path,
      purpose,
      apply: () => replaceFile(path, content, { mode }),
    },
  ];
}

/**
 * A change to a file that may be the user's. `edit` sees LF line ends, and undefined for no file; the
 * encoding, byte-order mark and line ends are put back. Returning undefined deletes the file.
 */
export function editFile(path: string, purpose: string, edit: TextEdit, mode?: number): Step[] {
  const planned = edited(path, edit);
  if (planned === undefined) return [];
  const apply = (): void => {
    // An earlier step of the same plan may have edited this file too.
    const change = edited(path, edit);
    if (change?.action === "delete") removeWithEmptyFolders(path);
    else if (change) replaceFile(path, change.content, change.action === "create" ? { mode } : {});
  };
  return [{ action: planned.action, target: path, purpose, apply }];
}

type TextEdit = (text: string | undefined) => string | undefined;

type FileEdit = { action: "delete" } | { action: "create" | "update"; content: Buffer | string };

function edited(path: string, edit: TextEdit): FileEdit | undefined {
  const saved = readTextIfPresent(path);
  const usesCrlf = /^[^\n]*\r\n/.test(saved?.text ?? "") && !/(?<!\r)\n/.test(saved?.text ?? "");
  const before = usesCrlf ? saved?.text.replaceAll("\r\n", "\n") : saved?.text;
  const after = edit(before);
  if (after === before) return undefined;
  if (after === undefined) return { action: "delete" };
  if (saved === undefined) return { action: "create", content: after };
  return {
    action: "update",
    content: encodeText({ ...saved, text: usesCrlf ? after.replaceAll("\n", "\r\n") : after }),
  };
}

export function deleteFile(path: string, purpose: string): Step[] {
  if (statSync(path, { throwIfNoEntry: false }) === undefined) return [];
  return [{ action: "delete", target: path, purpose, apply: () => removeWithEmptyFolders(path) }];
}

function removeWithEmptyFolders(path: string): void {
  rmSync(path, { recursive: true, force: true });
  for (
    let folder = dirname(path);
    existsSync(folder) && listFolder(folder).length === 0;
    folder = dirname(folder)
  ) {
    rmdirSync(folder);
  }
}

export function isExecutable(path: string): boolean {
  return isFile(path) && (process.platform === "win32" || (statSync(path).mode & 0o111) !== 0);
}

export function appendBlock(text: string, block: string): string {
  return text + (text === "" || text.endsWith("\n") ? "" : "\n") + block;
}
