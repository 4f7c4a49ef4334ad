import { OPEN_TASK } from "./clauses.ts";
import { type IdMention, readCommits } from "./ids.ts";
import { type Outline, perOutline } from "./outline.ts";
import { type PathMention, readPaths } from "./paths.ts";
import { after, before, type Span, spanAt } from "./span.ts";

const NOT_MEANT_TO_EXIST =
  /\b(?:delet|remov|renam|moved|drop|creat|add\b|new\b|writ(?:e|ing)\b|generat|will\b|planned|propos|missing|absent|gone|(?:git)?ignored|untracked|possibly|produce\b|no longer|not (?:yet|exist)|\w+n't exist|bad object|unknown revision|never|e\.g|example|such as|formerly|old\b|was\b|squash|rebas|amend|apagad|criar|nov[oa]\b)/i;

const MADE_AT_RUN_TIME = /^\.|\.(?:json|jsonl|db|sqlite|log|txt|csv|lock|zip|pdf|png|html|xml)$/;

const STAND_IN = /(?<![A-Za-z])(?:NN+|X+|YYYY)(?![A-Za-z])/;

const URL_OR_EXAMPLE = /^\/(?:[^/]*$|(?:api|assets|static|public|images|img|docs|path\/to)\/)/;

const OF_ANOTHER_REPOSITORY =
  /(?<!\b(?:this|the|our|my|current|local|git) )\b(?:repo|repository|checkout)\b(?!:)|\b(?:submodule|fork|vendored|upstream|their|pinned|over in|not one of our)\b|(?:not|n't) in this repo/i;

function sentenceAround(prose: string, span: Span): string {
  const lead = before(prose, span)
    .split(/\n|\. /)
    .at(-1);
  const [rest] = after(prose, span).split(/\n|\. /);
  return `${lead} ${rest}`;
}

/** Whether the words around a citation leave it meaning something that is there now. */
export function isMeantToExist({ prose, passages }: Outline, span: Span): boolean {
  // An open task names what it is going to make.
  const task = spanAt(passages, span.start)?.entry;
  if (task && OPEN_TASK.test(prose.slice(task.start, task.start + 20))) return false;
  return !NOT_MEANT_TO_EXIST.test(sentenceAround(prose, span));
}

interface Citations {
  paths: PathMention[];
  commits: IdMention[];
}

/** A bare name counts only in code, and not where it is likely another project's or a note in an agent's memory. */
function isOwnName(name: PathMention, { text }: Outline): boolean {
  if (name.written !== "code" || /'s `$/.test(before(text, name))) return false;
  return !name.path.endsWith(".md") && !MADE_AT_RUN_TIME.test(name.path);
}

/** The files and commits that a successor would expect to find. */
export const readCitations = perOutline(
  (outline): Citations => ({
    paths: readPaths(outline).filter((path) => {
      const isKeyed = /\b(?:file|arquivo|source|fonte): `?$/i.test(before(outline.text, path));
      const isSure = path.kind !== "name" || path.written === "link" || isOwnName(path, outline);
      const isExample = URL_OR_EXAMPLE.test(path.path) || STAND_IN.test(path.path);
      return (isSure || isKeyed) && !isExample && isMeantToExist(outline, path);
    }),
    commits: readCommits(outline).filter(
      (commit) =>
        isMeantToExist(outline, commit) && !OF_ANOTHER_REPOSITORY.test(sentenceAround(outline.prose, commit)),
    ),
  }),
);

/** The files that a memory index links to. */
export function readLinkedFiles(outline: Outline): PathMention[] {
  return readPaths(outline).filter(({ written }) => written === "link");
}
