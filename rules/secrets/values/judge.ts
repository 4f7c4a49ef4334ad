import { MARKUP, OTHER_NOTATION, REFERENCE } from "./notations.ts";
import { isRandom, isScrambled, predictability } from "./randomness.ts";
import { isSubstitute } from "./substitutes.ts";
import { holdsJargon, isTechnicalTerm, JARGON } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

/**
 * How surely the surroundings say "a password stands here". The less sure, the more the value must
 * look like one. `certain`: nothing else can stand here (`DB_PASSWORD=`, a URL), so a plain word
 * counts. `likely`: a label or a sentence, which may go on with ordinary words. `possible`: a name
 * or a pair that as often holds an identifier.
 */
export type Certainty = "certain" | "likely" | "possible";

const LONGEST_PASSWORD = 64;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const TOKEN_ALPHABET = /^[\w+/=.~:|%!@#$^&*-]+$/;
const LETTER = /[A-Za-zÀ-ÿ]/;
/** Not `_-./:`, which join identifiers, nor a closing `!` or `?`, which ends a sentence. */
const PASSWORD_SYMBOL = /[@#$%^&*+=~]|[!?]./;

const EXCLAMATION = /^[A-Z][a-z]+!$/;
const MEETS_POLICY = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[!@#$%&*^])[\w!@#$%&*?^+-]{8,40}$/;
/** An adjective or an abstract noun says something about a password. */
const DESCRIPTION = /^[a-z]+(?:[^e]ed|ing|[ai]ble|ive|ly|[nrt]al|[st]ion|less|ous|ory|ment|ent|ant)$/;

export function isUuid(value: string): boolean {
  return UUID.test(value);
}

/** Whether a value is a credential that a machine drew. */
export function isToken(value: string, shortest?: number): boolean {
  return (
    isRandom(value, shortest) && hasUnbrokenRun(value) && TOKEN_ALPHABET.test(value) && !isSubstitute(value)
  );
}

/** Whether a value is a password, drawn by a machine or made up by a person. */
export function isPassword(value: string, certainty: Certainty): boolean {
  if (value.length < (certainty === "certain" ? 4 : 6)) return false;
  if (isToken(value)) return true;
  if (value.length > LONGEST_PASSWORD) return false;
  // The long patterns come last: they are slow to compile, and most words never get that far.
  const mayBeGenerated = isScrambled(value) && (certainty !== "possible" || PASSWORD_SYMBOL.test(value));
  return ((mayBeGenerated && !MARKUP.test(value)) || isMadeUp(value, certainty)) && !isSubstitute(value);
}

function isMadeUp(value: string, certainty: Certainty): boolean {
  if (/\s/.test(value)) return certainty === "certain" && isPassphrase(value);
  if (/^\d+$/.test(value))
    return certainty !== "possible" && value.length >= 6 && !OTHER_NOTATION.test(value);
  return (
    hasPasswordMix(value, certainty) &&
    LETTER.test(value) &&
    !OTHER_NOTATION.test(value) &&
    !isTechnicalTerm(value)
  );
}

function hasPasswordMix(value: string, certainty: Certainty): boolean {
  if (certainty === "possible" && EXCLAMATION.test(value)) return false;
  const hasSymbol = PASSWORD_SYMBOL.test(value) || (value.endsWith("!") && /[A-Z\d]/.test(value));
  const hasDigit = /\d/.test(value);
  if (hasSymbol) return hasDigit || certainty !== "possible" || /[A-Z]/.test(value);
  if (!hasDigit) return isWordPassword(value, certainty);
  if (isJoinedJargon(value)) return false;
  return certainty !== "possible" || !/[_./:-]/.test(value) || /^[A-Z][a-z]|\D\d{2,4}$/.test(value);
}

/** Whether a value has all that a password policy asks for, and is no handle, version or issue number. */
export function isUnmistakablePassword(value: string): boolean {
  return MEETS_POLICY.test(value) && !REFERENCE.test(value) && isPassword(value, "possible");
}

/** Random text comes in long runs; a slug or a timestamp is as unpredictable, but in short pieces. */
function hasUnbrokenRun(value: string): boolean {
  return /[A-Za-z0-9]{8}/.test(value.slice(0, 64)) && !/^(?:[a-z_-]{1,23}|[A-Z_]{1,23})$/.test(value);
}

function isWordPassword(value: string, certainty: Certainty): boolean {
  const isGibberish = value.length >= 8 && /^[A-Za-z]+$/.test(value) && /[a-z][A-Z]/.test(value);
  if (isGibberish && predictability(value) < 0.45) return true;
  if (certainty !== "certain" || value.length < 6) return false;
  if (DESCRIPTION.test(value)) return false;
  // One capitalised word is a label in some language.
  if (/^[A-ZÀ-Þ][a-zß-ÿ]+[:?]?$|^[A-Z]+$/.test(value) || /pass|secret|token/i.test(value)) return false;
  return !holdsJargon(value);
}

function isPassphrase(value: string): boolean {
  return /^[a-z]{3,12}(?: [a-z]{3,12}){3,7}$/.test(value) && !holdsJargon(value);
}

/** `test-secret-123` describes itself. `admin123` and `Admin_2024` are what people really choose. */
function isJoinedJargon(value: string): boolean {
  const words = wordsOf(value);
  if (words.length < 2 || value !== value.toLowerCase()) return false;
  const namesItself = words.length > 2 && words.some((word) => /^(?:secret|password|token|key)$/.test(word));
  return namesItself || (words.every((word) => JARGON.has(word)) && !/\d{4}/.test(value));
}
