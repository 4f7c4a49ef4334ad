import { standsAt } from "../patterns.ts";
import { isToken, isUuid } from "../values/judge.ts";

/** Other things that have a random name. One of these between a secret's name and a value takes the value. */
export const RIVAL =
  /(?:\b|_)(?:[sku]?id|uuid|sha\d*|md5|hash(?:ed)?|digest|checksum|fingerprint|thumbprint|accessor|etag|commit|rev(?:ision)?|version|build(?! (?:box|server|host|machine))|run|job|request|trace|ticket|order|record|row|item|entry|branch|tag|name[ds]?|called|label|file|folder|bucket|image|container|deploy(?:ment)?|public|prefix|nonce|salt|serial|zone)s?\b|(?:user|client|request|trace|order|session|tenant|account|app|key|secret|object)id\b|提交/i;

/** In "the id for the secret" and "the commit that fixes the token", the sentence is not about the secret. */
export const ID_OF =
  /\b(?:id|hash|checksum|digest|fingerprint|commit|pod) (?:of|for|that) (?:[\w'-]{1,20} ){0,3}$/i;

/** What a sentence puts before the id of something else. */
export const BEFORE_AN_ID =
  /(?:\b(?:for|of|on|in|at|by|to|from|about|under|user|account|zone|session|tenant|project|customer|client|org\w*|workspace|sheet|doc\w*|page|app|object|event|message|site)|, and .*)\W*$/i;

/** A new clause has a subject of its own, or a noun stands right before the value: "the spreadsheet `x`". */
const OTHER_NOUN =
  /(?:(?:,|\b(?:and|but|so)) (?:the|an?|\w+'s) (?!(?:\w+ )?(?:one|value) )(?:\w+ ){1,3}(?:is|was)|\b(?:the|an?) (?:\w+ )?(?!value|one)[a-z]+(?<!\b(?:is|was|are|be|to|with|as|\w+ed))) [`"']?$/i;
/** The sentence goes on to say what the value is. */
const OWN_PREDICATE = /[`"']?(?: (?:is|was|has) |: \w)/y;

/** Whether the words since a secret's name, or those after the value, give the value to something else. */
export function hasOtherOwner(between: string, text: string, valueEnd: number): boolean {
  return RIVAL.test(between) || OTHER_NOUN.test(between) || standsAt(OWN_PREDICATE, text, valueEnd);
}

const ID_OR_PATH =
  /^[0-9a-fA-F]{40}$|^[a-z]{2,12}[_:-]|^[A-Z]{4,12}_|^-?\d+$|^0x|^[0-9A-Z]{26}$|[.:]|^\w{2,20}=[^=]/;

/** A value that the words before it hand over may be shorter than one that only stands near. */
export const SHORTEST_HANDED_OVER = 20;

/** Whether a value that stands some way from the name of a secret is one, and has no shape of an id. */
export function isLooseToken(value: string, shortest = 24): boolean {
  return isToken(value, shortest) && !isUuid(value) && !ID_OR_PATH.test(value);
}
