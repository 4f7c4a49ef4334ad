import { maskTokens } from "../../rules/secrets/scan.ts";
import { type Outcome, type Report, shownPath } from "./finding.ts";
import { withinSecretLimit, withSecretRemedy } from "./secret-findings.ts";

export function toReport({ findings, files, ...counts }: Outcome, base: string): Report {
  const { listed, notice } = withinSecretLimit(findings);
  const errors = listed.filter(({ severity }) => severity === "error").length;
  return {
    version: 1,
    // A format may encode a file's name, and a token in it would then slip past the mask on all output.
    findings: withSecretRemedy(listed.concat(notice ?? [])).map((finding) => ({
      ...finding,
      file: maskTokens(shownPath(finding.file, base)),
    })),
    summary: {
      files,
      errors,
      warnings: listed.length - errors,
      ...counts,
      ...(notice && { truncated: true }),
    },
  };
}
