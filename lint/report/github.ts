import { printable } from "../system/quote.ts";
import type { Finding, Report } from "./finding.ts";
import { isInFile, placeOf } from "./place.ts";

/** Workflow commands, which GitHub Actions shows as annotations. */
export function formatGithub({ findings }: Report): string {
  return findings.map((finding) => `${annotation(finding)}\n`).join("");
}

/** GitHub annotates ten findings of a severity, and its log shows only the text. So the text gives the place too. */
function annotation(finding: Finding): string {
  const { file, line, column, endLine, endColumn, rule, severity, message } = finding;
  // The runner drops both columns from an annotation of several lines.
  const end = endLine === line ? { endColumn } : { endLine };
  const properties = Object.entries({
    ...(isInFile(finding) && { file, line, col: column, ...end }),
    title: rule,
  })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(String(value))}`))
    .join(",");
  return `::${severity} ${properties}::${escapeData(printable(`${placeOf(finding)}: ${message} [${rule}]`))}`;
}

function escapeData(text: string): string {
  return printable(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
