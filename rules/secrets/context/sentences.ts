import type { Detector, Source, Span } from "../detector.ts";
import { endOfMatch, standsAt } from "../patterns.ts";
import type { Certainty } from "../values/judge.ts";
import { slotsAfter } from "./grammar.ts";
import { type Literal, literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, NAME_KEYWORDS, type Reading, readName } from "./names.ts";
import { allowsProse, leadOf, nameEnd, nameStart } from "./surroundings.ts";

/** What may close a name in a sentence. Anything else makes it part of a path or an expression. */
const NAME_CLOSE = /(?:["'`,]|<\/\w{1,6}>|\*\*|__|\*|_)?(?=[\s:]|'s )|[.;](?= [Ii]t)|(?=[.;)](?:\s|$))|$/y;
const WORD_BEFORE = /(?<![A-Za-z])([A-Za-z]{1,20})(?:[`*]{0,2} |\/)$/;
const USER_CUE = /user|usu[aá]rio|login|log in|email|admin|root|cred|account|\S@\S/i;
const UNDER_USER = /(?<=(?:user|username|login|email): \S{1,80}\r?\n[ \t*-]{0,12})/iy;
const BOLD_END = /:?\*\*/y;
const REVISION_CUE = /commit|\bsha\b|\bfix|\brev\b|hash|fingerprint|digest|\bgpg\b|\bpgp\b/i;
/** "Reset password" and "forgot password" are features of a product. */
const FEATURE = /(?:^|[-*\]|] )(?:reset|forgot|change|confirm|show|update) $/i;
/** "With password X" needs no verb. */
const INSTRUMENT = /\b(?:with|using|con|com)(?: the| la| a)? $/i;
const VALUE_AND_ROLE =
  /(?<=^|\s)\S{4,100} (?:as|is|for|at|como|es|é) (?:(?:the|your|its|la|a|sua|su) )?(?:[\w-]{1,20} )?$/;
const ROLE_END = /[.,;)]|[ \t]{0,8}(?:\r?\n|$)| (?:for|of|on|and|de|do|da|para|y|e) | prompt/y;
/** Quoted after "the password is", plain words can be little else. */
const PLAIN_WORDS = /^[a-z]+(?:(?:[- ][a-z]+){2,})?$/;

function find(source: Source, at: number): Span | undefined {
  const { text } = source;
  const end = nameEnd(text, at);
  const closed = endOfMatch(NAME_CLOSE, text, end);
  if (closed === undefined || !allowsProse(source, at)) return undefined;
  const start = nameStart(text, at);
  const lead = leadOf(text, start);
  const name = text.slice(start, end);
  if (isTestRun(text, start, name)) return undefined;
  const reading = readPhrase(lead, name, text.slice(end, end + 12));
  if (!reading) return undefined;
  const slots = slotsAfter(source, closed, lead);
  if (reading.claim === "password" && standsAt(ROLE_END, text, end)) {
    const before = VALUE_AND_ROLE.exec(lead)?.[0];
    if (before) slots.push({ at: start - before.length, isLinked: false });
  }
  for (const slot of slots) {
    const literal = literalAt(text, slot.at);
    if (!literal || isSomethingElse(text, literal)) continue;
    const certainty = certaintyOf(literal, slot.isLinked || INSTRUMENT.test(lead.slice(-12)), reading);
    if (bearsOut(reading, literal.value, certainty)) return spanOf(literal, kindOf(reading));
  }
  return undefined;
}

/** A bare "pass" is a password only in bold, on a line that names a user, or in a list item under one. */
function isTestRun(text: string, start: number, name: string): boolean {
  if (!/(?:^|\d)pass$/i.test(name) || standsAt(BOLD_END, text, start + name.length)) return false;
  return !USER_CUE.test(leadOf(text, start)) && !standsAt(UNDER_USER, text, start);
}

/** In prose, the word before a name is part of it: "API key", "public key", "page token". */
function readPhrase(lead: string, name: string, following: string): Reading | undefined {
  if (/^(?:clave|chave)$/i.test(name) && /^ (?:p[úu]blica|prim[aá]ria|de cach)/.test(following))
    return undefined;
  if (/^chave$/i.test(name)) return readName("api key");
  if (/^cookie$/i.test(name)) return /(?:session|auth) $/i.test(lead) ? readName("token") : undefined;
  if (name.endsWith("-")) return undefined;
  if (name === "PIN") return readName("password");
  if (/^(?:auth|authorization|psk)$/i.test(name)) return undefined;
  const alone = readName(name.replace(/(?<=^password|^senha|^contrase.a)s$/i, ""));
  if (alone?.isVague) return undefined;
  if (alone?.claim === "password" && alone.isAlone && FEATURE.test(lead)) return undefined;
  const previous = WORD_BEFORE.exec(lead.slice(-24))?.[1] ?? "";
  const phrase = readName(`${previous} ${name}`);
  return alone?.claim === "password" && !/^(?:fake|dummy|example|wrong|hashed)$/i.test(previous)
    ? alone
    : phrase;
}

/** Another name, on the next line of a settings file; or a commit or fingerprint that the line names. */
function isSomethingElse(text: string, { value, quote, start }: Literal): boolean {
  if (!quote && text[start + value.length] === ":") return true;
  return /^[0-9a-f]{7,64}$/i.test(value) && REVISION_CUE.test(leadOf(text, start));
}

function certaintyOf({ value, quote }: Literal, isLinked: boolean, { claim }: Reading): Certainty {
  if (claim === "password" && isLinked && quote && quote !== "**" && PLAIN_WORDS.test(value))
    return "certain";
  return isLinked || quote ? "likely" : "possible";
}

/** A secret given in a sentence or after a label, in English, Spanish or Portuguese. */
export const sentences: Detector = {
  keywords: [...NAME_KEYWORDS, "cookie", "pin "],
  find,
  examples: [
    "The staging password is {password}.",
    "- **Password:** `{password}`",
    "**Admin password** (staging): {password}",
    "| DB password | {password} |",
    "The password for qa@shop.test on the preview site is now `{password}`.",
    "I reset the root password to {password} and restarted.",
    "The password has been changed to '{password}'.",
    "Log in as admin with password {password}, then open Settings.",
    "user: qa, pass: {password}",
    "Use `{password}` as the password.",
    "The wifi password is `{word}-{word}-{word}`.",
    "The database password is\n{password} until Friday.",
    "Password:\n```\n{password}\n```",
    "The API key is {alnum:32}.",
    "La contraseña del usuario admin es {password}.",
    "Cambié la clave a `{password}`.",
    "A senha do banco de homologação é {password}.",
    "Troquei a senha para {password}",
    "deploy --token {alnum:24} --prod",
    "ALTER USER app WITH PASSWORD '{password}';",
    "machine ftp.shop.test login qa password {password}",
    "aws configure set aws_secret_access_key {base64:40}",
  ],
  lookAlikes: [
    "The password is stored in the vault.",
    "The password is in 1Password, under Staging2024.",
    "**Password:** see `docs/access.md`",
    "**Password:** ********",
    "Password: unchanged",
    "The password is argon2id-hashed, and the token is base64-encoded.",
    "The password must be 12+ characters.",
    "The password reset flow is broken2day.",
    "The password is `$ADMIN_PASSWORD`.",
    "The commit that fixes the token is {hex:40}.",
    "The cache key is {hex:40}.",
    "The public key is {base64:44}.",
    "All 42 tests pass on node20.",
    "La contraseña está en el gestor de secretos.",
    "A senha é obrigatória.",
  ],
  inCode: {
    examples: ["// the staging password is {password}"],
    lookAlikes: ["if password is not2024: pass"],
  },
};
