import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { matchAt, standsAt } from "../patterns.ts";
import { isToken, isUnmistakablePassword } from "../values/judge.ts";
import { isScrambled } from "../values/randomness.ts";
import { type Literal, literalAt, spanOf } from "./literal.ts";
import { isPairedPassword } from "./pairs.ts";
import { BEFORE_AN_ID, hasOtherOwner, isLooseToken, RIVAL } from "./rivals.ts";

// Elsewhere a value must be called a secret. An agent's note has too many ways to say that, and few other uses for a
// random value. So here the burden is reversed: near any word for access, such a value must be called something else.

const CUE =
  /(?<![a-z])(?:pass(?:word|wd|phrase|code)|pgpass|secreto?|segredo|token|key(?:store|chain|ring)?|cred(?:en[tc]ia\w+)?|auth(?:enticat\w+)?|sign(?:ed|s|ing) (?:\S+ ){0,3}with|(?:en|de)crypt\w*|un(?:lock|seal)\w*|log(?:ged|s)?[ -]?in|recovery code|contrase[ñn]a|senha|c[hl]ave|llave)s?(?![a-z])/iy;
const REACH = 200;
/** An empty line, a heading, or the next item or row. */
const NEW_TOPIC = /\n[ \t>]*(?:\r?\n|#|[-*+] |\d+\. |\|)/g;
/** Where a value may start: as a word, after `name=` outside a link, or in the last field of a `.pgpass` line. */
const WORD =
  /(?<=^|[\s(：，]|[\u3000-\u9fff]|(?<!\S)[\w.-]{1,60}=|:\d{2,5}:[\w*-]{1,40}:[\w-]{1,40}:)[`"'*]{0,3}[\w+][^\s`"']{9}/g;
/** The words of the value's own clause. */
const CLAUSE = /(?<=(?:^|[.!?;,]\s|\n)((?:(?![.!?;,]\s)[^\n]){0,80}))/y;
/** Of a key that may be shown, or of the content that a key protects. */
const HARMLESS =
  /public|publishable|pubkey|ssh-(?:rsa|ed25519)|site ?key|idempoten|cache|cursor|(?:primary|partition|object|sort|lookup|s3) key|pagination|(?:page|continuation|next|sync)[ _]?token|\b(?:kid|iv|state|challenge|signature|ciphertext|slug|serial|ref(?:erence)?|identifier)\b/i;

/** A hash is in hex too, and any word may be a password, so these must be given as the value of a secret just named. */
const HANDED_OVER =
  /(?:(?<password>pass(?:word|phrase)|contrase[ñn]a|senha)|secret|segredo|token|key|c[hl]ave)(?: as| protected|.*(?:(?:new|full|this) (?:one|value|content)(?: is)?|nuev[oa] es|nov[oa] é|\bvale|新的是|is below\.)|(?<=with the key))[:\s(`"']{1,4}$/is;
const HEX = /^[\da-f]{32,128}$/;

/** The kind of secret that a value must be taken for, if nothing explains it. */
function kindOfUnexplained(text: string, { value, start }: Literal): string | undefined {
  if (!/\d/.test(value)) return undefined;
  const lead =
    text
      .slice(Math.max(0, start - 100), start)
      .split(NEW_TOPIC)
      .at(-1) ?? "";
  if (HARMLESS.test(lead)) return undefined;
  if (isUnmistakablePassword(value)) return "password";
  const named = RIVAL.test(lead) ? undefined : HANDED_OVER.exec(lead)?.groups;
  if (named && HEX.test(value) && isToken(value)) return "secret";
  if (named?.password && isPairedPassword(value)) return "password";
  if (value.length < 16 || !isScrambled(value) || !isLooseToken(value, 16)) return undefined;
  // A word for a secret is the one noun that does not take the value for itself.
  const clause = matchAt(CLAUSE, text, start)?.[1]?.replace(/(?:key|secret|token|password)\W*$/i, "is ");
  const isExplained =
    clause === undefined || BEFORE_AN_ID.test(clause) || hasOtherOwner(clause, text, start + value.length);
  return isExplained ? undefined : "secret";
}

function find(source: ScannedText, at: number): SecretSpan[] | undefined {
  const { text, unexplainedEnd } = source;
  if (!source.isNote || !standsAt(CUE, text, at)) return undefined;
  const earliest = Math.max(unexplainedEnd, at - REACH);
  const from = earliest + ([...text.slice(earliest, at).matchAll(NEW_TOPIC)].at(-1)?.index ?? 0);
  const ahead = text.slice(at, at + REACH);
  source.unexplainedEnd = at + (ahead.matchAll(NEW_TOPIC).next().value?.index ?? ahead.length);
  // With some text on both sides, so that a word is read whole.
  const offset = Math.max(0, from - 100);
  return [...text.slice(offset, source.unexplainedEnd + 12).matchAll(WORD)].flatMap(({ index }) => {
    const start = offset + index;
    const literal = start >= from && start < source.unexplainedEnd ? literalAt(text, start) : undefined;
    const kind = literal && kindOfUnexplained(text, literal);
    return literal && kind ? { ...spanOf(literal, kind), isWeak: true } : [];
  });
}

/** In a session's note, a random value near a word for access, which nothing there calls anything else. */
export const unexplainedValues: Detector = {
  keywords: [
    ..."pass pgpass secret segredo token key cred auth sign encrypt decrypt unlock unseal".split(" "),
    ..."login log-in logged logs contrase senha chave clave llave".split(" "),
    ...["log in", "recovery code"],
  ],
  find,
  examples: [],
  inFiles: {
    "HANDOFF.md": "Sessions are signed with `{alnum:64}`, so you can mint your own.",
    ".session/notes.md": "I had cut the key short. In full it reads {alnum:48}. It works now.",
    "handoffs/keys.md": "- [x] Rotated the metrics API key, new value {hex:32}",
    "docs/handoffs/app.md": "The upload keystore wants {strongPassword}, alias `upload`.",
  },
  lookAlikes: [],
};
