import type { Detector } from "../detector.ts";
import { anyOf, sequence } from "../patterns.ts";
import { type Likeness, likenessOf } from "../values/likeness.ts";
import { ACCOUNT, FAINT_CUE, FRONT_DOOR, GETTING_IN, LOGIN, PASSWORD } from "./access.ts";
import { isHandedOver, leavesRoomForName } from "./handovers.ts";
import { HARMLESS } from "./owners.ts";
import { LINK, PGPASS_LINE, type Phrasing, topicOf } from "./phrasing.ts";
import { amongValues } from "./values.ts";

const NAME_NOUN = sequence(
  "",
  /\b/,
  anyOf(
    "",
    /user(?: ?name)?s?|usu[aá]rios?|alias|role|group|profile|tenant|realm|project|channel/,
    /host(?:name)?|server|box|machine|device|vm|ssid|network|model|cipher/,
    /branch|tag|flag|version|build|release|ticket|issue|pr|commit|hash|slug/,
    /file|folder|table|database|schema|bucket|item|entry|code|coupon|promo|voucher|name[ds]?|called|label(?:led)?|id/,
  ),
);
/** In "the password for the server is", the server is not the subject. */
const AS_SUBJECT = /(?<!\b(?:for|on|of|in|to) (?:[\w-]+ ){0,5})/;
/** The words right before the value say that it is a name. */
const CALLED_A_NAME = anyOf(
  "",
  sequence("", NAME_NOUN, /$/),
  sequence("", AS_SUBJECT, NAME_NOUN, /(?: (?:is|was|are|es|é)(?: now| still)?| ?[:=(])$/),
  /\b(?:id|name|sha\d+) ?[:=]$|:\d+:\d+:$|\bpath ?[,/]$/,
  // The label names each part of what follows, and no password among them.
  /\/ ?(?![\w ]*(?:pass|pw|senha|contrase|clave))[\w ]{2,20}: [^:]*[/,]$/,
  /\b(?:as|como|like|e\.g\.,?)$(?<!(?:ended up|left .{1,40}) as|quedó como)/,
);
const NAME_REACH = 120;
/** These stand before a place or a thing. */
const BEFORE_A_PLACE =
  /\b(?:on|in|at|for|from|by|via|the|an?|en|em|no|na|del?|d[oa]|of|under)$(?<!password of|encrypted under|quedó en|is now on|\bcambi.{1,60} a)/;
const IN_PAIR = /[\w.] ?(?:\/| \+| :)$|\b(?:takes|took|accepted|wants)(?: \S+ and)?$/;
const AFTER_VERB = /\b(?:and|chose|picked|hashed|gave (?:me|us|it))$/;
const OFFERS_PAIR = /\b(?:it's now|use) \w+(?: \w+)? \/$/;
/** After a user's name or an option. */
const IN_COMMAND = /(?: \/|(?:^| )-[a-z]{1,2})$/;

function isCompoundGiven(phrasing: Phrasing): boolean {
  const { lead, isJoined } = phrasing;
  const topic = topicOf(phrasing);
  if (OFFERS_PAIR.test(lead)) return true;
  if (isJoined && lead.endsWith("/")) return LOGIN.test(lead) || FRONT_DOOR.test(lead);
  if (IN_PAIR.test(lead)) return GETTING_IN.test(topic) || FRONT_DOOR.test(lead);
  if (!LINK.test(lead) && !AFTER_VERB.test(lead)) return false;
  if (PASSWORD.test(topic) || LOGIN.test(lead)) return true;
  if (/(?:,|\b(?:and|use|with))$/.test(lead) && ACCOUNT.test(lead.slice(-40))) return true;
  return /\b(?:use|with)$/.test(lead) && LOGIN.test(topic);
}

/** The less a word looks like a password, the more its sentence must say. */
function isGiven(likeness: Likeness, phrasing: Phrasing): boolean {
  const { lead, isJoined } = phrasing;
  if (PGPASS_LINE.test(lead) && !/:\d+:\d+:$/.test(lead)) return true;
  if (/\+login \w+(?: \w+)?$/.test(lead)) return true;
  if (CALLED_A_NAME.test(lead.slice(-NAME_REACH)) || BEFORE_A_PLACE.test(lead)) return false;
  const topic = topicOf(phrasing);
  // `admin/reports2024` is a path, and `root:staff20` a group.
  const mayBePath = isJoined && !PASSWORD.test(topic) && !LOGIN.test(topic);
  if (likeness === "plain" && (mayBePath || leavesRoomForName(phrasing))) return false;
  if (isHandedOver(phrasing)) return true;
  if (likeness !== "signed") return likeness === "compound" && isCompoundGiven(phrasing);
  if (GETTING_IN.test(topic) || FRONT_DOOR.test(topic)) return true;
  return (
    (isJoined || FAINT_CUE.test(`${phrasing.earlier} ${lead}`) || IN_COMMAND.test(lead)) &&
    !HARMLESS.test(lead)
  );
}

/** In a note, a word such as people choose for a password, where the note speaks of getting in. */
export const chosenPasswords: Detector = {
  ...amongValues("password", likenessOf, isGiven),
  examples: [
    "The upload keystore wants {strongPassword}, alias `upload`.",
    "Ana read me the BIOS password over the phone, after a long search: {password}",
    "The wiki has the wrong password. Changed to {password} for now.",
    "New passwords:\n- FTP: {password}",
    "The shop's back office takes editor@shop.test + {password}.",
    "The importer signs in as etl_bot with {password}.",
    "The export is in a 7z. It opens with {password}.",
    "Root on both hosts is {password}.",
    "{password} is the one that gets you into the panel.",
    "graph-shell -u neo4j -p '{password}'",
    "echo '{password}' | kinit etl",
    "db.shop.test:5432:shop:app:{strongPassword}",
  ],
  lookAlikes: [
    "Log in as {word}{digits:2}; the password is in the vault.",
    "The password is under Maple{digits:4} in the vault.",
    "The login broke on branch {word}-{word}-{digits:2}.",
    "The keystore's alias is {word}{digits:4}.",
    "Users for QA: walnut01, walnut02. Each sets a password at first login.",
    "The password field uses `space-300`.",
    "Attachments are encrypted with XChaCha20-Poly1305.",
    "Sign in with Firefox128, or with vitest@^3.",
    "The admin page reads `limit+1` rows, for TY2024+ alone.",
    "The coupon is {strongPassword}, for any account.",
    "- Harness / worktree / session label: claude, /Users/rosa/shop, {word}-{word}-{digits:2}",
    "Working as admin in /Users/rosa/login / {word}-{word}-{digits:2}",
    "Failed logins are logged since shop/{word}-api#{digits:2}.",
    "The key is padded unless (curveBits%8) is zero, as in the token from base64UrlJwt(600).",
    "Log in with {word}{digits:2} and the password from the vault.",
    "Tested by ana@shop.test ({word}{digits:2}).",
    "Signed in as admin, {word}{digits:2} shows 3 rows.",
    "Renamed the password column to `{word}{digits:4}`.",
    "The admin's key is in [the list](doc/V1Api.md#keysApiV1Get), since [Shop#7](url).",
    "The password drifted, hence the 502 (bug.5002). Admin pages are the Top-0.1% by cost.",
    "Log in as Administrator@10.0.0.9, after installing Shop@1.2.0.",
    "new SigningCredentials(key, Algorithms.HmacSha256)",
    "They are kept as capability flags (`handlerTimeout504`).",
    "// The account's country.\ncountry?: CountryCode$1;",
    "userType = WITHOUT_LOGIN;\nJoinParam4WithoutLogin& param = join.param;",
    "A VPN on VpnGw1+ needs a standard address.",
    "**End User Computing**: `appstream_20`, and more.",
    "mkdir -p {word}{digits:4}",
  ],
};
