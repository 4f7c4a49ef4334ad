import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { isScrambled } from "../values/randomness.ts";
import { spanOf } from "./literal.ts";
import { kindOf, NAME_KEYWORDS, readName } from "./names.ts";
import { readPhrase } from "./phrases.ts";
import { BEFORE_AN_ID, hasOtherOwner, isLooseToken, RIVAL } from "./rivals.ts";
import { DOC_COMMENT, leadOf, nameEnd, nameStart } from "./surroundings.ts";

/** The first long string of the statement. */
const TO_STRING = /(?<between>[^\n;]{0,80}?(?<quote>["']))(?<value>[\w+/=~-]{24,200})\k<quote>/y;
/** The first long word before the next heading. */
const TO_WORD =
  /(?<between>(?:[^\n]|\n(?!#)){0,160}?[\s`"'(：])(?<value>[\w+/=~-]{24,200})(?=[\s`"'),;，。]|\.(?!\S)|$)/y;
/** The statement goes on with the name: it assigns to it, compares it, or gives it a default. */
const STAYS_WITH_NAME =
  /^(?:["']?\]? ?(?:[:=]|[!=]==?) ?[\w .:([\])]*(?:["'][A-Z_]+["'], ?(?:default=)?)?|["'](?:\) \{ |, default=)|\.\w{1,30}\((?:\[\]byte\()?)b?["']$/;

/** Hashes are in hex too, so hex must be said to be something. */
const EQUATES =
  /(?:\b(?:is|be|was|are|remains|holds|contains|exactly|still|now|es|s[ie]e?ndo|fica|ficou)|[:：/é])\W*$/;
/** A later sentence or line with no subject of its own: "It should be exactly", "- new (from Friday):". */
const NO_NEW_SUBJECT =
  /^(?:\W|\([^()]*\)|\b(?:it|its|s|the|this|here|one|value|is|was|be|should|must|exactly|now|still|new|old|current|prod|production|staging|live)\b)*$/i;

function find({ text, syntax, lineBreaks }: ScannedText, at: number): SecretSpan | undefined {
  const end = nameEnd(text, at);
  if (syntax === "settings" || (syntax === "code" && lineBreaks.next(at) - end < 25)) return undefined;
  const start = nameStart(text, at);
  const name = text.slice(start, end);
  const match = /^pass$/i.test(name) ? null : matchAt(syntax === "code" ? TO_STRING : TO_WORD, text, end);
  const { between = "", value = "" } = match?.groups ?? {};
  if (!match || !isLooseToken(value)) return undefined;
  if (hasOtherOwner(between, text, end + match[0].length)) return undefined;
  const lead = leadOf(text, start);
  const reading = syntax === "code" ? readName(name) : readPhrase(lead, name, between.slice(0, 12));
  if (!reading || reading.claim === "key") return undefined;
  const isItsValue =
    syntax === "code"
      ? !reading.isVague && STAYS_WITH_NAME.test(between) && !DOC_COMMENT.test(lead)
      : proseGives(lead, between, value);
  return isItsValue ? spanOf({ value, start: end + between.length }, kindOf(reading)) : undefined;
}

function proseGives(lead: string, between: string, value: string): boolean {
  // Quotes show this to be data or markup, where each name has its own value.
  if (/["'/.]$/.test(lead) || /["']/.test(between.slice(0, -1).replace(/\w'\w/g, ""))) return false;
  if (RIVAL.test(lead.slice(-24))) return false;
  const [clause = "", ...earlier] = between.split(/[.!?]\s|\n/).reverse();
  // A value that stands alone belongs to the name only while the name's sentence is open.
  if (earlier.length > 0)
    return NO_NEW_SUBJECT.test(clause) && (/\w/.test(clause) || !/[.!?]\s/.test(between));
  // A table's row is about its first cell.
  const isRow = /^\s*\|[^|]*$/.test(lead) && /^[`*]* *\|/.test(clause);
  return (isRow || isScrambled(value) || EQUATES.test(clause)) && !BEFORE_AN_ID.test(clause);
}

/** A long random value, after the name of a secret, with no other name for it in between. */
export const passageTokens: Detector = {
  keywords: NAME_KEYWORDS,
  find,
  examples: [
    "The token endpoint returned `{alnum:60}`, valid for a year.",
    "The service principal's secret expires in May: {alnum:40}",
    "The secret had a trailing newline. It should be exactly `{alnum:32}`.",
    "Generated the cookie secret:\n```\n$ openssl rand -hex 32\n{hex:64}\n```",
    "| API token | Render | `{hex:32}` |",
  ],
  lookAlikes: [
    "The token is missing for user `{alnum:28}`.",
    "The API key has no access to the spreadsheet `{alnum:44}`.",
    "Without the token, the Drive link is `{alnum:33}`.",
    "- The token is in the vault.\n- `{alnum:24}` is the stuck order.",
    "The token is fine now.\n\n```\n$ docker ps -q --no-trunc\n{hex:64}\n```",
    "The token count for `{alnum:24}` was 4,000.",
    "The token expired.\n\n## Export\n\n{hex:64}",
    "| API token | rotated in | {hex:40} |",
  ],
  inCode: {
    examples: [
      "const secret = new TextEncoder().encode('{alnum:40}');",
      'SECRET_KEY = env("SECRET_KEY", default="{alnum:50}")',
      'return token.SignedString([]byte("{alnum:32}"))',
    ],
    lookAlikes: ['send({ token: current, order: "{alnum:32}" });'],
  },
};
