import type { Detector, SecretSpan } from "../detector.ts";
import { matchAt, sequence } from "../patterns.ts";
import { isPassword, isToken, isUuid } from "../values/judge.ts";
import { spanOf } from "./literal.ts";
import { isPairedPassword } from "./pairs.ts";

/** These take a key as an argument: to sign or encrypt with, or to reach a service. */
const TAKES_KEY =
  /hmac(?:\w{0,10}|(?:\.|::)\w{1,12})|jwt\.\w{4,6}|signwith|aes\.\w{3,7}|fernet|cipheriv|(?:secret|security)_?key(?:spec)?|from_(?:secret|token)|cookie(?:parser|store)|client|algoliasearch|oauth1?(?:handler|session)?/;
/** These take a password after a user's name. */
const LOGS_IN =
  /log_?in|sign_?in|auth(?:enticat(?:e|ion))?(?: ?= ?)?|cred(?:ential)?s?(?: = |\.\w{1,30})?|connect(?:ion)?|mysqli|pdo|sequelize|wifi\.begin/;
const ARGUMENTS = /\((?<list>(?:[^()]|\([^()]{0,120}\)){0,300})/;
const CALL = sequence("iy", new RegExp(`${TAKES_KEY.source}|(?<logsIn>${LOGS_IN.source})`), ARGUMENTS);
/** A string that is an argument of its own, perhaps turned into bytes, and with no name but `key`. */
const STRING =
  /(?<=(?:^|,)\s{0,40}(?:b|key ?[=:] ?|[\w.[\]]{0,30}(?:byte|Bytes|from)\()?(["']))(?<value>[^\s"']{6,200})(?=\1)/g;
/** An object among the arguments has names of its own, and a list holds data. */
const NESTED = /\{[^{}]*\}?|\[[^[\]]+\]?/g;
const SHORTEST_KEY = 20;

/** A secret that only its place among a function's arguments names. */
export const callArguments: Detector = {
  keywords: [
    ..."hmac jwt. signwith( aes. fernet( cipheriv( secretkey secret_key( securitykey( from_secret( from_token( cookieparser( cookiestore(".split(
      " ",
    ),
    ..."client( algoliasearch( oauth login( log_in( signin( sign_in( auth( auth=( authenticat credential".split(
      " ",
    ),
    "auth = (",
    "creds = (",
    ..."connect( connection( mysqli( pdo( sequelize( wifi.begin(".split(" "),
  ],
  find({ text }, at) {
    const match = matchAt(CALL, text, at);
    const { logsIn, list = "" } = match?.groups ?? {};
    if (!match || !/["']/.test(list)) return undefined;
    const listStart = at + match[0].length - list.length;
    const strings = list.replace(NESTED, (nested) => "_".repeat(nested.length)).matchAll(STRING);
    const spans = [...strings].flatMap(({ 0: value, index }): SecretSpan[] => {
      const isKey = isToken(value, SHORTEST_KEY) && !isUuid(value) && !/:|\.[a-z]{2,}$/.test(value);
      const isSecond = list.slice(0, index).includes(",");
      const mayBePassword = logsIn
        ? isLoginPassword(logsIn, list.slice(0, index), value)
        : /^(?:hmac|jwt)/i.test(match[0]) && isPairedPassword(value);
      if (!isKey && !(isSecond && mayBePassword)) return [];
      return [spanOf({ value, start: listStart + index }, logsIn ? "password" : "secret")];
    });
    // An id comes before its secret, and a key before the vector or the message.
    return /^(?:client|algolia|oauth)/i.test(match[0]) || logsIn ? spans.at(-1) : spans[0];
  },
  examples: [
    'jwt.sign({ sub: 1 }, "{hex:32}")',
    "createHmac('sha256', '{alnum:32}')",
    'mac := hmac.New(sha256.New, []byte("{alnum:32}"))',
    'cipher = Fernet(b"{base64url:43}=")',
    'client = Client("AC{hex:32}", "{hex:32}")',
    'requests.get(url, auth=("ci", "{password}"))',
    "cy.login('qa@shop.test', '{password}')",
    "new PDO('mysql:host=db;dbname=shop', 'shop', '{strongPassword}')",
  ],
  lookAlikes: [
    'jwt.sign(payload, "secret")',
    'requests.get(url, auth=("user", "pass"))',
    'new StorageClient("{uuid}")',
    'client.getOrder("{alnum:24}")',
    'socket.connect("db1", "replica-2024")',
    'new Client({ ids: ["{alnum:24}", "{alnum:24}"] })',
  ],
};

/** A connection also takes the names of hosts and databases, which are in lower case and joined. */
function isLoginPassword(callee: string, before: string, value: string): boolean {
  if (/^(?:log|sign|auth|cred)/i.test(callee)) return isPassword(value, "likely") && !/^[a-z]+:/.test(value);
  return /["'], ?["']$/.test(before) && isPairedPassword(value) && !/^[a-z]+[_.-][a-z\d]+$|[=:/]/.test(value);
}
