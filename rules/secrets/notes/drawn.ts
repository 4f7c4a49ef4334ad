import { ID_OF } from "../context/rivals.ts";
import type { Detector } from "../detector.ts";
import { anyOf, sequence } from "../patterns.ts";
import { isToken, isUuid } from "../values/judge.ts";
import { isScrambled } from "../values/randomness.ts";
import { ABOUT_A_THING, HARMLESS, ID_NOUN, lastMention, type Mention, SECRET_NOUN } from "./owners.ts";
import { CIPHER_CALL, LINK, NEW_SUBJECT, PGPASS_LINE, type Phrasing, topicOf } from "./phrasing.ts";
import { amongValues } from "./values.ts";

/** `mixed` has letters of both cases, as few ids do. Hashes are `one-case`, or the forty digits of a `commit`. Many ids are `tagged`: `cus_…`. */
type Drawing = "mixed" | "one-case" | "tagged" | "uuid" | "commit";

const ALPHABET = /^(?!0x)(?:[\w+/-]{12,}={0,2}(?:(?<===):\w{20,})?|(?=.{50})[\w-]+(?:\.[\w-]{6,}){1,2})$/;
const TAG = /^(?:[a-z]{2,10}[_-]){1,2}(?=[A-Za-z\d]{20,}$|[\da-f-]{36}$)/;
const PATH = /^(?!.*=$).*(?:[a-z]{5}\/|\/[a-z]{5})/;
/** A short name in code is as unpredictable as a short token: `latencyP95Ms`. */
const IDENTIFIER = /^(?=.{0,19}$)(?:[A-Z]\d)?[A-Za-z][a-z]{4}/;
const ONE_CASE = /^(?=.*[A-Za-z])(?:[A-Z\d]{20,}|[a-z\d]{20,})$/;
/** Stripe's `pk_live_` keys and `cs_live_` sessions are for browsers. */
const TAGGED_AS_SECRET =
  /^(?!pk_|cs_(?:live|test)_)(?:[a-z]+_)?(?:sk|cs|secret|pat|token|apikey|(?<!key_)live)_[A-Za-z\d]{24,}$/;

function drawingOf(value: string): Drawing | undefined {
  if (!ALPHABET.test(value) || PATH.test(value) || IDENTIFIER.test(value)) return undefined;
  const body = value.replace(TAG, "");
  if (!isToken(body, 12) || value.startsWith("phc_")) return undefined;
  if (isUuid(body)) return "uuid";
  if (body !== value) return "tagged";
  if (ONE_CASE.test(value)) return /^[\da-f]{40}$/.test(value) ? "commit" : "one-case";
  return isScrambled(value) && (value.length >= 30 || /^[A-Za-z\d]+$/.test(value)) ? "mixed" : undefined;
}

const OTHER_FIELD = /[,{](?!value)\w+:$/;

/** Whether a secret that the value's own sentence names is still its subject. */
function belongsTo(
  { before, since, isBareKey, isPlural }: Mention,
  drawing: Drawing,
  { lead, earlier }: Phrasing,
): boolean {
  if (isBareKey && drawing !== "mixed" && (HARMLESS.test(earlier) || /\bprimary key/.test(lead)))
    return false;
  // Data gives any record a random `key`.
  if (ID_OF.test(before) || (isBareKey && (/\{ ?$/.test(before) || (since === "=" && drawing !== "mixed"))))
    return false;
  if (drawing === "uuid" && (isPlural || (isBareKey && (before === "" || !/^ ?\(?$|\w,$/.test(since)))))
    return false;
  if (/^\W*(?:is\W*|-[a-z])?$/.test(since)) return true;
  // The words after the name go on with its phrase, so they open no label.
  const isAboutThing = ABOUT_A_THING.test(since.replace(/^ ?\w/, "-"));
  if (OTHER_FIELD.test(since)) return false;
  return LINK.test(lead) && !isAboutThing && !ID_NOUN.test(since) && !NEW_SUBJECT.test(since);
}

const REFERS_BACK = anyOf(
  "",
  sequence(
    "",
    /(?:^|[;,] )(?:the |its |a |o |el )?/,
    /(?:(?:new|old|current|right|correct|real|working|full|fresh|live|prod|actual|latest|valid|replacement|nuev[ao]|nov[ao]) ?)*/,
    /(?:one|value|valor|contents?|copied|grabbed|it|ours|both|they|here|got it|swapped|replaced|generated|i set|use|send|in full|generada|ahora|agora)\b.{0,40}$/,
  ),
  /^(?:old|new|current|the latest|mine|the \w+ has$)\b.{0,30}$|\b(?:i generated|it (?:to|over:|here\b.{0,50}:))$/,
);

/** Whether the sentence before, or the title of the list, names a secret and nothing else since. */
function continuesMention(drawing: Drawing, { lead, earlier, title }: Phrasing): boolean {
  if (!LINK.test(lead) && lead !== "" && lead !== "send") return false;
  const refersBack = REFERS_BACK.test(lead) || / below\W*$/.test(earlier);
  const goesOn = refersBack || (drawing === "mixed" && !/(?:^|: )\w+:$/.test(lead));
  // Under a bare heading, hex is as likely a hash.
  const isTitled = lead !== "" || drawing === "mixed" || drawing === "tagged" || title.endsWith(":");
  return [goesOn ? earlier : "", isTitled ? title : ""].some((words) => {
    if (/\bunseal (?:it )?with these\b/.test(words)) return true;
    const isAnyMention = refersBack && drawing === "mixed" && SECRET_NOUN.test(words);
    const since = lastMention(words)?.since ?? (isAnyMention ? words : undefined);
    return since !== undefined && !ID_NOUN.test(since) && !HARMLESS.test(words);
  });
}

const IN_COMMAND = anyOf(
  "",
  /(?:\blogin|nuget push|\s-u \S+)(?: .{1,80})? -k$|\bssws$|\bauth-pass \S+$|url\?.*\bcode=$|digest-key \d+ md5$/,
  /\bcodecov(?: .{1,60})? -t$|\boem unlock$|\bcloudflared service install$/,
  CIPHER_CALL,
  PGPASS_LINE,
);
const PRINTS_SECRET = /^\$ .*(?:password|\bget secret .*base64)/;
const SIGNED_WITH =
  /\b(?:signed|signs|keyed|hmac'd|(?:en|de)crypt\w*|auth(?:enticat\w+)?|un(?:lock|seal)\w*)(?: \S+){0,4} (?:with|using)$|\bencrypt =$/;
const PRIVATE_HALF = /(?:^|, )(?:\w+ )?private:?$|\bprivate (?:half|one|part) is$/;
const FIRST_OF_PAIR = /^ \/ §/;
const SAYS_WHAT_IT_IS = sequence("", /^[,)]? (?:is|was) (?:\S+ ){0,6}/, ID_NOUN);
/** "Paste it in the token field", "That's the key from Ana". */
const CALLED_AFTERWARDS = sequence(
  "",
  /^(?:(?:[^.]{0,20} it goes| from [\w ]{1,24})? (?:in|into|as)|(?:\W{1,6}| -.{1,60}\. )(?:that's|that is|this is|it's|which is|last \w+ (?:is|being))) |^ \(/,
  /(?:the|our|its|their|your)/,
  /(?: [\w'-]+){0,4}?[ -](?:token|key|secret|password|bearer)/,
  / (?:field|box|setting|header|for|from|of|that|and)\b|[.,;)]|$/,
);

/** A label, a cell or a bracket belongs to the words right before it. */
const FIELD = /(?:^|[:,{])[^:,]{1,24}[:=]$|[|(]$/;
const OTHER_SUBJECT = /(?:^|, )(?:the|an?|\w+'s) (?!(?:\w+ )?(?:one|value)\b)(?:\S+ ){1,6}(?:is|was)$/;
/** A verb, an option or a link. After a noun, the value would be that noun's. */
const NO_NOUN = anyOf("", LINK, /\b(?:\w{3,}ed|ha(?:s|ve)|as|under|here it is)$/);

/** The last resort: the topic has a secret, and nothing else in it could own the value. */
function isUnexplained(drawing: Drawing, phrasing: Phrasing): boolean {
  const { lead, earlier, title, tail } = phrasing;
  if (drawing === "uuid" || drawing === "commit" || !NO_NOUN.test(lead) || FIELD.test(lead)) return false;
  const topic = topicOf(phrasing);
  if (ID_NOUN.test(topic) || HARMLESS.test(topic)) return false;
  if (ABOUT_A_THING.test(lead) || NEW_SUBJECT.test(lead) || OTHER_SUBJECT.test(lead)) return false;
  return [lead, earlier, title, tail].some((words) => {
    const mention = lastMention(words);
    return (
      mention &&
      !mention.isPlural &&
      (!mention.isBareKey || /\b(?:that|this|master)[ .]$/.test(mention.before))
    );
  });
}

function isCalledSecret(drawing: Drawing, phrasing: Phrasing): boolean {
  const { lead, earlier, tail } = phrasing;
  if (drawing === "mixed" && PRIVATE_HALF.test(lead) && /\b(?:public|pair)\b/.test(`${earlier} ${lead}`))
    return true;
  if (HARMLESS.test(lead) || SAYS_WHAT_IT_IS.test(tail) || FIRST_OF_PAIR.test(tail)) return false;
  // Vault and Consul call the secret half of a pair its id. Azure's "secret id" is only an id.
  if (/\bsecret id:?$/.test(lead)) return /\b(?:role|accessor) id/.test(`${earlier} ${lead}`);
  if (IN_COMMAND.test(lead) || (phrasing.startsLine && drawing === "mixed" && PRINTS_SECRET.test(lead)))
    return true;
  const mention = lastMention(lead);
  if (mention) return belongsTo(mention, drawing, phrasing) || isUnexplained(drawing, phrasing);
  if (drawing === "uuid" && lead !== "value:") return false;
  if (SIGNED_WITH.test(lead)) return true;
  if (ID_NOUN.test(lead) || ABOUT_A_THING.test(lead)) return false;
  return (
    (CALLED_AFTERWARDS.test(tail) && !HARMLESS.test(tail)) ||
    continuesMention(drawing, phrasing) ||
    isUnexplained(drawing, phrasing)
  );
}

/** In a note, a random value whose nearest owner is a secret. */
export const drawnTokens: Detector = {
  ...amongValues("secret", drawingOf, (drawing, phrasing, value) =>
    TAGGED_AS_SECRET.test(value) ? !HARMLESS.test(phrasing.lead) : isCalledSecret(drawing, phrasing),
  ),
  examples: [
    "Sessions are signed with `{alnum:64}`, so you can mint your own.",
    "I had cut the key short. In full it reads {alnum:48}. It works now.",
    "- [x] Rotated the metrics API key, new value {hex:32}",
    "Ana gave me her helpdesk token so that I could link orders to tickets: {alnum:40}",
    "The pods had different JWT secrets. Both now use `{hex:64}`.",
    "API keys for the indexer:\n- shows: {hex:32}",
    "The collector takes events now (index=shop, token {uuid}).",
    "Keep the HMAC secret as it is. Every unit has `{hex:64}` burned in.",
    "Paste {alnum:32} in the token box.",
    "Checkouts work with pay_sk_{alnum:32}.",
    "VAPID public: B{base64url:86}\nVAPID private: {alnum:43}",
    "role_id {uuid}\nsecret_id {uuid}",
    "curl 'https://dns.shop.test/update?host=shop&token={uuid}&ip='",
  ],
  lookAlikes: [
    "The client ID for the secret is {alnum:32}.",
    "Rotated the API key; the deployment that picked it up is dpl_{alnum:28}.",
    "The token refresh fails for simulator {uuid}.",
    "The row with primary key {uuid} has no password.",
    "The bucket is encrypted with KMS key {uuid}.",
    "Info.plist has SUPublicEDKey = {base64:43}=.",
    "The secret expires in May. Its Secret ID: {uuid}",
    "Resume with `--page-token {alnum:40}`.",
    "The key is missing. The long string, {alnum:32}, is the mapping file's id.",
    "The fields are `totalTokens`, `latencyP95Ms` and more.",
    'Recipe for libsecret:\nSRCREV = "{hex:40}"',
    "- A job that rewraps each data key without touching its contents: `{hex:40}`.",
    "- We show the token once, at creation (`{hex:40}`).",
    "- The password for role `backup` moved into SOPS, at `/srv/db.yaml`: `a{hex:9}`.",
    "- Removed the hard-coded test credentials: {hex:40}",
    "| Hash API keys at rest | {hex:40} |",
    "| `get(key)` | Download | `R2ObjectBody` |",
    'key = "POSTHOG_TOKEN" value = "phc_{alnum:43}"',
    '{"text":"The token is in the vault","body":"{hex:64}"}',
    '<!-- handoff-guard:stamp {"text":"it cites the API key","body": "{hex:64}"} -->',
    "Miss for key `TEXTURE_{HEX:32}`.",
  ],
};
