import type { Detector } from "../detector.ts";
import { anyOf, endOfMatch, sequence } from "../patterns.ts";
import { isPassword, isToken, isUnmistakablePassword, isUuid } from "../values/judge.ts";
import { literalAt, spanOf } from "./literal.ts";
import { allowsProse, leadOf } from "./surroundings.ts";

const EMAIL = /[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]{1,64}/;
const USER = sequence("", /[`"'*]{0,2}/, anyOf("", EMAIL, /(?:\.\\)?[A-Za-z][\w.\\-]{1,40}/), /[`"'*]{0,2}/);

const LOGIN =
  /\b(?:log(?:ged|s)?[ -]?(?:in|on)s?|get in(?= with)|sign(?:ed)?[ -]?in|cred(?:s|en[tc]ia\w+)|basic auth)\b/;
/** Not as the name of a folder: every home on macOS and Windows is in `Users`. */
const ACCOUNT =
  /(?<![/\\])\b(?:user(?:name)?s?(?! (?:id|stor))|account(?! id)|usu[aá]rio|cuenta|conta|acc?esso|acceso|sesión|entr(?:ar?|e))\b/;
const CUE = anyOf("i", LOGIN, ACCOUNT);
/** A path or a branch is no user's name. */
const ENDS_IN_PATH = /(?:(?<![:/])\/[\w.-]+|\\[\w .-]+\\[\w .-]+)[/\\]?[`"'*]{0,2}$/;
const USUAL_USER = sequence("", anyOf("", EMAIL, /\b(?:admin|[Aa]dministrator|root)/), /[`"'*]{0,2}$/);

/** A pair in brackets after an address is the way in. */
const AFTER_ADDRESS = /(?::\/\/\S{1,80}|:\d{2,5}`?) \(`?\w{2,30}`?$/;

/** `admin / value`, where the line speaks of logging in or the user is plainly one. */
export const spacedPairs: Detector = {
  keywords: [..."abcdefghijklmnopqrstuvwxyz0123456789`\"'*"].map((last) => `${last} / `).concat("`/`"),
  find(source, at) {
    const { text } = source;
    if (!allowsProse(source, at)) return undefined;
    const literal = literalAt(text, text[at + 1] === "/" ? at + 2 : at + 4);
    if (!literal || !isPairedPassword(literal.value)) return undefined;
    const lead = leadOf(text, at + 1);
    const user = lead.slice(-80);
    const hasCue =
      !ENDS_IN_PATH.test(user) && (CUE.test(lead) || USUAL_USER.test(user) || AFTER_ADDRESS.test(user));
    // A comment in code pairs identifiers far more often than it pairs a user with a password.
    if (!hasCue && (source.syntax === "code" || !isUnmistakablePassword(literal.value))) return undefined;
    // Three things in a row are a list.
    const isList = text.startsWith(" / ", literal.start + literal.value.length + literal.quote.length);
    return isList ? undefined : spanOf(literal, "password");
  },
  examples: [
    "Staging login: qa_lead / {password}",
    "- qa@shop.test / {password}",
    "Grafana is on port 3000 (admin / {password}).",
    "Credenciales: `maria`/`{password}`",
  ],
  lookAlikes: [
    "Login works on Chrome / Firefox128.",
    "Credentials: admin / <see the vault>",
    "user / password",
    "Account tests: 12 / 14",
    "login.ts / login2.test.ts",
    "Cases: $35k-under-cap / $50k-capped / $550k-MAGI-floor",
    "Users never touch `rawBody`/`isBase64Encoded`.",
    "- Harness / worktree / session label: claude / `/Users/rosa/shop` / `tax-handoff-01`",
    "- Harness / worktree / session label: codex / `C:\\Users\\Rosa Diaz\\login` / tax-handoff-01",
    "- Harness / worktree / session label: claude / /home/user/login-page / Tax2024",
  ],
};

const CUE_AT = sequence(
  "iy",
  anyOf("", LOGIN, /\baccount\b|\bconnect(?:ed)?(?= as )/, /\buser(?:name)? ?[/:&] ?pass(?:word)?\b/),
);
const LINK =
  /(?: [\w-]{1,20}){0,4}?(?:\*{0,2}:\*{0,2}| (?:is|are|as|with|using|son|são|con|com)| [-–—=→]| ->) {1,4}| \(?/;
const NOT_A_BRANCH =
  /(?!`?(?:fix|feat|feature|bug|bugfix|hotfix|chore|release|origin|src|docs?|api|auth|secrets?)\/)/;
const JOINED = sequence(
  "iy",
  LINK,
  anyOf(
    "",
    sequence("", USER, /:(?!\/)| : /),
    sequence("", EMAIL, /`?(?:,| [-–—]) /),
    sequence("", NOT_A_BRANCH, USER, /\//),
  ),
);
const WITH = sequence(
  "iy",
  /(?: [\w.:/-]{1,40}){0,4}? (?:as|with|using) /,
  USER,
  / (?:with|and|using) | \((?=`)/,
);

const USUAL_PAIR = /(?<=^|[\s(`：])(?:admin|root)(?:[/:]| (?:and|y|e) )/y;
/** A word or two with a capital or a sign, and a number: no path, group or version looks so. */
const CHOSEN = /^(?=.*[A-Z!@#$%&*])(?=.*[a-z]{2})[\w!@#$%&*?+]*\d\d[!@#$%&*?_+]?$/;

/** `root/value`, with nothing else to say that it is a login. */
export const usualPairs: Detector = {
  keywords: ["admin/", "admin:", "admin and ", "admin y ", "admin e ", "root/", "root:"],
  find({ text, syntax }, at) {
    const start = syntax === "prose" ? endOfMatch(USUAL_PAIR, text, at) : undefined;
    const literal = start === undefined ? undefined : literalAt(text, start);
    return literal && CHOSEN.test(literal.value) && isPairedPassword(literal.value)
      ? spanOf(literal, "password")
      : undefined;
  },
  examples: ["The console is at 10.0.0.9, root/{strongPassword}."],
  lookAlikes: ["It is in admin/reports2024 and admin/Users2.", "chown root:staff20 ."],
};

const KEY_AND_SECRET =
  /(?<=\b(?:key|id) ?(?:\/|and) ?)secret(?: pair)?(?:\*{0,2}:\*{0,2}| are| is) `?[\w-]{6,80}`?(?: \/ |:| and )/iy;

/** `key/secret: id / value`. */
export const keyPairs: Detector = {
  keywords: ["secret"],
  find({ text }, at) {
    const start = endOfMatch(KEY_AND_SECRET, text, at);
    const literal = start === undefined ? undefined : literalAt(text, start);
    return literal && isToken(literal.value) ? spanOf(literal, "secret") : undefined;
  },
  examples: ["Key/secret pair: API{alnum:12} / {alnum:43}"],
  lookAlikes: ["Key/secret pair: in-the-vault / under-shop-2024"],
};

/** `credentials: admin:value`, and "log in as admin with value". */
export const joinedPairs: Detector = {
  keywords: [
    "log",
    "sign",
    "cred",
    "basic auth",
    "user/",
    "user:p",
    "username/",
    "username:p",
    "account",
    "connect ",
  ],
  find(source, at) {
    const { text } = source;
    const cueEnd = allowsProse(source, at) ? endOfMatch(CUE_AT, text, at) : undefined;
    if (cueEnd === undefined) return undefined;
    const start = endOfMatch(JOINED, text, cueEnd) ?? endOfMatch(WITH, text, cueEnd);
    const literal = start === undefined ? undefined : literalAt(text, start);
    return literal && isPairedPassword(literal.value) ? spanOf(literal, "password") : undefined;
  },
  examples: [
    "Test credentials: `qa:{password}`",
    "user/pass: admin/{password}",
    "Log in to staging as qa@shop.test with {password}.",
  ],
  lookAlikes: [
    "Login: localhost:3000",
    "The login is feature/oauth2-login.",
    "Credentials: secret/staging2/db",
    "Sign in with Google and OAuth2.",
  ],
};

/** Nothing here says "password", so the value must not pass for a version, a branch or an id. */
export function isPairedPassword(value: string): boolean {
  if (!isPassword(value, "possible")) return false;
  const isProduct =
    /^(?:chrome|firefox|safari|edge|ios|android|windows|ubuntu|iphone|ipad|pixel|user|tenant|step|phase|sprint)\W?\d+$/i.test(
      value,
    );
  const isId = isUuid(value) || /^[0-9a-f]{7,}$|^[a-z]+_[A-Za-z0-9]{12,}$|\/.*\/|^\d+\//.test(value);
  const isNumbered = (/^[A-Za-z]+\d$/.test(value) && value.length > 8) || /^[a-z]+\d+\.\d+$/i.test(value);
  return !isProduct && !isId && !isNumbered;
}
