import { either } from "../outline/words.ts";

// The words that turn what stands near them into something other than a statement about this checkout, now.
// Each pattern reads the words of tokens, with one space between them.

function anyWord(...alternatives: RegExp[]): RegExp {
  return new RegExp(`(?<!\\S)${either(...alternatives)}(?!\\S)`);
}

function opening(...alternatives: RegExp[]): RegExp {
  return new RegExp(`^${either(...alternatives)}(?!\\S)`);
}

const CONDITION =
  /if|unless|(?<!for )once|when(?:ever)?|until|till|after(?:wards)?|before|assuming|provided|suppos\w+|imagine|whether|in case|as (?:soon|long) as|otherwise|so that|either|only then|^(?:pending|upon|subject to) (?:\S+ )?(?:approval|review|sign-off|merge|ci)/;
const PLAN =
  /will|won't|\w+'(?:ll|d)|(?:would|should|must|could)(?:n't)?|shall|might|may|(?<!nothing )needs?|expect\w*|wants?|wanted|prefers?|intend\w*|meant|forg[eo]t|remember|(?<!(?:nothing|commits|left|waiting) )to (?:push|merge|get)|blocked on|^success(?: means)?$|^step \d+$|exit condition|wish|hope\w*|plan(?:s|ned)?|goals?|aim|target|desired|ideal\w*|to-?do|requir\w+|pre-?(?:requisite|condition|flight)s?|criteri\w+|acceptance|checklist|done (?:means|looks)|definition of done|tomorrow|tonight|end state|make sure|ensures?/;
const REPORT =
  /says?|said|claim\w*|stated|states that|wrote|told|tells?|prints?|printed|reports?|reported|thinks?|thought|doubt\w*|unsure|unclear|suspect\w*|guess\w*|wonder\w*|nobody|no one|conclud\w+|as though|(?:looks?|sounds?) like|seem(?:s|ed)?|appears?|(?:nearly|almost) (?:pushed|merged)|probably|maybe|perhaps|possibly|mistakenly|wrongly|believ\w+|assum\w+|pretend\w*|insists?|^per|according|(?:checks|verifies|asserts)|example|e\.g\.|sample|template|message|not (?:true|sure|case)|(?:don't|do not|can't|cannot|couldn't)/;
const HABIT =
  /polic(?:y|ies)|conventions?|rules?|always|never(?! (?:pushed|merged|left|made|reached|got|been|went))|usually|normally|typically|every time|by default|^during/;

/** A condition, a plan, somebody's report or a habit. It covers the rest of its sentence. */
export const UNREAL = anyWord(CONDITION, PLAN, REPORT, HABIT);

/** An order covers the clauses that it leads to: "stash it so the tree is clean". */
export const ORDER = opening(
  /(?:(?:please|then|first|next|finally) )?(?:verify|check(?! out \S+$)|confirm|keep|leave|get|make|run|rerun|stash|reset|rebase|revert|discard|switch|checkout(?! (?:is|has|was))|pull|fetch|wait|push(?! (?:of|status))|merge(?! status)|restore|amend|squash|see)(?= \S)/,
  /commit(?= (?!#|is\b|sha\b|id\b|hash\b)\S)|to \w+|had|with/,
);

export const PAST_TIME = anyWord(
  /earlier|previous(?:ly)?|formerly|yesterday|originally|initial(?:ly)?|used to|ago|back then|at (?:that|one|some) (?:point|time)|at first/,
  /(?:at|on|session|from) (?:session )?(?:start|beginning|outset|arrival)|start(?:ed|ing)|began|inherited|this morning|last (?:week|night|session|time|handoff)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|as of #\d+/,
);
export const PAST_VERB = anyWord(/was(?:n't)?|were(?:n't)?|had|found/);

const THIS =
  /(?:^|(?<!\S)(?:this|current|local|git|in|of|on|to|left|leaving|leave|clean|dirty|whole|entire|and|that|is) )/;
/** Another repository, checkout or machine. */
export const ELSEWHERE = anyWord(
  new RegExp(`(?<!${THIS.source})(?:repo|repository|clone|checkout|worktree)s?`),
  /submodules?|forks?|vendored|elsewhere|over there|there$/,
  /(?:on|in|inside) (?:\S+ ){0,2}(?:ci|server|box|host|machine|laptop|vm|container|runner|image)(?<!this machine)/,
);

/** What follows a statement and takes it back: "…, once you commit", "… (at session start)", "… (base)". */
export const QUALIFIER = opening(
  new RegExp(`(?:only |but only |at least )?${either(CONDITION, /or|according|as of #\d+/)}`),
  /(?:pr |merge )?(?:target|base|default|expected|planned|parent|old|previous|remote|upstream|origin|theirs|prod\w*|deployed)(?: \w+)?$/,
);

/** Somewhere after it, the sentence calls a statement wrong. */
export const RETRACTION = anyWord(
  /(?:not|never|no longer|isn't|wasn't) (?:true|so|case|correct|accurate|really|quite|anymore)|untrue|(?:is|was) (?:false|wrong|lie|stale|outdated|mistake)|^(?:it|they) is not$|supposedly|allegedly|in theory|correction/,
);

/** "Clean" and "everything" admit exceptions, which the writer may give anywhere near. */
export const EXCEPTION = anyWord(
  /except\w*|apart|aside|besides|minus|outside|exception|short of|other than|save for|but for|bar|barring|excluding|ignoring|not counting|modulo|otherwise|else|rest|mostly|most of|half|some of|almost|nearly|(?<!local )only (?:\S+ ){0,3}(?:is|are|remains?)/,
);

export const DENIAL = anyWord(/not|no|never|neither|nor|nothing|none|without|\w+n't/);

/** Words that add nothing to a statement about the present. */
const FILLER = anyWord(
  /as of (?:now|(?:this )?(?:writing|handoff))|at (?:the )?(?:moment|present|(?:time of )?(?:writing|hand-?off)(?: time)?)|right now|for now|as I write(?: this)?/,
  /the|an?|our|my|your|currently|presently|now|still|already|also|both|fully|completely|totally|entirely|perfectly|just|here|safely|successfully|actually|definitely|indeed|again|too|itself|today|directly|straight|properly|absolutely|really|truly|quite|nicely|ever/,
);
const FILLERS = new RegExp(`${FILLER.source} ?`, "gi");
const IS =
  /(?<!\S)(?:are|am|(?:has|have) (?:all )?been|remains?|stays?|sits?|stands?|rests?)(?: sitting)?(?!\S)/g;

const UNDONE =
  /(?<!nothing )(?:needs?|(?:has|have|is|are) (?:yet|waiting)|awaits?|is awaiting)(?: to be)? (push|merg)(?:ed|ing|e)?(?= (?:in)?to |$)/;

const CONTRACTED_IS =
  /(?:'s|(?<=[#@]\d+) s)(?: been)?(?= (?:clean|dirty|at|on|in|up|already|still|now|not|all|fully|(?:un)?pushed|merged|local|checked|ahead|level)\b(?! (?:changes|edits|commits?|files|work)))/g;

/** "This checkout's HEAD" is HEAD, and "the other checkout's" is not. */
const OWN_PART =
  /(?:^|\b(?:this|the|our|my) )(?:checkout|repo|repository|worktree|branch)'s (?=head|tip|current|latest|last|working)/;

/** The one spelling that patterns are written for: no articles or fillers, and `is` for every like verb. */
export function plainly(words: string): string {
  return words
    .replace(/\b(i|we|you)'(?:m|re)\b|\b(it|that|there|everything|nothing|tree|what)'s\b/g, "$1$2 is")
    .replace(OWN_PART, "")
    .replace(/\bany (?=remote\b)/, "")
    .replace(CONTRACTED_IS, " is")
    .replace(/'ve\b/g, " have")
    .replace(/\b(is|are|has|have|did|does|was|were)n't\b/g, "$1 not")
    .replace(/\b(?:was|were) (not|never) (?=pushed|merged)/, "is $1 ")
    .replace(/\b((?:last|latest|final) commit) was\b/, "$1 is")
    .replace(/\b(checked|up|local|work|working)-(out|to-date|only|tree)\b/g, (word) =>
      word.replaceAll("-", " "),
    )
    .replace(FILLERS, "")
    .replace(UNDONE, (_, deed: string) => `is not ${deed === "push" ? "pushed" : "merged"}`)
    .replace(IS, "is")
    .replace(/\b(?:has|have) (?:not|never) (?:yet )?been\b/g, "is not")
    .replace(/\bis sitting\b/, "is")
    .trim();
}
