import type { Detector, SecretSpan } from "../detector.ts";
import { matchAt, sequence } from "../patterns.ts";
import { isMcpSettings } from "../places.ts";
import { isPassword, isToken, isUuid } from "../values/judge.ts";
import { spanOf } from "./literal.ts";
import { leadOf } from "./surroundings.ts";

const USER = /:\/\/(?<user>[^\s:/"'`]{0,128}):/;
const NOT_A_PORT = /(?!\d{1,5}[/?#,])/;
/** People do not escape `@` or `#` in a password, so it runs to the last `@` before a host. */
const PASSWORD = /(?<password>[^\s/"'`]{1,256}|[^\s@"'`]{1,256})@(?<host>[\w.[$<{-]{1,256})/;
const USER_INFO = sequence("y", USER, NOT_A_PORT, PASSWORD);
const DOCUMENTATION_HOST = /(?:^|\.)example\.(?:com|org|net)$|^(?:host(?:name)?|localhost)$/;

/** `scheme://user:password@host`. */
export const urlPasswords: Detector = {
  keywords: ["://"],
  find({ text, syntax }, at) {
    const { user = "", password = "", host = "" } = matchAt(USER_INFO, text, at)?.groups ?? {};
    if (password === user || /^your[_-]?(?:user|name)/i.test(user)) return undefined;
    const isIllustration = syntax === "code" || DOCUMENTATION_HOST.test(host);
    if (!isPassword(password, isIllustration ? "likely" : "certain")) return undefined;
    return spanOf({ value: password, start: at + "://:".length + user.length }, "url-password");
  },
  examples: [
    "postgres://app:{password}@db.internal:5432/shop",
    "redis://:{alnum:20}@localhost:6379",
    "mongodb+srv://app:{word}{word}@cluster0.shop.test/db",
    "git clone https://ci:{hex:40}@git.shop.test/shop.git",
  ],
  lookAlikes: [
    "postgres://user:password@localhost/db",
    "postgres://shop:shop@db:5432/shop",
    "postgres://app:$DB_PASSWORD@db/shop",
    "postgres://app:****@db/shop",
    "http://localhost:3000/users/ana@shop.test",
    "ssh://git@github.com:22/shop.git",
  ],
};

const USER_TOKEN = /:\/\/(?<token>\w{20,128})(?::x-oauth-basic)?@(?:git|bitbucket|dev\.azure|(?<=nats:\S+))/y;

/** A git remote or a NATS server, whose user name is a token. */
export const remoteTokens: Detector = {
  keywords: ["://"],
  find({ text }, at) {
    const value = matchAt(USER_TOKEN, text, at)?.groups?.token;
    return value && isToken(value) ? spanOf({ value, start: at + "://".length }, "url-token") : undefined;
  },
  examples: [
    "nats sub -s nats://{alnum:36}@bus.shop.test",
    "git remote add origin https://{hex:40}@github.com/shop/app.git",
  ],
  lookAlikes: ["https://shopengineeringplatform@dev.azure.com/shop"],
};

const GO_DSN = /(?<=\w:(?<password>[^\s"'`]{4,100}))@(?:tcp|unix)\(/y;

/** Go's MySQL driver writes an address with no scheme. */
export const driverPasswords: Detector = {
  keywords: ["@tcp(", "@unix("],
  find({ text }, at) {
    const value = matchAt(GO_DSN, text, at)?.groups?.password;
    return value && isPassword(value, "likely")
      ? spanOf({ value, start: at - value.length }, "url-password")
      : undefined;
  },
  examples: ["DSN=app:{password}@tcp(db:3306)/shop"],
  lookAlikes: ["DSN=user:password@tcp(db:3306)/shop"],
};

const PARAMETER =
  /(?<name>[?&](?:amp;)?(?:sig|signature|x-(?:amz|goog)-signature|key|jwt|session_?id)=)(?<value>[\w%+/=.~-]{20,600})/iy;

/** Parameters whose name means a credential only in a URL. The others are assignments. */
export const urlSignatures: Detector = {
  keywords: [
    "?sig",
    "&sig",
    "&amp;sig",
    "&x-amz-sig",
    "?x-amz-sig",
    "&x-goog-sig",
    "?key=",
    "&key=",
    "?jwt=",
    "&jwt=",
    "?session",
    "&session",
  ],
  find({ text }, at) {
    const { name = "", value = "" } = matchAt(PARAMETER, text, at)?.groups ?? {};
    const token = value.replace(/(?<!\.)\.$/, "");
    if (!isToken(token) || (/session/i.test(name) && isUuid(token))) return undefined;
    if (/docs\.google\.com\S*$/.test(leadOf(text, at))) return undefined;
    const isAzure = name.endsWith("sig=") && /\bs[vepr]=/.test(leadOf(text, at) + text.slice(at, at + 200));
    return spanOf({ value: token, start: at + name.length }, isAzure ? "azure-sas" : "url-token");
  },
  examples: [
    "https://shop.blob.core.windows.net/c?sv=2022-11-02&sp=r&sig={alnum:20}%2B{alnum:22}%3D",
    "https://shop.s3.amazonaws.com/a.zip?X-Amz-Expires=600&X-Amz-Signature={hex:64}",
    "https://maps.shop.test/v1?q=1&key={alnum:32}",
  ],
  lookAlikes: [
    "https://shop.blob.core.windows.net/c?sv=2022-11-02&sig=<signature>",
    "/settings?key=notification-preferences",
  ],
};

const URL_PARTS =
  /:\/\/(?<host>[\w.:-]{1,200})(?<route>\/[\w/.~%=:-]{0,600})?(?<query>\?[\w&=;%+/.,~:-]{1,1000})?/y;
/** These are called with the key as a part of the path. */
const KEYED_ADDRESS = /^mcp\.|\/(?:mcp|sse)(?:\/|$)|\.(?:infura\.io|alchemy\.com|quiknode\.pro)\//;
/** A project there may be called `mcp`, and its commits and archives have random names. */
const CODE_HOST = /github|gitlab|bitbucket|codeberg|registry|npmjs|pypi|pythonhosted|packagist|golang|crates/;
const API_ADDRESS = /\bapi|\/v\d|\bmcp\b/;
const SEGMENT = /(?<=\/(?<name>[\w.-]*)\/|^\/)[\w=-]{20,}(?=\/|$)/g;
const QUERY_VALUE = /(?<=[?&;](?<name>[\w.-]{1,40})=)[\w%+/=-]{24,}(?=&|$|\.$)/g;
/** What an API's address holds besides keys. OpenWeather calls its key `appid`. */
const OTHER_RANDOM =
  /(?<!app_?)id$|ids$|hash|sha|ref$|commit|rev|^v$|version|cursor|after|before|page|next|state|nonce|challenge|token|key|^utm_|clid|^q$|query|filter|data|name|file|path|ur[il]|(?:blob|tree|gist|project|workspace|server)s?$/i;

/** A key in the address of an API: in its path, or under a query name of the vendor's own. */
export const addressKeys: Detector = {
  keywords: ["://"],
  find({ text, path }, at) {
    const { host = "", route = "", query = "" } = matchAt(URL_PARTS, text, at)?.groups ?? {};
    if (route.length + query.length < 20) return undefined;
    const routeStart = at + "://".length + host.length;
    const isKeyed = (KEYED_ADDRESS.test(host + route) || isMcpSettings(path)) && !CODE_HOST.test(host);
    const inRoute = isKeyed ? randomParts(SEGMENT, route, routeStart) : [];
    if (!isKeyed && !API_ADDRESS.test(host + route)) return undefined;
    const inQuery = randomParts(QUERY_VALUE, query, routeStart + route.length);
    return [
      ...inRoute,
      ...inQuery.map((span): SecretSpan => (isMcpSettings(path) ? span : { ...span, isUnlabelled: true })),
    ];
  },
  examples: [
    '"url": "https://mcp.shop.test/{alnum:32}/sse"',
    "https://actions.shop.test/api/mcp/s/{base64url:48}/mcp",
    "https://mainnet.infura.io/v3/{hex:32}",
    "https://api.weather.test/data/2.5/weather?q=Lima&appid={hex:32}",
  ],
  lookAlikes: [
    "https://api.github.com/repos/shop/mcp/zipball/{hex:40}",
    "https://github.com/shop/mcp/commit/{hex:40}",
    "https://api.shop.test/v1/orders/{alnum:32}?cursor={alnum:32}&request_id={hex:32}",
    "https://video.shop.test/watch?si={alnum:32}",
  ],
};

function randomParts(pattern: RegExp, part: string, offset: number): SecretSpan[] {
  return [...part.matchAll(pattern)].flatMap(({ 0: value, index, groups }) =>
    isToken(value) && !OTHER_RANDOM.test(groups?.name ?? "")
      ? spanOf({ value, start: offset + index }, "url-token")
      : [],
  );
}
