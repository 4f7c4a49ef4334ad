import type { SecretSpan } from "./detector.ts";
import { isIssuedLocally } from "./formats/jwt.ts";
import { standsAt } from "./patterns.ts";
import { isDevelopmentPath, isDocument, isTestPath, isVendoredPath } from "./places.ts";
import { isStandIn } from "./values/stand-ins.ts";

/** Why a find may be no real secret. `outcome.ts` has a sentence for each. */
export type Doubt =
  | "stand-in"
  | "test-path"
  | "vendored"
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
/** Looks back for the name of a key that a program makes for itself, and that opens no other door. */
const NAMES_OWN_KEY =
  /(?<=(?:(?:(?<![\w.-])|config\.)(?:(?:app|django|flask|rails)_)?secret(?:_?key(?:_base)?|_token)?|app_keys?|(?:jwt|session|cookie|(?<!o)auth|signing|encryption|token)[_.-]?(?:secret|key|secret_?key)|salt|pepper)["']? ?[:=]>? ?["']?)/iy;

/** A framework's generator leaves spare keys in comments. */
const COMMENTED_OUT = /(?<=(?:^|\n)[ \t]{0,40}(?:#|\/\/) ?[\w.]{1,60} ?[:=] ?["']?)/y;

/** What a file's path says of the values in it. */
export interface FileKind {
  /** It is cast on all that the file holds, but for an issuer's tokens. */
  readonly doubt: Doubt | undefined;
  readonly isDocument: boolean;
  readonly isDevelopment: boolean;
}

export function kindOfFile(path: string | undefined): FileKind {
  return {
    doubt: isTestPath(path) ? "test-path" : isVendoredPath(path) ? "vendored" : undefined,
    isDocument: isDocument(path),
    isDevelopment: isDevelopmentPath(path),
  };
}

export function doubtOf(text: string, span: SecretSpan, file: FileKind): Doubt | undefined {
  if (span.shape === "custom" || (span.shape && !SELF_ISSUED.includes(span.kind))) return undefined;
  if (span.isUnlabelled) return "unlabelled";
  if (file.doubt) return file.doubt;
  if (file.isDevelopment && isLocalKey(span)) return "development";
  const isUnused = file.isDevelopment || (!file.isDocument && standsAt(COMMENTED_OUT, text, span.start));
  if (isUnused && standsAt(NAMES_OWN_KEY, text, span.start)) return "development";
  if (standsAt(IN_EXAMPLE, text, span.start)) return "example";
  if (standsAt(SIGNS_PASSING_LINK, text, span.start)) return "passing-link";
  if (span.kind === "jwt" && isIssuedLocally(text.slice(span.start, span.end))) return "local-issuer";
  if (span.shape) return undefined;
  if (file.isDocument && ANNOUNCES_EXAMPLE.test(text.slice(Math.max(0, span.start - REACH), span.start)))
    return "example";
  return isStandIn(span.decoded ?? text.slice(span.start, span.end)) || repeatsName(text, span)
    ? "stand-in"
    : undefined;
}

/** A certificate's key that has a file to itself, as against one in a service account's JSON. */
function isLocalKey({ kind, start }: SecretSpan): boolean {
  return kind === "private-key" && start === 0;
}

/** Whether the value is the name of the user or the database that is set beside it. */
function repeatsName(text: string, { start, end }: SecretSpan): boolean {
  const value = text.slice(start, end);
  const around = `${text.slice(Math.max(0, start - REACH), start)}\n${text.slice(end, end + REACH)}`;
  return [...around.matchAll(GIVEN_NAME)].some(([, name]) => name === value);
}
