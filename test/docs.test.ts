import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { PROJECT } from "./support/scratch.ts";

const parser = unified().use(remarkParse).use(remarkGfm);
const withDescendants = (node) => [node, ...(node.children ?? []).flatMap(withDescendants)];

const pages = new Map(
  ["README.md", ...readdirSync(join(PROJECT, "docs")).map((name) => join("docs", name))]
    .filter((page) => page.endsWith(".md"))
    .map((page) => [page, withDescendants(parser.parse(readFileSync(join(PROJECT, page), "utf8")))]),
);

/** The anchor that GitHub gives a heading. */
function anchorOf(heading) {
  const text = withDescendants(heading)
    .map(({ value = "" }) => value)
    .join("");
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function resolves(page: string, url: string) {
  const [file, anchor] = url.split("#");
  const target = file === "" ? page : join(dirname(page), file);
  if (anchor === undefined) return existsSync(join(PROJECT, target));
  return pages.get(target)?.some((node) => node.type === "heading" && anchorOf(node) === anchor);
}

test.each([...pages])("each relative link of %s leads to a file and a heading", (page, nodes) => {
  const relative = nodes.flatMap(({ url }) => (url === undefined || /^\w+:/.test(url) ? [] : url));
  expect(relative.filter((url) => !resolves(page, url))).toEqual([]);
});
