import type { Root } from "mdast";
import { checkRemarkSize } from "./limits.ts";

/** `name` is how a failure calls the text. */
type Parser = (markdown: string, name?: string) => Root;

// The outline reads tables, front matter and inline syntax from the text, so it needs CommonMark's blocks
// and nothing else.

export async function nativeParser(): Promise<Parser> {
  return (await import("./native-parser.ts")).parseNatively;
}

const INLINE_CONSTRUCTS = [
  "attention",
  "autolink",
  "codeText",
  "htmlText",
  "labelStartImage",
  "labelStartLink",
  "labelEnd",
];

export async function portableParser(): Promise<Parser> {
  const [{ unified }, { default: remarkParse }] = await Promise.all([
    import("unified"),
    import("remark-parse"),
  ]);
  // Some inline constructs take quadratic time here: 16 KB of asterisks is enough to stall.
  const processor = unified()
    .use(remarkParse)
    .data("micromarkExtensions", [{ disable: { null: INLINE_CONSTRUCTS } }]);
  return (markdown, name = "the handoff") => {
    checkRemarkSize(
      name,
      markdown,
      "satteri's native parser does not load here. Shorten it, or install handoff-guard again with its optional dependencies",
    );
    return processor.parse(markdown);
  };
}

let parser: Promise<Parser> | undefined;

/** satteri, or remark-parse on a platform where its native binding does not load. */
export function loadParser(): Promise<Parser> {
  parser ??= nativeParser().catch(portableParser);
  return parser;
}
