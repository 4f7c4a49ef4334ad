import type { SecretSpan } from "./detector.ts";
import { isIssuedLocally } from "./formats/jwt.ts";
import { standsAt } from "./patterns.ts";
import {
  isDevelopmentPath,
  isDocument,
  isLauncherPath,
  isTestPath,
  isTranslationPath,
  isVendoredPath,
} from "./places.ts";
import { isStandIn } from "./values/stand-ins.ts";

/** Why a find may be no real secret. `outcome.ts` has a sentence for each. */
export type Doubt =
  | "stand-in"
  | "test-path"
  | "vendored"
  | "translation"
  | "example"
  | "development"
  | "passing-link"
  | "local-issuer"
  | "unlabelled";

/** Anyone can make one of these for a test. Every other format comes from its issuer. */
const SELF_ISSUED = ["jwt", "private-key", "django-secret-key", "age-key"];

const REACH = 300;
const GIVEN_NAME = /(?:user(?:_?name)?|login|db|database)["']? ?[:=] ?["']?([\w.-]+)/gi;

/** Looks back from a value, for a link to a picture, one that states its last second, or a signed redirect. */
const SIGNS_PASSING_LINK =
  /(?<=(?:\.(?:png|jpe?g|gif|webp|svg|mp4)\?(?:[^\s"']{0,600}&(?:amp;)?)?|[?&]e=\d{10}&)(?:token|jwt|sig|[\w-]{0,8}signature)=|[?&;]signature=)/iy;
/** Looks back for OpenAPI's `example` key, in YAML, JSON or an annotation, with no empty line since. */
const IN_EXAMPLE = /(?<=(?:\n[ \t*#/]{0,40}|[(,{] ?)"?examples?"? ?[:=](?:[^\n]|\n(?![\r\n])){0,400})/y;

/** How a manual announces an illustration. `example.com` announces nothing. */
const ANNOUNCES_EXAMPLE =
  /\b(?:for instance|e\.g\.|like (?:this|so)\b|(?<![./@_-])(?:example|sample)s?(?![.@/_-]?\w))/i;
/** The same in a comment or a doc string: a label, or a field of JSON that is commented out. */
const SHOWS_EXAMPLE = /\bexample(?::| (?:response|request|output|usage|below))|\n[ \t]*\/\/ +"[\w-]+": "$/i;
/** Looks back from a table's last cell, to a header that calls it an example. */
const UNDER_EXAMPLE_COLUMN =
  /(?<=\| *examples?(?: value)? *\|\r?\n(?:\|[^\n]{0,600}\n){1,80}\|[^\n]{0,600}\| *`?)[^\n|]{0,300}\|\r?(?:\n|$)/iy;
/** Looks back for the name of a key that a program makes for itself, and that opens no other door. */
const NAMES_OWN_KEY =
  /(?<=(?:(?:(?<![\w.-])|config\.)(?:(?:app|django|flask|rails)_)?secret(?:_?key(?:_base)?|_token)?|app_keys?|(?:jwt|session|cookie|(?<!o)auth|signing|encryption|token)[_.-]?(?:secret|key|secret_?key)|salt|pepper)["']? ?[:=]>? ?["']?)/iy;

/** A framework's generator leaves spare keys in comments. */
const COMMENTED_OUT = /(?<=(?:^|\n)[ \t]{0,40}(?:#|\/\/) ?[\w.]{1,60} ?[:=] ?["']?)/y;

const IN_LOCAL_BLOCK = /(?<=(?:^|\n)(?:development|test):\r?\n(?: [^\n]{0,200}\n){0,8} [^\n]{0,60})/y;
const LOCAL_HOST = /:\/\/(?:localhost|127\.0\.0\.1)\b/;
const LOCAL_MODE = /^APP_ENV=["']?(?:dev|test)\b/m;
const LOCAL_RUN = /\b(?:localhost|local|127\.0\.0\.1|tests?|e2e|dev|development)\b/i;

/** What a file's path says of the values in it. */
export interface FileKind {
  /** It is cast on all that the file holds, but for an issuer's tokens. */
  readonly doubt: Doubt | undefined;
  readonly isDocument: boolean;
  readonly isDevelopment: boolean;
  readonly isLauncher: boolean;
  readonly isTranslation: boolean;
  /** It lists the keys of many services side by side, so its other lines say nothing about a key. */
  readonly isEnvironment: boolean;
}

export function kindOfFile(path: string | undefined): FileKind {
  return {
    doubt: isTestPath(path) ? "test-path" : isVendoredPath(path) ? "vendored" : undefined,
    isDocument: isDocument(path),
    isDevelopment: isDevelopmentPath(path),
    isLauncher: isLauncherPath(path),
    isTranslation: isTranslationPath(path),
    isEnvironment: /\.env\b/.test(path ?? ""),
  };
}

export function doubtOf(text: string, span: SecretSpan, file: FileKind): Doubt | undefined {
  if (span.shape === "custom" || (span.shape && !SELF_ISSUED.includes(span.kind))) return undefined;
  if (span.isUnlabelled) return "unlabelled";
  if (file.doubt) return file.doubt;
  if (file.isDevelopment && isLocalKey(span)) return "development";
  if (standsAt(NAMES_OWN_KEY, text, span.start) && servesNobody(text, span, file)) return "development";
  if (standsAt(IN_EXAMPLE, text, span.start)) return "example";
  if (standsAt(SIGNS_PASSING_LINK, text, span.start)) return "passing-link";
  if (span.kind === "jwt" && isIssuedLocally(text.slice(span.start, span.end))) return "local-issuer";
  if (span.shape) return undefined;
  if (file.isDocument && standsAt(UNDER_EXAMPLE_COLUMN, text, span.start)) return "example";
  if (file.isTranslation && span.kind === "password") return "translation";
  const mayBeLocal = file.isDevelopment && (span.kind === "password" || !file.isEnvironment);
  if (mayBeLocal && LOCAL_HOST.test(around(text, span))) return "development";
  const lead = text.slice(Math.max(0, span.start - REACH), span.start);
  if ((file.isDocument ? ANNOUNCES_EXAMPLE : SHOWS_EXAMPLE).test(lead)) return "example";
  return isStandIn(span.decoded ?? text.slice(span.start, span.end)) || repeatsName(text, span)
    ? "stand-in"
    : undefined;
}

function servesNobody(text: string, span: SecretSpan, file: FileKind): boolean {
  if (standsAt(IN_LOCAL_BLOCK, text, span.start) || LOCAL_MODE.test(around(text, span))) return true;
  if (file.isDevelopment || (file.isLauncher && LOCAL_RUN.test(around(text, span)))) return true;
  return !file.isDocument && standsAt(COMMENTED_OUT, text, span.start);
}

function around(text: string, { start, end }: SecretSpan): string {
  return `${text.slice(Math.max(0, start - REACH), start)}\n${text.slice(end, end + REACH)}`;
}

/** A certificate's key that has a file to itself, as against one in a service account's JSON. */
function isLocalKey({ kind, start }: SecretSpan): boolean {
  return kind === "private-key" && start === 0;
}

/** Whether the value is the name of the user or the database that is set beside it. */
function repeatsName(text: string, span: SecretSpan): boolean {
  const value = text.slice(span.start, span.end);
  return [...around(text, span).matchAll(GIVEN_NAME)].some(([, name]) => name === value);
}
