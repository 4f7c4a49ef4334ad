import type { Detector } from "../detector.ts";
import { endOfMatch, matchAt, sequence } from "../patterns.ts";
import { isToken } from "../values/judge.ts";
import { isSessionCookie } from "./headers.ts";
import { literalAt, spanOf } from "./literal.ts";
import { bearsOut, kindOf, readName } from "./names.ts";

const TO_VALUE = /value\\?["']? ?[:=] ?(?=\\?["'][^\s"']{6}|(?<=: )[^\s"']{6,600}\s*(?:\n|$))/iy;
const NAME = /\b(?:name|key)\\?["']? ?[:=] ?\\?["']?(?<name>[\w.:-]{1,80})/;
/** JSON keeps its fields in any order. */
const OTHER_FIELDS =
  /\s{0,40}(?:"(?!name"|key"|value")\w{1,20}": ?(?:"[^"]{0,80}"|[\w.-]{1,24}),\s{0,40}){0,7}/;
const NAME_BEFORE = new RegExp(
  `(?<=${sequence("", NAME, /\\?["']?,?/, OTHER_FIELDS, /\\?["']?(?:android:)?/).source})`,
  "iy",
);
const NAME_AFTER = sequence("y", /"[^"\s]{6,4000}",/, OTHER_FIELDS, /"/, NAME);
const COOKIE_FIELD = /\b(?:domain|httpOnly|sameSite)\\?["']?:/;
const SESSION_NAME = /sess|sid$|remember|jwt/i;

/** A name and a value in two fields: browser storage state, Kubernetes `env`, XML settings. */
export const records: Detector = {
  keywords: ["value:", "value=", 'value"', "value'", "value\\"],
  find({ text, syntax }, at) {
    const start = endOfMatch(TO_VALUE, text, at);
    if (start === undefined) return undefined;
    const name = (matchAt(NAME_BEFORE, text, at) ?? matchAt(NAME_AFTER, text, start))?.groups?.name;
    if (name === undefined) return undefined;
    const literal = literalAt(text, start);
    if (!literal || (syntax === "code" && !literal.quote)) return undefined;
    const end = literal.start + literal.value.length;
    const isCookie = SESSION_NAME.test(name) || COOKIE_FIELD.test(text.slice(end, end + 80));
    if (isCookie && isSessionCookie(name, literal.value)) return spanOf(literal, "session-cookie");
    const reading = readName(name);
    return reading && bearsOut(reading, literal.value, "likely")
      ? spanOf(literal, kindOf(reading))
      : undefined;
  },
  examples: [
    '{"cookies":[{"name":"shop","value":"{base64url:48}","domain":"shop.test","httpOnly":true}]}',
    '{\n  "name": "access_token",\n  "value": "{alnum:40}"\n}',
    "- name: DB_PASSWORD\n  value: {password}",
    '<add key="SmtpPassword" value="{password}" />',
  ],
  lookAlikes: [
    '{"name":"_ga","value":"GA1.1.{digits:10}.{digits:10}","domain":"shop.test"}',
    "- name: GIT_SHA\n  value: {hex:40}",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: db2024",
  ],
};

const TO_ELEMENT_TEXT =
  /(?:<name>(?<name>[\w.-]{1,80})<\/name>\s{0,40}<value>|<string name="(?<attribute>[\w.-]{1,80})"[^<>\n]{0,60}>)(?<value>[^\s<]{6,600})<\//y;

/** The same as XML elements: Hadoop's properties, and Android's strings, which are mostly labels. */
export const elementRecords: Detector = {
  keywords: ["<name>", "<string name="],
  find({ text }, at) {
    const match = matchAt(TO_ELEMENT_TEXT, text, at);
    const { name, attribute = "", value = "" } = match?.groups ?? {};
    const reading = match && readName(name ?? attribute);
    if (!reading || !bearsOut(reading, value, "likely") || (!name && !isToken(value, 20))) return undefined;
    return spanOf({ value, start: at + match[0].length - "</".length - value.length }, kindOf(reading));
  },
  examples: [
    "<name>fs.s3a.secret.key</name>\n<value>{base64:40}</value>",
    '<string name="api_secret" translatable="false">{hex:40}</string>',
  ],
  lookAlikes: [
    '<string name="password">Passwort</string>',
    "<name>db.password</name><value>$DB_PASS</value>",
  ],
};
