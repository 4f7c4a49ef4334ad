import { anyOf } from "../patterns.ts";
import { isRandom } from "../values/randomness.ts";

/**
 * What a note says around a value, in plain words: lower case, with no quotes or emphasis, and names split into their
 * words. Each address of mail reads `@`, each link `url`, each rooted path `path`, and each other random value `§`.
 */
export interface Phrasing {
  /** The value's own sentence, item or line, up to the value. */
  readonly lead: string;
  /** What its paragraph or item says before that. */
  readonly earlier: string;
  /** The line that introduces its list, table or block. */
  readonly title: string;
  /** What its paragraph or item says after it. */
  readonly tail: string;
  /** Whether a sign joins it to the word before, with no space: `user:value`. */
  readonly isJoined: boolean;
  readonly startsLine: boolean;
}

/** What stands last before a value that a sentence gives. */
export const LINK = anyOf(
  "",
  /\b(?:is|was|are|be|being|now|still|currently|exactly|to|with|using|against|value|one|password of)$/,
  /\b(?:use[sd]?|try|tried|paste|swapped in|reads|contains|returned|got|issued|generated|i set|has|now have|(?:are|is) now on|give it|(?:ended up|left .{1,40}) as)$/,
  /\b(?:es|son|vale|con|com|por|para|ficou|fica|quedó(?: como| en)?)$/,
  /(?:[:：=(（,，→—–|é是为成]|'s|->| -[a-z]?|§ and)$/,
);
/** `host:port:database:user:`, which PostgreSQL follows with the password. */
export const PGPASS_LINE = /:\d{4,5}:[\w *-]{1,40}:[\w -]{1,40}:$/;
/** The second argument of a call such as `pgp_sym_decrypt`, which is its key. */
export const CIPHER_CALL = /crypt\([\w .]{1,40},$/;
/** The secret's own clause is over, and another thing is the subject. */
export const NEW_SUBJECT =
  /(?:[,;]|(?<!between .{1,40})\b(?:and|but|so|because|since)) (?:the|an?|our|their|my|its|\w+'s) (?!(?:\w+ )?(?:one|value|word|plaintext)\b)(?:\S+ ){1,6}(?:is|was)$/;

/** A commit scans more than this around each edit. */
const BEFORE = 400;
const AFTER = 160;

const FENCE = /^[ \t>]*(?:```|~~~)\w*[ \t]*\n/gm;
/** An empty line, a heading, or the next item or row. */
const NEW_TOPIC = /\n[ \t>]*(?:\n|(?=#{1,6} |[-*+] |\d+\. |\|))/;
/** Besides a full stop: a line that is an assignment, a field, a prompt or a value of its own. Other line breaks only wrap a sentence. */
const NEW_SENTENCE =
  /[.!?](?=\s)(?<!\b(?:e\.g|i\.e|vs|etc)\.|\.\.\.)|[。！？]|\n(?<=\w=\S{1,80}(?: \S{1,40})?\n)|(?<![:：\\,])\n(?= *(?:[$>]|[\w .()@-]{1,40}(?:[:：]| ?=)|[§@]))/;
const INTRODUCES = /[:：]\**[ \t]*$|^#{1,6} |^\*\*[^*]+\*\*$/;
/** An item, a row, a field or a bare value. */
const IN_LIST = /^\s*(?:[-*+|] |\d+\. |[\w .()@-]{1,40}: \S+$|\S+(?: +\S+)?$|$)/;
const MARKER = /^[\s>]*(?:[-*+] (?:\[[ x]\] )?|\d+\. |#+ |\| ?)?/;

function plain(written: string): string {
  return written
    .replace(/\b[a-z][\w+.-]{1,20}:\/\/[^\s)`"'?]*[^\s)`"'?.,;]/g, "url")
    .replace(/(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+/g, "@")
    .replace(/(?<![^\s`"'(])(?:~?\/|[A-Z]:\\)[\w.-]+[/\\][^\s`"',;)]*[\w/]/g, "path")
    .replace(/[\w+/-]{16,}=*/g, (word) => (/\d/.test(word) && isRandom(word) ? "§" : word))
    .replace(/[`"“”‘«»*~]|(?<!\w)['’]|['’](?!(?:s|t|d|ll|re|ve|m)\b)/g, "")
    .replace(/(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|_/g, " ")
    .replace(/[ \t\u00a0]+/g, " ")
    .replaceAll("’", "'")
    .toLowerCase();
}

export function phrasingAround(text: string, start: number, end: number): Phrasing {
  const before = text
    .slice(Math.max(0, start - BEFORE), start)
    .replaceAll("\r", "")
    .replace(FENCE, "")
    // What follows a colon belongs to it, even as a paragraph of its own.
    .replace(/(?<=[:：]\**)[ \t]*\n\s*\n/g, "\n");
  const topics = before.split(NEW_TOPIC);
  const sentences = plain(topics.pop()?.replace(MARKER, "") ?? "").split(NEW_SENTENCE);
  const lead = sentences.pop() ?? "";
  const title = before
    .split("\n")
    .slice(0, -1)
    .findLast((line) => INTRODUCES.test(line) || !IN_LIST.test(line));
  const [tail = ""] = text
    .slice(end, end + AFTER)
    .replaceAll("\r", "")
    .split(NEW_TOPIC, 1);
  return {
    lead: lead.replace(/\s+/g, " ").trim(),
    earlier: sentences.join(". ").replace(/\s+/g, " ").trim(),
    title: title && INTRODUCES.test(title) ? plain(title.replace(MARKER, "")).trim() : "",
    tail: plain(tail),
    isJoined: /^\S[:/]$/.test(before.slice(-2)),
    startsLine: /\n[ \t`"']*$/.test(before.slice(-20)),
  };
}

export function topicOf({ title, earlier, lead, tail }: Phrasing): string {
  return `${title} ${earlier} ${lead} ${tail}`;
}

/** What follows the last place where a noun stands, if it stands anywhere. */
export function wordsSince(noun: RegExp, words: string): string | undefined {
  return words.split(noun).slice(1).at(-1);
}
