// How a report lists secrets: a limited number of them, and the remedy once.

import { MOST_SECRETS } from "../../rules/secrets/outcome.ts";
import type { Finding } from "./finding.ts";

const ALLOWING = "add its fingerprint to secrets.allow, or put handoff-guard:allow on its line.";
const REMEDIES = {
  error: `Remove it and rotate it; say where it is kept instead. If it is no secret, ${ALLOWING}`,
  warning: `If it is real, remove it. If not, you can ${ALLOWING}`,
} as const;

export function isSecret({ fingerprint }: Finding): boolean {
  return fingerprint !== undefined;
}

/** Adds the remedy to the first secret that is an error, or else to the first that is a warning. */
export function withSecretRemedy(findings: readonly Finding[]): Finding[] {
  const [first] = errorsFirst(findings.filter(isSecret));
  return findings.map((finding) =>
    finding === first ? { ...finding, message: `${finding.message} ${REMEDIES[finding.severity]}` } : finding,
  );
}

/** Drops the secrets past the limit, warnings before errors. One last finding then says so. */
export function withinSecretLimit(findings: readonly Finding[]): {
  listed: readonly Finding[];
  notice?: Finding;
} {
  const dropped = new Set(errorsFirst(findings.filter(isSecret)).slice(MOST_SECRETS));
  const [next] = dropped;
  if (next === undefined) return { listed: findings };
  const message =
    next.severity === "error"
      ? `Stopped after ${MOST_SECRETS} secrets: there are more from here on. Mend these, or list their files in secrets.ignorePaths, and run it again.`
      : `Only ${MOST_SECRETS} findings of secrets are listed. Those left out, from here on, are all warnings.`;
  const { kind: _kind, fingerprint: _fingerprint, ...place } = next;
  return { listed: findings.filter((finding) => !dropped.has(finding)), notice: { ...place, message } };
}

function errorsFirst(findings: readonly Finding[]): Finding[] {
  return ["error", "warning"].flatMap((wanted) => findings.filter(({ severity }) => severity === wanted));
}
