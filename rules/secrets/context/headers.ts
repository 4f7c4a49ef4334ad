import type { Detector, SecretSpan } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { decodeBase64 } from "../values/base64.ts";
import { isDocumentedExample } from "../values/documented.ts";
import { isPassword, isToken } from "../values/judge.ts";
import { spanOf } from "./literal.ts";

const SCHEME = /(?<=\b)(?:bearer|basic)|authorization\\?["']?\]? ?[:=,] ?\\?["'`]?[\w-]{3,12}/;
const CREDENTIALS = new RegExp(
  `(?<scheme>(?:${SCHEME.source}) {1,4}\`?)(?<value>[\\w+/=.~|:%*…-]{8,2000})`,
  "iy",
);

/** `Authorization: Bearer …` and its other schemes. */
export const authorization: Detector = {
  keywords: ["bearer ", "basic ", "authorization"],
  find({ text }, at) {
    const groups = matchAt(CREDENTIALS, text, at)?.groups;
    if (!groups) return undefined;
    const { scheme = "" } = groups;
    const value = groups.value?.replace(/(?<![.*])(?:[.:]|\*\*)$/, "") ?? "";
    const isBasic = /basic\W+$/i.test(scheme);
    if (!(isBasic ? holdsPassword(value) : isToken(value, 12))) return undefined;
    return spanOf({ value, start: at + scheme.length }, isBasic ? "basic-credentials" : "bearer-token");
  },
  examples: [
    'curl -H "Authorization: Bearer {base64url:40}" https://api.shop.test',
    "Authorization: Basic {basic}",
    "Authorization: Token {hex:40}",
    "Send it as Bearer {uuid}.",
  ],
  lookAlikes: [
    "Authorization: Bearer $TOKEN",
    "Authorization: Bearer YOUR_ACCESS_TOKEN",
    "Authorization: Bearer {alnum:16}...",
    "Bearer authentication/authorization",
    "Basic internationalization",
  ],
  inCode: {
    examples: ['headers: { Authorization: "Bearer {alnum:32}" }'],
    lookAlikes: ['"Bearer " + token2024'],
  },
};

function holdsPassword(encoded: string): boolean {
  const pair = /^(?<user>[ -9;-~]*):(?<password>[ -~]*)$/.exec(decodeBase64(encoded))?.groups;
  if (isDocumentedExample(encoded)) return false;
  if (!pair) return isToken(encoded) && /\d/.test(encoded) && /^[A-Za-z0-9+/]{20,}={0,2}$/.test(encoded);
  return isPassword(pair.password ?? "", "certain") || isToken(pair.user ?? "");
}

const COOKIE_LIST =
  /(?<header>cookie\\?["'`*]{0,2}(?: ?[:=]\*{0,2}| is)? {0,4}\\?["'`]?|-b ["']?)(?<list>[\w.-]{1,80}=(?:(?!cookie[:=])[^\n"'`]){8,4000})/iy;
const COOKIE = /(?<=^|; ?)(?<name>[\w.-]{1,80})=(?<value>[^\s;,\\]+)/g;
const HARMLESS_COOKIE =
  /^_(?:ga|gid|gat|gcl|fbp|hj|pk)|^(?:ajs_|amp_|mp_|path$|domain$|expires$)|consent|theme|locale|(?:tenant|org|user|account)[_-]?id$/i;

/** Whether a cookie can stand for a logged-in user, and is not there to count visits. */
export function isSessionCookie(name: string, value: string): boolean {
  return !HARMLESS_COOKIE.test(name) && isToken(value);
}

/** `Cookie:`, `Set-Cookie:` and curl's `-b`. */
export const cookies: Detector = {
  keywords: ["cookie", "-b "],
  find({ text }, at) {
    const groups = matchAt(COOKIE_LIST, text, at)?.groups;
    if (!groups) return undefined;
    const { header = "", list = "" } = groups;
    const spans: SecretSpan[] = [];
    for (const cookie of list.matchAll(COOKIE)) {
      const name = cookie.groups?.name ?? "";
      const value = cookie.groups?.value?.replace(/(?<!\.)[.)]$/, "") ?? "";
      const start = at + header.length + cookie.index + name.length + 1;
      if (isSessionCookie(name, value)) spans.push(spanOf({ value, start }, "session-cookie"));
    }
    return spans;
  },
  examples: [
    "Cookie: theme=dark; sid={alnum:32}",
    "Set-Cookie: connect.sid=s%3A{base64url:32}.{alnum:43}; Path=/; HttpOnly",
    "curl -b 'session={hex:32}' https://shop.test",
  ],
  lookAlikes: [
    "Cookie: session=<value>",
    "Set-Cookie: shop_tenant_id={uuid}",
    "Cookie: _ga=GA1.2.{digits:10}.{digits:10}; lang=en-GB",
  ],
};

const JAR_LINE = /\t(?:TRUE|FALSE)\t\d{1,18}\t(?<name>[^\t\n]{1,80})\t(?<value>\S{8,4000})/y;

/** A line of `cookies.txt`, as curl, wget and browsers write it. */
export const cookieJars: Detector = {
  keywords: ["\ttrue\t", "\tfalse\t"],
  find({ text }, at) {
    const match = matchAt(JAR_LINE, text, at);
    const { name = "", value = "" } = match?.groups ?? {};
    if (!match || !isSessionCookie(name, value)) return undefined;
    return spanOf({ value, start: at + match[0].length - value.length }, "session-cookie");
  },
  examples: ["#HttpOnly_shop.test\tFALSE\t/\tTRUE\t1900000000\tsid\t{alnum:32}"],
  lookAlikes: [".shop.test\tTRUE\t/\tFALSE\t0\t_ga\tGA1.2.{digits:10}.{digits:10}"],
};
