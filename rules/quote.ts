import { type Outline, perOutline } from "./outline/outline.ts";
import { type Span, slice, spanAt, within } from "./outline/span.ts";
import type { ScanOptions } from "./secrets/scan.ts";
import { findSpans } from "./secrets/spans.ts";

const LONGEST_QUOTE = 80;

const scan = perOutline((): { secrets?: Span[] } => ({}));

/** Where a handoff holds secrets, allowed ones included. It is scanned once, whichever rule asks first. */
export function secretSpans(outline: Outline, options: ScanOptions): Span[] {
  const kept = scan(outline);
  kept.secrets ??= [...findSpans(outline.source, options)];
  return kept.secrets;
}

/**
 * Quotes from a text for messages. Secrets are looked for in the whole text, since many are known only by
 * their surroundings, and a quote that touches one is withheld whole.
 */
export function quoter(outline: Outline, options: ScanOptions): (span: Span) => string {
  return (span) => {
    const secrets = secretSpans(outline, options);
    if (spanAt(secrets, span.start) || within(secrets, span).length > 0) return "`[secret]`";
    const words = slice(outline.source, span).replace(/\s+/g, " ").replaceAll("`", "").trim();
    return `\`${words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, "")}…` : words}\``;
  };
}
