import { wordSet } from "./patterns.ts";

/**
 * How a file writes its values. A bare word is a variable in `code`, a value in `settings`, and
 * may be either, or just a word, in `prose`.
 */
export type Syntax = "code" | "settings" | "prose";

const CODE_EXTENSIONS = wordSet(`
  js jsx mjs cjs ts tsx mts cts map flow coffee vue svelte astro py pyi pyx rb php pl pm lua r jl go rs
  java kt kts scala groovy gradle clj cs fs vb swift m mm c h cc cpp cxx hpp hh zig dart ex exs erl hs
  ml nim sol proto graphql gql css scss sass less tf hcl nix el vim tcl bicep`);

const SETTINGS_EXTENSIONS = wordSet("env envrc ini cfg cnf conf properties yml yaml npmrc pypirc");

const TEST_FILE = /(?:[._-](?:test|spec)s?\.\w+|(?:^|[/\\])(?:test_|(?:tests?|__tests__)[/\\])[^/\\]+)$/;

export function isTestFile(path = ""): boolean {
  return TEST_FILE.test(path);
}

export function syntaxOf(path = ""): Syntax {
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).toLowerCase();
  const extension = name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
  if (CODE_EXTENSIONS.has(extension)) return "code";
  return SETTINGS_EXTENSIONS.has(extension) || name.startsWith(".env.") ? "settings" : "prose";
}
