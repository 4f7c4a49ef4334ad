import { findStamp } from "../../rules/stamp.ts";
import type { Repository } from "../git/repository.ts";
import { readCache, writeCache } from "../git/state.ts";
import { readHandoffFile } from "../markdown/input.ts";
import { decodeHandoff } from "../markdown/limits.ts";
import { Failure } from "../system/failure.ts";
import { fieldsOf, isObject, textOf } from "../system/json.ts";
import { buildId } from "../system/package.ts";
import type { Version } from "./marks.ts";

/** Where and when a handoff was written, as far as its text says. */
export interface Origin {
  /** As written: a path that may be relative or start with `~`, or only a folder's name. */
  readonly worktree?: string | undefined;
  /** These come from a stamp alone. */
  readonly time?: string | undefined;
  readonly session?: string | undefined;
  readonly branch?: string | undefined;
}

export interface Origins {
  /** A handoff that cannot be read says nothing. */
  of(version: Version): Promise<Origin>;
  save(): void;
}

const CACHE = "origins.json";
/** Saves parsing the many notes that have no §1 to name a worktree in. */
const MAY_HAVE_IDENTITY = /identity|^\W*(?:section )?0?1\b/im;

export function stampedOrigin(text: string): Origin | undefined {
  const json = findStamp(text)?.json;
  return isObject(json) ? toOrigin(json) : undefined;
}

/** Remembers origins by content, so that no handoff is read for its origin twice. */
export function openOrigins(
  repository: Repository | undefined,
  isInUse: (digest: string) => boolean,
): Origins {
  let stored: Record<string, unknown> | undefined;
  let learned = false;

  function load(): Record<string, unknown> {
    const { build, origins } = repository ? readCache(repository, CACHE) : fieldsOf(undefined);
    return build === buildId() ? { ...fieldsOf(origins) } : {};
  }

  return {
    async of({ path, digest }) {
      stored ??= load();
      if (stored[digest] === undefined) {
        stored[digest] = await readOrigin(path);
        learned = true;
      }
      return toOrigin(stored[digest]);
    },
    save() {
      if (!learned || !repository) return;
      const used = Object.entries(stored ?? {}).filter(([digest]) => isInUse(digest));
      writeCache(repository, CACHE, { build: buildId(), origins: Object.fromEntries(used) });
      learned = false;
    },
  };
}

async function readOrigin(path: string): Promise<Origin> {
  const text = textIfReadable(path);
  const stamped = stampedOrigin(text);
  if (stamped || !MAY_HAVE_IDENTITY.test(text)) return stamped ?? {};
  const { namedWorktree } = await import("./named-worktree.ts");
  return { worktree: await namedWorktree(text).catch((error: unknown) => orElse(error, undefined)) };
}

/** Empty for a file that cannot be read as a handoff. Whoever lints it says why. */
export function textIfReadable(path: string): string {
  try {
    return decodeHandoff(path, readHandoffFile(path)).text;
  } catch (error) {
    return orElse(error, "");
  }
}

function orElse<Value>(error: unknown, value: Value): Value {
  if (error instanceof Failure) return value;
  throw error;
}

function toOrigin(value: unknown): Origin {
  const { worktree, time, session, branch } = fieldsOf(value);
  return { worktree: textOf(worktree), time: textOf(time), session: textOf(session), branch: textOf(branch) };
}
