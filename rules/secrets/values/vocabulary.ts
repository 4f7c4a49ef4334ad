import { anyOf, sequence, wordSet } from "../patterns.ts";
import { wordsOf } from "./words.ts";

/** Words that describe a password, or that every tutorial uses as one. Nobody's secret is made of them alone. */
export const JARGON = wordSet(`
  password passwords passwd pass pwd pw passphrase secret secrets token tokens key keys api auth credential
  credentials cred creds login user username name email account admin root guest default test testing
  tests dev development local prod production staging demo app db database postgres postgresql mysql mongo redis
  rabbitmq minio minioadmin my the a an some new old current same other another super very top strong
  secure long random value string str text number boolean bool object any unknown null none nil undefined
  true false yes no on off empty blank unset set required optional hidden masked missing unchanged
  changed rotated revoked expired valid hashed hash encrypted plain plaintext generated auto prompt ask
  input field type env environment var variable file stdin vault keychain keyring bitwarden lastpass
  manager stored reset forgot confirm change update enter show hide see above below only is in of to for
  from with and or access refresh bearer basic client server session jwt oauth service private public
  include omit origin inherit always never enabled disabled error ok bar baz qux abc xyz keyboard cat
  contraseña contrasena clave senha segredo secreto usuario usuário passwort kennwort wachtwoord parola`);

export function holdsJargon(value: string): boolean {
  return wordsOf(value).some((word) => JARGON.has(word));
}

const ALGORITHM =
  /(?:rfc|pkcs|iso|cve|sha(?:3_)?|md|aes|rsa|[hrep]s|utf|base|argon|pbkdf|oauth|ed|x|tls|ssl|http|ipv|ec|s|k|i|h)-?\d+/;
const TYPE =
  /(?:bcrypt|scrypt|u?int|float|n?varchar|(?:var)?binary|char|bytes|uuid ?v?|python|node|php|auth|log|neo|e)\(?\d+\)?/;
const QUANTITY = /[~<>≥≤=]*\d[\d.,]*(?:[-–/]\d+)?[+%]?-?(?:[kmgx]|[kmg]i?b|ms|[smhd]|min|st|nd|rd|th|px)?/;
const UNIT = /(?:char(?:acter)?|digit|byte|bit|word|day|hour|minute|second|caractere|día|dia)s?/;

const NAMED = sequence(
  "",
  /^(?:[a-z]+[-_])?/,
  anyOf("", ALGORITHM, TYPE),
  /(?:id|url|array|string|[a-z])?(?:[-_/+][a-z]+\d*)*$/,
);
const MEASURED = sequence("", /^(?:min|max)?/, QUANTITY, anyOf("", UNIT, /(?:)/), /(?:-[a-z]+)?$/);
const PRODUCT_OR_VERSION = /^(?:1password\S*|2fa|v\d+(?:[.-]\S*)?|[~^]?\d+\.\d+\.\S+)$/;

/** Terms with a digit that describe a password: `argon2id`, `AES-256-GCM`, `32-byte`, `1Password`. */
export function isTechnicalTerm(value: string): boolean {
  if (!/\d/.test(value)) return false;
  const term = value.toLowerCase();
  return PRODUCT_OR_VERSION.test(term) || MEASURED.test(term) || NAMED.test(term);
}
