// The nouns that a random value may belong to. They are matched against plain words, as `phrasing.ts` gives them.

import { anyOf, sequence } from "../patterns.ts";

export const SECRET_NOUN =
  /\b(?:\w*(?:token|secret|password)|(?:api|app|network|master|auth|access|secret|private|license|s)?key|pass(?:phrase|wd)|\w*storepass|pwd?|psk|pat|bearer|cred(?:ential)?|secreto|segredo|c[hl]ave|llave|senha|contraseña|community|comunidad|erlang cookie|(?:session|auth|admin|this) cookie|(?:auth|community) string|(?:auth|recovery|backup|unlock) code|bypass|pepper)(?<plural>s)?(?: (?:privada|secreta|nuev[ao]|nov[ao]|itself|\d))?\b/;
/** The noun ends its phrase. In "the token refresh", it only describes another noun. */
const ENDS_PHRASE =
  /(?= ?$| ?[^\w\s'-]|'s$| -| (?:is|are|was|were|has|had|for|of|on|in|to|from|that|which|and|but|so|because|with|when|at|as|by|over|after|before|until|since|if|then|under|into|via|without|out|off|must|should|can|will|i|we|you|they|he|she|it|the|again|there|this|now|here|today|yesterday|instead|below|named|called|or|header|pair|value|field|box|\w+n't|\w{2,}(?:ed|ly|[ai]d[oa])|set|works|expires|lives|stays|needs|goes|contains|differs|matches|exists|changes|rotates|rolls|starts|ends|comes|\w+ (?:gave|sent|shared|pasted|uses|made|created|issued)|de|del|do|da|para|que|y|e|es|é|en|em|nos?|nas?)(?![a-z]))/;
const MENTION = anyOf(
  "g",
  sequence("", SECRET_NOUN, ENDS_PHRASE),
  /[密秘私][钥鑰]|密[码碼]|令牌|授权码|口令/,
);

/** A key that may be shown, or that opens nothing. */
export const HARMLESS =
  /\b(?:pub(?:lic(?:able)?|lishable|key)?|p[úu]blica|site ?key|anon|idempoten\w+|cach[eé]\w*|cursor|pagination|dedup\w*|kms|gpg|pgp|dkim|prim[aá]ria|(?:foreign|partition|object|sort|lookup|s3|host|registry|surrogate|business|hash|row|message|lock|shard|redis|storage|translation|flag|field|file|project|\w*sheet) keys?|(?:page|continuation|next|sync|resume|csrf|device|push|card|payment|design|fcm|apns)[ -]tokens?|checksum)\b|公钥|公开/;

/** These take a random value wherever they stand before it. */
export const ID_NOUN =
  /\b(?:(?:[ulg]?u|[kops]|app)?ids?(?!=$(?<=\bsid=))|sub|sha(?:-?\d+|sum)?|md5|hash\w*|digest|checksum|fingerprint|thumbprint|etag|commit\w*|(?:src)?rev(?:ision)?|version|serial|nonce|salt|signature|prefix|ref(?:erence)?|identifier|trace|accessor|huella|head)\b|\b(?:name[ds]?|called|label\w*)(?: is| ?[:=])?$|指纹|序列号|摘要|提交|哈希/;

const THING_NOUN =
  /\b(?:build|run|job|request|ticket|order|record|row|item|entry|branch|tag|file|folder|bucket|image|container|deploy(?:ment)?|zone|user|account|session|tenant|project|customer|client|org\w*|workspace|\w*sheet|doc\w*|page|app|object|event|message|site|fix|change|pr|patch|test|example|incident|device|pod|task|rule|result|certificate|snapshot)s?/;
/** These take it only as the subject or the label right before it. */
export const ABOUT_A_THING = sequence(
  "",
  /(?:^|[,;:(] ?|\b(?:and|but|so|see) )(?:(?!you |i |we )[\w']+ ){0,3}/,
  THING_NOUN,
  /(?: (?:is|was|are)| ?[:=(,|])?$/,
);

export interface Mention {
  readonly isPlural: boolean;
  /** Whether it says "key" and nothing more, which a table and a cache have too. */
  readonly isBareKey: boolean;
  /** The words before and after it. */
  readonly before: string;
  readonly since: string;
}

const KEY_PURPOSE =
  /\b(?:api|rest|sdk|secret|private|access|auth\w*|licen[cs]e|master|admin|server|service|signing|encryption|write|routing|integration|subscription)[ -]$|--$|\bx-[\w-]+-$/;

/** The last place where some words speak of a secret. */
export function lastMention(words: string): Mention | undefined {
  const match = [...words.matchAll(MENTION)].at(-1);
  if (!match) return undefined;
  const before = words.slice(0, match.index);
  return {
    isPlural: match.groups?.plural !== undefined,
    isBareKey: /^keys?$/.test(match[0]) && !KEY_PURPOSE.test(before),
    before,
    since: words.slice(match.index + match[0].length),
  };
}
