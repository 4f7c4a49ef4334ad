import type { Detector } from "../detector.ts";
import { matchAt, sequence } from "../patterns.ts";
import { isToken } from "../values/judge.ts";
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
