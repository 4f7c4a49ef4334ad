import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { literalPattern } from "./wildcards.ts";
import { distinct, known, resolveFrom, UNKNOWN, type Value } from "./words.ts";
import { type Call, callOf } from "./wrappers.ts";

/** What a line of PowerShell may do. Its cmdlets are given as the POSIX programs that do the same. */
export interface PowerShellScript {
  readonly calls: Call[];
  /** The files that output goes to. */
  readonly outputs: Value[];
}

const STRING = /@'\r?\n[\s\S]*?\n'@|@"\r?\n[\s\S]*?\n"@|'(?:[^']|'')*'|"(?:[^"`]|`[\s\S]|"")*"/;
const TOKEN = new RegExp(
  [
    /<#[\s\S]*?#>|#.*|`\r?\n|[,\r]/,
    /(?<separator>[$@]?\(|@?\{|&&|\|\||[;|\n)}&])/,
    /(?<operator>[\d*]?>>?(?:&\d)?|=)/,
    new RegExp(
      String.raw`(?<word>\$[\w:]+(?=\s*=)|(?:${STRING.source}|\$\{[^}]*\}|\x60.|[^\s;|(){}&,>'"\x60])+)`,
    ),
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const WORD_PART = new RegExp(`${STRING.source}|(?:\`.|[^'"\`])+`, "g");
const VARIABLE_OR_ESCAPE = /(\$\{[^}]*\}|\$(?:env:)?\w+|\$\(|`[\s\S])/i;

const REMOVES = /^(?:remove-item|rm|ri|rd|rmdir|del|erase)$/;
const CHANGES_FOLDER = /^(?:set-location|push-location|pop-location|cd|chdir|sl|pushd|popd)$/;
const WRITES = /^(?:set-content|add-content|out-file|tee-object|new-item|sc|ac|ni|tee)$/;
const COPIES = /^(?:copy-item|move-item|cp|copy|cpi|mv|move|mi)$/;
const JOINED_PATH = /^(-(?:literal)?path):(.+)/is;
/** Parameters whose value is no path. */
const VALUED = /^-(?:erroraction|ea|filter|include|exclude|encoding|value|itemtype|inputobject)$/i;

/** Reads the statements in order, and takes every block as run. Nothing is run to find out. */
export function readPowerShell(source: string, start: readonly Value[]): PowerShellScript {
  const script: PowerShellScript = { calls: [], outputs: [] };
  const variables = new Map([["home", known(homedir())]]);
  let folders = start;
  for (const { words, targets, isPiped } of statementsIn(source)) {
    const read = (word: string): Value => expandWord(word, variables);
    variables.set("pwd", folders.length === 1 ? (folders[0] ?? UNKNOWN) : UNKNOWN);
    script.outputs.push(...targets.flatMap((target) => resolveFrom(folders, read(target))));
    const [first = "", second, ...rest] = words;
    if (second === "=") {
      const isPlain = rest.length === 1 && /^['"$]/.test(rest[0] ?? "");
      variables.set(variableName(first), isPlain ? read(rest[0] ?? "") : UNKNOWN);
    }
    const spaced = (second === "=" ? rest : words).flatMap(
      (word) => JOINED_PATH.exec(word)?.slice(1) ?? word,
    );
    const call = callOf(spaced.map(read), folders);
    const name = call.name.toLowerCase();
    const paths = call.args.filter(
      ({ text }, at, all) => !text.startsWith("-") && !VALUED.test(all[at - 1]?.text ?? ""),
    );
    const has = (parameter: RegExp): boolean => call.args.some(({ text }) => parameter.test(text));
    if (CHANGES_FOLDER.test(name)) {
      // A block may not have run, and a change of folder may have failed.
      const meant = resolveFrom(folders, paths[0] ?? UNKNOWN);
      folders = meant.every(({ text, isWhole }) => isWhole && existsSync(text))
        ? meant
        : distinct([...folders, ...meant]);
    } else if (REMOVES.test(name)) {
      // What is piped in, or filtered, can be told only by running it.
      const isFiltered = has(/^-(?:filter|include|exclude)$/i);
      const operands =
        paths.length === 0 && isPiped
          ? [UNKNOWN]
          : isFiltered
            ? paths.map(({ text }) => ({
                text: `${text.replace(/[^/]*[*?].*/, "") || "."}/`,
                isWhole: false,
              }))
            : paths;
      if (!has(/^-(?:whatif|wi)$/i))
        script.calls.push({ name: "rm", args: [known("-r"), ...operands], folders });
    } else if (WRITES.test(name)) {
      script.calls.push({ name: "tee", args: paths, folders });
    } else {
      script.calls.push(COPIES.test(name) ? { name: "cp", args: paths, folders } : { ...call, name });
    }
  }
  return script;
}

interface PowerShellStatement {
  readonly words: string[];
  /** Of its redirections. */
  readonly targets: string[];
  readonly isPiped: boolean;
}

/** A statement in brackets is one of its own, and an unknown word in the one around it. */
function statementsIn(source: string): PowerShellStatement[] {
  const done: PowerShellStatement[] = [];
  const outer: PowerShellStatement[] = [];
  const next = (isPiped = false): PowerShellStatement => ({ words: [], targets: [], isPiped });
  let [current, isTarget] = [next(), false];
  for (const { groups: { separator, operator, word } = {} } of source.matchAll(TOKEN)) {
    if (word !== undefined) (isTarget ? current.targets : current.words).push(word);
    if (operator === "=") current.words.push(operator);
    isTarget = operator?.endsWith(">") === true;
    if (separator === undefined) continue;
    if (separator.endsWith("(")) {
      current.words.push("$(");
      outer.push(current);
    } else done.push(current);
    current = (separator === ")" && outer.pop()) || next(separator === "|");
  }
  return [...done, current, ...outer].filter(({ words, targets }) => words.length + targets.length > 0);
}

function expandWord(word: string, variables: ReadonlyMap<string, Value>): Value {
  let text = "";
  for (const part of word.match(WORD_PART) ?? []) {
    const quote = /^@?['"]/.exec(part)?.[0] ?? "";
    const inner = part.slice(quote.length, part.length - quote.length);
    const pieces = quote.endsWith("'") ? [inner.replaceAll("''", "'")] : inner.split(VARIABLE_OR_ESCAPE);
    for (const [at, piece] of pieces.entries()) {
      const isVariable = at % 2 === 1 && piece.startsWith("$");
      const value = isVariable
        ? (variables.get(variableName(piece)) ?? UNKNOWN)
        : known(at % 2 === 1 ? piece.slice(1) : piece);
      text += value.text.replaceAll("\\", "/");
      if (!value.isWhole) return { text, isWhole: false };
    }
  }
  text = text.replace(/^~(?=\/|$)/, homedir);
  const wildcard = text.search(/[*?]/);
  if (wildcard < 0) return known(text);
  // The cmdlet expands wildcards, so quotes do not stop them.
  return {
    text: text.slice(0, wildcard) || "./",
    isWhole: false,
    pattern: text.replace(/[^*?]+/g, literalPattern),
  };
}

function variableName(written: string): string {
  return written.replace(/[${}]/g, "").toLowerCase();
}
