import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { trackedFiles } from "../git/tracking.ts";
import { isHandoffProfile } from "../handoffs/classify.ts";
import { layoutOf } from "../handoffs/locations.ts";
import { isSessionPath } from "../handoffs/store-paths.ts";
import { planSettings, type SettingChange, type SettingsEdit, writtenSetting } from "./settings-edit.ts";

const KEY = ["commit", "fix"];

/** Turns on `commit.fix` where the repository tracks handoffs, unless the user has said either way. */
export function autofixSetting(repository: Repository, settings: Settings): SettingChange[] {
  if (writtenSetting(repository.root, KEY) !== undefined || !tracksHandoffs(repository, settings)) return [];
  return [{ key: KEY, value: true, purpose: "commit.fix has lint-staged fix and restage tracked handoffs" }];
}

export function planAutofixRemoval({ root }: Repository): SettingsEdit {
  const isOn = writtenSetting(root, KEY) === true;
  return planSettings(root, isOn ? [{ key: KEY, value: undefined, purpose: "takes out commit.fix" }] : []);
}

function tracksHandoffs(repository: Repository, settings: Settings): boolean {
  return trackedFiles(repository, ["*.md"]).some((path) => {
    const profile = layoutOf(settings).profileOf(path);
    return profile !== undefined && !isSessionPath(path) && isHandoffProfile({ settings }, profile);
  });
}
