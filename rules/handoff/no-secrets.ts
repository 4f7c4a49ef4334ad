import { PROFILES } from "../profiles.ts";
import { secretSpans } from "../quote.ts";
import { defineRule } from "../rule.ts";
import { MOST_SECRETS, outcomeOf } from "../secrets/outcome.ts";
import { hitsIn } from "../secrets/scan.ts";

export default defineRule({
  id: "no-secrets",
  profiles: PROFILES,
  insistent: true,
  summary: "No token, key or password.",
  reason: "Handoffs get committed, pasted and sent to other models.",
  errors: "a secret anywhere in the file, code and comments included. No `<!--lint disable-->` silences it.",
  good: [{ text: "The client reads its token from `$IMPORT_API_TOKEN`." }],
  bad: [
    {
      text: "The client's token is ACME-0000.",
      given: "`secrets.patterns` holds the format `ACME-\\d{4}`",
      secrets: { patterns: [{ id: "acme", regex: "ACME-\\d{4}" }] },
      severity: "error",
    },
  ],
  *check({ outline, secrets }) {
    if (secretSpans(outline, secrets).length === 0) return;
    const counts = { error: 0, warning: 0 };
    for (const hit of hitsIn(outline.source, secrets)) {
      const { kind, fingerprint } = hit;
      const outcome = outcomeOf(hit, secrets);
      if (counts[outcome.severity]++ <= MOST_SECRETS)
        yield { ...outcome, at: hit, secret: { kind, fingerprint } };
      if (counts.error > MOST_SECRETS) return;
    }
  },
});
