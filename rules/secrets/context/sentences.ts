import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { endOfMatch, standsAt } from "../patterns.ts";
import type { Certainty } from "../values/judge.ts";
import { slotsAfter, type ValueSlot } from "./grammar.ts";
import { type Literal, literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, NAME_KEYWORDS, type Reading } from "./names.ts";
import { readPhrase } from "./phrases.ts";
import { ID_OF } from "./rivals.ts";
import { allowsProse, leadOf, nameEnd, nameStart } from "./surroundings.ts";

/** What may close a name in a sentence. Anything else makes it part of a path or an expression. */
const NAME_CLOSE =
  /(?: de (?:API|acc?ess?o|sesi[oó]n|sessão|cifrado|firma)(?= (?:[`"'*]|\w{16})))?(?:["'`,]|<\/\w{1,6}>|\*\*|__|\*|_)?(?=[\s:：是为]|'s )|[.;](?= [Ii]t)|(?=[.;)](?:\s|$))|$/y;
/** A folder such as `/Users` names no user. */
const USER_CUE =
  /(?<![/\\])(?:user|usu[aá]rio|login|log in|email|admin|root|cred|account)|\S@\S|\b(?:db|database|s?ftp|smtp|ssh|vpn|sudo|wi-?fi|redis|mysql|postgres) $/i;
/** After a colon or a conjunction, "pass `x`" is an order. */
const CLAUSE_START = /(?:[:;]|(?<!\d)\.|\b(?:then|to|must|should|can|just|now|always|never|not)) $/i;
/** A quoted word that is given to some other name: `type="password"`. */
const OPENS_VALUE = /(?<=(?:=|["']:) ?\\?["'][\w.-]{0,60})/y;
/** `Signature=…` and `type="text"` start another pair. */
const NEXT_PAIR = /^[[(]?(?:[A-Za-z][A-Za-z_.:-]{2,30}|[A-Z\d]+_[A-Z_]{2,30})[)\]]?=(?!=)/;
const UNDER_USER = /(?<=(?:user|username|login|email): \S{1,80}\r?\n[ \t*\d.-]{0,12}(?:\w{1,20} )?)/iy;
const BOLD_END = /:?\*\*/y;
const REVISION_CUE = /commit|\bsha\b|\bfix|\brev\b|hash|fingerprint|digest|\bgpg\b|\bpgp\b/i;
/** A host lists its secrets in columns, by name and digest. */
const UNDER_DIGEST = /(?<=\bNAME {2,60}DIGEST\b[^\n]{0,80}\n(?:\w[^\n]{0,160}\n){0,6}\w{1,80} {2,60})/y;
/** "With password X" needs no verb. */
const INSTRUMENT = /\b(?:with|using|con|com)(?: the| la| a)? $/i;
const VALUE_AND_ROLE =
  /(?<=^|\s)\S{4,100} (?:as|is|for|at|como|es|é) (?!(?:in|on|under|behind|without|missing|using|an?) )(?:(?:the|your|its|la|a|sua|su) )?(?:[\w-]{1,20} ){0,2}$/;
const ROLE_END = /[.,;)]|[ \t]{0,8}(?:\r?\n|$)| (?:for|of|on|and|that|I|we|de|do|da|para|y|e) | prompt/y;
/** Quoted after "the password is", plain words can be little else. */
const PLAIN_WORDS = /^[a-z]+(?:(?:[- ][a-z]+){2,})?$/;
/** Bare, it takes three joined ones that make no compound adjective. */
const PASSPHRASE = /^(?!.*(?:ed|ly|ing|ble|ive)$)[a-z]{4,}(?:-[a-z]{4,}){2,}$/;

function find(source: ScannedText, at: number): SecretSpan | undefined {
  const { text } = source;
  const end = nameEnd(text, at);
  const closed = endOfMatch(NAME_CLOSE, text, end);
  if (closed === undefined || !allowsProse(source, at)) return undefined;
  const start = nameStart(text, at);
  const lead = leadOf(text, start);
  const name = text.slice(start, end);
  if (isOtherPass(text, start, name) || text[start - 1] === "{") return undefined;
  if (/["']/.test(text.charAt(end)) && text[end + 1] !== "s" && standsAt(OPENS_VALUE, text, start))
    return undefined;
  const reading = readPhrase(lead, name, text.slice(end, end + 12));
  if (!reading || (reading.claim !== "password" && ID_OF.test(lead))) return undefined;
  const slots = slotsAfter(source, closed, lead);
  if (standsAt(ROLE_END, text, end)) {
    const before = VALUE_AND_ROLE.exec(lead)?.[0];
    if (before && (reading.claim === "password" || !/^\S+ (?:for|at) /.test(before)))
      slots.push({ at: start - before.length, isLinked: false });
  }
  for (const slot of slots) {
    const literal = literalAt(text, slot.at);
    if (!literal || isSomethingElse(text, literal, slot)) continue;
    // A variable that is read is no label.
    if (text[start - 1] === "$" && !slot.isLinked) continue;
    const certainty = certaintyOf(literal, slot.isLinked || INSTRUMENT.test(lead.slice(-12)), reading);
    if (bearsOut(reading, literal.value, certainty)) return spanOf(literal, kindOf(reading));
  }
  return undefined;
}

/** A bare "pass" is a password only in bold, on a line that names a user, or in a list item under one. */
function isOtherPass(text: string, start: number, name: string): boolean {
  // A report gives its verdicts in capitals.
  if (name === "PASS" && !USER_CUE.test(leadOf(text, start)) && text[start - 1] === "*") return true;
  if (!/(?:^|\d)pass$/i.test(name) || standsAt(BOLD_END, text, start + name.length)) return false;
  const lead = leadOf(text, start);
  if (
    CLAUSE_START.test(lead) &&
    !/^ ?[:=]|^ is /.test(text.slice(start + name.length, start + name.length + 4))
  )
    return true;
  return !USER_CUE.test(lead) && !standsAt(UNDER_USER, text, start);
}

/** Another name, on the next line of a settings file; or a commit or fingerprint that the line names. */
function isSomethingElse(text: string, { value, quote, start }: Literal, { isLinked }: ValueSlot): boolean {
  if (NEXT_PAIR.test(value) && (!isLinked || (/["']/.test(text.charAt(start + value.length)) && !quote)))
    return true;
  if (!quote && text[start + value.length] === ":") return true;
  if (!/^[0-9a-f]{7,64}$/i.test(value)) return false;
  return REVISION_CUE.test(leadOf(text, start)) || standsAt(UNDER_DIGEST, text, start);
}

function certaintyOf({ value, quote }: Literal, isLinked: boolean, { claim }: Reading): Certainty {
  const words = quote && !quote.startsWith("*") ? PLAIN_WORDS : PASSPHRASE;
  if (claim === "password" && isLinked && words.test(value)) return "certain";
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
    "`{alnum:32}` is the API key that works.",
    "Use token {alnum:40} for the registry.",
    "Authenticate with the key {uuid}.",
    "API Key：{alnum:32}，已生效",
    "Use o token de acesso `{alnum:40}` no cabeçalho.",
    "La llave de producción es {alnum:32}.",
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
    "The password for `{word}_{word}_07` is in 1Password, under Seeds.",
    "`{word}2024` is behind a password.",
    "**Password:** see `docs/access.md`",
    "**Password:** ********",
    "Password: unchanged",
    "AUTH0_SECRET=your_app_secret\nAUTH0_CALLBACK_URL=http://localhost:5000/callback",
    "Credentials: !GetAtt GatewayRole.Arn",
    "@{ Password = (New-Guid).ToString().Substring(0,12) }",
    "# Get credentials\nAUTH0_DOMAIN=$(auth0 apps show)",
    "The password pin is at GCR_BA+0x30, and the password is place.Address.Country?.Code2.",
    '"sourceKey": "session-start:{hex:17}"',
    "An authorization token (RFC-CDP-031/032-governed; see below)",
    "| Tokens are checked | **PASS** | RUNBOOK-2026-step4 |",
    "`changePassword` (`authService.ts:120-140`) updates the hash.",
    "Add it as a repo secret (*Settings, then Secrets*).",
    "So the password stays the **env-based\nsuperuser's**.",
    "Reset PIN (non-200): it is celtic_blue_26.",
    "login(email: String!, password: String!): Result",
    "Credentials: POSTGRES_ROOT_*, and APP_PRIVATE_KEY_BASE64",
    "Clave `ana_hetzner_ed25519` en el servidor.",
    "SELECT valor FROM config WHERE clave='lr_v14_pesos'",
    '"pass_pct": 0.{digits:16}',
    "return{password:I2(e,t),signed:f}",
    'curl -u "ci:\\$FORGE_PASS" https://shop.test',
    "After resetting the password\n![Screenshot 3](a.png)",
    "Thanks for choosing Password Keeper!",
    "verify(stored, password, argon2Options)",
    "password = Devise.friendly_token.first(16)",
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
    "deploy --access-token=$TOKEN --project-ref={letters:20}",
    "For the user page: pass `ownerId={user.id}`",
    "For the user page: pass `owner2024`",
    "SignedHeaders=host;x-amz-security-token, Signature={hex:64}",
    'password="YourPassword"\nimport-{word}2024 --all',
    '<label for="password" i18nKey="form.password">',
    "{hex:40} for the token, and more later.",
  ],
  inCode: {
    examples: ["// the staging password is {password}"],
    lookAlikes: ["if password is not2024: pass", "# whether the password is *nonempty*."],
  },
};
