import { wordSet } from "../patterns.ts";
import { type Certainty, isPassword, isToken, isUuid } from "../values/judge.ts";
import { isRandom, isScrambled } from "../values/randomness.ts";
import { holdsJargon } from "../values/vocabulary.ts";
import { wordsOf } from "../values/words.ts";

/** What a name says its value is. A `key` is one whose purpose the name leaves open. */
export type NamedKind = "password" | "secret" | "token" | "api-key" | "key";

/** The text by which a name that makes a claim is found. */
export const NAME_KEYWORDS: readonly string[] = [
  ..."pass pwd secret token key auth cred psk _pat pepper rootpw bindpw".split(" "),
  ...["_pw", "-pw", " pw", "(pw", "pw:", "pw="],
  ..."contrase clave senha segredo chave llave".split(" "),
];

const PASSWORD_WORDS = wordSet("contraseña contrasena clave senha passe passwort psk masterauth authtok");
const PASSWORD_WORD =
  /(?:password|(?<!ht|ch|smb)passwd|passphrase|passcode)$|^(?:db|user|admin|root|ssh|store|key|require|bind)?(?:pass|pwd?)$/;
const SECRET_WORDS = wordSet("secreto segredo credential credentials creds pepper");
const API_KEY_WORDS = wordSet("apikey accesskey secretkey privatekey authkey appkey licensekey masterkey");
const TOKEN_WORDS = wordSet("auth authorization pat");

/** Before `key`, these make it a credential. */
const KEY_PURPOSES = wordSet(`
  api access secret private priv auth account signing encryption master admin service license licence
  subscription shared client app application session hmac jwt aes deploy write webhook role unseal recovery`);

/** Anywhere before the claim, these say that the value is public, or no credential at all. */
const HARMLESS_KINDS = wordSet(`
  public pub publishable anon site fake dummy mock example sample placeholder invalid wrong hashed
  checksum encrypted sealed masked redacted page next continuation pagination sync cursor cancel cancellation idempotency
  csrf xsrf design color css lexer bos eos pad unk max min num is has show hide forgot no require use enable allow`);

/** The same, for a bare `key`. */
const HARMLESS_KEYS = wordSet(`
  cache primary foreign partition sort row range hash object file storage bucket lookup index map
  translation message unique dedupe dedup routing lock gpg pgp host project issue item tag flag idem
  metadata search restore content upload asset query ssh verify consumer redis verification build commit source project sheet customer extension the a this`);

/** After the claim, these say that the value is about the secret: `SECRET_NAME`, `token_url`. */
const ATTRIBUTES = wordSet(`
  name names id ids arn ref path file filename dir url uri endpoint host domain type kind format length
  len size count limit ttl expiry expires expiration timeout hash sha digest fingerprint checksum program prefix
  suffix pattern regex label placeholder hint text title message error field input header param env var
  policy reset provider method mode algorithm alg version selector class icon address user username
  email requirements description source store manager rules strength at contract mint code helper command cmd hasher encoder backend strategy
  chars characters charset alphabet`);

/** After the claim, these only say which one: `PASSWORD_PROD`. */
const VARIANTS = wordSet(`
  prod production staging stage dev test qa local live old new current previous value b base plain raw
  admin root primary secondary default confirm confirmation`);

/** Before `pass`, these show it to be a run of something. */
const NOT_PASSWORD_PASSES = wordSet(
  "first second third last one single multi two render by tests all low high proxy fastcgi uwsgi grpc",
);

const PLURALS = wordSet("keys apikeys tokens secrets passwords");

const PGP_FINGERPRINT = /^(?:0x)?(?:[0-9A-F]{16}|[0-9A-F]{40})$/;
const SHA_OR_ID = /^[0-9a-f]{40}$|^[a-z]{5,12}_[0-9a-f]{32}$|(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const WALLET_ADDRESS = /^0x[0-9a-fA-F]{40}$/;
const USER_AND_PASSWORD = /^[\w.@-]+:([^:/]+)$/;
/** An invoice has a numbered "key", and a ring of servers has "tokens". */
const NUMBER = /^-?\d+$/;
const SHORTEST_SECRET = 6;
const SHORTEST_GENERATED = 12;
const RESOURCE_NAME = /^(?=.*[_./:-])[a-z\d_./:-]+$/;

export interface Reading {
  claim: NamedKind;
  /** Whether the claim is a plural or other words follow it, so that the name may mean something else. */
  isVague: boolean;
  /** Whether the claim is the whole name. */
  isAlone: boolean;
  isFlag: boolean;
}

/** Code repeats a few names thousands of times. */
const recentReadings = new Map<string, Reading | null>();
const MOST_RECENT_READINGS = 2000;

/** What a name such as `DB_PASSWORD` or `apiKey` claims, if anything. `monkey` and `SECRET_NAME` do not. */
export function readName(name: string): Reading | undefined {
  const known = recentReadings.get(name);
  if (known !== undefined) return known ?? undefined;
  if (recentReadings.size >= MOST_RECENT_READINGS) recentReadings.clear();
  const reading = readWords(name);
  // A copy, since a slice would keep the whole text of its file in memory.
  recentReadings.set(` ${name}`.slice(1), reading ?? null);
  return reading;
}

function readWords(name: string): Reading | undefined {
  // The end of a line of base64 may spell a word by chance.
  if (isRandom(name, 32) && /[^\s_.-]{32}/.test(name)) return undefined;
  const written = wordsOf(name);
  const words = written.map((word) => (PLURALS.has(word) ? word.slice(0, -1) : word));
  const index = words.findLastIndex((word) => claimOf(word) !== undefined);
  const word = words[index] ?? "";
  const before = words.slice(0, index);
  const after = words.slice(index + 1);
  let claim = claimOf(word);
  if (claim === undefined || after.some((next) => ATTRIBUTES.has(next))) return undefined;
  if (before.some((previous) => HARMLESS_KINDS.has(previous))) return undefined;
  const previous = before.at(-1) ?? "";
  // A Helm chart is given the name of a secret that exists already.
  if (word === "secret" && previous === "existing") return undefined;
  if (word === "pass" && NOT_PASSWORD_PASSES.has(previous)) return undefined;
  if (claim === "key") {
    if (previous === "secret") claim = "secret";
    else if (KEY_PURPOSES.has(previous)) claim = "api-key";
    else if (before.length === 0 || before.some((other) => HARMLESS_KEYS.has(other))) return undefined;
  }
  const isVague = written[index] !== word || after.some((next) => !VARIANTS.has(next));
  return { claim, isVague, isAlone: words.length === 1, isFlag: name.startsWith("--") };
}

/** Whether a value is what its name claims. */
export function bearsOut(
  { claim, isVague, isAlone, isFlag }: Reading,
  value: string,
  certainty: Certainty,
): boolean {
  if (claim === "password") return isPassword(value, isVague ? "possible" : certainty);
  if (value.length < SHORTEST_SECRET || (NUMBER.test(value) && certainty !== "certain")) return false;
  // Without a purpose in the name, a UUID or a SHA is more likely the id of something.
  if (isUuid(value) && (isVague || claim === "key" || (claim === "token" && isAlone && !isFlag)))
    return false;
  if (claim === "key") return !isVague && isToken(value, 24) && !SHA_OR_ID.test(value);
  if (claim === "api-key" && PGP_FINGERPRINT.test(value)) return false;
  if (isToken(value)) return !WALLET_ADDRESS.test(value);
  if (!isVague && value.length >= SHORTEST_GENERATED && isScrambled(value) && /[!@#%^&*]/.test(value))
    return isPassword(value, "possible");
  // People make up signing secrets as they do passwords, but also give secrets names such as `tls-2024`.
  if (isVague || (RESOURCE_NAME.test(value) && (certainty !== "certain" || holdsJargon(value)))) return false;
  if (claim === "secret") return isPassword(value, certainty === "certain" ? "likely" : "possible");
  const paired = certainty === "certain" ? USER_AND_PASSWORD.exec(value)?.[1] : undefined;
  if (paired !== undefined) return isPassword(paired, "possible");
  const isMadeUp = value.length >= 10 && /\d/.test(value) && !/[_./:-]/.test(value);
  return certainty === "certain" && isMadeUp && isPassword(value, "possible");
}

/** The kind that a finding reports. */
export function kindOf({ claim }: Reading): string {
  return claim === "key" ? "api-key" : claim;
}

function claimOf(word: string): NamedKind | undefined {
  if (word === "key" || word === "chave" || word === "llave") return "key";
  if (word.endsWith("token") || TOKEN_WORDS.has(word)) return "token";
  if (word.endsWith("secret") || SECRET_WORDS.has(word)) return "secret";
  if (API_KEY_WORDS.has(word)) return "api-key";
  const mayBePassword = word.includes("pass") || word.includes("pw");
  return PASSWORD_WORDS.has(word) || (mayBePassword && PASSWORD_WORD.test(word)) ? "password" : undefined;
}
