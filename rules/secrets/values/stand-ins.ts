import { decodeBase64Text } from "./base64.ts";
import { isRandom, predictability } from "./randomness.ts";
import { JARGON } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

/** One or two words, which is also what a user or a project is called. */
const PLAIN = /^(?:[a-z]+(?:[_. -][a-z]+)?|[A-Z][a-z]+|[A-Z]+|\d+)$/;
const STOCK_PIECE =
  /passw(?:or)?d|secret|admin|example|qwerty|letmein|hunter2|(?<![a-z])(?:test|pass(?!ion|port|age))|(?:(?<!la|con|pro|at|[^n]es)test|(?<!com|by|sur)pass)(?![a-z])/;
const LONG_STOCK_WORD = /password|secret/i;
const DISOWNED = /^(?:unsafe|insecure|default|dev(?:elopment)?[_-]only)[_-]/i;
const COUNTING = /(?<!\d)0?123|3456|4567|5678|6789|4321/;
const LOOK_ALIKE_LETTERS: Readonly<Record<string, string>> = {
  0: "o",
  3: "e",
  4: "a",
  5: "s",
  "@": "a",
  $: "s",
};

/** Whether a value is of the kind that people type where any password will do. */
export function isStandIn(written: string): boolean {
  const value = decodeBase64Text(written)?.trim() ?? written;
  if (PLAIN.test(value)) return !isRandom(value, 12);
  const spelled = value.toLowerCase().replace(/[0345@$]/g, (sign) => LOOK_ALIKE_LETTERS[sign] ?? sign);
  if (DISOWNED.test(value)) return true;
  // Signs in the place of letters make stock words look random.
  if (LONG_STOCK_WORD.test(spelled) && !LONG_STOCK_WORD.test(value)) return true;
  // A generated part makes a real password of `admin-…`, and may hold any stock piece by chance.
  if (isRandom(value, 20) || value.split(/[^A-Za-z0-9]/).some(isGenerated)) return false;
  const words = wordsOf(value);
  if (COUNTING.test(value) || [spelled, ...words].some((text) => STOCK_PIECE.test(text))) return true;
  return words.length > 0 && words.every((word) => JARGON.has(word)) && !/\d{4}/.test(value);
}

function isGenerated(part: string): boolean {
  const changesOfClass = part.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  return changesOfClass >= 4 && predictability(part) < 0.35;
}
