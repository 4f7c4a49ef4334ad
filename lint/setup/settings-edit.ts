import { join } from "node:path";
import { parseLenientJson } from "../config/json.ts";
import { PACKAGE_KEY, SETTINGS_FILE, settingsSourceIn } from "../config/load.ts";
import { fieldsOf } from "../system/json.ts";
import { editFile } from "./file-steps.ts";
import { removeJson, setJson } from "./json-edit.ts";
import type { Step } from "./plan.ts";

export interface SettingChange {
  readonly key: readonly string[];
  /** Undefined takes the key out. */
  readonly value: unknown;
  readonly purpose: string;
}

/** A change to the settings, which lie in a file of their own or in package.json. */
export interface SettingsEdit {
  readonly steps: readonly Step[];
  readonly inManifest: (text: string) => string;
}

export function planSettings(root: string, changes: readonly SettingChange[]): SettingsEdit {
  const edit = (text: string, under: readonly string[]): string =>
    changes.reduce(
      (edited, { key, value }) =>
        value === undefined
          ? removeJson(edited, [...under, ...key])
          : setJson(edited, [...under, ...key], value),
      text,
    );
  if (changes.length === 0 || settingsSourceIn(root)?.inPackage)
    return { steps: [], inManifest: (text) => edit(text, [PACKAGE_KEY]) };
  const steps = editFile(
    join(root, SETTINGS_FILE),
    changes.map(({ purpose }) => purpose).join("; "),
    (text = "") => {
      const edited = edit(text, []);
      return edited.trim() === "{}" ? undefined : edited;
    },
  );
  return { steps, inManifest: (text) => text };
}

/** A setting as the checkout's own file has it, with no default. */
export function writtenSetting(root: string, key: readonly string[]): unknown {
  const source = settingsSourceIn(root);
  return (source?.inPackage ? [PACKAGE_KEY, ...key] : key).reduce(
    (value, name) => fieldsOf(value)[name],
    source && parseLenientJson(source.text, source.path),
  );
}
