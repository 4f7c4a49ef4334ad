import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { maskTokens } from "../../rules/secrets/scan.ts";
import { trackedFiles } from "../git/tracking.ts";
import type { Report } from "../report/finding.ts";
import { formatGithub } from "../report/github.ts";
import { formatGitlab } from "../report/gitlab.ts";
import { formatJobSummary } from "../report/job-summary.ts";
import { isInFile } from "../report/place.ts";
import { formatPretty } from "../report/pretty.ts";
import { formatSarif } from "../report/sarif.ts";
import { describeError } from "../system/failure.ts";
import { packageVersion } from "../system/package.ts";
import { warn, write } from "./output.ts";

export function printForGithub(report: Report): void {
  write(formatGithub(report));
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (summaryFile) appendFileSync(summaryFile, formatJobSummary(report));
  } catch (error) {
    warn(`warning: the job summary was not written: ${describeError(error)}`);
  }
}

/** The report goes to a file, so the job's log gets the findings on stderr. */
export function printForGitlab(report: Report, root: string): void {
  write(formatGitlab(report, standInFile(report, root)));
  process.stderr.write(maskTokens(formatPretty(report, false)));
}

export function printSarif(report: Report, root: string): void {
  write(formatSarif(report, packageVersion(), standInFile(report, root)));
}

/** The file that carries a finding in a commit's message: one that `init` wrote, or else any that is committed. */
function standInFile({ findings }: Report, root: string): string {
  const usual = ".gitignore";
  const isNeeded = findings.some((finding) => finding.commit && !isInFile(finding));
  return (isNeeded && !existsSync(join(root, usual)) && trackedFiles(root)[0]) || usual;
}
