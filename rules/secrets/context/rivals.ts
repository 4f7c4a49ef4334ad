import { isToken, isUuid } from "../values/judge.ts";

/** Other things that have a random name. One of these between a secret's name and a value takes the value. */
export const RIVAL =
  /(?:\b|_)(?:[sk]?id|uuid|sha\d*|md5|hash(?:ed)?|digest|checksum|fingerprint|thumbprint|etag|commit|rev(?:ision)?|version|build(?! (?:box|server|host|machine))|run|job|request|trace|ticket|order|record|row|item|entry|branch|tag|name[ds]?|called|label|file|folder|bucket|image|container|deploy(?:ment)?|public|prefix|nonce|salt)s?\b|(?:user|client|request|trace|order|session|tenant|account|app|key|secret|object)id\b/i;

const ID_OR_PATH = /^[0-9a-fA-F]{40}$|^[a-z]{2,12}[_:-]|^0x|^[0-9A-Z]{26}$|[.:]|^\w{2,20}=[^=]/;

/** Whether a value that stands some way from the name of a secret is one, and has no shape of an id. */
export function isLooseToken(value: string, isHandedOver: boolean): boolean {
  return isToken(value, isHandedOver ? 20 : 24) && !isUuid(value) && !ID_OR_PATH.test(value);
}
