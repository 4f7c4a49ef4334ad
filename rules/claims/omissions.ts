import type { GitFacts } from "../facts.ts";
import type { Outline } from "../outline/outline.ts";
import { type Discrepancy, someOf } from "./discrepancy.ts";

const PATH_LIKE = /[^\s`"'()[\]<>|,;]+/g;
const COMMIT_LIKE = /\b[0-9a-f]{7,64}\b/g;
/** A list that was cut short, or a count in place of one. */
const COUNTED_FILES = /\band (\d+) more\b|\b(\d+) (?:\w+ ){0,2}files?\b/g;
const UNPUSHED_IN_GENERAL =
  /\bunpushed\b|(?:\bnot|n't|\bnever|\bnothing|\bnone)\b(?: \w+){0,4} pushed\b|\blocal(?:[ -]only| commits?)\b|\bahead (?:of|by|\d)|\d (?:commits? )?ahead\b|\bpushed\W{1,6}no\b|\bcommitted locally\b/i;

/** A file counts as mentioned by its name, or by that of a folder or pattern that holds it. */
function unmentionedFiles({ source }: Outline, { dirty }: GitFacts): string[] {
  const text = source.normalize().replaceAll("\\_", "_").replaceAll("\\", "/");
  const folders = (text.match(PATH_LIKE) ?? [])
    .filter((word) => word.includes("/"))
    .map((word) => `/${word.replace(/\/(?:[^/]*\*.*)?[.:]?$/, "")}/`);
  const isNamed = (path: string): boolean => {
    const parts = path.normalize().split("/");
    const holders = parts.slice(0, -1).map((_, at) => `/${parts.slice(0, at + 1).join("/")}/`);
    return (
      text.includes(parts.at(-1) ?? "") ||
      holders.some((holder) => folders.some((each) => each.endsWith(holder)))
    );
  };
  const left = dirty.map(({ path }) => path).filter((path) => !isNamed(path));
  const counts = [...text.matchAll(COUNTED_FILES)];
  const isCounted = counts.some(
    ([, more, all]) => Number(more) >= left.length || Number(all) === dirty.length,
  );
  return isCounted ? [] : left;
}

/** Naming a commit accounts for those before it. Words such as "not pushed" with no id account for them all. */
function unmentionedCommits({ source }: Outline, { ahead }: GitFacts): string[] {
  const ids = [...new Set(source.match(COMMIT_LIKE))];
  const statements = source.split(/\n|\. /).filter((each) => !/policy/i.test(each));
  if (statements.some((each) => UNPUSHED_IN_GENERAL.test(each) && !each.match(COMMIT_LIKE))) return [];
  const newest = ahead.findIndex(
    ({ id, subject }) =>
      ids.some((each) => id.startsWith(each)) || (subject.length > 15 && source.includes(subject)),
  );
  return ahead.slice(0, newest < 0 ? undefined : newest).map(({ id }) => id.slice(0, 7));
}

/** The work that would be lost with this checkout, and that the text gives no hint of. */
export function findOmissions(outline: Outline, git: GitFacts): Discrepancy[] {
  const body = { ...outline, source: outline.source.slice(0, outline.frontMatter?.end ?? 0) + outline.text };
  const omission = (names: string[], state: string, remedy: string): Discrepancy[] => {
    const fact = `${someOf(names, 5)} ${names.length === 1 ? "is" : "are"} ${state}, and the text never says so.`;
    return names.length === 0 ? [] : [{ severity: "warning", at: undefined, fact, remedy }];
  };
  return [
    ...omission(unmentionedFiles(body, git), "uncommitted", "Say what the changes are for, or commit them."),
    ...omission(unmentionedCommits(body, git), "not pushed", "Name the work as local only, or push it."),
  ];
}
