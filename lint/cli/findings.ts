import { hasErrors, type Outcome } from "../report/finding.ts";
import { formatPretty } from "../report/pretty.ts";
import { toReport } from "../report/report.ts";
import { printForGithub, printForGitlab, printSarif } from "./ci-reports.ts";
import { printJson, usesColor, write } from "./output.ts";

export const FORMATS = ["pretty", "json", "sarif", "github", "gitlab"] as const;

export interface FormatOptions {
  readonly format?: (typeof FORMATS)[number];
  readonly json?: boolean;
}

/**
 * Prints findings in the chosen format, and sets exit code 1 if one is an error.
 * In the formats for CI, paths start at `root`, the top of the checkout.
 */
export function printFindings(outcome: Outcome, options: FormatOptions, root = process.cwd()): void {
  const format = options.json ? "json" : (options.format ?? "pretty");
  if (format === "json") printJson(toReport(outcome, process.cwd()));
  else if (format === "github") printForGithub(toReport(outcome, root));
  else if (format === "gitlab") printForGitlab(toReport(outcome, root), root);
  else if (format === "sarif") printSarif(toReport(outcome, root), root);
  else if (outcome.findings.length > 0)
    write(formatPretty(toReport(outcome, process.cwd()), usesColor(process.stdout)));
  if (hasErrors(outcome.findings)) process.exitCode = 1;
}
