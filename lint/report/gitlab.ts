import { printable } from "../system/quote.ts";
import type { Report } from "./finding.ts";
import { identitiesOf, placedInFile } from "./place.ts";

const SEVERITIES = { error: "critical", warning: "minor" } as const;

/** A GitLab Code Quality report. `standIn` is a committed file, for the findings that lie in none. */
export function formatGitlab({ findings }: Report, standIn: string): string {
  const identities = identitiesOf(findings);
  const issues = findings.map((finding, index) => {
    const { file, line, rule, severity, message } = placedInFile(finding, standIn);
    return {
      description: printable(message),
      check_name: rule,
      fingerprint: identities[index],
      severity: SEVERITIES[severity],
      location: { path: file, lines: { begin: line } },
    };
  });
  return `${JSON.stringify(issues, null, 2)}\n`;
}
