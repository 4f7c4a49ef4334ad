import { anyOf, wordSet } from "../patterns.ts";
import { isPassword } from "./judge.ts";
import { REFERENCE } from "./notations.ts";
import { isRandom, isScrambled, predictability } from "./randomness.ts";
import { wordsOf } from "./words.ts";

/**
 * How much a word looks like a password with no help from its sentence. `plain` is a word and a number, as a user's name
 * may be. `compound` has several words, as a branch may have. `signed` has a capital and a sign, which no name holds.
 */
export type Likeness = "plain" | "compound" | "signed";

const ALPHABET = /^(?=.*[a-z])(?=.*\d)[A-Za-z\d][\w!@#$%&*?+^.-]{6,63}$/;
const ID = /(?:^|[#+_-])(?=\d*[a-f])[\da-f-]{7,}$|^[a-z]+_[A-Za-z\d]{14,}$/;
const AT_HOST_OR_IN_REPOSITORY = /@(?:[A-Z]{4}|\d+[.-]|\S*\.[A-Za-z]{2,}$)|^[a-z\d.-]+#\d+$|-.*#\d+$/;
const NUMBERED_NAME = /^[A-Za-z]+(?:#\d|\.\d+)$|^[a-z]{5,}[A-Z][a-z]?\d+(?:[A-Z][a-z]*)?$/;
const EXPRESSION =
  /&&|\.[A-Z][a-z]+[A-Z]|\..*[#%&*+]|\+.*[+.]|^\d+[%&?*+]|^[A-Z]{3,}\d+[A-Z][a-z]{3}|^[a-z]+[A-Z][a-z]+[%&*+]\d+$|-\$\d|a-z|A-Z/;
/** A bundler's `Type$1`, a pointer or a reference in C++, "this model or later", and names with a digit for letters. */
const TYPE_OR_PRODUCT = /\$\d$|[A-Z][a-z]+\d*[A-Z][a-z]+\d*[A-Z]\w*[&*]$|[a-z]\d\+$|[Ii]18n|log4/;
const CIPHER = /ChaCha|(?:AES|SHA)-?\d{3}/;
const OTHER_THING = anyOf(
  "",
  ID,
  AT_HOST_OR_IN_REPOSITORY,
  NUMBERED_NAME,
  EXPRESSION,
  TYPE_OR_PRODUCT,
  CIPHER,
);

/** A closing question mark may be the sentence's. A plus or a star is arithmetic, but before a year or a last word. */
const SIGN = /[!@#$%&^]|\?.|[A-Za-z][*+](?:\d\d|(?:19|20)\d\d|[A-Z][a-z]+\d+)$|\d[*+]$/;
/** Digits that stand for letters inside a word. `i18n`, `e2e` and `x4f` have none. */
const DISGUISED = /[A-Za-z][01345][a-z]{2}|[a-z]{2}[01345][a-z]/;
/** People end a password in a number. */
const NUMBERED = /[A-Za-z][_.-]?\d{1,4}[_?]?$/;
const SHORT_SCRAMBLE = /^(?=.+[A-Z])[A-Za-z\d]{8,9}$/;
const RANDOM_RUN = /[a-z\d]{12}/;

/** People name machines, branches and accounts with these, and choose passwords from other words. */
const NAMING_WORDS = wordSet(`
  prod production staging stage stg dev qa uat sandbox canary preview demo test tests ci cd release rc beta alpha build
  fix hotfix bug bugfix rate limit error feat feature sprint phase step wave batch run job task ticket issue pr migration backup snapshot
  host node server srv web www db sql pg api app svc service worker runner agent bot vm box gw gateway proxy bastion jump
  cluster replica primary edge core lab site zone region eu us east west net vpn wifi lan guest office
  user tester tenant org team group role profile client customer account login auth sso oauth session key cert token
  deploy upload config flow page form theme policy vault tmp temp legacy old new etl id link reset text bg border
  win mac ios android linux ubuntu debian pixel galaxy iphone ipad phone pad windows macos darwin arm amd
  chrome chromium firefox safari webkit java jdk python php rsa tls pkcs handoff`);

export function likenessOf(value: string): Likeness | undefined {
  if (!ALPHABET.test(value) || OTHER_THING.test(value) || !isPassword(value, "likely")) return undefined;
  const hasCapital = /[A-Z]/.test(value);
  const words = wordsOf(value);
  const isName = words.some((word) => NAMING_WORDS.has(word));
  if (SIGN.test(value)) {
    if (REFERENCE.test(value)) return hasCapital ? "plain" : undefined;
    return hasCapital ? "signed" : /[@*+%]/.test(value) ? undefined : isName ? "plain" : "compound";
  }
  if (isScrambled(value) || (SHORT_SCRAMBLE.test(value) && predictability(value) < 0.5))
    return /[*+]/.test(value) && value.length <= 20 ? "signed" : "plain";
  if (/[*+]/.test(value) || (!hasCapital && RANDOM_RUN.test(value) && isRandom(value, 12))) return undefined;
  const ownWords = words.filter((word) => word.length > 2 && !NAMING_WORDS.has(word));
  const isDisguised = DISGUISED.test(value) && !isRandom(value, 8);
  if (isDisguised) return hasCapital && !isName ? "compound" : "plain";
  // Hosts and branches are written in lower case with dashes.
  if (!NUMBERED.test(value) || ownWords.length === 0 || (isName && !hasCapital && /[.-]|0\d$/.test(value)))
    return undefined;
  if (!/\d\d\D?$/.test(value)) return value.length >= 12 && !(isName && !hasCapital) ? "plain" : undefined;
  return !isName && (ownWords.length > 1 || (hasCapital && /[_?]/.test(value))) ? "compound" : "plain";
}
