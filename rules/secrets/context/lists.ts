import type { Detector, SecretSpan } from "../detector.ts";
import { matchAt } from "../patterns.ts";
import { literalAt, spanOf } from "./literal.ts";
import { isPairedPassword } from "./pairs.ts";
import { isLooseToken, RIVAL, SHORTEST_HANDED_OVER } from "./rivals.ts";

/** A heading, or a line that ends in a colon, that names secrets in the plural. Then its list or table. */
const TITLED_LIST =
  /(?<=(?:^|\n)(?:#{1,6} |\*\*)?(?<owner>(?:[\w/&-]{1,20} ){0,4}))(?:(?<passwords>passwords)|(?<logins>cred(?:s|en[tc]ia\w+)|logins)|secrets|tokens|(?<=api )keys)(?: \([^()\n]{1,40}\)| (?:for|of|on|in|i|we|\w+ed)\b[\w ]{0,30})?[:*]{0,3}[ \t]{0,4}(?:\r?\n){1,3}(?<list>(?:[ \t]{0,8}[-*|][^\n]{1,300}(?:\n|$)){1,20})/iy;
/** `- label: value` or `| label | value |`, perhaps with a user's name before the value. */
const ENTRY =
  /^[ \t]*[-*|] (?<label>[^\n:|]{1,60}?)(?::\*{0,2}| \|| [—–-]) +(?<user>`?[\w.@+-]{1,80}`?(?: [/—–] |:(?!\/)))?/gm;
/** What such a list gives besides its secrets. */
const OTHER_FIELD =
  /\b(?:user\w*|login|e-?mail|host|server|url|port|region|database|account|tenant|project|org\w*|zone|client|app|site|publishable|vault|where|location)\W*$/i;
const NO_SECRETS = /design|public|colou?r|input|output/i;

/** The entries of a list or table under a title such as "Credentials", which names them all. */
export const titledLists: Detector = {
  keywords: ["passwords", "cred", "logins", "secrets", "tokens", "keys"],
  find({ text, syntax }, at) {
    const match = syntax === "prose" ? matchAt(TITLED_LIST, text, at) : null;
    const { owner = "", passwords, logins, list = "" } = match?.groups ?? {};
    if (!match || NO_SECRETS.test(owner)) return undefined;
    const listStart = at + match[0].length - list.length;
    return [...list.matchAll(ENTRY)].flatMap(
      ({ 0: lead, index, groups: { label = "", user } = {} }): SecretSpan[] => {
        const literal = literalAt(text, listStart + index + lead.length);
        if (!literal || RIVAL.test(label) || (!user && OTHER_FIELD.test(label))) return [];
        if (isLooseToken(literal.value, SHORTEST_HANDED_OVER))
          return [spanOf(literal, passwords ? "password" : "secret")];
        const isPassword = (passwords ?? (logins && user)) !== undefined && isPairedPassword(literal.value);
        return isPassword ? [spanOf(literal, "password")] : [];
      },
    );
  },
  examples: [
    "## Credentials\n\n- Client ID: `{alnum:32}`\n- Redis: `{alnum:24}`",
    "Staging passwords:\n- Postgres: `{password}`",
    "## Logins\n\n- Jenkins: `builder` / `{password}`",
    "## Secrets\n\n| For | Value |\n|---|---|\n| Webhook | `{hex:32}` |",
  ],
  lookAlikes: [
    "## Credentials\n\n- Account: `{hex:32}`\n- Postgres: `db-primary-01`",
    "## Design tokens\n\n- Figma: `{alnum:24}`",
  ],
};
