import { anyOf, wordSet } from "../patterns.ts";
import { decodeBase64 } from "./base64.ts";
import { isDocumentedExample } from "./documented.ts";
import { isRandom, isScrambled, predictability } from "./randomness.ts";
import { wordsOf } from "./words.ts";

const VARIABLE =
  /^(?:\\{0,2}\$|[@:])(?:[A-Z_][A-Z0-9_]*|[a-z_][A-Za-z_]*\d?|\d|(?:[A-Z][a-z]+)+)(?:$|[/:.-])|^\$env:/;
const SUBSTITUTION =
  /[$#%]\{(?:$|[A-Za-z_{])|(?:^|\w=)\$\(|\{\{|\}\}|^<.*>$|^%\w+%$|^%(?:[sdrv]\b|\()|^__\w+__$|^@\w+@$/;
const BRACKETED =
  /^<|^\[.*\]$|^\(.*\)$|^\{.*\}$|<[A-Za-z_ /-]{3,}>|\{[a-z_][\w.]*(?::\w+)?\}|^[{[(]+[A-Za-z_]*$|^\{[A-Za-z_][\w.?!]*[[(]$/;
/** As in a format string. It is too long to come about by chance, so it counts after a random prefix too. */
const FORMAT_FIELD = /\{[a-z]\w{2,}:\d+\}/;
const MASKED = /\*{3}|[•●…█]|\.{3}|your_own|0{12}|x{5}|X{5}|^[xX*#?._-]+$|[_-][xX]{3}|^[xX]{3}[\d_-]/;
const ADDRESS =
  /^[a-z][a-z0-9+.-]*:\/\/|^(?:arn|urn|vault|ssm|env|file|secret|secretref|keychain|data|ref|kms):/;
const EMAIL = /^[\w.+-]+@\d?[A-Za-z][\w-]*(?:\.[\w-]+)*\.[a-z]{2,}$/;
const PUBLIC_KEY =
  /^(?:pk[_.-]|phc_|sb_publishable_|ssh-|ecdsa-|age1|pub[_-]|pub[\da-f]{32}$|appl_|goog_|A(?:IDA|ROA)[A-Z\d]{17}|-----)/;
/** A compose file doubles each dollar sign. */
const HASH = /^\$\$?(?:2[abxy]?|argon2\w*|scrypt|pbkdf2[\w-]*|apr1|[156y])\$|^(?:sha\d+|md5|pbkdf2\w*)[-:$]/i;
const ENCRYPTED = /^ENC[[(]|^encrypted:|^\$ANSIBLE_VAULT/;
/** The `jwt` detector decides these, since it knows which are public. */
const JWT = /^eyJ[\w-]+\./;

/** PowerShell's `[Guid]::NewGuid()` and `(New-Guid)`. */
const DOTNET_TYPE = /^\[[A-Za-z0-9.]+\]::|^\(?(?:New|Get)-[A-Z][A-Za-z]+\)/;
const CLOUDFORMATION_TAG = /^!(?:Ref|Sub|GetAtt|Join|ImportValue|FindInMap)$/;

const LDAP_FILTER = /^\(?[&|!]?\([A-Za-z]{2,}=/;

const FLAG = /^--[a-z]{2,}(?:-[a-z]+)*(?:=|$)/;
/** `4.0.0-rc.1`, `cli@0.1.1`, and an API's dated version: `accounts@2023-05-01`. An address at a host reads the same. */
const VERSION = /(?:^[~^v]?|@)\d{1,4}\.\d{1,4}\.\d{1,10}(?:[-+]|$|\.\d+$)|@\d{4}-\d\d-\d\d/;
/** `0.25`, `$40k-capped`. */
const AMOUNT = /^-?\d+\.\d+(?:e-?\d+)?$|^\$\d+[kKM]?-[A-Za-z]{3}/;
/** `APP_DB_*`, `localhost:3000`, `RFC-12`, an offset, an optional member, and an argument by name. */
const IN_PROGRAM =
  /^[A-Z][A-Z_]+_\*$|^localhost:\d+$|^RFC-|\+0x[\da-fA-F]+$|\.\w+\?\.\w+$|^[a-z_]{8,}=(?:True|False|None)$/;

const NEVER_SECRET = anyOf(
  "",
  FLAG,
  VERSION,
  AMOUNT,
  IN_PROGRAM,
  DOTNET_TYPE,
  CLOUDFORMATION_TAG,
  LDAP_FILTER,
  SUBSTITUTION,
  MASKED,
  ADDRESS,
  EMAIL,
  PUBLIC_KEY,
  JWT,
);
const DERIVED = anyOf("i", HASH, ENCRYPTED);

const LONGEST_ENCODED = 80;
const TYPED_RUN = /12345678|abcdefgh|abc123|a1b2c3|deadbeef/i;
const ROOTED_PATH = /^(?:~|\.{1,2}|[A-Za-z]:)[/\\]/;
const RELATIVE_PATH = /^[\w./#@:-]*\/[A-Za-z_.][\w.-]{2,}[\w./#:-]*$/;
const FILE_NAME =
  /\.(?:[cm]?[jt]sx?|json|ya?ml|toml|env|txt|md|pem|key|crt|p12|py|sh|sql|conf|html?|png|jpe?g|svg|webp|pdf|zip|gz|csv|parquet)(?::\d+(?:[-,]\d+)*)*(?:\?\w+)?$/;
const MEMBER = /^!{0,2}[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)[A-Za-z_$][\w$]*)+!?$/;
const CALL =
  /^[!&*]?(?<callee>[A-Za-z_$][\w$.:]*)!?[([<](?:$|["'`)\]{]|[&*]?[\w.$]+(?:[)\]](?![A-Za-z0-9])|[>,([=]|$))/;
const MINIFIED_CALL = /^[\w$]{1,3}\([a-z](?:,[a-z])*\)$/;
const ENVIRONMENT_NAME = /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)*_[A-Z]{2,}(?:_?V?\d|(?<=BASE|_B)64)?$/;

const PLACEHOLDER_WORDS = wordSet(`
  your yours example placeholder dummy fake sample mock mocked redacted replace insert todo tbd fixme
  changeme changeit changethis replaceme invalid wrong incorrect foo foobar foobared whatever stub
  tu seu sua aqui aquí ejemplo exemplo cambiame`);
const PLACEHOLDER_PHRASE =
  /change[_ -]?(?:me|this)|correct.?horse.?battery|not[_ -]?(?:(?:a|my)[_ -]?)?(?:real|set|used|secret|needed)|^your|^(?:some|an?)[_-]?(?:random|long|secure)|^foobar|^secret\d{1,3}$|^pass(?:word)?\d$|^p(?:@|%40)ss$|^password-for|(?<![a-z])here\W*$|^(?:my|some|new|old)_?(?:pass|secret|token|api)[a-z]*\d?$/i;

/** Whether a value only stands for a secret: a reference, a placeholder, a mask, a path, a hash. */
export function isSubstitute(value: string): boolean {
  if (NEVER_SECRET.test(value) || DERIVED.test(value) || isDocumentedExample(value)) return true;
  if (ROOTED_PATH.test(value) || FILE_NAME.test(value)) return true;
  if (value.length >= 16 && TYPED_RUN.test(value)) return true;
  if (encodesPlaceholder(value) || FORMAT_FIELD.test(value)) return true;
  // What follows reads symbols and words, which a random value may hold by chance.
  if (isScrambled(value)) return false;
  if (VARIABLE.test(value) || BRACKETED.test(value) || isExpression(value)) return true;
  if (isRandom(value)) return false;
  return ENVIRONMENT_NAME.test(value) || RELATIVE_PATH.test(value) || isPlaceholder(value);
}

function isPlaceholder(value: string): boolean {
  return wordsOf(value).some((word) => PLACEHOLDER_WORDS.has(word)) || PLACEHOLDER_PHRASE.test(value);
}

/** Kubernetes secrets and `.npmrc` hold base64, so their samples hold a placeholder in base64. */
function encodesPlaceholder(value: string): boolean {
  if (value.length % 4 !== 0 || value.length > LONGEST_ENCODED) return false;
  const decoded = decodeBase64(value);
  if (!/^[ -~]{6,}\n?$/.test(decoded)) return false;
  const password = decoded.slice(decoded.indexOf(":") + 1).trim();
  return password === "password" || (!isRandom(password) && isPlaceholder(password));
}

function isExpression(value: string): boolean {
  const callee = CALL.exec(value)?.groups?.callee;
  if (callee !== undefined)
    return (
      (predictability(callee) > 0.6 || MINIFIED_CALL.test(value)) &&
      (callee.includes(".") || !/\d\d\W*$/.test(value))
    );
  return MEMBER.test(value) && !/(?:[a-z]\d\d+|\.[A-Z][a-z]+\d)!?$/.test(value) && !isRandom(value);
}
