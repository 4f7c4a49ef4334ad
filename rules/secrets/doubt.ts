import type { SecretSpan } from "./detector.ts";
import { isIssuedLocally } from "./formats/jwt.ts";
import { standsAt } from "./patterns.ts";
import { isTestPath, isVendoredPath } from "./places.ts";
import { isStandIn } from "./values/stand-ins.ts";

/** Why a find may be no real secret. `outcome.ts` has a sentence for each. */
export type Doubt =
  "stand-in" | "test-path" | "vendored" | "example" | "passing-link" | "local-issuer" | "unlabelled";

/** Anyone can make one of these for a test. Every other format comes from its issuer. */
const SELF_ISSUED = ["jwt", "private-key", "django-secret-key", "age-key"];

const REACH = 300;
const GIVEN_NAME = /(?:user(?:_?name)?|login|db|database)["']? ?[:=] ?["']?([\w.-]+)/gi;

/** Looks back from a value, for a link to a picture, one that states its last second, or a signed redirect. */
const SIGNS_PASSING_LINK =
  /(?<=(?:\.(?:png|jpe?g|gif|webp|svg|mp4)\?(?:[^\s"']{0,600}&(?:amp;)?)?|[?&]e=\d{10}&)(?:token|jwt|sig|[\w-]{0,8}signature)=|[?&;]signature=)/iy;
/** Looks back for OpenAPI's `example` key, in YAML, JSON or an annotation, with no empty line since. */
const IN_EXAMPLE = /(?<=(?:\n[ \t*#/]{0,40}|[(,{] ?)"?examples?"? ?[:=](?:[^\n]|\n(?![\r\n])){0,400})/y;

/** The doubt that a file casts on all that it holds, but for an issuer's tokens. */
export function doubtOfPath(path: string | undefined): Doubt | undefined {
  return isTestPath(path) ? "test-path" : isVendoredPath(path) ? "vendored" : undefined;
}

export function doubtOf(text: string, span: SecretSpan, doubtOfFile: Doubt | undefined): Doubt | undefined {
  if (span.shape === "custom" || (span.shape && !SELF_ISSUED.includes(span.kind))) return undefined;
  if (span.isUnlabelled) return "unlabelled";
  if (doubtOfFile) return doubtOfFile;
  if (standsAt(IN_EXAMPLE, text, span.start)) return "example";
  if (standsAt(SIGNS_PASSING_LINK, text, span.start)) return "passing-link";
  if (span.kind === "jwt" && isIssuedLocally(text.slice(span.start, span.end))) return "local-issuer";
  if (span.shape) return undefined;
  return isStandIn(span.decoded ?? text.slice(span.start, span.end)) || repeatsName(text, span)
    ? "stand-in"
    : undefined;
}

/** Whether the value is the name of the user or the database that is set beside it. */
function repeatsName(text: string, { start, end }: SecretSpan): boolean {
  const value = text.slice(start, end);
  const around = text.slice(Math.max(0, start - REACH), end + REACH);
  return [...around.matchAll(GIVEN_NAME)].some(([, name]) => name === value);
}
