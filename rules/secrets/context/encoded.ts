import type { Detector, SecretSpan } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { longRuns } from "../runs.ts";
import { decodeBase64Text } from "../values/base64.ts";

/** `base64` and `openssl` wrap their output at 76 and 64 characters. */
const ENCODED =
  /(?:[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{12})?\r?\n[ \t]{0,40}(?=[A-Za-z0-9+/=]{4,76}\s)){0,200}[A-Za-z0-9+/]{0,16000}={0,2}/y;
const WRAPPED_LINE = /(?<=[A-Za-z0-9+/]{64}\r?\n[ \t]{0,40})/y;
const SAMPLE_LENGTH = 16;
/** More than this is a document or a source map, whose own syntax is unknown. Only a known format counts there. */
const LONGEST_SETTINGS = 2000;

/** Base64 of a text in which `scan` finds a secret. */
export function encodedSecrets(scan: (text: string) => readonly SecretSpan[]): Detector {
  return {
    keywords: [],
    places: longRuns,
    find({ text }, at) {
      // The claims of a JWT are for its own detector to judge.
      if (!decodeBase64Text(text.slice(at, at + SAMPLE_LENGTH)) || text[at - 1] === ".") return undefined;
      if (matchAt(WRAPPED_LINE, text, at)) return undefined;
      const written = matchAt(ENCODED, text, at)?.[0] ?? "";
      const decoded = decodeBase64Text(written.replace(/\s+/g, "")) ?? "";
      const found = scan(decoded).filter(({ isUnlabelled }) => !isUnlabelled);
      const inner =
        found.find(({ shape }) => shape) ?? (decoded.length > LONGEST_SETTINGS ? undefined : found[0]);
      if (!inner) return undefined;
      return {
        ...inner,
        start: at,
        end: at + written.length,
        decoded: decoded.slice(inner.start, inner.end),
      };
    },
    examples: [
      "kind: Secret\ndata:\n  DATABASE_URL: {encoded:url}",
      "  tls.key: {encoded:key}",
      "  .dockerconfigjson: {encoded:docker}",
      "echo {encoded:token} | base64 -d",
    ],
    lookAlikes: ["  motd: {encoded:greeting}", "data:image/png;base64,{base64:400}"],
  };
}
