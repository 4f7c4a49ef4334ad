/** Lines are compared in runs of about this many characters, since comparing each would cost as much as a scan. */
const RUN = 256;
/** How far from its last place a run is looked for in the earlier text. */
const NEAR = 16 * 1024;
/** More than any detector reads before or after a value, but for the blocks below. */
const [LEAD, TAIL] = [1200, 400];
/** The rows of a table and the lines of a key take their meaning from the start of their block, however far that is. */
const BLOCK_LINE = /\||^[\s>"'#*]*[A-Za-z0-9+/]{16,}[=\s"'\\+,nr]{0,12}$/;

/**
 * The parts of a text that hold all its new lines, each with its surroundings. If these show no secret, the edit added
 * none, and the rest of a long file need not be scanned again.
 */
export function editedParts(text: string, earlier: string): string {
  const parts: { start: number; end: number }[] = [];
  let shift = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = lineEnd(text, start + RUN);
    // With the line break before it, a run cannot pass for the end of a longer line.
    const from = Math.max(0, start - 1);
    const found = placeOf(text.slice(from, end), earlier, from + shift);
    const isWhole =
      (start > 0 || found === 0) && (text[end - 1] === "\n" || found + end - from === earlier.length);
    if (found >= 0 && isWhole) {
      shift = found - from;
      continue;
    }
    const last = parts.at(-1);
    const lead = blockStart(text, start, last?.end ?? 0) - LEAD;
    if (last && lead <= last.end) last.end = end;
    else parts.push({ start: lineStart(text, lead), end });
  }
  return parts.map(({ start, end }) => text.slice(start, lineEnd(text, end + TAIL))).join("\n\n");
}

function placeOf(run: string, text: string, expected: number): number {
  if (text.slice(expected, expected + run.length) === run) return expected;
  const from = Math.max(0, expected - NEAR);
  const at = text.slice(from, expected + NEAR + run.length).indexOf(run);
  return at < 0 ? -1 : from + at;
}

/** It looks no further back than `floor`. */
function blockStart(text: string, start: number, floor: number): number {
  let top = start;
  while (top > floor) {
    const above = lineStart(text, top - 1);
    if (!BLOCK_LINE.test(text.slice(Math.max(above, top - 2000), top))) break;
    top = above;
  }
  return top;
}

function lineStart(text: string, at: number): number {
  return at <= 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

function lineEnd(text: string, at: number): number {
  return text.indexOf("\n", at) + 1 || text.length;
}
