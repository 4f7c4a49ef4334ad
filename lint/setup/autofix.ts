import { join } from "node:path";
import { parseLenientJson } from "../config/json.ts";
import { PACKAGE_KEY, SETTINGS_FILE, settingsSourceIn } from "../config/load.ts";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { trackedFiles } from "../git/tracking.ts";
import { isHandoffProfile } from "../handoffs/classify.ts";
import { layoutOf } from "../handoffs/locations.ts";
import { isSessionPath } from "../handoffs/store-paths.ts";
import { isObject } from "../system/json.ts";
import { editFile } from "./file-steps.ts";
import { removeJson, setJson } from "./json-edit.ts";
import type { Step } from "./plan.ts";

const KEY = ["commit", "fix"];
const PURPOSE = "commit.fix: lint-staged fixes and restages tracked handoffs";

/** A change to the settings, which lie in a file of their own or in package.json. */
interface SettingsEdit {
  readonly steps: readonly Step[];
  readonly inManifest: (text: string) => string;
}

const NO_EDIT: SettingsEdit = { steps: [], inManifest: (text) => text };

/** Turns on `commit.fix` where the repository tracks handoffs, unless the user has said either way. */
export function planAutofix(repository: Repository, settings: Settings): SettingsEdit {
  if (writtenFix(repository.root) !== undefined || !tracksHandoffs(repository, settings)) return NO_EDIT;
  if (settingsSourceIn(repository.root)?.inPackage)
    return { steps: [], inManifest: (text) => setJson(text, [PACKAGE_KEY, ...KEY], true) };
  return {
    ...NO_EDIT,
    steps: editFile(join(repository.root, SETTINGS_FILE), PURPOSE, (text = "") => setJson(text, KEY, true)),
  };
}

export function planAutofixRemoval({ root }: Repository): SettingsEdit {
  if (writtenFix(root) !== true) return NO_EDIT;
  if (settingsSourceIn(root)?.inPackage)
    return { steps: [], inManifest: (text) => removeJson(text, [PACKAGE_KEY, ...KEY]) };
  const steps = editFile(join(root, SETTINGS_FILE), "takes out commit.fix", (text = "") => {
    const rest = removeJson(text, KEY);
    return rest.trim() === "{}" ? undefined : rest;
  });
  return { ...NO_EDIT, steps };
}

function writtenFix(root: string): unknown {
  const source = settingsSourceIn(root);
  const path = source?.inPackage ? [PACKAGE_KEY, ...KEY] : KEY;
  return path.reduce(
    (value, key) => (isObject(value) ? value[key] : undefined),
    source && parseLenientJson(source.text, source.path),
  );
}

function tracksHandoffs(repository: Repository, settings: Settings): boolean {
  return trackedFiles(repository, ["*.md"]).some((path) => {
    const profile = layoutOf(settings).profileOf(path);
    return profile !== undefined && !isSessionPath(path) && isHandoffProfile({ settings }, profile);
  });
}
