import { after, before, type Match, matches, type Span } from "./span.ts";
import { either, joined } from "./words.ts";

/** How the writer came to know a claim. */
type ClaimLabel = "measured" | "read" | "predicted";

const LABEL_WORD =
  /(?<![a-z\d/\\.])(?:measured|read|predict(?:ed|ion)?)(?![a-z\d\\]|\/(?!measured|read|predicted)|[-_.][a-z\d]|\(\))/gi;
const DATE_OR_VERSION =
  /^[ ,@]+(?:(?:on|in|at|@) )?(?:\d{4}-\d\d|\d\d?[/:]\d\d|v\d|\d+\.\d|`?[0-9a-f]{7,40}\b)/;
const ITEM_OPENS = /^[\s>]*(?:(?:[-*+]|\d+[.)]|\d\.\d\d?\.?|[A-Z][.)])\s+)?(?:\[[ xX]\] )?\W{0,4}/;
const CLAUSE_OPENS = joined(
  "",
  either(ITEM_OPENS, /\n[\s>]*(?:[-*+] )?|[—–·|([;:] *|[.!?)*`]\s+|\s(?:--?|\/)\s+|\d,? /),
  "$",
);
const SET_OFF = /^\s*(?:$|[:()\]|—–·]|[.;](?:\s|$)|(?:--?|\/) |\n\s*[-*+] )/;
const NAMES_ITS_SOURCE = /^ (?:in|from|on|at)\s/;
const SOURCE_IN_BRACKETS = /^ [^()[\]]{0,50}(?:\d\.\d|\d{4}-\d\d|\bv\d)[^()[\]]{0,20}[)\]]/;
const SOURCE_THEN_CLAIM =
  /^[^:\n]{0,70}(?::\s|\d\.\d|\d{4}-\d\d|\bv\d|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b)/;

/** "I measured", "my prediction", "we read in the guide": the writer says it in a sentence. */
const BY_THE_WRITER = /\b(?:I|[Ww]e|[Mm]y|[Oo]ur)(?:'ve| have| also| only| then| own)? $/;
const OF_THE_CLAIM = /\b(?:[Tt]his|[Tt]hat|[Ii]t|[Ww]hich)(?: one)?(?:'s| is| was)(?: only| a| just)* $/;
const NAMES_WHERE = /^ (?:(?:(?:this|it|that|so) )?(?:in|from)\s|\(|rather than)/;

function isToldInASentence(word: string, lead: string, rest: string): boolean {
  if (word === "read")
    return (
      (BY_THE_WRITER.test(lead) || /\b[Tt]his (?:one )?(?:is|was) $/.test(lead)) && NAMES_WHERE.test(rest)
    );
  return BY_THE_WRITER.test(lead) || OF_THE_CLAIM.test(lead) || /^ (?:to|at|that|on|with|as)\b/.test(rest);
}

function isMarked(word: string, lead: string, rest: string): boolean {
  if (/^predict$/i.test(word)) return false;
  if (word === word.toUpperCase()) return !/^ (?:ONLY|COMMITTED|UNCOMMITTED|WRITE|THIS|THE|ME)\b/.test(rest);
  if (!/[`*_[<#]$/.test(lead)) return false;
  if (word.toLowerCase() !== "read") return true;
  if (/[<#]$/.test(lead)) return true;
  // "the `read` call" and "**Read the docs**" use the word; they do not label with it.
  if (/\b(?:the|a|an|its) [`*_]+$/i.test(lead) && /^[`*_]+ [a-z]/.test(rest)) return false;
  return /^[`*_\]:,.]|^ [(—–-]/.test(rest) || DATE_OR_VERSION.test(rest) || NAMES_ITS_SOURCE.test(rest);
}

function isLabel({ text: word }: Match, lead: string, rest: string): boolean {
  if (isMarked(word, lead, rest) || isToldInASentence(word, lead, rest)) return true;
  if (/^predict$/i.test(word)) return false;
  const opens = CLAUSE_OPENS.test(lead);
  const followsComma = /,\s+$/.test(lead);
  if (word.toLowerCase() !== "read") return opens || followsComma || DATE_OR_VERSION.test(rest);
  if (followsComma) return /^[):\]]/.test(rest) || DATE_OR_VERSION.test(rest);
  if (!opens) return false;
  if (/[([]$/.test(lead) && SOURCE_IN_BRACKETS.test(rest)) return true;
  if (SET_OFF.test(rest) || DATE_OR_VERSION.test(rest) || /^,(?! (?:write|update|then)\b)/.test(rest))
    return true;
  return NAMES_ITS_SOURCE.test(rest) && (/(?:\(|[—–] ?)$/.test(lead) || SOURCE_THEN_CLAIM.test(rest));
}

/** The labels in `range`. The plain verb "read" is none, unless it says where. */
export function findClaimLabels(text: string, range: Span): ClaimLabel[] {
  return matches(text, LABEL_WORD, range)
    .filter((match) => isLabel(match, before(text, match, range), after(text, match, range)))
    .map((match) => (/^p/i.test(match.text) ? "predicted" : match.text.toLowerCase()) as ClaimLabel);
}
