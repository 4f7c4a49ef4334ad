import type { Outline } from "../outline/outline.ts";
import { type Span, spanAt } from "../outline/span.ts";
import { type Context, listed, type Problem, type Severity } from "../rule.ts";
import { maskSecrets } from "../secrets/scan.ts";

/** Where a handoff and the facts part ways. The author is told the remedy too, and the successor only the fact. */
export interface Discrepancy {
  readonly severity: Severity;
  readonly at: Span | undefined;
  readonly fact: string;
  readonly remedy: string;
  /** The claim lacks support, and may be true all the same. */
  readonly isUnsure?: boolean | undefined;
}

/** The names of branches and files come from git, and may hold anything. */
export function toProblems(found: readonly Discrepancy[], { secrets }: Pick<Context, "secrets">): Problem[] {
  return found.map(({ severity, at, fact, remedy }) => ({
    severity,
    at,
    message: `${maskSecrets(fact, { patterns: secrets.patterns })} ${remedy}`,
  }));
}

/** Who speaks at a span, to open a sentence with: "§2", or "The text". */
export function speakerAt({ sections }: Outline, { start }: Span): string {
  const number = spanAt(sections, start)?.terms.number;
  return number === undefined ? "The text" : `§${number}`;
}

export function short(id: string): string {
  return `\`${id.slice(0, 7)}\``;
}

/** "`a`, `b`, `c` and 4 more". */
export function someOf(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).map((name) => `\`${name}\``);
  return listed(names.length > most ? [...shown, `${names.length - most} more`] : shown, "and");
}
