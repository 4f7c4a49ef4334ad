import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { isScrambled } from "../values/randomness.ts";
import { spanOf } from "./literal.ts";
import { kindOf, NAME_KEYWORDS, readName } from "./names.ts";
import { readPhrase } from "./phrases.ts";
import { isLooseToken, RIVAL } from "./rivals.ts";
import { leadOf, nameEnd, nameStart } from "./surroundings.ts";

/** The first long string of the statement. */
const TO_STRING = /(?<between>[^\n;]{0,80}?(?<quote>["']))(?<value>[\w+/=~-]{24,200})\k<quote>/y;
/** The first long word of the sentence or the table row. */
const TO_WORD =
  /(?<between>(?:[^\n.!?]|[.!?](?!\s)){0,120}?[ `"'(：])(?<value>[\w+/=~-]{24,200})(?=[\s`"'),;，。]|\.(?!\S)|$)/y;
/** The statement goes on with the name: it assigns to it, compares it, or gives it a default. */
const STAYS_WITH_NAME =
  /^(?:["']?\]? ?(?:[:=]|[!=]==?) ?[\w .:([\])]*(?:["'][A-Z_]+["'], ?(?:default=)?)?|["'](?:\) \{ |, default=)|\.\w{1,30}\((?:\[\]byte\()?)b?["']$/;
/** What a sentence puts before the id of something else. */
const BEFORE_AN_ID =
  /(?:\b(?:for|of|on|in|at|by|to|from|about|under|user|account|zone|session|tenant|project|customer|client|org\w*|workspace|sheet|doc\w*|page|app|object|event|message|site)|, and .*)\W*$/i;

function find({ text, syntax, lineBreaks }: ScannedText, at: number): SecretSpan | undefined {
  const end = nameEnd(text, at);
  if (syntax === "settings" || lineBreaks.next(at) - end < 25) return undefined;
  const match = matchAt(syntax === "code" ? TO_STRING : TO_WORD, text, end);
  const { between = "", value = "" } = match?.groups ?? {};
  if (!match || !isLooseToken(value, false) || RIVAL.test(between)) return undefined;
  const start = nameStart(text, at);
  const [lead, name] = [leadOf(text, start), text.slice(start, end)];
  const reading = syntax === "code" ? readName(name) : readPhrase(lead, name, between.slice(0, 12));
  if (!reading || reading.claim === "key" || /^pass$/i.test(name)) return undefined;
  if (syntax === "code") {
    if (reading.isVague || !STAYS_WITH_NAME.test(between) || /^\s*(?:\*|\/\/\/)/.test(lead)) return undefined;
  } else {
    // Hashes are in hex, so hex needs more than a shared sentence. A row is about its first cell.
    const isRow = /^\s*\|[^|]*$/.test(lead) && /^[`*]* *\|/.test(between);
    if (!(isRow || isScrambled(value)) || BEFORE_AN_ID.test(between) || /["'/.]$/.test(lead))
      return undefined;
    if (/["']/.test(between.slice(0, -1).replace(/\w'\w/g, "")) || RIVAL.test(lead.slice(-24)))
      return undefined;
  }
  return spanOf({ value, start: end + between.length }, kindOf(reading));
}

/** A long random value, after the name of a secret, with no other name for it in between. */
export const sameLineTokens: Detector = {
  keywords: NAME_KEYWORDS,
  find,
  examples: [
    "The token endpoint returned `{alnum:60}`, valid for a year.",
    "The service principal's secret expires in May: {alnum:40}",
    "| API token | Render | `{hex:32}` |",
  ],
  lookAlikes: [
    "The token is missing for user `{alnum:28}`.",
    "The token count for `{alnum:24}` was 4,000.",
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
