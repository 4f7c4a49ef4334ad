import type { Detector, ScannedText, SecretSpan } from "../detector.ts";
import { anyOf, endOfMatch, sequence, standsAt } from "../patterns.ts";
import { isMcpSettings } from "../places.ts";
import type { Certainty } from "../values/judge.ts";
import { cutAt, type Literal, literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, NAME_KEYWORDS, type Reading, readName } from "./names.ts";
import { parentName } from "./nesting.ts";
import { DOC_COMMENT, leadOf, nameEnd, nameStart } from "./surroundings.ts";

/** A quote, the end of a subscript or of a selector, or the brackets of a C array. */
const NAME_CLOSE = /(?:\\?["'`]\]?|["']?\]["'`](?=\))|\[\d{0,3}\])?/;
const TYPE_ANNOTATION =
  /: ?&?(?:str|[Ss]tring|SecretStr)\??(?= ?=)|(?: string| As String| \{ get; set; \})(?= =)/;
const SIGN = /[ \t]{0,40}(?:=>|<-(?= )|(?:[:?]|\|\||\?\?)?=(?!=)|:-?)[ \t\u00a0]{0,40}/;
/** A default (`env.KEY ?? "…"`, `getenv("KEY", "…")`), a setter, or a form that a test fills in. */
const ARGUMENT = /(?:\)? ?(?:\|\||\?\?|or|===?) ?|(?<=["'`]),\s{0,40}|\(|\)\.(?:fill|type)\()(?=["'`])/;
/** Gradle, Ruby and Lisp put only a space, or a comma, between a name and its quoted value. */
const BESIDE = /(?<=(?:^|\n)[ \t]{0,40}\w{1,60}|[ {]:[\w-]{1,60}) (?=["'])|(?<= :\w{1,60}), (?=["'])/;
/** A flag and its value as two items of a YAML list. */
const NEXT_ITEM = /(?<=- ["']?--[\w-]{1,60}["']?)\r?\n[ \t]{0,40}- /;
const ELEMENT = />(?=[^<\s]{1,200}<\/)/;
const STRING_PREFIX =
  /(?:[>|]-?\r?\n[ \t]{1,40}(?=\S{1,600}\r?\n)|\r?\n[ \t]{1,40}(?=["'][^\n:]{1,600}\n)|(?:[bruN@]|(?:String::|Buffer\.)from\(|\[\]byte\(|"\\(?=")|SecretStr\(|(?<=s["']?:? ?=? ?)\[\s{0,40})(?=["']))?/;
const OPERATOR = anyOf("", sequence("", TYPE_ANNOTATION, SIGN), SIGN, ARGUMENT, BESIDE, NEXT_ITEM, ELEMENT);

const TO_VALUE = sequence("y", NAME_CLOSE, OPERATOR, STRING_PREFIX);
/** In code, only a literal, or `name=value` as written inside a string. Most names fail here, at once. */
const TO_VALUE_IN_CODE = sequence("y", TO_VALUE, /(?=\\?["'`][^"'`]{4})|(?<=\w=)(?=[^\s"'`;,]{6})/);

const ENVIRONMENT_NAME = /^[A-Z][A-Z0-9_]+$/;
const LINE_END = /[ \t]{0,80}(?:[#;]|\r?\n|$)/y;

// Each of these looks back from the start of a name.
const ASSIGNS_VARIABLE =
  /(?<=(?:^|\n)[ \t]{0,40}(?:(?:export|const|let|var|val|String) |\$)?)key ?:?=(?![=>])(?!["'][^\s"']*["']\s*[/>a-z])/iy;
const IN_QUERY = /(?<=\S[?&])/y;
const IN_BADGE_URL = /(?<=(?:badge|\.svg|\.png)\S{0,80}[?&])/y;
/** A segment of an ARN or a cache key, a Helm checksum, or a branch of `a ? "x" : "y"`. */
const IN_OTHER_NOTATION = /(?<=[^/]:|checksum\/|\? ?["'`])/y;
/** `${NAME:?message}` and `${NAME:+other}` give the name no value, unlike `${NAME:-default}`. */
const IN_VALUELESS_EXPANSION = /(?<=\$\{)\w+:[?+\d ]/y;
const IN_CALL =
  /(?<=(?:env\w{0,20}|get|fetch|define|fill|type|set\w{0,20}|header|config|put|add|option)\( ?["'`][^"'`]{0,40}|Field[ (]"String", "|set :)/iy;
/** A query string, a connection string, a command line or a comment. */
const IN_STRING =
  /(?<=\w\?|=[^\s&]{0,80}&|\w=[\w.-]{1,80} |["'`](?:export )?|-e |\\n|(?:#|\/\/) ?)|(?<=\w; ?)(?=P[a-z]|[A-Z]\w{1,20}Key=)|(?=--)/y;

interface Assignment {
  /** Of the name. */
  start: number;
  name: string;
  operator: string;
  literal: Literal;
}

function find(source: ScannedText, at: number): SecretSpan | undefined {
  const { text, syntax } = source;
  const end = nameEnd(text, at);
  const valueStart = endOfMatch(syntax === "code" ? TO_VALUE_IN_CODE : TO_VALUE, text, end);
  if (valueStart === undefined) return undefined;
  const start = nameStart(text, at);
  const name = text.slice(start, end);
  const reading = readName(name) ?? readInPlace(source, start, name);
  const written = reading && literalAt(text, valueStart);
  if (!reading || !written) return undefined;
  const literal = standsAt(IN_QUERY, text, start) ? cutAt(written, /[&#]/) : written;
  const assignment = { start, name, operator: text.slice(end, valueStart), literal };
  if (!givesValue(source, assignment) || isIllustration(source, assignment)) return undefined;
  const certainty = certaintyOf(source, assignment);
  return bearsOut(reading, literal.value, certainty) ? spanOf(literal, kindOf(reading)) : undefined;
}

/** What a name that claims nothing alone means where it stands. An MCP server's `--key` is its API key. */
function readInPlace({ text, syntax, path }: ScannedText, start: number, name: string): Reading | undefined {
  if (/^key$/i.test(name) && standsAt(ASSIGNS_VARIABLE, text, start)) return readName("vendor key");
  if (syntax === "code") return undefined;
  // As a setting, a cookie or a login that is random is the credential itself.
  if (/[a-z_.](?:cookie|login)$/i.test(text.slice(start - 1, start) + name)) return readName("signing keys");
  if (!/^-*key$/i.test(name)) return undefined;
  if (isMcpSettings(path)) return readName("api key");
  const reading = readName(`${parentName(text, start)} key`);
  // Data gives any record a random `key`, and settings do not.
  return reading?.claim !== "key" || syntax === "settings" || path?.endsWith(".toml") ? reading : undefined;
}

function givesValue({ text, syntax }: ScannedText, { start, name, operator, literal }: Assignment): boolean {
  if (operator.includes(",")) return name.startsWith("--") || standsAt(IN_CALL, text, start);
  // In `"Password:"), b("…`, the quote closes a string.
  if (syntax === "code" && /^[),;\]}]|^\+(?![\w+/=]{16,}$)/.test(literal.value)) return false;
  if (standsAt(IN_VALUELESS_EXPANSION, text, start)) return false;
  if (operator === "(") return /^(?:set|with)/.test(name) || (name === "password" && text[start - 1] === ".");
  if (operator.includes(":") && standsAt(IN_OTHER_NOTATION, text, start)) return false;
  // In prose, "Tests pass: …" reports on a test run and "auth: …" on a part of the product.
  const isOrdinaryWord = /^(?:pass|auth)$/i.test(name) && operator.startsWith(":") && syntax === "prose";
  if (isOrdinaryWord) return /["']/.test(literal.quote);
  return syntax !== "code" || literal.quote !== "" || standsAt(IN_STRING, text, start);
}

/** A badge's token is meant to be published. */
function isIllustration({ text, syntax }: ScannedText, { start }: Assignment): boolean {
  return standsAt(IN_BADGE_URL, text, start) || (syntax === "code" && DOC_COMMENT.test(leadOf(text, start)));
}

function certaintyOf({ text, syntax }: ScannedText, { name, operator, literal }: Assignment): Certainty {
  const isVariable = ENVIRONMENT_NAME.test(name);
  const isString = /["']/.test(literal.quote);
  // With no space after it, a colon mostly joins the parts of one name: `npm run pw:browsers`.
  if (operator === ":" && !isString && !isVariable) return "possible";
  switch (syntax) {
    case "code":
      if (!literal.quote) return "possible";
      return isVariable && name.endsWith("PASSWORD") ? "certain" : "likely";
    case "settings":
      return isString || standsAt(LINE_END, text, literal.start + literal.value.length)
        ? "certain"
        : "likely";
    case "prose":
      return isVariable && (isString || operator === "=") ? "certain" : "likely";
  }
}

/** `name = value` in any notation: env, shell, YAML, JSON, TOML, XML, a header, a query string, code. */
export const assignments: Detector = {
  keywords: [...NAME_KEYWORDS, "cookie", ".login"],
  find,
  examples: [
    "DB_PASSWORD={password}",
    "export PGPASSWORD='{password}'",
    "SMTP_PASS={word}{word}",
    'BACKUP_PASSPHRASE="{word} {word} {word} {word}"',
    "JWT_SECRET={hex:64}",
    "SESSION_SECRET={word}!{digits:4}",
    "aws_secret_access_key = {base64:40}",
    "API_KEY={lower:14}(^{lower:16}#){lower:16}",
    '{"token": "{alnum:16}[%{letters:8};{digits:4}"}',
    "MISTRAL_KEY={alnum:32}",
    "HEROKU_API_KEY={uuid}",
    '{"clientSecret": "{base64url:32}"}',
    '{\\"password\\":\\"{password}\\"}',
    "  password: {password}",
    'curl -H "X-Api-Key: {alnum:32}" https://api.shop.test',
    "//registry.shop.test/:_authToken={uuid}",
    "Server=db;User Id=sa;Password={urlPassword};Encrypt=true",
    "DefaultEndpointsProtocol=https;AccountName=shop;AccountKey={base64:86}==;EndpointSuffix=core.windows.net",
    "https://shop.test/hook?id=7&access_token={alnum:32}&page=2",
    "<password>{urlPassword}</password>",
    "psql --password={password}",
    '{"apiKeys": ["{alnum:32}"]}',
    '"args": [\n  "--api-key",\n  "{alnum:32}"\n]',
    "args:\n  - --token\n  - {alnum:32}",
    `PASSWORD=\${DB_PASSWORD:-{strongPassword}}`,
    '"Jwt": {\n  "Issuer": "shop",\n  "Key": "{alnum:48}"\n}',
    "KEY={hex:32}",
    "erlangCookie: {alnum:32}",
    "mvn verify -Dsonar.login={hex:40}",
    "CREATE LOGIN etl WITH PASSWORD = N'{password}';",
  ],
  lookAlikes: [
    "DB_PASSWORD=$DB_PASSWORD",
    "DB_PASSWORD=",
    "POSTGRES_PASSWORD=postgres",
    "API_KEY=your-api-key-here",
    "API_KEY=<paste it>",
    "password = forms.CharField(widget=forms.PasswordInput)",
    "JWT_SECRET=change-me-in-production",
    "password: {{ vault_db_password }}",
    "password: op://Engineering/db/password",
    "password = request.form.get('password')",
    "SECRET_NAME=prod-db-{hex:16}",
    "monkey={alnum:32}",
    "public_key={base64:44}",
    "cache_key: {hex:40}",
    "idempotency_key={uuid}",
    "max_tokens: 200000",
    "PWD=/home/dev/shop",
    '"password": "Contraseña"',
    "password_hash=$2b$10$N{alnum:52}",
    "https://shop.test/list?page_token={alnum:32}",
    "Tests pass: suite42",
    '"blocks": [\n  { "key": "{alnum:32}" }\n]',
    "ADMIN_PASSWORD: $$2a$$05$$N{alnum:52}",
    `POSTGRES_PASSWORD: \${DB_PASSWORD:?required}`,
    `echo "\${REPO_PASSWORD:+is-present}"`,
    '"@acme/auth-next": "4.0.0-{digits:10}.{hex:7}"',
    "(formato: `clave:valor,otra:valor2`)",
    "encryptedData:\n  user: Ag{base64:90}\n  password: Ag{base64:90}",
  ],
  inCode: {
    examples: [
      'const password = "{password}";',
      "client = Client(api_key='{alnum:32}')",
      "storePassword '{password}'",
      'var jwtKey = []byte("{alnum:32}")',
      'public string ApiKey { get; set; } = "{alnum:32}";',
      'password: str = "{password}"',
      'const secret = process.env.JWT_SECRET ?? "{hex:32}";',
      'os.getenv("DB_PASSWORD", "{password}")',
      'await page.getByLabel("Password").fill("{password}");',
      'connect("Server=db;Password={urlPassword};")',
      'connect("host=db user=app password={strongPassword} dbname=shop")',
      'fetch("https://shop.test/v1?api_key={alnum:32}")',
    ],
    lookAlikes: [
      "const password = input2024;",
      'var address = $"User={section?["User"]};Password={section?["Password"]}";',
      "e.password=t12345,e.token=n",
      "interface Login { password: string; token?: string }",
      'const password = "#login-password";',
      'const PASSWORD_PATTERN = "^(?=.*[A-Z]).{8,}$";',
      'const labels = { password: "Mot de passe" };',
      'const token = "PunctuatorLeftParenthesis";',
      'const fields = ["password", "address2"];',
    ],
  },
};
