import { maskTokens } from "../../rules/secrets/scan.ts";
import { counted, printable } from "../system/quote.ts";
import type { Finding, Report } from "./finding.ts";
import { placeOf } from "./place.ts";

/** GitHub drops a step's whole summary past 1 MiB, and the step may write more than ours. */
const MOST_BYTES = 500_000;

/** The markdown for a GitHub job's page. Errors come first. */
export function formatJobSummary({ findings, summary }: Report): string {
  const { errors, warnings, files, commits } = summary;
  const totals =
    findings.length > 0 ? `${counted(errors, "error")}, ${counted(warnings, "warning")}` : "no findings";
  const scope = commits === undefined ? counted(files, "file") : counted(commits, "commit");
  const heading = `### handoff-guard: ${totals} in ${scope}\n\n`;
  if (findings.length === 0) return heading;
  let bytes = 0;
  const rows = [...findings]
    .sort((a, b) => a.severity.localeCompare(b.severity))
    .map(row)
    .filter((text) => {
      bytes += Buffer.byteLength(text);
      return bytes <= MOST_BYTES;
    });
  const rest =
    rows.length < findings.length ? `The log lists ${findings.length - rows.length} more.\n\n` : "";
  const header = "<tr><th>Severity</th><th>Place</th><th>Rule</th><th>Message</th></tr>\n";
  return `${heading}<table>\n${header}${rows.join("")}</table>\n\n${rest}`;
}

function row(finding: Finding): string {
  const cells = [finding.severity, ...[placeOf(finding), finding.rule, finding.message].map(asCode)];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>\n`;
}

/** Markdown is not read within a block of HTML, and GitHub makes no mention, link or emoji of code. */
function asCode(text: string): string {
  return `<code>${printable(maskTokens(text)).replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`)}</code>`;
}
