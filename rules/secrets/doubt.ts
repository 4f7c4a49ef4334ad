import type { Span } from "./detector.ts";
import { isStandIn } from "./values/stand-ins.ts";

/**
 * Why a find may be no real secret. `stand-in`: people type such a value where any will do.
 * `test-path`: tests invent their credentials. `unlabelled`: it is random, but nothing calls it a secret.
 */
export type Doubt = "stand-in" | "test-path" | "unlabelled";

/** Anyone can make one of these for a test. Every other format comes from its issuer. */
const SELF_ISSUED = ["jwt", "private-key", "django-secret-key", "age-key"];

const REACH = 300;
const GIVEN_NAME = /(?:user(?:_?name)?|login|db|database)["']? ?[:=] ?["']?([\w.-]+)/gi;

export function doubtOf(text: string, span: Span, isInTest: boolean): Doubt | undefined {
  if (span.shape === "custom") return undefined;
  if (span.shape) return isInTest && SELF_ISSUED.includes(span.kind) ? "test-path" : undefined;
  if (span.isUnlabelled) return "unlabelled";
  if (isInTest) return "test-path";
  return isStandIn(span.decoded ?? text.slice(span.start, span.end)) || repeatsName(text, span)
    ? "stand-in"
    : undefined;
}

/** Whether the value is the name of the user or the database that is set beside it. */
function repeatsName(text: string, { start, end }: Span): boolean {
  const value = text.slice(start, end);
  const around = text.slice(Math.max(0, start - REACH), end + REACH);
  return [...around.matchAll(GIVEN_NAME)].some(([, name]) => name === value);
}
