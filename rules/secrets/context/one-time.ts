import type { Detector } from "../detector.ts";
import { matchAt, sequence } from "../patterns.ts";
import { isToken } from "../values/judge.ts";
import { isRandom } from "../values/randomness.ts";
import { spanOf } from "./literal.ts";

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
  ],
};

const GROUPED = /(?:recovery|backup) codes?|app(?:lication)? password|licen[cs]e key/;
const GROUPS =
  /(?<groups>(?<![\w-])[a-z\d]{4,6}(?<joint>[ -])(?:[a-z\d]{4,6}\k<joint>){0,6}[a-z\d]{4,6})(?=[`"',.)]|\s*(?:\n|$))/;
const TO_GROUPS = sequence("iy", GROUPED, /(?:[^\n.]{0,40}?(?::|is|are))?[\s`"'*-]{1,12}/, GROUPS);

/** A code that its issuer shows in short groups, each of which is too short to judge alone. Of a list, the first. */
export const groupedCodes: Detector = {
  keywords: [
    "recovery code",
    "backup code",
    "app password",
    "application password",
    "license key",
    "licence key",
  ],
  find({ text }, at) {
    const match = matchAt(TO_GROUPS, text, at);
    const { groups: value = "", joint = "" } = match?.groups ?? {};
    if (!match || !isRandom(value.replaceAll(joint, ""), 10) || /^[\d -]+$/.test(value)) return undefined;
    return spanOf({ value, start: at + match[0].length - value.length }, "password");
  },
  examples: ['The application password is "{alnum:4} {alnum:4} {alnum:4} {alnum:4} {alnum:4} {alnum:4}".'],
  lookAlikes: ["Recovery codes: never stored.", "The license key is XXXXX-XXXXX-XXXXX."],
};
