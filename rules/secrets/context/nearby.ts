import type { Detector, SecretSpan } from "../detector.ts";
import { matchAt, standsAt } from "../patterns.ts";
import { isUnmistakablePassword } from "../values/judge.ts";
import { literalAt, spanOf } from "./literal.ts";
import { allowsProse, leadOf } from "./surroundings.ts";

const CUE =
  /(?<![\w.-])(?:pass(?:word|phrase)s?|contrase[ñn]as?|senhas?|cred(?:s|en[tc]ia\w+)|log(?:ged|s)?[ -]?ins?|sign(?:ed)?[ -]in)(?![\w-])/iy;
const REACH = 180;
const SYMBOLS = "!@#$%&*?^";
const IN_LINK = /(?<=:\/\/[^\s/]{1,100}\/[^\s)]{0,200})/y;
/** Looks back from a symbol to the start of its word. */
const WORD_BEFORE = /(?<=(?:^|[\s(`"'/:*])([A-Za-z0-9][\w-]{0,30}))/y;

/**
 * A word that can hardly be anything but a password, on a line that speaks of one. This catches
 * the wordings that no grammar foresees.
 */
export const nearbyPasswords: Detector = {
  keywords: [
    "passw",
    "passp",
    "contrase",
    "senha",
    "cred",
    "login",
    "log in",
    "log-in",
    "logged in",
    "logs in",
    "sign in",
    "signed in",
  ],
  find(source, at) {
    const { text } = source;
    if (!allowsProse(source, at) || !standsAt(CUE, text, at)) return undefined;
    const from =
      source.nearbyEnd > at ? source.nearbyEnd : Math.max(source.nearbyEnd, at - leadOf(text, at).length);
    source.nearbyEnd = Math.min(source.lineBreaks.next(at), at + REACH, text.length);
    const spans: SecretSpan[] = [];
    for (let index = from; index < source.nearbyEnd; index++) {
      if (!SYMBOLS.includes(text.charAt(index))) continue;
      if (standsAt(IN_LINK, text, index)) continue;
      const head = matchAt(WORD_BEFORE, text, index)?.[1];
      const literal = head === undefined ? undefined : literalAt(text, index - head.length);
      if (literal && isUnmistakablePassword(literal.value)) spans.push(spanOf(literal, "password"));
    }
    return spans;
  },
  examples: [
    "The password, after much back and forth, ended up as {strongPassword} on both hosts.",
    "`{strongPassword}` gets you past the password prompt.",
    "Si pide contraseña, prueba con {strongPassword}",
  ],
  lookAlikes: [
    "The login broke after React@18 and Auth#4821.",
    "For credentials see https://docs.shop.test/auth0#Auth0-Setup",
    '<button type="button" id="password-eye">&#x1F441;</button>',
    "Show the password: &#x1F441; or &#128065;",
    "Log in with ssh Deploy@web01 and no password.",
    "Passwords such as P@ss*** are masked in the Q&A2 log.",
  ],
};
