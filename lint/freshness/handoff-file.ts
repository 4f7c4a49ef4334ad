import { maskSecrets } from "../../rules/secrets/scan.ts";
import { withoutStamps } from "../../rules/stamp.ts";
import type { Stamp } from "../../rules/stamp-schema.ts";
import type { Settings } from "../config/settings.ts";
import { readHandoffFile } from "../markdown/input.ts";
import { decodeHandoff } from "../markdown/limits.ts";
import { sha256 } from "../system/hash.ts";
import { inRealFolder } from "../system/paths.ts";
import { readRecord, type StateRecord } from "./record.ts";

/** One version of a handoff, read once so that every check sees the same bytes. */
export interface HandoffFile {
  /** Absolute. */
  readonly path: string;
  readonly bytes: Buffer;
  readonly digest: string;
  readonly text: string;
  readonly record: StateRecord;
}

export function loadHandoff(written: string): HandoffFile {
  // A linked `HANDOFF.md` keeps its own name, by which its marks know it.
  const path = inRealFolder(written);
  const bytes = readHandoffFile(path);
  const { text } = decodeHandoff(path, bytes);
  return { path, bytes, digest: sha256(bytes), text, record: readRecord(text) };
}

/** The stamp that `write` gave it, if that is sound. */
export function stampOf({ record }: Pick<HandoffFile, "record">): Stamp | undefined {
  return record.form === "stamp" ? record.stamp : undefined;
}

/** Its text with the secrets masked. They are found in the whole, where their context still stands around them. */
export function maskedText({ text }: HandoffFile, { secrets }: Settings): string {
  return maskSecrets(withoutStamps(text), { patterns: secrets.patterns });
}
