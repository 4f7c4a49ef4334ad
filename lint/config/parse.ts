import { distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import type { Profile } from "../../rules/profiles.ts";
import { Failure } from "../system/failure.ts";
import { settingsSchema, type WrittenSettings } from "./schema.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

/** Checks settings as the user wrote them in `source`, and fills in the defaults. */
export function parseSettings(written: unknown, source: string): Settings {
  const result = z.safeParse(settingsSchema, written);
  if (result.success) return withDefaults(result.data);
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
  if (schema instanceof z.ZodMiniUnion) return schema.def.options.flatMap((option) => keysAt(path, option));
  if (schema instanceof z.ZodMiniTuple) return keysAt(path.slice(1), schema.def.items[Number(path[0])]);
  if (!(schema instanceof z.ZodMiniObject)) return [];
  return path.length === 0 ? Object.keys(schema.shape) : keysAt(path.slice(1), schema.shape[String(path[0])]);
}

function withDefaults(written: WrittenSettings): Settings {
  const defaults = DEFAULT_SETTINGS;
  const locations = (profile: Profile): string[] => {
    const own = [written.locations?.[profile] ?? []].flat().map(tidyLocation);
    const all = new Set([...own, ...defaults.locations[profile]]);
    return [...all].filter((location) => !location.startsWith("!") && !all.has(`!${location}`));
  };
  return {
    locations: {
      contract: locations("contract"),
      evidence: locations("evidence"),
      notes: locations("notes"),
      memory: locations("memory"),
    },
    rules: written.rules ?? defaults.rules,
    blockedPaths: written.blockedPaths ?? defaults.blockedPaths,
    since: written.since,
    commit: { ...defaults.commit, ...written.commit },
    secrets: { ...defaults.secrets, ...written.secrets },
    launch: { ...defaults.launch, ...written.launch },
    worktree: { ...defaults.worktree, ...written.worktree },
  };
}

function tidyLocation(location: string): string {
  return location
    .replaceAll("\\", "/")
    .replace(/^(!?)\.\//, "$1")
    .replace(/(?<=.)\/+$/, "");
}
