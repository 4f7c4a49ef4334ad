import { join } from "node:path";
import { classify } from "../../handoffs/classify.ts";
import { setMark } from "../../handoffs/marks.ts";
import type { RepositoryWorkspace } from "../../handoffs/workspace.ts";
import { counted } from "../../system/quote.ts";
import type { Step } from "../plan.ts";
import { type SettingChange, writtenSetting } from "../settings-edit.ts";
import type { Past } from "./past.ts";

/** The changes to the shared settings that accept a repository's past. No handoff is renamed or rewritten. */
export function adoptedSettings({ repository, settings }: RepositoryWorkspace, past: Past): SettingChange[] {
  const { uncovered, old, cutoff, since } = past;
  const changes: SettingChange[] = [];
  if (uncovered.length > 0) {
    const added = uncovered.map(({ location }) => location);
    const written = [writtenSetting(repository.root, ["locations", "notes"]) ?? []].flat();
    // `write` uses the first folder, and must not start saving into what may be an archive.
    const first = written.length === 0 ? (settings.profiles.notes?.locations.slice(0, 1) ?? []) : written;
    changes.push({
      key: ["locations", "notes"],
      value: [...first, ...added],
      purpose: `locations.notes adds ${added.join(", ")}`,
    });
  }
  if (since !== undefined)
    changes.push({
      key: ["since"],
      value: since,
      purpose: `since accepts all up to commit ${since.slice(0, 12)}`,
    });
  if (old.length > 0)
    changes.push({
      key: ["historyBefore"],
      value: cutoff,
      purpose: `historyBefore makes history of ${counted(old.length, "handoff")}`,
    });
  return changes;
}

/** An untracked handoff in a new location must not block the next commit. */
export function planAdoptedHandoffs(workspace: RepositoryWorkspace, { inventory }: Past): Step[] {
  const { repository } = workspace;
  const newcomers = inventory.handoffs.filter(
    (each) => !classify(workspace, each.path) && !inventory.isTracked(each),
  );
  const apply = (): void => {
    for (const handoff of newcomers) setMark(repository, "inherited", handoff);
  };
  const purpose = `errors in ${counted(newcomers.length, "untracked handoff")} there only warn, until an edit`;
  return newcomers.length === 0
    ? []
    : [{ action: "create", target: join(repository.stateDir, "marks"), purpose, apply }];
}
