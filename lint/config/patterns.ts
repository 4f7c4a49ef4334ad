import { expand } from "brace-expansion";
import ignore from "ignore";

/** Takes a path from the top of the checkout, with forward slashes. */
export type PathMatcher = (path: string, isFolder?: boolean) => boolean;

/** Reads the path patterns of the settings as git reads the lines of a .gitignore. Braces also give alternatives. */
export function compilePatterns(patterns: readonly string[]): PathMatcher {
  if (patterns.length === 0) return () => false;
  const lines = patterns.flatMap((pattern) => alternativesOf(pattern.replace(/^(!?)\.\//, "$1/")));
  const rules = ignore({ ignoreCase: false, allowRelativePaths: true }).add(lines);
  return (path, isFolder) => path !== "" && rules.ignores(isFolder === true ? `${path}/` : path);
}

/** The pattern itself, and what its braces spell. */
export function alternativesOf(pattern: string): string[] {
  return pattern.includes("{") ? [...new Set([pattern, ...expand(pattern)])] : [pattern];
}
