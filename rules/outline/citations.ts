import { type IdMention, readCommits } from "./ids.ts";
import { type Outline, perOutline } from "./outline.ts";
import { type PathMention, readPaths } from "./paths.ts";
import { after, before, type Span } from "./span.ts";

const NOT_MEANT_TO_EXIST =
  /\b(?:delet|remov|renam|moved|drop|creat|add\b|new\b|writ(?:e|ing)\b|generat|will\b|planned|propos|missing|absent|gone|no longer|not (?:yet|exist)|n't exist|never|e\.g|example|such as|formerly|old\b|was\b|squash|rebas|amend|apagad|criar|nov[oa]\b)/i;

const MADE_AT_RUN_TIME = /^\.|\.(?:json|jsonl|db|sqlite|log|txt|csv|lock|zip|pdf|png|html|xml)$/;

const URL_OR_EXAMPLE = /^\/(?:[^/]*$|(?:api|assets|static|public|images|img|docs|path\/to)\/)/;

/** Whether the words around a citation leave it meaning something that is there now. */
export function isMeantToExist({ prose }: Outline, span: Span): boolean {
  const lead = before(prose, span)
    .split(/\n|\. /)
    .at(-1);
  const [rest] = after(prose, span).split(/\n|\. /);
  return !NOT_MEANT_TO_EXIST.test(`${lead} ${rest}`);
}

interface Citations {
  paths: PathMention[];
  commits: IdMention[];
}

/** The files and commits that a successor would expect to find. A bare name in prose is too unsure. */
export const readCitations = perOutline(
  (outline): Citations => ({
    paths: readPaths(outline).filter((path) => {
      const isKeyed = /\b(?:file|arquivo|source|fonte): $/i.test(before(outline.text, path));
      const isSure =
        path.kind !== "name" ||
        path.written === "link" ||
        (path.written === "code" && !MADE_AT_RUN_TIME.test(path.path));
      return (isSure || isKeyed) && !URL_OR_EXAMPLE.test(path.path) && isMeantToExist(outline, path);
    }),
    commits: readCommits(outline).filter((commit) => isMeantToExist(outline, commit)),
  }),
);

/** The files that a memory index links to. */
export function readLinkedFiles(outline: Outline): PathMention[] {
  return readPaths(outline).filter(({ written }) => written === "link");
}
