import { rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { JSONPath } from "jsonc-parser";
import type { HookSettings } from "../../agents/adapter.ts";
import { isHookCommand } from "../../agents/harness.ts";
import { parseLenientJson } from "../../config/json.ts";
import type { Repository } from "../../git/repository.ts";
import { readState, writeState } from "../../git/state.ts";
import { Failure } from "../../system/failure.ts";
import { sha256 } from "../../system/hash.ts";
import { type Fields, fieldsOf, isObject } from "../../system/json.ts";
import { pathWithin } from "../../system/paths.ts";
import { editFile } from "../file-steps.ts";
import { removeJson, setJson } from "../json-edit.ts";
import type { Step } from "../plan.ts";
import { type HookCall, hookCommand, hookCommandForCmd } from "./command.ts";

/** Our hook for each event. */
export type WantedHooks = Readonly<Record<string, HookCall & { readonly matcher?: string }>>;

/** Both directions of a change to a harness's JSON settings. */
interface SettingsChange {
  readonly path: string;
  readonly purpose: string;
  /** Left out to take our part away. */
  readonly add?: ((text: string) => string) | undefined;
  readonly strip: (text: string) => string;
}

/** In the state folder. */
export const ORIGINALS = "originals";

/** A rescue of many worktrees takes time, and a hook that times out lets the removal go ahead. */
const TIMEOUT_SECONDS = 120;

/**
 * Taking our part out cannot tell whether an empty `"hooks": {}`, or an empty file, was there before. So where
 * it would not give the same bytes back, they are kept in the state folder.
 */
export function planSettings(repository: Repository, { path, purpose, add, strip }: SettingsChange): Step[] {
  const record = join(ORIGINALS, `${sha256(pathWithin(repository.root, path) ?? path).slice(0, 16)}.json`);
  const recordPath = join(repository.stateDir, record);
  const bare = (text: string): string | undefined => (/^\s*\{\s*\}\s*$/.test(text) ? undefined : text);
  let updateRecord = (): void => {};
  const steps = editFile(path, purpose, (text) => {
    const stripped = text === undefined ? undefined : strip(text);
    const hasOurs = stripped !== text;
    if (add === undefined) {
      if (!hasOurs) return text;
      const rest = bare(stripped ?? "");
      const { original, digest } = readState(recordPath) ?? {};
      return typeof original === "string" && digest === sha256(rest ?? "") ? original : rest;
    }
    const added = add(text ?? "");
    const rest = bare(strip(added));
    if (!hasOurs) {
      updateRecord = (): void =>
        rest === text
          ? rmSync(recordPath, { force: true })
          : writeState(repository, record, { digest: sha256(rest ?? ""), original: text });
    }
    return added;
  });
  return steps.map((step) => ({
    ...step,
    apply: () => {
      updateRecord();
      return step.apply();
    },
  }));
}

export function parseSettingsFile(text: string, path: string): Fields {
  const settings = parseLenientJson(text, path);
  if (!isObject(settings)) throw new Failure(`${path} must hold a JSON object. Mend it, and run this again.`);
  return settings;
}

/** Leaves our entries alone while they are right, wherever the user has put them, and whatever their timeout. */
export function withHooks(text: string, path: string, format: HookSettings, hooks: WantedHooks): string {
  const wanted = Object.entries(hooks).map(([event, { matcher, ...call }]) => {
    const commands = { command: hookCommand(call), commandForCmd: hookCommandForCmd(call) };
    return { event, matcher, entry: format.entry({ ...commands, seconds: TIMEOUT_SECONDS }) };
  });
  if (isDeepStrictEqual(essenceOf(ourHooks(text, path)), essenceOf(wanted))) return text;
  let edited = withoutHooks(text, path);
  if (format.version !== undefined && parseSettingsFile(edited, path).version === undefined)
    edited = setJson(edited, ["version"], format.version);
  for (const { event, matcher, entry } of wanted) {
    const { hooks = {} } = parseSettingsFile(edited, path);
    const existing = isObject(hooks) ? (hooks[event] ?? []) : undefined;
    if (!Array.isArray(existing))
      throw new Failure(`${path}: expected a list at hooks.${event}. Mend it, and run this again.`);
    const item = format.layout === "flat" ? { matcher, ...entry } : { matcher, hooks: [entry] };
    edited = setJson(edited, ["hooks", event, existing.length], item);
  }
  return edited;
}

export function withoutHooks(text: string, path: string): string {
  const rest = ourHooks(text, path).reduceRight((edited, { place }) => removeJson(edited, place), text);
  const isOnlyVersionLeft = rest !== text && Object.keys(parseSettingsFile(rest, path)).join() === "version";
  return isOnlyVersionLeft ? removeJson(rest, ["version"]) : rest;
}

interface Hook {
  readonly event: string;
  readonly matcher: unknown;
  readonly entry: Fields;
}

function essenceOf(hooks: readonly Hook[]): unknown[][] {
  return hooks
    .map(({ event, matcher, entry }) => [
      event,
      matcher,
      ...Object.values(entry).filter(isHookCommand).sort(),
    ])
    .sort();
}

/** Each with what to remove for it. A file that holds nothing of ours is not parsed, so its faults stop nothing. */
function ourHooks(text: string, path: string): (Hook & { readonly place: JSONPath })[] {
  if (!isHookCommand(text)) return [];
  const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
  return Object.entries(fieldsOf(parseSettingsFile(text, path).hooks)).flatMap(([event, items]) =>
    listOf(items).flatMap((item, at) =>
      listOf(item.hooks ?? [item]).flatMap((entry, index, { length }) => {
        const place = ["hooks", event, at, ...(length > 1 ? ["hooks", index] : [])];
        return isHookCommand(entry.command) ? [{ event, matcher: item.matcher, entry, place }] : [];
      }),
    ),
  );
}
