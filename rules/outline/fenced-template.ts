const FENCE = /^ {0,3}(?<marks>`{3,}|~{3,})\s*(?<language>\S*)/;

export interface FencedTemplate {
  text: string;
  /** How many lines of the file stand above it. */
  linesAbove: number;
}

/** The line that closes the fence at `open`. Writers nest a `bash` fence of the same length in it, which markdown does not allow. */
function closingLine(lines: string[], open: number): number {
  let depth = 1;
  const outer = FENCE.exec(lines[open] ?? "")?.groups?.marks ?? "";
  for (let at = open + 1; at < lines.length; at++) {
    const { marks = "", language } = FENCE.exec(lines[at] ?? "")?.groups ?? {};
    if (marks.startsWith(outer)) depth += language ? 1 : -1;
    if (depth === 0) return at;
  }
  return lines.length;
}

/** A slash command or a skill holds its template in a `markdown` fence, with a title and sections of its own. */
export function findFencedTemplate(file: string): FencedTemplate | undefined {
  const lines = file.split("\n");
  for (let at = 0; at < lines.length; at++) {
    if (!/^(?:markdown|md)$/i.test(FENCE.exec(lines[at] ?? "")?.groups?.language ?? "")) continue;
    const close = closingLine(lines, at);
    const text = `${lines.slice(at + 1, close).join("\n")}\n`;
    if (/^# /m.test(text) && (text.match(/^## /gm)?.length ?? 0) > 1) return { text, linesAbove: at + 1 };
    at = close;
  }
  return undefined;
}
