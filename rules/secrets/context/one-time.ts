import type { Detector } from "../detector.ts";
import { anyOf, matchAt, sequence } from "../patterns.ts";
import { isToken } from "../values/judge.ts";
import { isRandom } from "../values/randomness.ts";
import { spanOf } from "./literal.ts";
import { RIVAL } from "./rivals.ts";

const CUE = /(?:[Oo][Tt][Pp]|[2Mm][Ff][Aa]|[Aa]uthenticator|[Tt]wo-factor)(?![a-z])[^\n]{0,80}?[\s"'`=:(]/;
/** Base32, which apps show in groups of four. */
const SEED =
  /(?<seed>[A-Z2-7]{16,64}|(?:[A-Z2-7]{4} ){3,15}[A-Z2-7]{4}|(?:[a-z2-7]{4} ){7}[a-z2-7]{4})(?![\w/+-]|\.\w)/;
const TO_SEED = sequence("y", CUE, SEED);

/** The seed from which an authenticator makes its one-time codes. */
export const oneTimeSeeds: Detector = {
  keywords: ["otp", "2fa", "mfa", "authenticator", "two-factor"],
  find({ text }, at) {
    const match = matchAt(TO_SEED, text, at);
    const value = match?.groups?.seed;
    // With a digit added, so that a seed of letters alone is not taken for a constant's name.
    if (!match || !value || !isToken(`${value.replaceAll(" ", "")}2`)) return undefined;
    return spanOf({ value, start: at + match[0].length - value.length }, "totp-seed");
  },
  examples: [
    "The TOTP seed for the QA account is {base32:32}.",
    "MFA_SEED={base32:32}",
    "2FA: `{base32:4} {base32:4} {base32:4} {base32:4} {base32:4} {base32:4} {base32:4} {base32:4}`",
  ],
  lookAlikes: [
    "TOTP is INTERNATIONALIZED now",
    "2FA MUST WORK WITH THIS FLOW",
    "The OTP fix is in {hex:40}.",
    "No MFA for the user AIDA{base32:17}.",
  ],
};

/** The keywords hold ASCII alone, so "código" is found by its end. */
const GROUPED =
  /(?:recovery|backup) codes?|app(?:lication|-specific)? password|(?:licen[cs]e|recovery) key|digos? de recupera\S{3,4}/;
/** The rest of the sentence, up to its link. */
const TO_CODE =
  /(?:(?:[^\n.]|\. (?=I )){0,110}?(?::|\/|\b(?:is|are)))?(?:[^\n.]{1,40}(?= \())?[\s`"'*~(-]{1,12}(?<![\w]-)/;
const GROUPS = /[a-z\d]{4,6}(?<joint>[ -])(?:[a-z\d]{4,6}\k<joint>){0,6}[a-z\d]{4,6}/;
const CODE = sequence(
  "",
  anyOf("", GROUPS, /\d{8}|(?![\da-f]+\b)[a-z\d]{10,24}|[\da-f]{16}(?<=licen.e key .{16})/),
  /(?=[`"',.)~]|\s*(?:\n|$)| \(| [a-z]*\d|(?<=-\w+) )/,
);
const TO_GROUPS = sequence("iy", GROUPED, TO_CODE, new RegExp(`(?<code>${CODE.source})`));
/** A date, a ticket or a telephone number is shorter. */
const DIGITS_ALONE = /^\d{8}$|^\d{20,}$/;

/** A code that its issuer shows in short groups or short runs, too short to judge alone. Of a list, the first. */
export const groupedCodes: Detector = {
  keywords: [
    "recovery code",
    "backup code",
    "recovery key",
    "digo de recupera",
    "digos de recupera",
    "app password",
    "app-specific password",
    "application password",
    "license key",
    "licence key",
  ],
  find({ text }, at) {
    const match = matchAt(TO_GROUPS, text, at);
    const value = match?.groups?.code ?? "";
    const characters = value.replace(/[ -]/g, "");
    if (!match || RIVAL.test(match[0])) return undefined;
    const isDrawn = /^\d+$/.test(characters)
      ? DIGITS_ALONE.test(characters) && !/^20[23]\d[01]/.test(characters)
      : isRandom(characters, 10);
    if (!isDrawn) return undefined;
    return spanOf({ value, start: at + match[0].length - value.length }, "password");
  },
  examples: [
    'The application password is "{alnum:4} {alnum:4} {alnum:4} {alnum:4} {alnum:4} {alnum:4}".',
    "Recovery code for the registrar, still unused: {alnum:20}",
    "The recovery key that unlocked it: {digits:6}-{digits:6}-{digits:6}-{digits:6}-{digits:6}-{digits:6}",
  ],
  lookAlikes: [
    "Recovery codes: never stored.",
    "The license key is XXXXX-XXXXX-XXXXX.",
    "Added recovery codes: a{hex:11}",
    "The recovery code's ticket is {alnum:20}.",
  ],
};
