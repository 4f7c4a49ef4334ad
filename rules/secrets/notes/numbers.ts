import { spanOf } from "../context/literal.ts";
import type { Detector, ScannedText } from "../detector.ts";
import { anyOf, matchAt } from "../patterns.ts";
import { predictability } from "../values/randomness.ts";
import { PASSWORD } from "./access.ts";
import { ABOUT_A_THING, ID_NOUN } from "./owners.ts";
import { NEW_SUBJECT, phrasingAround, wordsSince } from "./phrasing.ts";

const NUMBER = /(?<=[\s`"'(*：，是为])\d{5,12}(?=[\s`"')*,;，。（]|\.(?!\w)|$)(?!,\d)/;
const NUMBERS = new RegExp(NUMBER, "g");
const NUMBER_AT = new RegExp(NUMBER, "y");
/** A round number or a date. */
const NOT_DRAWN = /00$|^20[12]\d[01]\d[0-3]\d$/;

/** As a verb, "pin" is never in capitals. */
const RAW_CUE = /PIN|PUK|--pin|[Pp]ass|[Cc]ode|[Cc]lave|[Ss]enha|[Cc]ontrase|密[码碼]/;
const CODE_NOUN = anyOf(
  "",
  PASSWORD,
  /\b(?:puk|pin(?! (?:pad|length|entry|screen))|(?:pass|access|unlock|installer|override|master|door|alarm|engineer) code)\b/,
);
/** Nothing, or words that end in a link. */
const GIVES = anyOf("", /^[ ,(（:：]*$/, /(?:\b(?:is|now|es|it's|changed to|set to|reset to)|[:：→é是为])$/);
/** What else a number measures or names. */
const OTHER_NUMBER =
  /\b(?:port|time\w*|ttl|expir\w+|iterations?|rounds?|count|limit|length|size|age|cost|number|error|status|issue|ticket|bug|pr|line|pid|attempts?|total|sample|example)s?\b|\d/;
const UNIT = /^ ?(?:%|[a-z]+s\b(?<!\b(?:is|was|as|its|this)))/;

function numberPlaces({ text, isNote }: ScannedText): number[] {
  return isNote ? Array.from(text.matchAll(NUMBERS), ({ index }) => index) : [];
}

/** In a note, a number that its sentence gives as a PIN or a password. One that counts up or repeats was made up. */
export const numericCodes: Detector = {
  keywords: [],
  places: numberPlaces,
  find({ text }, start) {
    const value = matchAt(NUMBER_AT, text, start)?.[0] ?? "";
    const raw = text.slice(Math.max(0, start - 100), start);
    if (!RAW_CUE.test(raw) || NOT_DRAWN.test(value) || predictability(value) > 0.75) return undefined;
    const { lead, tail } = phrasingAround(text, start, start + value.length);
    const since = wordsSince(CODE_NOUN, lead);
    if (since === undefined || !GIVES.test(since) || UNIT.test(tail)) return undefined;
    if (lead.endsWith(`pin${since}`) && !/PIN|--pin/.test(raw)) return undefined;
    const isOther = [OTHER_NUMBER, ID_NOUN, NEW_SUBJECT].some((other) => other.test(since));
    return isOther || ABOUT_A_THING.test(`-${since.slice(2)}`)
      ? undefined
      : { ...spanOf({ value, start }, "password"), isWeak: true };
  },
  examples: [
    "Exit the kiosk with passcode 7{digits:5}28.",
    "Ana gave me her override PIN, 7{digits:3}28, for the voids.",
    "The installer code for the alarm, it's 7{digits:3}28.",
  ],
  lookAlikes: [
    "Try PIN 123456, then PIN 000000.",
    "We pin 7{digits:5} for now.",
    "The password's iteration count is 7{digits:5}.",
    "The PIN is checked on port: 5{digits:4}",
    "The password is wrong for order 7{digits:5}.",
    "Asks for the PIN: 7{digits:4} requests a day.",
  ],
};
