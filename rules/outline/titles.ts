import { CAPTURE_CONTRACT, type Contract, type SectionTerms } from "../contract.ts";
import { either, fold, LETTERS } from "./words.ts";

/** What a heading's own words say about the section it opens. Sections are counted by their place in the contract. */
export interface TitleReading {
  /** The section that its number names. */
  numbered: number | undefined;
  /** The section that its title names. */
  titled: number | undefined;
  /** Whether it holds that section's whole title. */
  exact: boolean;
  /** Whether its number carries a section sign. */
  signed: boolean;
}

const ORNAMENT = new RegExp(`^(?::[a-z_]+:|[^${LETTERS}§])+`);
const NUMBER = /^(?<sign>§ ?|section )?(?<digits>\d{1,2})(?![a-z\d]|[.:/-]\d)/;

const NO_LETTERS = new RegExp(`[^${LETTERS}]+`, "g");

/** A heading's folded words, without the ornaments and the number before them. */
function split(heading: string): { number: RegExpExecArray | null; title: string } {
  const text = fold(heading).replace(ORNAMENT, "");
  const number = NUMBER.exec(text);
  return { number, title: text.slice(number?.[0].length ?? 0).replace(ORNAMENT, "") };
}

function letters(title: string): string {
  return title.replace(/\band\b/g, "").replace(NO_LETTERS, "");
}

/**
 * Matches the headings that open with a title's words, whatever their punctuation. A closing remark may be
 * left out, and so may either half of "Questions / blockers".
 */
export function openingOf(title: string): RegExp | undefined {
  const choices = split(title)
    .title.replace(/\s+\([^()]*\)$|\band\b/g, " ")
    .split(" / ")
    .map((choice) => choice.split(NO_LETTERS).filter(Boolean).join(`(?:[^${LETTERS}]|\\band\\b)*`))
    .filter(Boolean);
  return choices.length === 0 ? undefined : new RegExp(`^${either(...choices)}(?![${LETTERS}])`);
}

export function opensPartOf({ parts = [] }: SectionTerms, heading: string): boolean {
  return parts.some((opening) => opening.test(split(heading).title));
}

export function readTitle(heading: string, { sections }: Contract = CAPTURE_CONTRACT): TitleReading {
  const { number, title } = split(heading);
  const whole = (at: number): string => letters(split(sections[at]?.title ?? "").title);
  // Of "Status" and "Status of the tests", the longer title that it spells out is meant.
  const opened = sections.flatMap(({ opening }, at) => (opening.test(title) ? [at] : []));
  const spelt = opened
    .filter((at) => letters(title).startsWith(whole(at)))
    .sort((a, b) => whole(b).length - whole(a).length);
  const numbered = sections.findIndex((section) => section.number === Number(number?.groups?.digits));
  return {
    numbered: numbered < 0 ? undefined : numbered,
    titled: spelt[0] ?? opened[0],
    exact: spelt.length > 0,
    signed: number?.groups?.sign !== undefined,
  };
}
