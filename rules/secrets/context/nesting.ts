import type { Detector } from "../detector.ts";
import { endOfMatch } from "../patterns.ts";
import { literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, readName } from "./names.ts";
import { leadOf, nameStart } from "./surroundings.ts";

const REACH = 300;
/** `jwt:`, `"Jwt": {`, `variable "db_password" {`, `[mail]`. */
const OPENS_BLOCK = /([\w.-]{1,60})(?:["']?:? ?\{|:|\])\s*$/;

/** The name of what holds the setting at an offset: the `api` of `maps.api.key`, or the block around it. */
export function parentName(text: string, at: number): string {
  if (text[at - 1] === ".") return text.slice(nameStart(text, at - 2), at - 1);
  const lead = leadOf(text, at);
  if (!/^[ \t]*["']?$/.test(lead)) return "";
  const indent = lead.replace(/["']/, "").length;
  const lines = text.slice(Math.max(0, at - REACH), at - lead.length).split("\n");
  const parent = lines.findLast(
    (line) => line.startsWith("[") || (/\S/.test(line) && line.search(/\S/) < indent),
  );
  return OPENS_BLOCK.exec(parent ?? "")?.[1] ?? "";
}

const TO_DEFAULT = /(?<=\n[ \t]{1,40})(?:default|value)(?: {1,20}= (?=")|: )/iy;

/** The `default` or `value` of a block that is named as a secret: Terraform, CloudFormation, Helm. */
export const nestedValues: Detector = {
  keywords: [" default ", " default:", " value:"],
  find({ text, syntax }, at) {
    const start = endOfMatch(TO_DEFAULT, text, at + 1);
    const literal = start === undefined ? undefined : literalAt(text, start);
    if (!literal || (syntax === "code" && !literal.quote)) return undefined;
    const reading = readName(parentName(text, at + 1));
    return reading && bearsOut(reading, literal.value, "likely")
      ? spanOf(literal, kindOf(reading))
      : undefined;
  },
  examples: ["DBPassword:\n  Type: String\n  Default: {password}"],
  lookAlikes: [
    "PasswordLength:\n  Default: 100000",
    "token:\n  type: string\nregion:\n  default: {alnum:32}",
  ],
  inCode: {
    examples: ['variable "db_password" {\n  type    = string\n  default = "{password}"\n}'],
    lookAlikes: ['variable "secret_name" {\n  default = "shop-2024"\n}'],
  },
};
