import type { Writing } from "../facts.ts";
import { isMeantToExist, readCitations } from "../outline/citations.ts";
import { perOutline } from "../outline/outline.ts";
import { after, type Span } from "../outline/span.ts";
import { type Context, type Problem, warning } from "../rule.ts";

export interface LineReference extends Span {
  readonly path: string;
  /** The first line of a range. A range that runs past the end still leads somewhere. */
  readonly line: number;
}

export interface ScriptReference extends Span {
  readonly kind: "package" | "file";
  readonly name: string;
}

const LINE = /^(?::L?|#L|`?,? \(?(?:at |on )?lines? )(\d{1,7})\b/;
const PACKAGE_SCRIPT =
  /^(?:npm run(?:-script)?|(?:pnpm|yarn|bun) run)(?: (?:-s|--silent))? ([a-z][\w:-]*)(?: |$)/i;
/** pnpm and Yarn also run a package's programs so, but no program has a colon in its name. */
const SHORT_PACKAGE_SCRIPT = /^(?:pnpm|yarn) ([a-z][\w-]*:[\w:-]+)(?: |$)/i;
const SCRIPT_FILE =
  /^(?:(?:(?:ba|z)?sh|node|python3?|ruby|perl|php|pwsh|bun|tsx|npx tsx) |(?=\.\/))((?:\.\/)?\w[\w./-]*\.(?:sh|[cm]?[jt]s|py|rb|pl|php|ps1))(?: |$)/;
const WRAPPERS = /^(?:\$ )?(?:[A-Z_][A-Z\d_]*=\S* )*(?:(?:git )?handoff-guard measure (?:-- )?)?/;
/** The command runs somewhere else, or says itself that its script may be absent. */
const RUNS_ELSEWHERE = /\b(?:cd|ssh|docker|kubectl) |--(?:prefix|cwd|dir|if-present)\b| -C /;
const BUILT = /(?:^|\/)(?:dist|build|out|target|node_modules)\//;

/** `src/retry.ts:120`, `src/retry.ts#L120` and "`src/retry.ts`, line 120". */
export const readLineReferences = perOutline((outline): LineReference[] =>
  readCitations(outline).paths.flatMap((mention) => {
    const line = LINE.exec(after(outline.text, mention))?.[1];
    return line ? [{ start: mention.start, end: mention.end, path: mention.path, line: Number(line) }] : [];
  }),
);

/** What the commands in code spans run: `npm run e2e`, `./scripts/seed.sh`, `python tools/load.py`. */
export const readScriptReferences = perOutline((outline): ScriptReference[] =>
  outline.codeSpans.flatMap((span) => {
    if (RUNS_ELSEWHERE.test(span.value)) return [];
    const scripts = span.value
      .split(/ (?:&&|\|\||\|) |; /)
      .flatMap((part): Omit<ScriptReference, keyof Span>[] => {
        const command = part.replace(WRAPPERS, "");
        const script = (PACKAGE_SCRIPT.exec(command) ?? SHORT_PACKAGE_SCRIPT.exec(command))?.[1];
        if (script) return [{ kind: "package", name: script }];
        const file = SCRIPT_FILE.exec(command)?.[1];
        return file && !BUILT.test(file) ? [{ kind: "file", name: file }] : [];
      });
    const isMeant = scripts.length > 0 && isMeantToExist(outline, span);
    return isMeant ? scripts.map((script) => ({ start: span.start, end: span.end, ...script })) : [];
  }),
);

/** The lines and scripts that lead nowhere, each once. */
export function* findDeadReferences({ outline, facts, quote }: Context): Generator<Problem> {
  const { lineCounts, missingScripts }: Writing = facts.writing ?? {};
  for (const reference of lineCounts?.size ? readLineReferences(outline) : []) {
    const count = lineCounts?.get(reference.path) ?? Number.POSITIVE_INFINITY;
    if (reference.line <= count) continue;
    const fact = `${quote(reference)} has no line ${reference.line}: it ends at line ${count}.`;
    yield warning(reference, `${fact} Look the line up.`);
  }
  const unreported = new Set([...(missingScripts ?? [])].filter((name) => !facts.missing?.has(name)));
  for (const script of unreported.size > 0 ? readScriptReferences(outline) : []) {
    if (!unreported.delete(script.name)) continue;
    const lack =
      script.kind === "package" ? "a script that no package.json has" : "a file that does not exist";
    yield warning(script, `${quote(script)} runs ${lack}. Correct the command.`);
  }
}
