import { DESCRIPTIONS } from "../../rules/catalog.ts";
import type { Rule } from "../../rules/rule.ts";
import { BLOCKED_PATH } from "./blocked-path.ts";
import type { Finding, Report } from "./finding.ts";
import { identitiesOf, isInFile, placedInFile } from "./place.ts";

/**
 * A SARIF 2.1.0 log, with each field that GitHub's code scanning requires. It holds no snippets, since one
 * could quote a secret. `standIn` is a committed file, for the findings that lie in none.
 */
export function formatSarif({ findings }: Report, toolVersion: string, standIn: string): string {
  const ruleIds = [...new Set(findings.map(({ rule }) => rule))].sort();
  const identities = identitiesOf(findings);
  const results = findings.map((finding, index) => ({
    ruleId: finding.rule,
    ruleIndex: ruleIds.indexOf(finding.rule),
    level: finding.severity,
    message: { text: asPlainText(placedInFile(finding, standIn).message) },
    locations: [toLocation(finding, standIn)],
    partialFingerprints: {
      // The only one that GitHub reads. Its own would be a hash of the line, secret and all.
      primaryLocationLineHash: identities[index],
      "handoffGuardSecret/v1": finding.fingerprint,
    },
    ...(finding.commit && { properties: { commit: finding.commit } }),
  }));
  const driver = { name: "handoff-guard", version: toolVersion, rules: ruleIds.map(toDescriptor) };
  const run = { tool: { driver }, columnKind: "utf16CodeUnits", results };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return `${JSON.stringify(log, null, 2)}\n`;
}

function toDescriptor(id: string): object {
  const builtIn = new Map<string, Pick<Rule, "summary" | "reason">>(Object.entries(DESCRIPTIONS));
  const rule = builtIn.set(BLOCKED_PATH.id, BLOCKED_PATH).get(id);
  const summary = rule?.summary ?? `The project's own rule ${id}.`;
  const full = rule ? `${summary} ${rule.reason}` : summary;
  return {
    id,
    shortDescription: { text: asPlainText(summary) },
    fullDescription: { text: asPlainText(full) },
    help: { text: asPlainText(rule ? `${full} For more, run: handoff-guard explain ${id}` : full) },
  };
}

function toLocation(finding: Finding, standIn: string): object {
  const { file, line, column, endLine = line, endColumn = column } = placedInFile(finding, standIn);
  const uri = file.split("/").map(encodeURIComponent).join("/");
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    physicalLocation: { artifactLocation: { uri }, region },
    ...(!isInFile(finding) && { logicalLocations: [{ name: finding.commit ?? finding.file }] }),
  };
}

/** SARIF reads a single brace as the start of a placeholder, and `[text](target)` as a link. */
function asPlainText(text: string): string {
  const braced = text.replace(/[{}]/g, "$&$&");
  return text.includes("](") ? braced.replace(/[\\[\]]/g, "\\$&") : braced;
}
