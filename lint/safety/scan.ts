import { lstatSync } from "node:fs";
import { posix } from "node:path";
import type { Layout } from "../handoffs/locations.ts";
import { isAtOrUnder, PENDING_FOLDER, RECEIPTS_FOLDER, SESSION_FOLDER } from "../handoffs/store-paths.ts";
import { walkFiles } from "../handoffs/walk.ts";
import { causeOf } from "../system/failure.ts";
import { TEMPORARY_NAME } from "../system/write.ts";

/** Hooks copy the small files beside the handoffs too, within limits that keep a commit quick. */
const OTHER_FILES = 200;
const OTHER_BYTES = 256 * 1024;
const FOLDERS = 2000;

export interface SeenFile {
  /** From the top of the checkout, with forward slashes. */
  readonly path: string;
  readonly handoff: boolean;
}

/** The handoffs of a checkout, and the small files in its `.session`. No symlink is followed. */
export function scanCheckout(root: string, layout: Layout, warn: (problem: string) => void): SeenFile[] {
  let others = 0;
  let folders = 0;
  const isReal = (start: string): boolean => {
    try {
      return kindAt(root, start) !== undefined;
    } catch (error) {
      warn(`cannot read ${root}/${start}: ${causeOf(error)}`);
      return false;
    }
  };
  const paths = walkFiles(root, {
    starts: [SESSION_FOLDER, ...layout.starts].filter(isReal),
    enters: (folder) =>
      layout.leadsToHandoffs(folder) ||
      (isAtOrUnder(SESSION_FOLDER, folder) &&
        folder !== RECEIPTS_FOLDER &&
        folder !== PENDING_FOLDER &&
        !/\/(?:node_modules|\.git)$/.test(folder) &&
        folders++ < FOLDERS),
    onFailure: ({ message }) => warn(message),
  });
  return paths.flatMap((path): SeenFile[] => {
    if (layout.profileOf(path)) return [{ path, handoff: true }];
    const isOther = isAtOrUnder(SESSION_FOLDER, path) && !TEMPORARY_NAME.test(posix.basename(path));
    if (!isOther || others++ >= OTHER_FILES) return [];
    const size = lstatSync(`${root}/${path}`, { throwIfNoEntry: false })?.size;
    return size !== undefined && size <= OTHER_BYTES ? [{ path, handoff: false }] : [];
  });
}

/** Undefined where nothing is, or where a symlink leads there. */
export function kindAt(root: string, path: string): "file" | "folder" | undefined {
  let kind: "file" | "folder" | undefined = "folder";
  let reached = root;
  for (const name of path.split("/")) {
    if (kind !== "folder") return undefined;
    reached += `/${name}`;
    const stats = lstatSync(reached, { throwIfNoEntry: false });
    kind = stats?.isDirectory() ? "folder" : stats?.isFile() ? "file" : undefined;
  }
  return kind;
}
