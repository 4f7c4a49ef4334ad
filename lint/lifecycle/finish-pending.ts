import { lstatSync, rmdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { parseContractName } from "../../rules/names.ts";
import { loadSettings } from "../config/load.ts";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { STATE_VERSION } from "../git/state.ts";
import { checkouts, linkedWorktrees } from "../git/worktrees.ts";
import { layoutOf } from "../handoffs/locations.ts";
import { setMark } from "../handoffs/marks.ts";
import { PENDING_FOLDER } from "../handoffs/store-paths.ts";
import { MAX_HANDOFF_BYTES } from "../markdown/limits.ts";
import { DIGEST } from "../safety/blobs.ts";
import { refreshSafetyCopies } from "../safety/copy.ts";
import { deliver } from "../safety/place.ts";
import { describeError, Failure } from "../system/failure.ts";
import { type Fields, fieldsOf, parseJson, textOf } from "../system/json.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { listFolder, readIfPresent } from "../system/read.ts";
import { canWriteIn } from "../system/write.ts";
import { PENDING_MARKS } from "./pending.ts";

// This runs outside the sandbox on files written inside it, so it trusts none of them. It can only copy a
// handoff to a free name in the store, or record a mark.

interface Finished {
  /** What the agent should know. */
  readonly stored: string[];
  readonly warnings: string[];
}

export async function finishPending(repository: Repository): Promise<Finished> {
  const finished: Finished = { stored: [], warnings: [] };
  if (!canWriteIn(repository.stateDir)) return finished;
  // The sandboxed checkout's own settings could name any folder as the store.
  const home = repository.primary === undefined ? undefined : openRepository(repository.primary);
  const settings = home ? await loadSettings(home).catch(() => DEFAULT_SETTINGS) : DEFAULT_SETTINGS;
  for (const root of checkouts(repository)) {
    const folder = join(root, PENDING_FOLDER);
    if (realPath(folder) !== folder) continue;
    const entries = listFolder(folder);
    for (const { name } of entries.filter((entry) => entry.isFile() && entry.name.endsWith(".json"))) {
      try {
        const work = fieldsOf(parseJson(readIfPresent(join(folder, name))?.toString("utf8") ?? ""));
        if (work.version !== STATE_VERSION) continue;
        if (work.handoff === undefined) recordMark(repository, work);
        else finished.stored.push(...storeHandoff(repository, settings, root, textOf(work.handoff) ?? ""));
      } catch (error) {
        finished.warnings.push(`what was pending in ${root} was not done: ${describeError(error)}`);
      }
      rmSync(join(folder, name), { force: true });
    }
    removeIfEmpty(folder);
  }
  finished.warnings.push(...refreshSafetyCopies(repository, settings));
  return finished;
}

function recordMark(repository: Repository, { mark, path, digest, details }: Fields): void {
  const allowed = PENDING_MARKS.find((each) => each === mark);
  if (allowed === undefined || typeof path !== "string" || typeof digest !== "string" || !DIGEST.test(digest))
    throw new Failure("it is no mark that a hook may record");
  setMark(repository, allowed, { path, digest }, fieldsOf(details));
}

/** The worktree keeps its copy. In the primary, the handoff is in place and lacks only its safety copy. */
function storeHandoff(repository: Repository, settings: Settings, root: string, path: string): string[] {
  const worktrees = linkedWorktrees(repository);
  const [source, worktree] = [join(root, path), worktrees.find((each) => each.path === root)];
  if (worktree === undefined) return [];
  const profile = layoutOf(settings).profileOf(path);
  if (profile !== undefined && settings.profiles[profile]?.naming !== "session") return [];
  const stats =
    pathWithin(root, realPath(source)) === path ? lstatSync(source, { throwIfNoEntry: false }) : undefined;
  if (
    profile === undefined ||
    !parseContractName(basename(path)) ||
    !stats?.isFile() ||
    stats.size > MAX_HANDOFF_BYTES
  )
    throw new Failure(`${source} is no handoff for the store`);
  const { destination, clash } = deliver(
    repository,
    worktrees.map((each) => each.path),
    { source, path, worktree: worktree.id },
    { mode: stats.mode & 0o666, folderMode: 0o777, atimeMs: stats.atimeMs, mtimeMs: stats.mtimeMs },
  );
  return [
    `The handoff is now in the store${clash ? ", where its own name was taken" : ""}: ${join(repository.storeRoot, destination)}`,
  ];
}

/** A command may be leaving more there at this moment. */
function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {}
}
