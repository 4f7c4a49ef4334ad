import type { Stats } from "node:fs";
import { basename, join } from "node:path";
import { parseContractName } from "../../rules/names.ts";
import type { Profile } from "../../rules/profiles.ts";
import { GIT_SLOTS } from "../../rules/slots.ts";
import { DEFAULT_SETTINGS } from "../config/settings.ts";
import { contractOf, skeletonOf } from "../engine/contracts.ts";
import { readOutline } from "../engine/read.ts";
import { CheckoutView } from "../freshness/checkout-view.ts";
import { workFileTest } from "../freshness/work-files.ts";
import { isPushed } from "../git/objects.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { printable } from "../system/quote.ts";
import { statsOf } from "../system/stats.ts";
import { cleanName, destinationOf, type Naming, nextSlot } from "./destination.ts";
import { readPredecessor } from "./predecessor.ts";
import { carryForward } from "./template-carry.ts";

const MOST_DIRTY_FILES = 20;

export interface TemplateRequest extends Naming {
  readonly harness?: string;
  /** The file that the skeleton goes to, which is no part of the work. */
  readonly output?: Stats;
}

type Fillings = Record<string, string | undefined>;

/** A skeleton with all that is known filled in. Outside a repository, git's slots stay for the author. */
export async function fillTemplate(
  workspace: Workspace | undefined,
  request: TemplateRequest,
  now = new Date(),
): Promise<string> {
  const { session, topic, harness } = request;
  const destination =
    workspace && (session ?? topic) !== undefined ? destinationOf(workspace, request) : undefined;
  const profile = destination?.profile ?? request.profile ?? (topic === undefined ? "contract" : "notes");
  const slot = workspace && destination && nextSlot(workspace, destination, now.getTime());
  const name = slot && parseContractName(basename(slot.path));
  const fillings: Fillings = {
    [GIT_SLOTS.time]: localTime(now),
    "<handoff number>": name && String(name.number).padStart(2, "0"),
    "<handoff topic>": topic ?? session,
    "<harness name>": harness,
    "<session label>": session && cleanName(session, "session"),
    ...(workspace && gitFillings(workspace, profile, request.output)),
  };
  const skeleton = await skeletonOf(workspace?.settings ?? DEFAULT_SETTINGS, profile);
  const filled = skeleton.replace(/`<[a-z ]+>`|<[a-z ]+>/g, (written) => {
    const value = fillings[written.replaceAll("`", "")];
    return value === undefined ? written : written.startsWith("`") ? asCode(value) : printable(value);
  });
  const predecessor =
    workspace && slot && (await readPredecessor(workspace, slot.path, slot.predecessor, profile));
  if (!workspace || !predecessor) return filled;
  const contract = await contractOf(workspace.settings, profile);
  return carryForward(await readOutline(filled, "the template", contract), predecessor);
}

function gitFillings(
  { repository, settings }: Workspace,
  profile: Profile,
  output: Stats | undefined,
): Fillings {
  if (!repository?.hasWorktree) return {};
  const { root } = repository;
  const view = new CheckoutView(repository);
  const { commit, branch } = view.head;
  const isWork = workFileTest(root, settings);
  const isOutput = (path: string): boolean => {
    const stats = statsOf(join(root, path));
    return stats !== undefined && stats.ino === output?.ino && stats.dev === output.dev;
  };
  const paths = view.dirtyPaths().filter((path) => isWork(path) && !isOutput(path));
  const shown = paths.slice(0, MOST_DIRTY_FILES).map((path) => {
    const code = asCode(profile === "contract" ? join(root, path) : path);
    return statsOf(join(root, path)) ? code : `${code} (deleted)`;
  });
  if (paths.length > shown.length) shown.push(`and ${paths.length - shown.length} more`);
  return {
    [GIT_SLOTS.worktree]: root,
    [GIT_SLOTS.branch]: branch ?? "detached HEAD",
    [GIT_SLOTS.commit]: commit?.slice(0, 12) ?? "no commit yet",
    [GIT_SLOTS.pushed]: commit !== null && isPushed(root, commit) ? "pushed" : "local only",
    [GIT_SLOTS.dirty]: shown.join(", ") || "nothing",
  };
}

/** A code span that stays one, whatever a file or branch is called. */
function asCode(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, gap] = ["`".repeat(longestRun + 1), longestRun > 0 ? " " : ""];
  return fence + gap + printable(text) + gap + fence;
}

/** `2026-03-02 14:10 -05:00`. */
function localTime(now: Date): string {
  const east = -now.getTimezoneOffset();
  const clock = (time: number): string => new Date(time).toISOString().slice(0, 16).replace("T", " ");
  return `${clock(now.getTime() + east * 60_000)} ${east < 0 ? "-" : "+"}${clock(Math.abs(east) * 60_000).slice(-5)}`;
}
