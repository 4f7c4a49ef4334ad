import type { ReceiptFacts } from "../facts.ts";
import { isCommand, isScript, opensWithCommand } from "../outline/commands.ts";
import { type Outline, perOutline } from "../outline/outline.ts";
import { type Span, slice } from "../outline/span.ts";
import { type Clause, readClauses } from "./clauses.ts";
import { commandKey } from "./command-key.ts";
import { type Discrepancy, someOf, speakerAt } from "./discrepancy.ts";
import { EXCEPTION } from "./frames.ts";
import { readParagraphs } from "./sentences.ts";
import { settingOf } from "./setting.ts";
import type { Token } from "./tokens.ts";

/** The text says that a command passes. */
export interface ResultClaim extends Span {
  /** As written. Undefined for "the tests pass". */
  readonly command: string | undefined;
  readonly isPlain: boolean;
}

const PASSES =
  /(?<!\S)(?:pass(?:es|ed|ing)?|green|succe(?:eds?|eded|ss|ssful(?:ly)?)|clean(?:ly)?|ok|exit(?:s|ed)?(?: code)? 0|(?:no|0|zero) (?:errors|failures)|passa(?:m|ram|ndo)?|passou|pasan?)(?!\S)/;
const FAILS =
  /(?<!(?:^| )(?:no|0|zero) )(?<!\S)(?:fail\w*|red|errors?|broken?|breaks|crash\w*|flak\w+|hangs?|times? out|not|never|\w+n't|no longer|unverified|predicted|only|sometimes|falh\w+)(?!\S)/;
/** What may stand between a command and its result, or after it, without narrowing it. */
const RESULT_ALONE =
  /^(?:(?:is|was|it|all|ran|runs|came back|comes back|result|tests?|checks?|suite|specs?|cases|\d[\d/]*|@\d+|of|with|everything|they|yes) )*\S+(?: (?:code|0|errors|failures|locally|all|tests?|cases|cleanly|\d\S*|@\d+|in \d\S*(?: s\w*)?))*$/;
const PARTIAL = /(?<!\S)(?:@\d+ )?(\d+)(?:\/| of | out of )(?!\1(?!\d))\d+/;
const THE_TESTS =
  /^(?:all |\d+ |unit |full |whole )*(?:tests|test suite|suite) (?:is |all )*(?:pass\w*|green)$/;

function isTestCommand(command: string): boolean {
  return /test|\b(?:jest|mocha|rspec|tox|phpunit)\b/.test(command);
}

function mayRun({ word, text }: Token): boolean {
  return word.startsWith("@") && (isCommand(text) || isScript(text) || /^[a-z][\w-]*(?: \S.*)?$/.test(text));
}

/** The commands of a clause: its code, or failing that the plain words before the verb, as in "npm test passes". */
function commandsIn({ tokens }: Clause, { text }: Outline): string[] {
  const code = tokens.filter(mayRun).map((token) => token.text);
  const verb = tokens.findIndex(({ word }) => PASSES.test(word) || word === "is");
  const [first, last] = [tokens[0], tokens[verb < 0 ? tokens.length - 1 : verb - 1]];
  const words = first && last ? slice(text, { start: first.start, end: last.end }) : "";
  return code.length > 0 ? code : opensWithCommand(words) ? [words] : [];
}

/** A result belongs to the commands of its clause, or else to those named just before it. */
function* claimsIn(clauses: readonly Clause[], outline: Outline, isHedged: boolean): Generator<ResultClaim> {
  let waiting: { command: string; start: number }[] = [];
  for (const [at, clause] of clauses.entries()) {
    const { words, frame, start, end, joint } = clause;
    const own = commandsIn(clause, outline).map((command) => ({ command, start }));
    const isListed = /^@\d+$/.test(clauses[at - 1]?.words ?? "") && /^(?:,|and)$/.test(joint);
    if (own.length > 0) waiting = isListed ? [...waiting, ...own] : own;
    const passes = PASSES.test(words) || words === "yes" || / yes$/.test(words);
    const isAlone = RESULT_ALONE.test(own.length > 0 ? words.replace(/^.*?(?=@\d+|\S+$)/, "") : words);
    if (passes && frame === "present" && !FAILS.test(words) && !PARTIAL.test(words)) {
      const isGeneral = THE_TESTS.test(words);
      const next = clauses[at + 1];
      // "All tests pass (`npm test`)" names its command afterwards.
      const named =
        waiting.length === 0 && next?.joint === "("
          ? commandsIn(next, outline).map((command) => ({ command, start }))
          : [];
      for (const each of isAlone || own.length > 0 ? [...waiting, ...named] : named)
        yield { ...each, end, isPlain: !isHedged && (isAlone || named.length > 0) };
      if (isGeneral && waiting.length + named.length === 0 && !isHedged)
        yield { start, end, command: undefined, isPlain: false };
    }
    if (passes || (own.length === 0 && words.split(" ").length > 3) || FAILS.test(words)) waiting = [];
  }
}

export const readResultClaims = perOutline((outline): ResultClaim[] =>
  readParagraphs(outline).flatMap((paragraph) => {
    const setting = settingOf(paragraph);
    if (setting === "unreal" || /\b(?:goal|first task)\b/.test(paragraph.heading)) return [];
    const all = paragraph.sentences.map((sentence) => sentence.map(({ word }) => word).join(" "));
    return paragraph.sentences.flatMap((sentence, at) => {
      const words = all[at] ?? "";
      // In the table of tools, "yes" says to load one again.
      const mayAffirm = words.includes("yes") && !/\b(?:tools|skills)\b/.test(paragraph.heading);
      if (!PASSES.test(words) && !mayAffirm) return [];
      // A sentence that also tells of a failure is honest about it, whatever else it says.
      if (FAILS.test(words.replace(/\b(?:not|never|only|\w+n't)\b/g, "")) && !/@\d+.*@\d+/.test(words))
        return [];
      const isHedged =
        setting === "other" ||
        EXCEPTION.test(words) ||
        FAILS.test(
          all
            .slice(at)
            .join(" ")
            .replace(/\b(?:not|never|only|\w+n't)\b/g, ""),
        );
      return [...claimsIn(readClauses(sentence.slice(0, 400), paragraph), outline, isHedged)];
    });
  }),
);

/** Any word in code may turn out to be a command that has a receipt. Without one, it has to look like a command. */
export function isSurelyRun({ command }: ResultClaim): boolean {
  return command === undefined || isCommand(command) || isScript(command) || opensWithCommand(`${command} .`);
}

/** The receipts that bear on a claim, newest first. */
export function receiptsFor<Receipt extends { readonly command: string }>(
  { command }: Pick<ResultClaim, "command">,
  receipts: readonly Receipt[],
): Receipt[] {
  return receipts.filter((each) =>
    command === undefined ? isTestCommand(each.command) : commandKey(each.command) === commandKey(command),
  );
}

/** The claims of success that a receipt contradicts, or no longer supports. */
export function findUnsupported(outline: Outline, receipts: readonly ReceiptFacts[]): Discrepancy[] {
  const reported = new Set<ReceiptFacts>();
  const claims = readResultClaims(outline).toSorted((a, b) => Number(b.isPlain) - Number(a.isPlain));
  return claims.flatMap((claim): Discrepancy[] => {
    const [latest, ...others] = receiptsFor(claim, receipts);
    if (!latest || reported.has(latest) || (latest.exit === 0 && latest.changed.length === 0)) return [];
    reported.add(latest);
    const { command, exit, changed } = latest;
    const said = `${speakerAt(outline, claim)} says ${claim.command ? `\`${command}\` passes` : "the tests pass"}`;
    const run = claim.command ? "its last measured run" : `the last measured run of \`${command}\``;
    const at = { start: claim.start, end: claim.end };
    const again = "Run it again under `handoff-guard measure`";
    if (exit === 0)
      return [
        {
          severity: "warning",
          at,
          fact: `${said}, but ${someOf(changed)} changed after ${run}.`,
          remedy: `${again}.`,
          isUnsure: true,
        },
      ];
    // The same command may pass in another folder of the checkout.
    const isCertain = claim.isPlain && others.every((each) => each.exit !== 0);
    const fact = `${said}, but ${run} exited with ${exit}.`;
    return [
      { severity: isCertain ? "error" : "warning", at, fact, remedy: `${again}, or say that it fails.` },
    ];
  });
}
