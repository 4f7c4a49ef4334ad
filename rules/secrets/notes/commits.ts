import type { ScannedText, SecretSpan } from "../detector.ts";
import { anyOf, standsAt } from "../patterns.ts";
import { lastMention } from "./owners.ts";
import { phrasingAround } from "./phrasing.ts";

const SHA = /^(?=\d*[a-f])(?:[\da-f]{7,12}|[\da-f]{40})$/;
/** These may only cite a value. An assignment, a header or a link gives one, as "is" does. */
const CITES = /(?<=(?:(?<![A-Z_]{4}|-Key|-Token): |[：(（,@|—见号`]| -| to)[ `]{0,3})/y;
const WORK = anyOf(
  "",
  /\b(?:fix\w*|add(?:ed|s)?|remov\w+|mov(?:e|ed)|split|refactor\w*|implement\w*|done|instead of|no longer|breaking)\b/,
  /\b(?:merg\w+|revert\w*|pushed|landed|squash\w*|commit\w*|backport\w*|cherry-pick\w*|review\w*)\b/,
  /\b(?:branch\w*|diff|git|pr|main|repo|checksum|corr[ei]gid[oa]|fusionad\w+|ya no)\b|提交|合并|修复|推送|移除|改|见/,
);
const NEW_VALUE = /\b(?:one|value|it to)[:,]?$/;
/** More words, and then the dash or the cell that ends an entry of a list of changes. */
const LISTED = /[^\s|:].*(?:[|—]| -)$/;
/** With more words after its name, a secret must be said to come from someone, or to be the one in force. */
const GIVEN =
  /\b(?:gave|sent|shared|pasted|issued|made|generated|created|new|current|live|expires)\b|(?:key|token|secret)s? (?:for|de|d[oa]) [^:(]{1,30}[:(]$/;
const PODS = /podfile/;
const LONGEST_LABEL = 5;

/** A note cites a commit after the words for what it did, and those may well end in "token". */
export function isCitedCommit({ text, syntax }: ScannedText, { start, end }: SecretSpan): boolean {
  if (syntax !== "prose" || !SHA.test(text.slice(start, end)) || !standsAt(CITES, text, start)) return false;
  const { lead, title, tail } = phrasingAround(text, start, end);
  const { isPlural, since = "" } = lastMention(lead) ?? {};
  if (NEW_VALUE.test(lead) || (isPlural === false && since === "")) return false;
  if (isPlural || LISTED.test(since) || (/\w/.test(since) && !GIVEN.test(lead)) || PODS.test(title))
    return true;
  // A short label names its value, whatever follows.
  const isLabel = /^ ?[:：|]$/.test(since) && lead.split(" ").length <= LONGEST_LABEL;
  return WORK.test(isLabel ? lead : `${title} ${lead} ${tail.slice(0, 60)}`);
}
