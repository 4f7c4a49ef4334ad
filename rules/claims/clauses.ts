import type { Span } from "../outline/span.ts";
import { ELSEWHERE, ORDER, PAST_TIME, PAST_VERB, plainly, QUALIFIER, RETRACTION, UNREAL } from "./frames.ts";
import { paraphrased } from "./paraphrases.ts";
import { type Paragraph, wordsOf } from "./sentences.ts";
import { isCommit, type Token } from "./tokens.ts";

export interface Clause extends Span {
  readonly tokens: readonly Token[];
  /** Its words, spelt `plainly`. */
  readonly words: string;
  /** Its words are a paraphrase, which may have lost something. */
  readonly isLoose: boolean;
  /** The mark or conjunction before it. Empty at the start of a sentence. */
  readonly joint: string;
  /** What its sentence makes of it. Only a clause that is `present` says how things stand here. */
  readonly frame: "present" | "past" | "elsewhere" | "unreal";
}

interface ClausePart {
  joint: string;
  tokens: Token[];
}

const VERB = /^(?:is|are|was|were|has|have)(?:n't)?$/;
const JOINT = /^(?:[,;:()—?]|and|but|so|which|with|because|while|whereas|though|although|plus|hence)$/;
/** After one of these a sentence starts afresh, but for what its label says. */
const FRESH_START = /^[;—]$/;
const BACK_TO_NOW = /\b(?:now|currently|this (?:checkout|repo|worktree))\b/;
const LEAD_IN =
  /^(?:(?:please )?note(?: that)?|fyi|(?:(?:i|we) (?:have )?)?(?:verified|confirmed|checked(?! out)|double-checked|made sure)(?: that)?|you(?:'ll| will) (?:find|see)(?: that)?|that means) (?=\S)/;
/** What git itself prints is no hearsay. */
const GIT_SAYS =
  /^(git status|git push|current branch|head) (?:says|shows|reports|prints|gives|returns|outputs|confirms|comes back)(?: that)?/;
const LONGEST_CLAUSE = 60;

function split(sentence: readonly Token[]): Omit<Clause, "frame">[] {
  const parts: ClausePart[] = [{ joint: "", tokens: [] }];
  for (const [at, token] of sentence.entries()) {
    const last = parts.at(-1) as ClausePart;
    const isBound =
      (token.word === "with" &&
        /^(?:sync|synced|date|up-to-date|level|even)$/.test(sentence[at - 1]?.word ?? "")) ||
      (token.word === "but" && /^(?:all|(?:every|any|no)thing)$/.test(sentence[at - 1]?.word ?? "")) ||
      (token.word === "with" && at === 0) ||
      (token.word === "so" && sentence[at + 1]?.word === "that");
    if (isBound || !JOINT.test(token.word)) last.tokens.push(token);
    else if (last.tokens.length > 0) parts.push({ joint: token.word, tokens: [] });
    else if (/^(?:which|but|(?:al)?though|[;—(])$/.test(token.word) || last.joint === ")")
      last.joint = token.word;
  }
  return rejoined(parts.filter(({ tokens }) => tokens.length > 0)).flatMap(({ joint, tokens }) => {
    const [first, last] = [tokens[0], tokens.at(-1)];
    const written = plainly(wordsOf(tokens.slice(0, LONGEST_CLAUSE)))
      .replace(LEAD_IN, "")
      .replace(GIT_SAYS, "$1 is");
    const words = paraphrased(written);
    return first && last && words
      ? [{ start: first.start, end: last.end, tokens, words, joint, isLoose: words !== written }]
      : [];
  });
}

/**
 * Joins a subject to its verb across an insertion: "all edits, including this, are committed". An insertion that only
 * names commits says what the subject is, and stays: "neither commit (X, Y) is pushed".
 */
function rejoined(parts: readonly ClausePart[]): ClausePart[] {
  const result: ClausePart[] = [];
  for (const part of parts) {
    const [subject, inserted] = [result.at(-2), result.at(-1)];
    const opening = part.tokens[0]?.word ?? "";
    const isCutOff =
      subject && inserted && /^[,)—]$/.test(part.joint) && /^(?:[,(—]|which)$/.test(inserted.joint);
    const namesCommits = inserted?.tokens.every((token) => isCommit(token) || /^commits?$/.test(token.word));
    const hasVerb = subject?.tokens.some(({ word }) => VERB.test(word));
    if (!isCutOff || !((VERB.test(opening) && !hasVerb) || (opening === "to" && namesCommits)))
      result.push(part);
    else {
      const kept = namesCommits && !subject.tokens.some(isCommit) ? inserted.tokens : [];
      // What the insertion says of a commit, or excepts, still counts.
      const rest = namesCommits ? [] : [{ ...inserted, joint: inserted.joint === "which" ? "which" : "(" }];
      result.splice(
        -2,
        2,
        { joint: subject.joint, tokens: [...subject.tokens, ...kept, ...part.tokens] },
        ...rest,
      );
    }
  }
  return result;
}

export function frameOf(words: string): Clause["frame"] {
  if (UNREAL.test(words) || ORDER.test(words)) return "unreal";
  if (ELSEWHERE.test(words)) return "elsewhere";
  return PAST_TIME.test(words) ? "past" : "present";
}

/** The clauses of a sentence, each in the frame that the words before it and just after it give. */
export function readClauses(sentence: readonly Token[], { lead }: Paragraph): Clause[] {
  const parts = split(sentence);
  const isVoid = sentence.at(-1)?.word === "?" || parts.some(({ words }) => RETRACTION.test(words));
  let label = isVoid ? "unreal" : frameOf(plainly(lead));
  let frame = label;
  let isPastTense = false;
  return parts.map((part, at): Clause => {
    const { words, joint, tokens } = part;
    if (joint === ":") label = frame;
    if (FRESH_START.test(joint) && frame === "unreal") frame = label;
    if (frame !== "unreal" && BACK_TO_NOW.test(wordsOf(tokens))) [frame, isPastTense] = ["present", false];
    const own = frameOf(words);
    if (own === "unreal" || frame === "present") frame = own;
    // A clause with no verb of its own takes the tense of the one before.
    isPastTense = PAST_VERB.test(words) || (isPastTense && !/\b(?:is|has|have)\b/.test(words));
    const next = parts[at + 1];
    const remark = next && !/^(?:;|so|because|and|:)$/.test(next.joint) ? next.words : "";
    const isAdjunct =
      /^(?:in|on|at|as|for|from|over|earlier|yesterday|last)\b/.test(remark) || next?.joint === "(";
    const after = QUALIFIER.test(remark)
      ? "unreal"
      : isAdjunct && !/\bis\b/.test(remark)
        ? placeOrTime(remark)
        : frame;
    const settled = frame === "present" ? after : frame;
    return { ...part, frame: settled === "present" && isPastTense ? "past" : settled };
  });
}

function placeOrTime(words: string): Clause["frame"] {
  return ELSEWHERE.test(words) ? "elsewhere" : PAST_TIME.test(words) ? "past" : "present";
}
