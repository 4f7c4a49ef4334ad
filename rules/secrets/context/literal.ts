import type { SecretSpan } from "../detector.ts";
import { endOfMatch, matchAt } from "../patterns.ts";

/** A value as it is written, without its quotes. */
export interface Literal {
  value: string;
  start: number;
  /** Empty for a bare value. */
  quote: string;
}

/** A quote may be escaped, as in JSON inside a string. Bold and typographic quotes delimit too. */
const QUOTED =
  /(\\?["'`]|\*\*(?![`"']))([^\n]{0,80}?|[\w+/=.~%|:-]{81,4000})\1(?![A-Za-z0-9])|([“‘«])([^\n”’»]{0,200})[”’»]/y;
/** What may stand outside a value or its quotes: bold, a tag, the rest of a triple quote, OpenSSL's `pass:`. */
const WRAPPER = /\*\*(?=`)|""(?="\w)|''(?='\w)|<(?:code|kbd|b|strong)>|(?<=-pass\w{0,4} )pass:/y;
const QUOTE_STARTS = "\\\"'`*“‘«";
const LONGEST_BARE = 80;
/** Chinese and Japanese go on after a value with no space. */
const BARE = new RegExp(`[^\\s"'\`\u3000-\u9fff\uff00-\uffef]{1,${LONGEST_BARE}}`, "y");
const EMPHASIS = /(\*)([A-Za-z][\w-]{0,80})\*(?![\w*])/y;
const LONG_TOKEN = /(?:\w{1,12}[:=])?[\w+/.~%|-]{1,4000}={0,2}/y;
/** Inside a string, an escaped line break ends the value; in markup, a tag does. */
const EMBEDDED_END =
  /\\[nr](?![a-z])|\\$|<(?:\/\w+|br ?\/?)>|[;&,][\w ]{2,24}=|,[a-z_]{2,24}:|&(?:amp|quot|[lr]dquo|[lg]t|nbsp|#x?\w{2,4});/;
const CLOSING_PUNCTUATION = /(?:[.,;:\\]|\*\*)+$/;
const BRACKETS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{", ">": "<" };

/** Reads the quoted or bare value at an offset. */
export function literalAt(text: string, at: number): Literal | undefined {
  const offset = endOfMatch(WRAPPER, text, at) ?? at;
  const quoted = QUOTE_STARTS.includes(text.charAt(offset))
    ? (matchAt(QUOTED, text, offset) ?? matchAt(EMPHASIS, text, offset))
    : null;
  if (quoted) {
    const quote = quoted[1] ?? quoted[3] ?? "";
    return { value: quoted[2] ?? quoted[4] ?? "", start: offset + quote.length, quote };
  }
  const end = endOfMatch(BARE, text, offset);
  if (end === undefined) return undefined;
  // Only a token is longer, and a token is all of one alphabet.
  const longEnd = end - offset === LONGEST_BARE ? endOfMatch(LONG_TOKEN, text, offset) : undefined;
  return {
    value: withoutSurroundings(text.slice(offset, Math.max(end, longEnd ?? 0))),
    start: offset,
    quote: "",
  };
}

/** The literal's first part, up to a character that its notation forbids in a value. */
export function cutAt(literal: Literal, separator: RegExp): Literal {
  return { ...literal, value: literal.value.split(separator, 1)[0] ?? "" };
}

export function spanOf({ value, start }: Pick<Literal, "value" | "start">, kind: string): SecretSpan {
  return { start, end: start + value.length, kind };
}

function withoutSurroundings(bare: string): string {
  const embeddedEnd = bare.search(EMBEDDED_END);
  let value = withoutPunctuation(embeddedEnd === -1 ? bare : bare.slice(0, embeddedEnd));
  for (let depth = 0; depth < 4; depth++) {
    const opening = BRACKETS[value.at(-1) ?? ""];
    if (opening === undefined || value.includes(opening)) break;
    value = withoutPunctuation(value.slice(0, -1));
  }
  return value;
}

/** An ellipsis or a row of stars stays, since it shows that the value was cut short. */
function withoutPunctuation(value: string): string {
  if (!".,;:\\*".includes(value.slice(-1)) || value.endsWith("...") || value.endsWith("***")) return value;
  const tail = CLOSING_PUNCTUATION.exec(value.slice(-6))?.[0] ?? "";
  return value.slice(0, value.length - tail.length);
}
