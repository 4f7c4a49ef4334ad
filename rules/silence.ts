import type { Root, RootContent } from "mdast";
import remarkLint from "remark-lint";
import { unified } from "unified";
import { VFile } from "vfile";
import { type Directive, ignoredBy, MOST_DIRECTIVES, readDirectives, VERBS } from "./outline/directives.ts";
import type { Outline } from "./outline/outline.ts";
import { placeOf } from "./outline/points.ts";
import type { Problem } from "./rule.ts";

const commentControl = unified().use(remarkLint);

/**
 * The problems of one rule that the file's `<!--lint …-->` comments leave standing, as remark-lint judges them.
 *
 * It is given a tree of this rule's sound comments alone, not the file's own tree. There it would stop at a
 * malformed comment, and let one silence `no-secrets`.
 */
export function unsilenced(outline: Outline, ruleId: string, problems: Problem[]): Problem[] {
  const directives = readDirectives(outline)
    .slice(0, MOST_DIRECTIVES)
    .filter(({ verb, ids }) => VERBS.includes(verb) && (ids.length === 0 || ids.includes(ruleId)));
  if (directives.length === 0) return problems;

  // A finding on the whole file has no line to put a comment before, so it stands at the first that silences.
  const anywhere = directives.find(({ verb }) => verb !== "enable") ?? { start: 0, end: 0 };
  const file = new VFile(outline.source);
  const problemOf = new Map(
    problems.map((problem) => {
      const place = placeOf(outline, problem.at ?? anywhere);
      return [file.message(problem.message, { place, ruleId, source: "remark-lint" }), problem];
    }),
  );
  const children = directives.map((directive) => nodeOf(directive, ruleId, outline));
  // remark-lint drops a message that lies before the first node of a tree with no position.
  const position = placeOf(outline, { start: 0, end: 0 });
  const tree: Root = { type: "root", children, position };
  commentControl.runSync(tree, file);
  return file.messages.flatMap((message) => problemOf.get(message) ?? []);
}

/** The comment, and after it a stand-in for the node that `ignore` would cover. */
function nodeOf(directive: Directive, ruleId: string, outline: Outline): RootContent {
  const position = placeOf(outline, directive);
  const covered = placeOf(outline, ignoredBy(directive, outline));
  return {
    type: "paragraph",
    position: covered,
    children: [
      { type: "html", value: `<!--lint ${directive.verb} ${ruleId}-->`, position },
      { type: "text", value: "", position: covered },
    ],
  };
}
