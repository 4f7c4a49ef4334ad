import { parseLenientJson } from "../config/json.ts";
import { type Fields, fieldsOf } from "../system/json.ts";
import { readTextIfPresent } from "../system/read.ts";
import type { Obstacle } from "./adapter.ts";

/** The first of these settings files that says whether hooks are off decides, so the one that overrules comes first. */
export function switchedOffIn(
  paths: readonly string[],
  isOff: (settings: Fields) => unknown,
  message: string,
): Obstacle[] {
  for (const path of paths) {
    const answer = isOff(fieldsOf(parseLenientJson(readTextIfPresent(path)?.text.trim() || "{}", path)));
    if (answer !== undefined) return answer === true ? [{ message, path, isCertain: true }] : [];
  }
  return [];
}
