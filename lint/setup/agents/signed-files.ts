import { join } from "node:path";
import { sha256 } from "../../system/hash.ts";
import { realPath } from "../../system/paths.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { editFile, SIGNATURE } from "../file-steps.ts";
import { combine, note, type Plan } from "../plan.ts";

// The skill and the plugin are committed, and users edit such files. Each carries a checksum of itself, so
// that an older release's file is replaced, and an edited one never is. A formatter's pass is no edit.

const CHECKSUM = new RegExp(`(?<=${SIGNATURE} \\()[0-9a-f]{12}(?=\\))`);
const SLOT = "@CHECKSUM@";

/** What formatters add, drop or swap in markdown and JavaScript. */
const LAYOUT = /[\s"'`;,()\\*_-]/g;
/** Its files were signed byte for byte: these are the checksums of its skill, its reference and its two plugins. */
const FIRST_RELEASE = ["4ed22c3cfa6f", "f12ded089d53", "ec984a1c0e6d", "bdaf1ca58dcb"];

type Provenance = "absent" | "ours" | "edited" | "foreign";

export function originOf(path: string): Provenance {
  const text = readTextIfPresent(path)?.text;
  if (text === undefined) return "absent";
  if (!CHECKSUM.test(text)) return "foreign";
  const checksum = checksumOf(text);
  return checksum === CHECKSUM.exec(text)?.[0] || FIRST_RELEASE.includes(checksum) ? "ours" : "edited";
}

/** `name` starts at `root`. With no template, the file is deleted. */
export function planSignedFile(root: string, name: string, purpose: string, template?: string): Plan {
  // Users link one harness's folder of skills to another's.
  const path = realPath(join(root, name));
  const origin = originOf(path);
  if (origin === "edited") return note(`Kept ${name}, since it was edited.`);
  const content = template?.replace(SLOT, checksumOf(template));
  const isCurrent = (text: string): boolean => content !== undefined && wordsOf(text) === wordsOf(content);
  if (origin !== "foreign")
    return combine(editFile(path, purpose, (text) => (text && isCurrent(text) ? text : content)));
  return template
    ? note(`Kept your own ${name}. To get handoff-guard's, move it away and run init again.`)
    : combine();
}

function checksumOf(text: string): string {
  return sha256(wordsOf(text.replace(CHECKSUM, SLOT))).slice(0, 12);
}

function wordsOf(text: string): string {
  return text.replace(LAYOUT, "");
}
