import { type Reading, readName } from "./names.ts";

const WORD_BEFORE = /(?<![A-Za-z])([A-Za-z]{1,20})(?:(?:'s|[`*]{0,2}) |\/)$/;
/** "Reset password" and "forgot password" are features of a product. */
const FEATURE = /(?:^|[-*\]|] )(?:reset|forgot|change|confirm|show|update) $/i;
/** These change what an identifier means (`use_token`), but in a sentence they are verbs. */
const VERB = /^(?:use|is|has|require|allow|enable)$/i;
/** A bare "key" is a credential in a sentence about getting in. */
const ACCESS = /\b(?:authenticat|authori[sz]|decrypt|unlock|API\b)[^.;]{0,60} (?:the|this|with|using) $/i;

const BARE_KEY = /(?:\b(?:the|this)|^[-*]) \*{0,2}$/i;
const MIXED_VALUE = /^(?:(?:[:*]{0,3}| is) `(?![\da-f]{6}|[a-z]+[:/_-])| (?:that|I) )/;

/** In prose, the word before a name is part of it: "API key", "public key", "page token". */
export function readPhrase(lead: string, name: string, following: string): Reading | undefined {
  if (
    /^(?:clave|chave|llave)$/i.test(name) &&
    /^ (?:p[úu]blica|prim[aá]ria|for[aá]nea|de cach)/.test(following)
  )
    return undefined;
  if (/^(?:chave|llave)$/i.test(name) || (name === "key" && ACCESS.test(lead))) return readName("api key");
  if (/^pat$/i.test(name) && name !== "PAT") return undefined;
  if (/^bearer$/i.test(name)) return readName("token");
  if (/^cookie$/i.test(name)) return /(?:session|auth) $/i.test(lead) ? readName("token") : undefined;
  if (name.endsWith("-") || /^1password$/i.test(name)) return undefined;
  if (name === "PIN") return /^\D*\d{4}/.test(following) ? readName("password") : undefined;
  if (name === "key" && /wi-?fi $/i.test(lead)) return readName("password");
  if (/^(?:auth|authorization)$/i.test(name) || name === "psk") return undefined;
  // A key with no word for its purpose counts only before a quoted value that is no hash, or a clause that says which key.
  if (/^key$/i.test(name) && BARE_KEY.test(lead))
    return MIXED_VALUE.test(following) ? readName("vendor key") : undefined;
  const alone = readName(name.replace(/(?<=^password|^senha|^contrase.a)s$/i, ""));
  if (alone?.isVague) return undefined;
  if (alone?.claim === "password" && alone.isAlone && FEATURE.test(lead)) return undefined;
  const previous = WORD_BEFORE.exec(lead.slice(-24))?.[1] ?? "";
  const phrase = readName(VERB.test(previous) ? name : `${previous} ${name}`);
  return alone?.claim === "password" && !/^(?:fake|dummy|example|wrong|hashed)$/i.test(previous)
    ? alone
    : phrase;
}
