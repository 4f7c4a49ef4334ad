import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { anyOf, endOfMatch, matchAt, standsAt } from "../patterns.ts";
import { type Literal, literalAt, spanOf } from "./literal.ts";
import { kindOf, NAME_KEYWORDS, type Reading, readName } from "./names.ts";
import { isPairedPassword } from "./pairs.ts";
import { readPhrase } from "./phrases.ts";
import { hasOtherOwner, isLooseToken, RIVAL, SHORTEST_HANDED_OVER } from "./rivals.ts";
import { allowsProse, leadOf, nameEnd, nameStart } from "./surroundings.ts";

/** The name ends its noun phrase. In "the token refresh", it only describes another noun. */
const PHRASE_END =
  /[`*]{0,2}(?: \d)?(?:[.,;:)?!]{1,2}(?:\s|$)|\r?\n|$| [(—–-]| (?:is|are|was|were|has|had|for|of|on|in|to|from|that|which|and|but|so|because|with|when|at|header|needs|i|we|you|they|he|she|it|the|again|this|now|field|today|yesterday|prompts?|asks|takes|wants|\w+n't|did|does|\w{2,}(?:ed|ó|ou)|\w{2,20} (?:gave|sent|shared|pasted|provided|generated|issued)|de|del|do|da|para|que|y|e|es|é|für)(?![a-z]))/iy;
const REST_OF_PARAGRAPH = /(?:[^\n]|\n(?![ \t]*(?:[\r\n*|#-]|\d+\.|[a-z_]{1,30}:\s))){0,200}/y;
const SENTENCE_END = /[.!?]\s/;
/** After a colon, a value may be a paragraph or a code block of its own. */
const TO_BLOCK = /(?<=:\*{0,2})[\s>]{1,20}(?:(?:```|~~~)\w{0,10}\s{1,12})?(?=\S{6,200}[ \t\r]*(?:\n|$))/y;

/** "Reset it to", "the new one is": these reach into the next sentence. */
const BY_PRONOUN =
  /\b(?:(?:(?:re)?set|changed?|rotated?|updated?|switched|replaced?) (?:it|that|one) (?:back )?(?:to|with|as)|(?:it|one|value)(?: (?:that|which|i|we|you) [\w ]{1,30}?)?(?: (?:is|was|should be)|'s|:)(?: now| still)?|(?:new|current|replacement)(?: is|:)|l[ao] (?:cambi|dej|restablec|resete)\S{1,3} (?:a|en|por|como)|(?:(?:nuev[ao]|ahora) es|(?:nov[ao]|agora) é)|(?:troquei|mudei|redefini|alterei) (?:para|pra|por))(?: |$)/;
const BY_VERB =
  /\b(?:paste|enter|type|use|try|used|tried|takes|wants|asks for|(?:gave|sent)(?: me| us)?(?: [\w ]{1,20} (?:is|was))?|pasted|got|with (?:the )?value|field with|to be|usa|pega|cole)(?: this| in)? /;
/** Any sentence has these, so only a long random value counts after one, or a quoted one that a person chose. */
const BY_LINK = /(?<link>\b(?:is|was|are|to|with|using|es|ist) | é |[:—–→](?: |$)|\()/;
const COPULA = /^ ?(?:is|was|are|es|ist|é) $/;
const INTRODUCTION = anyOf("gi", new RegExp(`(?<pronoun>${BY_PRONOUN.source})`), BY_VERB, BY_LINK);

/** Looks back from a name, to a value that the sentence calls by it: "`x` is still the root password". */
const VALUE_BEFORE =
  /(?<=(?<written>[`"'][^\s`"']{6,200}[`"']|(?<![^\s(])[\w+/=-]{24,200})(?<between>(?: (?:in|into|from|on) \S{1,40})? (?:is|was|as)(?: still| now| also| probably)? (?:an?|the|its|our|their|my|your) (?:[\w-]{1,20} ){0,3}| in the `(?=[\w-]{1,40}` header)| into (?:the )?| (?:in|as) `(?=[A-Z_]+`)| (?:[—–-] that(?:'s| is) |\(|<- |← )(?:the )?(?:[\w-]{1,20} ){0,2}))/y;

/** What asks for a password without naming one. */
const ASKS_FOR_PASSWORD = /login|sudo|(?:access|unlock) code/iy;
const LOCKED_WITH =
  /(?:(?:en|de)crypt|unlock|authenticat|opens)\w{0,3}(?: [\w.`-]{1,30}){0,3} with (?=[`"'])|unlock\w{0,3}(?: it)? with |password-protected(?:[^\n.]{0,60}? with | \()/iy;

function readMention(text: string, start: number, name: string): Reading | undefined {
  if (/^pass$/i.test(name) || !/^[\s`*($]?$/.test(text.charAt(start - 1))) return undefined;
  const end = start + name.length;
  return readPhrase(leadOf(text, start), name, text.slice(end, end + 12));
}

function find(source: ScannedText, at: number): SecretSpan | undefined {
  const { text } = source;
  const cue = matchAt(ASKS_FOR_PASSWORD, text, at)?.[0];
  const end = cue ? at + cue.length : nameEnd(text, at);
  if (!standsAt(PHRASE_END, text, end) || !allowsProse(source, at)) return undefined;
  const start = nameStart(text, at);
  if (cue && !/^[\s`*(]?$/.test(text.charAt(at - 1))) return undefined;
  const reading = cue ? readName("password") : readMention(text, start, text.slice(start, end));
  if (!reading || RIVAL_OWNER.test(leadOf(text, start))) return undefined;
  const literal =
    valueAfter(text, end, reading, cue?.toLowerCase()) ??
    (cue ? undefined : valueBefore(text, start, reading));
  return literal && spanOf(literal, kindOf(reading));
}

/** In "the id of the secret", the sentence is about the id. */
const RIVAL_OWNER = new RegExp(`(?:${RIVAL.source}) (?:of|for) (?:[\\w-]{1,20} ){0,3}$`, "i");
/** Once a sentence has said where a secret is kept, it has moved on. */
const KEPT_ELSEWHERE = /^\W{0,3}(?:is|are|was) (?:\w+ )?(?:in|under) [^,;.]+, and /;

function valueAfter(
  text: string,
  end: number,
  reading: Reading,
  cue: string | undefined,
): Literal | undefined {
  const rest =
    matchAt(REST_OF_PARAGRAPH, text, end)?.[0]
      .replace(/\r$/, "")
      .replace(/[\r\n]/g, " ") ?? "";
  for (const { 0: words, index, groups = {} } of rest.matchAll(INTRODUCTION)) {
    const between = rest.slice(0, index + words.length);
    if (RIVAL.test(between)) return undefined;
    const isLink = groups.link !== undefined;
    if (!groups.pronoun && (SENTENCE_END.test(between) || KEPT_ELSEWHERE.test(between) || cue === "login"))
      continue;
    if (cue === "sudo" && isLink) continue;
    const after = end + between.trimEnd().length;
    const block = endOfMatch(TO_BLOCK, text, after);
    const literal = literalAt(text, block ?? end + between.length);
    const isEquated = literal?.quote !== "" && COPULA.test(words) && !/[,;]| and /.test(between);
    const isDirect = cue !== undefined || isEquated || text.slice(after, block ?? after).includes("\n");
    if (!literal || !fits(reading, literal, !isLink || isDirect)) continue;
    return isLink && hasOtherOwner(between, text, literal.start + literal.value.length) ? undefined : literal;
  }
  return undefined;
}

function valueBefore(text: string, start: number, reading: Reading): Literal | undefined {
  const { written, between = "" } = matchAt(VALUE_BEFORE, text, start)?.groups ?? {};
  if (written === undefined || RIVAL.test(between) || / (?:that|which|whose|with|for) /.test(between))
    return undefined;
  const valueStart = start - between.length - written.length;
  // "Commit X is the token fix" is about the commit.
  if (RIVAL.test(leadOf(text, valueStart).slice(-20))) return undefined;
  const literal = literalAt(text, valueStart);
  return literal && fits(reading, literal, true) ? literal : undefined;
}

function fits({ claim }: Reading, { value }: Literal, isHandedOver: boolean): boolean {
  return (
    isLooseToken(value, isHandedOver ? SHORTEST_HANDED_OVER : undefined) ||
    (isHandedOver && claim === "password" && isPairedPassword(value))
  );
}

/** A sentence names a secret, and gives its value some words later or earlier. */
export const laterValues: Detector = {
  keywords: [...NAME_KEYWORDS, "login", "sudo ", "access code", "unlock code", "bearer ", "pat,", "pat "],
  find,
  examples: [
    "Nobody knew the admin password, so I reset it to {password}.",
    "The QA login had expired. I changed it to `{password}` for now.",
    "I rotated the signing secret; the new one is {hex:64}.",
    "When it asks for the unseal key, paste {alnum:44}",
    "Their root password turned out to be {password}.",
    "La contraseña caducó, así que la cambié a {password}.",
    "It was a stale key. The one that works is {alnum:40}, from this morning.",
    "Rotated the JWT secret. New value:\n\n```\n{alnum:43}=\n```",
    "The disk's passphrase:\n\n> {password}",
    "Unseal Key 1: {alnum:44}",
    "When sudo prompts, enter `{password}`.",
    "Ask whether `{password}` is still the prod DB password.",
  ],
  lookAlikes: [
    "I rotated the secret; the change ticket is {alnum:32}.",
    "The token refresh broke with {hex:32}.",
    "The password is wrong, and the request id was {hex:32}.",
    "The timeout hid the password prompt, so I set it to 120s.",
    "The token expired. The export is {hex:64}.",
    "The password is in the vault, and the list of owners is `{alnum:44}`.",
    "`release-2024` is the branch that changes the password.",
  ],
};

/** "Encrypted with `value`". The name of a key or a cipher may stand there too. */
export const lockedWith: Detector = {
  keywords: ["encrypt", "decrypt", "unlock", "authenticat", "opens with", "password-protected"],
  find(source, at) {
    const lead = source.syntax === "prose" ? matchAt(LOCKED_WITH, source.text, at)?.[0] : undefined;
    const literal = lead === undefined ? undefined : literalAt(source.text, at + lead.length);
    return literal &&
      isPairedPassword(literal.value) &&
      !/(?<![a-z])(?:key|cert)|[a-z](?:Key|Cert)|[Aa]uth|[()]/.test(literal.value)
      ? spanOf(literal, "password")
      : undefined;
  },
  examples: [
    "The archive is encrypted with `{strongPassword}`.",
    "Unlock it with {strongPassword} after a reboot.",
  ],
  lookAlikes: [
    "The vault unlocks with 1Password.",
    "The dump opens with sqlite3.",
    "The volume unlocks with TPM2.",
    "The backup is encrypted with `AES-256-GCM`.",
    "It is encrypted with `backup-key-2024`.",
  ],
};
