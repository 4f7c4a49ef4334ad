import type { Clause } from "./clauses.ts";
import { ELSEWHERE, PAST_TIME, plainly, UNREAL } from "./frames.ts";
import type { Paragraph } from "./sentences.ts";
import { CODE } from "./tokens.ts";

/**
 * What a heading or label makes of the statements under it. They are about the checkout `here`, perhaps about
 * something else (`unsure`), about some `other` thing or time, or no statements at all (`unreal`).
 */
export type Setting = "here" | "unsure" | "other" | "unreal";

/** A title that any handoff might have, as against the name of a project, a pull request or a machine. */
const GENERAL =
  /\b(?:git|state|status|stands?|stand|situation|snapshot|summary|tl|tldr|overview|context|current|repo|repository|tree|worktree|checkout|branch|commits?|head|environment|setup|meta\w*|hand-?off|session|notes?|nb|fyi|important|warning|heads[- ]up|news|result|verified|confirmed|unverified|measured|read|built|done|completed|progress|work|changes|findings?|observations|gotchas|decisions?|identity|task|goal|next|pending|files|tools|conventions|where|what)\b/;
const LIKE_A_NAME = new RegExp(`${CODE}|\\w[-_.]\\w|\\bpr\\b`);
/** The titles of sections that describe a state to reach. Others, such as "Next steps", also hold facts. */
const TO_REACH =
  /criteri|acceptance|checklist|definition of done|done (?:when|means)|pre-?(?:requisite|condition|flight)|expected|target state|end state|^(?:before|after|when|if|once|how to|examples?)\b/;
const LOOKS_BACK = /\b(?:history|log|timeline|chronology|archive|prior|old)\b/;
const PLACE_KEY = /^(?:repo|repository|project|worktree|work tree|checkout|directory|folder|path|cwd)$/;
const PLACE = new RegExp(`^(?:in|repo|repository|worktree) (${CODE})$`);

export function settingOfLabel(words: string): Setting {
  if (ELSEWHERE.test(words) || PAST_TIME.test(words) || LOOKS_BACK.test(words)) return "other";
  if (words === "" || /^\d[\d:. -]*z?$/.test(words)) return words === "" ? "here" : "unsure";
  const name = LIKE_A_NAME.test(words.replace(/hand-off|heads-up|follow-ups?|wrap-up/g, ""));
  if (GENERAL.test(words)) return name ? "unsure" : "here";
  return name ? "other" : "unsure";
}

export function settingOf({ heading, lead, isAside }: Paragraph): Setting {
  if (TO_REACH.test(heading) || UNREAL.test(lead)) return "unreal";
  const settings = [heading, lead].map((words) => settingOfLabel(plainly(words)));
  if (settings.includes("other")) return "other";
  return isAside || settings.includes("unsure") ? "unsure" : "here";
}

/** The folder or repository in "Repo: `shop`" or "In `../sdk`, …". What follows is about that place. */
export function namedPlace({ words, tokens, joint }: Clause, previous?: Clause): string | undefined {
  if (
    joint === ":" &&
    PLACE_KEY.test(previous?.words ?? "") &&
    tokens.length === 1 &&
    !/^(?:clean|dirty)$/.test(words)
  )
    return tokens[0]?.text;
  const word = PLACE.exec(words)?.[1];
  return tokens.find((token) => token.word === word)?.text;
}
