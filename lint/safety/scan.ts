import { lstatSync, readdirSync } from "node:fs";
import { isAtOrUnder, type Layout, SESSION_FOLDER } from "../handoffs/layout.ts";
import { causeOf, isAbsent } from "../system/failure.ts";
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
  const files: SeenFile[] = [];
  let others = 0;
  let folders = 0;

  function take(path: string): void {
    if (layout.profileOf(path)) files.push({ path, handoff: true });
    else if (isAtOrUnder(SESSION_FOLDER, path) && others++ < OTHER_FILES) {
      const size = lstatSync(`${root}/${path}`, { throwIfNoEntry: false })?.size;
      if (size !== undefined && size <= OTHER_BYTES) files.push({ path, handoff: false });
    }
  }

  function walk(folder: string): void {
    try {
      const entries = readdirSync(`${root}/${folder}`, { withFileTypes: true });
      if (folder !== "" && !leadsToHandoffs(folder) && entries.some(({ name }) => name === ".git")) return;
      for (const entry of entries) {
        const path = folder === "" ? entry.name : `${folder}/${entry.name}`;
        if (entry.isFile() && !TEMPORARY_NAME.test(entry.name)) take(path);
        else if (entry.isDirectory() && isWorthEntering(path, entry.name)) walk(path);
      }
    } catch (error) {
      if (!isAbsent(error)) warn(`cannot list ${root}/${folder}: ${causeOf(error)}`);
    }
  }

  const leadsToHandoffs = (folder: string): boolean =>
    layout.locations.some((location) => isAtOrUnder(folder, location));
  const isWorthEntering = (folder: string, name: string): boolean =>
    leadsToHandoffs(folder) ||
    (name !== "node_modules" &&
      name !== ".git" &&
      (layout.locations.some((location) => isAtOrUnder(location, folder)) || folders++ < FOLDERS));

  const starts = [...new Set([SESSION_FOLDER, ...layout.locations])];
  for (const start of starts) {
    if (starts.some((other) => other !== start && isAtOrUnder(other, start))) continue;
    try {
      const kind = kindAt(root, start);
      if (kind === "folder") walk(start);
      else if (kind === "file") take(start);
    } catch (error) {
      warn(`cannot read ${root}/${start}: ${causeOf(error)}`);
    }
  }
  return files;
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
