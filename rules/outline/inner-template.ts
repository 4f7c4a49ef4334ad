const FENCE = /^ {0,3}(?<marks>`{3,}|~{3,})\s*(?<language>\S*)/;

export interface InnerTemplate {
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

function isWhole(text: string): boolean {
  return /^# /m.test(text) && (text.match(/^## /gm)?.length ?? 0) > 1;
}

/** A slash command or a skill holds its template in a `markdown` fence, with a title and sections of its own. */
function findFenced(lines: string[]): InnerTemplate | undefined {
  for (let at = 0; at < lines.length; at++) {
    if (!/^(?:markdown|md)$/i.test(FENCE.exec(lines[at] ?? "")?.groups?.language ?? "")) continue;
    const close = closingLine(lines, at);
    const text = `${lines.slice(at + 1, close).join("\n")}\n`;
    if (isWhole(text)) return { text, linesAbove: at + 1 };
    at = close;
  }
  return undefined;
}

/** A page that is titled as a template may hold it after a rule, under a title of its own, and go on with notes about it. */
function findTitled(lines: string[]): InnerTemplate | undefined {
  const isAboutTemplate = (line = ""): boolean => /^##? .*\btemplate\b/i.test(line);
  const followsRule = (at: number): boolean =>
    /^-{3,}\s*$/.test(lines[at - (lines[at - 1]?.trim() ? 1 : 2)] ?? "");
  const page = lines.findIndex((line) => line.startsWith("# "));
  const start = lines.findIndex((line, at) => at > page && line.startsWith("# ") && followsRule(at));
  if (start < 0 || !isAboutTemplate(lines[page])) return undefined;
  const end = lines.findIndex((line, at) => at > start && isAboutTemplate(line) && followsRule(at));
  const text = `${lines
    .slice(start, end < 0 ? undefined : end)
    .join("\n")
    .trimEnd()
    .replace(/\s*\n-{3,}$/, "")}\n`;
  return isWhole(text) ? { text, linesAbove: start } : undefined;
}

/** The template within a file that also holds words about it. Undefined where the whole file is the template. */
export function findInnerTemplate(file: string): InnerTemplate | undefined {
  const lines = file.split("\n");
  return findFenced(lines) ?? findTitled(lines);
}
