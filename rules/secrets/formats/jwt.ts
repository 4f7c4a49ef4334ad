import type { Detector } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { decodeBase64 } from "../values/base64.ts";
import { isDocumentedExample } from "../values/documented.ts";
import { couldBeRandom } from "../values/randomness.ts";

const HEADER = /(?:(?<![\w-])|(?<=(?<![\w-])__?|\\[nrt]|%[0-9A-F]{2}))eyJ[\w-]{8,4000}/;
const JWT = new RegExp(`${HEADER.source}\\.(?<claims>[\\w-]{8,16000})\\.(?<signature>[\\w-]{20,1400})`, "y");

/** Supabase's anonymous and local demo keys are public, and so is the sample token of RFC 7519. */
const PUBLIC_CLAIMS = /"role": ?"anon"|"iss": ?"supabase-demo"|"iss": ?"joe"/;
const SERVICE_ROLE = /"role": ?"service_role"/;

const LOCAL_ISSUER = /"iss": ?"(?:https?:[\\/]+)?(?:localhost|127\.0\.0\.1)\b/;

/** Whether a developer's own machine signed the token. */
export function isIssuedLocally(token: string): boolean {
  return LOCAL_ISSUER.test(decodeBase64(token.split(".")[1] ?? ""));
}

export const jwt: Detector = {
  keywords: ["eyj"],
  find({ text }, at) {
    const match = matchAt(JWT, text, at);
    if (!match) return undefined;
    const { claims = "", signature = "" } = match.groups ?? {};
    if (!couldBeRandom(signature) || isDocumentedExample(signature)) return undefined;
    const decoded = decodeBase64(claims);
    if (PUBLIC_CLAIMS.test(decoded)) return undefined;
    const kind = SERVICE_ROLE.test(decoded) ? "supabase-service-role-key" : "jwt";
    return { start: at, end: at + match[0].length, kind, shape: "built-in" };
  },
  examples: ["{jwt}", "{jwt:service_role}"],
  lookAlikes: ["SUPABASE_KEY={jwt:anon}", "eyJ{alnum:30}...", "eyJ{alnum:30}.eyJ{alnum:30}.<signature>"],
};
