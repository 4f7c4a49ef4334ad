import { join } from "node:path";
import { findStamp, isEdited } from "../../rules/stamp.ts";
import { type Stamp, stampSchema } from "../../rules/stamp-schema.ts";
import { fieldsOf } from "../system/json.ts";
import { expandHome, realPath } from "../system/paths.ts";
import type { Baseline } from "./baseline.ts";
import { readLegacyBlock } from "./legacy.ts";

/** What a tool, and not the author, recorded in a handoff. */
export type StateRecord =
  | { readonly form: "none" }
  | { readonly form: "damaged"; readonly cause: string }
  | { readonly form: "legacy"; readonly baselines: readonly Baseline[] }
  | {
      readonly form: "stamp";
      readonly baselines: readonly Baseline[];
      readonly stamp: Stamp;
      readonly isEdited: boolean;
    };

export function readRecord(text: string): StateRecord {
  const block = findStamp(text);
  if (block === undefined) {
    const baselines = readLegacyBlock(text);
    if (baselines === "damaged")
      return { form: "damaged", cause: "its state block is cut short, or names no commit" };
    return baselines ? { form: "legacy", baselines } : { form: "none" };
  }
  const { data, error } = stampSchema.safeParse(block.json);
  if (data === undefined)
    return { form: "damaged", cause: describeDamage(block.json, error?.issues[0]?.path) };
  const stamp = data.worktree?.startsWith("~/")
    ? { ...data, worktree: join(realPath(expandHome("~")), data.worktree.slice("~/".length)) }
    : data;
  const baseline: Baseline = {
    ...stamp,
    form: "stamp",
    hadRepository: stamp.worktree !== null,
    isCut: false,
  };
  return { form: "stamp", baselines: [baseline], stamp, isEdited: isEdited(text, stamp) };
}

function describeDamage(json: unknown, field: readonly PropertyKey[] = []): string {
  const { version } = fieldsOf(json);
  if (typeof version === "number" && version > 1) {
    return `its stamp has format version ${version}, which needs a later handoff-guard`;
  }
  return field.length > 0
    ? `its stamp has a bad "${field.join(".")}"`
    : "its stamp is cut short, or is not JSON";
}
