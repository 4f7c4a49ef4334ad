import { dirname } from "node:path";
import { distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { BUILT_IN_PROFILES, PROFILES, type ProfileDefinition } from "../../rules/profiles.ts";
import { Failure } from "../system/failure.ts";
import { settingsSchema, type WrittenSettings } from "./schema.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/** Checks settings as the user wrote them in `source`, and fills in the defaults. */
export function parseSettings(written: unknown, source: string): Settings {
  const result = z.safeParse(settingsSchema, written);
  if (result.success) return withDefaults(result.data, dirname(source));
  throw new Failure(`bad settings in ${source}: ${result.error.issues.flatMap(describeIssue).join("; ")}`);
}

export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const gap = (candidate: string): number => distance(word.toLowerCase(), candidate.toLowerCase());
  return candidates.toSorted((a, b) => gap(a) - gap(b))[0];
}

function describeIssue(issue: z.core.$ZodIssue): string[] {
  const name = (...rest: string[]): string => `"${[...issue.path, ...rest].join(".")}"`;
  const where = issue.path.length > 0 ? `${name()}: ` : "";
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map(
        (key) =>
          `unknown key ${name(key)}, the nearest valid one is ${name(nearest(key, keysAt(issue.path, settingsSchema)) ?? "")}`,
      );
    case "invalid_key":
      return issue.issues.map(({ message }) => where + message);
    case "invalid_type":
      return [`${where}expected ${issue.expected}`];
    case "invalid_value":
      return [`${where}expected one of ${issue.values.map((value) => `"${String(value)}"`).join(", ")}`];
    default:
      return [where + issue.message];
  }
}

function keysAt(path: readonly PropertyKey[], schema: z.core.$ZodType | undefined): string[] {
  if (schema instanceof z.ZodMiniOptional) return keysAt(path, schema.def.innerType);
  if (schema instanceof z.ZodMiniArray) return keysAt(path.slice(1), schema.def.element);
  if (schema instanceof z.ZodMiniRecord) return keysAt(path.slice(1), schema.def.valueType);
  if (schema instanceof z.ZodMiniUnion) return schema.def.options.flatMap((option) => keysAt(path, option));
  if (schema instanceof z.ZodMiniTuple) return keysAt(path.slice(1), schema.def.items[Number(path[0])]);
  if (!(schema instanceof z.ZodMiniObject)) return [];
  return path.length === 0 ? Object.keys(schema.shape) : keysAt(path.slice(1), schema.shape[String(path[0])]);
}

function withDefaults(written: WrittenSettings, folder: string): Settings {
  const defaults = DEFAULT_SETTINGS;
  return {
    folder,
    profiles: profilesOf(written),
    plugins: (written.plugins ?? []).map((plugin) => (typeof plugin === "string" ? [plugin] : plugin)),
    rules: written.rules ?? defaults.rules,
    blockedPaths: written.blockedPaths ?? defaults.blockedPaths,
    since: written.since,
    historyBefore: written.historyBefore,
    commit: { ...defaults.commit, ...written.commit },
    secrets: { ...defaults.secrets, ...written.secrets },
    launch: { ...defaults.launch, ...written.launch },
    worktree: { ...defaults.worktree, ...written.worktree },
  };
}

function profilesOf({ contracts = {}, locations = {} }: WrittenSettings): Settings["profiles"] {
  const own = Object.entries(contracts).map(([name, contract]): [string, ProfileDefinition] => [
    name,
    {
      locations: merged(contract.locations, []),
      naming: "topic",
      ownTemplate: tidyLocation(contract.template),
    },
  ]);
  const builtIn = PROFILES.map((name): [string, ProfileDefinition] => {
    const profile = BUILT_IN_PROFILES[name];
    return [name, { ...profile, locations: merged(locations[name], profile.locations) }];
  });
  return Object.fromEntries([...own, ...builtIn]);
}

/** A `!` before a location drops it. Any other `!` stays, and takes paths back out. */
function merged(written: string | readonly string[] = [], defaults: readonly string[]): string[] {
  const all = new Set([...[written].flat().map(tidyLocation), ...defaults]);
  return [...all].filter(
    (location) => !all.has(location.startsWith("!") ? location.slice(1) : `!${location}`),
  );
}

function tidyLocation(location: string): string {
  return location
    .replaceAll("\\", "/")
    .replace(/^(!?)\.\//, "$1")
    .replace(/(?<=.)\/+$/, "");
}
