import type { ScannedText, SecretSpan } from "../detector.ts";
import { standsAt } from "../patterns.ts";
import { isTestFile } from "../syntax.ts";
import { isUnmistakablePassword } from "../values/judge.ts";
import { isRandom } from "../values/randomness.ts";
import { holdsJargon, JARGON } from "../values/vocabulary.ts";
import { wordsOf } from "../values/words.ts";

/** Source code is full of passwords made up on the spot, and tests most of all. */
export function isFixture({ text, syntax, path }: ScannedText, { start, end }: SecretSpan): boolean {
  if (syntax !== "code") return false;
  const value = text.slice(start, end);
  if (isTestFile(path)) return !isRandom(value, 20) && !isUnmistakablePassword(value) && !isPersonal(value);
  return /^[a-z_-]+\d{1,3}$/.test(value) && wordsOf(value).every((word) => JARGON.has(word));
}

const SEALED_REACH = 20_000;
/** The heading, and then only lines that are indented further. */
const UNDER_ENCRYPTED = /^( *)"?encryptedData"?:[ {]*(?:\r?\n\1 .*)+$(?![\s\S])/m;

/** The values of a SealedSecret have the names of secrets, but only its cluster can read them. */
export function isSealed({ text }: ScannedText, { start }: SecretSpan): boolean {
  if (!text.startsWith("Ag", start)) return false;
  return UNDER_ENCRYPTED.test(text.slice(Math.max(0, start - SEALED_REACH), start));
}

/** `Lisboa2024` is somebody's own choice. `hunter2` and `TestPass123` were typed to fill a field. */
function isPersonal(value: string): boolean {
  const isMixed = /[A-Z!@#$%&*]/.test(value) && /[a-z]/.test(value) && /[\d!@#$%&*]/.test(value);
  return value.length >= 8 && isMixed && (value.length >= 32 || !holdsJargon(value));
}

const TABLE_KEY = /(?<=\bclave ?=? ?['"`]?)[a-z\d*]+(?:_[a-z\d]+){1,8}(?![\w!@#$%&])/iy;

/** In Spanish, one word serves for a password and for the key of a table or a server. Keys are named in snake case. */
export function isSpanishKey({ text }: ScannedText, { start, end }: SecretSpan): boolean {
  return !/[A-Z]/.test(text.slice(start, end)) && standsAt(TABLE_KEY, text, start);
}

/** A program wrote these, and names in them stand beside checksums or packed bytes. */
export function isMachineWritten({ path = "" }: ScannedText): boolean {
  return /\.pdf$|(?:^|[/\\])Podfile\.lock$/i.test(path);
}
