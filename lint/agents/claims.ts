import { parseJson, textOf } from "../system/json.ts";
import { BEFORE_CHINESE_PATH, CHINESE } from "./claim-words/chinese.ts";
import { ENGLISH } from "./claim-words/english.ts";
import { SPANISH_AND_PORTUGUESE } from "./claim-words/iberian.ts";
import { any, type Wording } from "./claim-words/wording.ts";

/** A sentence that says something was saved. */
export interface SaveClaim {
  /** Whether its words say that this was a handoff. If not, only a path can tell. */
  readonly namesHandoff: boolean;
  /** The file that the words point at, as in "saved the handoff to X". */
  readonly target: string | undefined;
  /** Every markdown file in it, as written. */
  readonly paths: readonly string[];
}

/** In backticks or quotes, as a link's target, or bare. A name does not end at a space where it is delimited. */
const MARKDOWN_PATH = new RegExp(
  any(
    /\[[^\]\n]{0,300}\]\(<?([^<>[\n]{1,1000}?\.md)(?::\d+)?>?\)/,
    /`(?:saved: )?([^`\n]{1,1000}?\.md)(?::\d+)?`/,
    /"([^"\n]{1,1000}?\.md)"/,
    /(?<=^saved: )(.{1,1000}\.md)(?=\s*$)/,
    /(?<![^\s(*'，。：；（、])([^\s(*'`"，。：；（、][^\s`"，。：；（、]{0,1000}?\.md)(?![\w/]|\.\w)/,
  ),
  "gim",
);
/** A bare path with spaces in it can be told from the words after a shorter one only by looking at the disk. */
const SPACED_PATH = /(?<![^\s*])(?:~?\/|[A-Z]:[\\/])[^\n`"]{1,1000}?\.md(?![\w/]|\.\w)/g;
const STAND_IN = /[<>*{}$…]|\.\.\.|-NN\b|YYYY|\/path\/to\//;
/** As in `git handoff-guard resume /home/dev/x.md`. */
const COMMAND = /^(?:git|handoff-guard|claude|codex|opencode|cat) | (?:[/~.]|--)/;

/** Stands for a path, whose dots and words must not be read as part of the sentence. */
const SLOT = /⟦(\d+)⟧/g;
const WORDINGS: readonly Wording[] = [ENGLISH, SPANISH_AND_PORTUGUESE, CHINESE];
const CLAUSE_END = new RegExp(
  any(
    /[.!;](?:\s+|$)|(?<=\?)\s|\n/,
    /,? (?:but|so|and)(?= I\b)|, (?:but|so)\b/,
    /, (?:pero|así que|mas|então) |,(?=但|所以)|,? ?(?=¿)|,(?=需要|要不要|是否)/,
    /(?:,| [—–-]) ?(?=(?:quer|want|should|shall|do you|would you) )/,
  ),
);

/** The claims in an agent's message. Prose is judged narrowly: a wrong guess costs the agent a turn. */
export function claimsIn(message: string, exists: (path: string) => boolean = () => false): SaveClaim[] {
  const paths: string[] = [];
  const text = message
    .replace(BEFORE_CHINESE_PATH, " ")
    .replace(/^\s*(?:```|~~~).*$/gm, "")
    .replace(SPACED_PATH, (path) => (path.includes(" ") && exists(path) ? `\`${path}\`` : path))
    .replace(
      MARKDOWN_PATH,
      (...match: (string | undefined)[]) =>
        `⟦${paths.push(fromLink(match[1]) + match.slice(2, 6).join("")) - 1}⟧`,
    )
    .replace(/^\s*>.*$|(?<!\w)"[^"\n]*"|“[^”\n]*”|「[^」\n]*」|«[^»\n]*»|`[^`\n]*`|[*_]/gm, "")
    // The paths are out by now, so accents, spaces and full-width marks may take their plain forms.
    .replace(/[。！？；]/g, (mark) => `${mark === "。" ? "." : mark} `)
    .normalize("NFKC")
    // An aside about another file, as in "saved (in place of the old X): Y".
    .replace(/ \([^()⟦]+ ⟦\d+⟧\)(?=:? ⟦| (?:to|at) )/g, "")
    .replace(/\. (?:path|file|location|ruta|caminho|路[径徑]): *(?=⟦)/gi, " ")
    // A path on a line of its own belongs to the sentence before it.
    .replace(/\.?\s*\n\s*(?:- )?(?:(?:path|file|location|ruta|caminho|路[径徑]): *)?(?=⟦)/gi, " ");
  const pathAt = (index: string | undefined): string[] =>
    [paths[Number(index)] ?? []].flat().filter((path) => !STAND_IN.test(path) && !COMMAND.test(path));
  return text.split(CLAUSE_END).flatMap((part) => {
    const sentence = part.trim();
    const ofHandoff = WORDINGS.find(({ saysHandoffSaved }) => saysHandoffSaved.test(sentence));
    const wording = ofHandoff ?? WORDINGS.find(({ saysSaved }) => saysSaved.test(sentence));
    const saying = (ofHandoff?.saysHandoffSaved ?? wording?.saysSaved)?.exec(sentence);
    if (!wording || !saying || sentence.endsWith("?") || wording.notOurs.test(sentence)) return [];
    if (wording.noClaim.test(sentence.slice(0, saying.index + saying[0].length))) return [];
    const slots = [...sentence.matchAll(SLOT)];
    const named = slots.flatMap(([, index]) => pathAt(index));
    if (slots.length > 0 && named.length === 0) return [];
    const [target] = pathAt(wording.target.exec(sentence)?.[1]);
    return [{ namesHandoff: ofHandoff !== undefined, target, paths: named }];
  });
}

function fromLink(target = ""): string {
  const path = target.replace(/^file:\/\/(?:\/(?=[A-Z]:))?/i, "");
  try {
    return decodeURIComponent(path);
  } catch {
    // A percent sign that starts no escape is part of the name.
    return path;
  }
}

/** The paths that `write` reports as saved, in its `saved:` line or in its JSON. A harness may label the output. */
export function savedLines(output: string): string[] {
  const lines = Array.from(output.matchAll(/^(?:Output: )?saved: (.*\.md)\r?$/gm), ([, path]) => path);
  const fields = Array.from(output.matchAll(/"saved": ?("[^\n]{1,1000}?\.md")/g), ([, json = ""]) =>
    textOf(parseJson(json)),
  );
  return [...lines, ...fields].flatMap((path) =>
    path !== undefined && /^(?:\/|[A-Z]:[\\/])/.test(path) ? path : [],
  );
}
