import { findStamp } from "../../rules/stamp.ts";
import { readHandoffFile } from "../markdown/input.ts";
import { decodeHandoff } from "../markdown/limits.ts";
import { Failure } from "../system/failure.ts";
import { fieldsOf, isObject, textOf } from "../system/json.ts";

/** Where and when a handoff was written, as far as its text says. */
export interface Origin {
  /** As written: a path that may be relative or start with `~`, or only a folder's name. */
  readonly worktree?: string | undefined;
  /** These come from a stamp alone. */
  readonly time?: string | undefined;
  readonly session?: string | undefined;
  readonly branch?: string | undefined;
}

/** Saves parsing the many notes that have no §1 to name a worktree in. */
const MAY_HAVE_IDENTITY = /identity|^\W*(?:section )?0?1\b/im;

export function stampedOrigin(text: string): Origin | undefined {
  const json = findStamp(text)?.json;
  return isObject(json) ? toOrigin(json) : undefined;
}

/** A handoff that cannot be read says nothing. */
export async function readOrigin(path: string): Promise<Origin> {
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
