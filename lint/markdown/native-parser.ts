import type { Root } from "mdast";
import { markdownToMdast } from "satteri";

/** No block depends on these, and satteri takes quadratic time to pair up some mixes of them. */
const CLOSING_EMPHASIS = /([^\s*_>])([*_]+)/g;

/** In a module of its own, because importing it throws where satteri has no binding for the platform. */
export function parseNatively(markdown: string): Root {
  const blocksOnly = markdown.replace(
    CLOSING_EMPHASIS,
    (_, lead: string, marks: string) => lead + ":".repeat(marks.length),
  );
  return markdownToMdast(blocksOnly, { features: { gfm: false, frontmatter: false } }) as Root;
}
