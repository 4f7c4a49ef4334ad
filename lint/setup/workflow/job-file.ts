// A job file carries a checksum of what it says, so that an older one is replaced and an edited one never is.
// Its layout is left out of the sum, which therefore outlasts a formatter.
import { join } from "node:path";
import { sha256 } from "../../system/hash.ts";
import { readTemplate } from "../../system/package.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { editFile, SIGNATURE } from "../file-steps.ts";
import { note, type Plan, type Step } from "../plan.ts";
import { yaml, yamlValue } from "./yaml.ts";

const CHECKSUM = new RegExp(`(?<=${SIGNATURE} \\()[0-9a-f]{12}(?=\\))`);
const SLOT = "@CHECKSUM@";

/** Version 0.1.0 wrote no checksum. These are the sums of its workflows, one for each way to install. */
const UNSIGNED = [
  "bcbc74a908f9",
  "55be85a2de8c",
  "3e5c4245f2c0",
  "828319ef6b0f",
  "485745570dd3",
  "a5a6eda131e2",
];

/** Fills the slots that start a template's lines, as comments or not. A value of several lines keeps the indent. */
export function renderJob(template: string, values: Readonly<Record<string, string>>): string {
  const text = readTemplate(template).replace(
    /^( *)(?:# )?@([A-Z]+)@/gm,
    (slot, indent: string, name: string) => values[name]?.replace(/^/gm, indent) ?? slot,
  );
  return text.replace(SLOT, checksumOf(text));
}

/** `name` starts at `root`. */
export function isEdited(root: string, name: string): boolean {
  const text = readTextIfPresent(join(root, name))?.text.replaceAll("\r\n", "\n");
  if (text === undefined) return false;
  const sum = checksumOf(text);
  return sum !== CHECKSUM.exec(text)?.[0] && !UNSIGNED.includes(sum);
}

export function keptAsEdited(name: string): Plan {
  return note(`Kept ${name}, since it was edited.`);
}

/** Leaves a file that already says the same in the layout that it has. */
export function writeJob(root: string, name: string, purpose: string, job: string): Step[] {
  return editFile(join(root, name), purpose, (text) =>
    text !== undefined && checksumOf(text) === checksumOf(job) ? text : job,
  );
}

function checksumOf(text: string): string {
  const unsigned = text.replace(CHECKSUM, SLOT);
  const comments = [...new (yaml().Lexer)().lex(unsigned)].filter((token) => token.startsWith("#"));
  return sha256(JSON.stringify([yamlValue(unsigned), comments.join("").replace(/[#\s]/g, "")])).slice(0, 12);
}
