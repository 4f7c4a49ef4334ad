import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { anyOf, matchAt, standsAt } from "../patterns.ts";
import { isToken, isUuid } from "../values/judge.ts";
import { type Literal, literalAt, spanOf } from "./literal.ts";
import { kindOf, NAME_KEYWORDS, type Reading, readName } from "./names.ts";
import { isPairedPassword } from "./pairs.ts";
import { readPhrase } from "./phrases.ts";
import { allowsProse, leadOf, nameEnd, nameStart } from "./surroundings.ts";

/** The name ends its noun phrase. In "the token refresh", it only describes another noun. */
const PHRASE_END =
  /[`*]{0,2}(?:[.,;:)?!](?:\s|$)|\r?\n|$| [(—–-]| (?:is|was|has|had|for|of|on|in|to|from|that|which|and|but|so|because|with|when|i|we|you|they|he|she|it|again|today|yesterday|prompt|did\S*|does\S*|\w{2,}(?:ed|ó|ou)|de|del|do|da|para|que|y|e|es|é)(?![a-z]))/iy;
const REST_OF_PARAGRAPH = /(?:[^\n]|\n(?![ \t]*(?:[\r\n*|#-]|\d+\.))){0,200}/y;
const SENTENCE_END = /[.!?]\s/;

/** "Reset it to", "the new one is": these reach into the next sentence. */
const BY_PRONOUN =
  /\b(?:(?:(?:re)?set|changed?|rotated?|updated?|switched|replaced?) (?:it|that|one) (?:back )?(?:to|with|as)|(?:it|one|value)(?: (?:is|was)|'s|:)(?: now| still)?|(?:new|current)(?: is|:)|l[ao] (?:cambi|dej|restablec|resete)\S{1,3} (?:a|en|por|como)|(?:nuev[ao] es|nov[ao] é)|(?:troquei|mudei|redefini|alterei) (?:para|pra|por)) /;
const BY_VERB =
  /\b(?:paste|enter|type|use|try|used|tried|gave(?: me| us)?|sent(?: me| us)?|pasted|got|to be|usa|pega|cole)(?: this| in)? /;
/** Any sentence has these, so only a long random value counts after one. */
const BY_LINK = /(?<link>\b(?:is|was|to|with|using|es) |[:—–→] |\()/;
const INTRODUCTION = anyOf("gi", new RegExp(`(?<pronoun>${BY_PRONOUN.source})`), BY_VERB, BY_LINK);

/** Other things that have a random name. */
const RIVAL =
  /(?:\b|_)(?:id|uuid|kid|sha\d*|md5|hash(?:ed)?|digest|checksum|fingerprint|thumbprint|etag|commit|rev(?:ision)?|version|build|run|job|request|trace|ticket|order|record|row|item|entry|branch|tag|name[ds]?|called|label|file|folder|bucket|image|container|deploy(?:ment)?|public|prefix|nonce|salt)s?\b|[a-z]Id\b/i;
const ID_OR_PATH = /^[0-9a-fA-F]{40}$|^[a-z]{2,12}[_:-]|^0x|^[0-9A-Z]{26}$|[.:]|^\w{2,20}=[^=]/;
const SHORTEST_TOKEN = 24;

function find(source: ScannedText, at: number): SecretSpan | undefined {
  const { text } = source;
  const end = nameEnd(text, at);
  if (!standsAt(PHRASE_END, text, end) || !allowsProse(source, at)) return undefined;
  const start = nameStart(text, at);
  const name = text.slice(start, end);
  if (/^pass$/i.test(name) || !/^[\s`*(]?$/.test(text.charAt(start - 1))) return undefined;
  const reading = /^login$/i.test(name)
    ? readName("password")
    : readPhrase(leadOf(text, start), name, text.slice(end, end + 12));
  if (!reading) return undefined;
  const rest = matchAt(REST_OF_PARAGRAPH, text, end)?.[0].replaceAll("\n", " ") ?? "";
  for (const { 0: words, index, groups = {} } of rest.matchAll(INTRODUCTION)) {
    const between = rest.slice(0, index + words.length);
    if (RIVAL.test(between)) return undefined;
    if (!groups.pronoun && (SENTENCE_END.test(between) || /^login$/i.test(name))) continue;
    const literal = literalAt(text, end + between.length);
    if (literal && fits(reading, literal, groups.link === undefined)) return spanOf(literal, kindOf(reading));
  }
  return undefined;
}

function fits({ claim }: Reading, { value }: Literal, isHandedOver: boolean): boolean {
  if (isToken(value, SHORTEST_TOKEN)) return !isUuid(value) && !ID_OR_PATH.test(value);
  return isHandedOver && claim === "password" && isPairedPassword(value);
}

/** A sentence names a secret, and gives its value some words later. */
export const laterValues: Detector = {
  keywords: [...NAME_KEYWORDS, "login"],
  find,
  examples: [
    "Nobody knew the admin password, so I reset it to {password}.",
    "The QA login had expired. I changed it to `{password}` for now.",
    "I rotated the signing secret; the new one is {hex:64}.",
    "When it asks for the unseal key, paste {alnum:44}",
    "Their root password turned out to be {password}.",
    "La contraseña caducó, así que la cambié a {password}.",
  ],
  lookAlikes: [
    "I rotated the secret; the change ticket is {alnum:32}.",
    "The token refresh broke with {hex:32}.",
    "The password is wrong, and the request id was {hex:32}.",
    "The timeout hid the password prompt, so I set it to 120s.",
    "The token expired. The export is {hex:64}.",
  ],
};
