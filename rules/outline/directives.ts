import { type Outline, perOutline } from "./outline.ts";
import { firstFrom, type Span, slice, spanAt } from "./span.ts";

/** A `<!--lint disable ID-->` comment, as remark-lint knows them. With no id it covers every rule. */
export interface Directive extends Span {
  verb: string;
  ids: string[];
}

export const VERBS = ["disable", "enable", "ignore"];

/** remark-lint holds each finding against each comment, so only this many take effect. */
export const MOST_DIRECTIVES = 200;

export const readDirectives = perOutline(({ comments, source }): Directive[] =>
  comments.flatMap((comment) => {
    const [name, verb = "", ...ids] = slice(source, comment)
      .slice(4, -3)
      .trim()
      .split(/[\s,]+/);
    return name === "lint" ? [{ ...comment, verb, ids }] : [];
  }),
);

/** What `<!--lint ignore-->` covers: the rest of its block, or else the next block, list or table. */
export function ignoredBy({ start, end }: Span, { blocks, passages }: Outline): Span {
  const holder = spanAt(blocks, start);
  if (holder) {
    const passage = spanAt(passages, end + 1) ?? passages[firstFrom(passages, end)];
    return { start, end: Math.min(holder.end, passage?.end ?? holder.end) };
  }
  let index = firstFrom(blocks, start);
  const kind = blocks[index]?.kind;
  while ((kind === "entry" || kind === "row") && blocks[index + 1]?.kind === kind) index++;
  return { start, end: blocks[index]?.end ?? end };
}
