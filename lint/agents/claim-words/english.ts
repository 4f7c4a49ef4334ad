import { any, type Wording } from "./wording.ts";

const SAVED = /(?:saved|wrote|written|created|stored|updated)/.source;
const HANDOFF = /hand-?off(?: (?:file|doc|document|notes?|#?\d+))?/.source;
const DETERMINERS =
  /(?:(?:up|out|the|an?|my|your|our|this|new|fresh|full|final|complete|detailed|session|context) ){0,4}/
    .source;
const AUXILIARIES = /(?:(?:is|was|has|been|now|successfully|already|also) ){1,4}/.source;
/** Keeps out "the handoff parser" and "handoff tests". */
const NOUN_ENDS = /(?= ?(?:$|[,:;(⟦—–-])| (?:to|at|in|into|as|under|for|and|with|so|here|successfully)\b)/
  .source;
const SUBJECT = String.raw`\b${HANDOFF}(?: for \S+(?: \S+){0,3}?)?:? (?:⟦\d+⟧ )?`;
const SAYS_HANDOFF = new RegExp(
  [
    // "I saved the handoff", "the handoff was saved", "Handoff saved", "the handoff is ready at X".
    String.raw`\b${SAVED} ${DETERMINERS}${HANDOFF}${NOUN_ENDS}`,
    String.raw`${SUBJECT}${AUXILIARIES}${SAVED}\b`,
    String.raw`(?<!\w (?:the|a|this|your) )${SUBJECT}${SAVED}\b`,
    `${SUBJECT}(?:is )?(?:ready|complete|done|at|in)(?=(?: at| in)?[ :(—–-]*⟦)`,
    `^(?:- )?${HANDOFF}:(?= ⟦)`,
  ].join("|"),
  "i",
);
const SAYS_SAVED = new RegExp(String.raw`\b${SAVED}\b`, "i");
/** In "wrote the handoff and updated X", the words about a handoff are not about X. */
const TARGET = new RegExp(
  String.raw`\b(?!(?<=(?:and|,|also) )updated)(?:${SAVED}|${HANDOFF}(?: is)?|ready|complete|done)(?: it| successfully)?(?: (?:to|at|in|as|here))?[ :(—–-]*⟦(\d+)⟧`,
  "i",
);
const NO_CLAIM = new RegExp(
  any(
    /\b(?:no|not|never|nothing|cannot|unable|failed|without)\b|n['’]t\b|['’]ll\b/,
    /\b(?:will|would|should|could|can|may|must|shall|if|unless|when|whenever|once|until|before|whether|be|gets?)\b/,
    /\b(?:deleted|removed|told|said|says?|claim(?:s|ed)?|asserts?|expects?|on-call)\b/,
    /\b(?:previous|predecessor|earlier|for example)\b|\b(?:a|each|every) hand-?off is\b/,
  ),
  "i",
);
const NOT_OURS = new RegExp(
  any(
    /\bago\b|\b(?:saved|written|created) (?:by|yesterday|earlier|last|on \d)/,
    /\bsaved: no\b|⟧ (?:does not|doesn['’]t|no longer) exists?\b/,
  ),
  "i",
);

export const ENGLISH: Wording = {
  saysHandoffSaved: SAYS_HANDOFF,
  saysSaved: SAYS_SAVED,
  target: TARGET,
  noClaim: NO_CLAIM,
  notOurs: NOT_OURS,
};
