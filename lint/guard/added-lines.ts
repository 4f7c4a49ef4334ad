/** Offsets into a text; `end` is exclusive. */
interface Offsets {
  readonly start: number;
  readonly end: number;
}

const LINE = /[^\r\n]+/g;

/**
 * Tells whether a span touches a line which is new to every parent. Spans must be asked about in order.
 *
 * Lines are compared as decoded text, not by git's diff, which sees none in UTF-16. A line that only moved,
 * was copied, or whose indentation or line end changed, is not new.
 */
export function addedLineTest(text: string, parents: readonly string[]): (span: Offsets) => boolean {
  if (parents.length === 0) return () => true;
  const old = new Set<string>();
  for (const parent of parents) for (const [line] of parent.matchAll(LINE)) old.add(line.trim());
  const added: Offsets[] = [];
  for (const { 0: line, index: start } of text.matchAll(LINE)) {
    if (!old.has(line.trim())) added.push({ start, end: start + line.length });
  }
  let next = 0;
  return (span) => {
    while ((added[next]?.end ?? Number.POSITIVE_INFINITY) <= span.start) next++;
    return (added[next]?.start ?? Number.POSITIVE_INFINITY) < span.end;
  };
}
