/**
 * Letters and digits of any script, for use inside a character class. `\p{L}` would be exact, but each
 * pattern that holds it takes milliseconds to compile, which is most of the time that one file takes.
 */
export const LETTERS = String.raw`A-Za-z\d\u00c0-\u1fff\u3041-\ud7ff`;

const LETTER = new RegExp(`[${LETTERS}]`);
const MARKER =
  /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)]|\d\.\d\d?\.?(?= [A-Z`*])|\(?[A-Za-z][.)])\s+)?(?:\[[ xX]\]\s+)?/;
const MARKS = /[*`]+|~~/g;
/** An underscore inside a word belongs to it. */
const UNDERSCORES = /\b_+|(?<!_)_{1,3}\b/g;
const ACCENTED = /[\u00c0-\u036f\u1e00-\u1eff]/;
const ACCENTS = /[\u0300-\u036f]/g;

/** Text without emphasis marks and backticks, on one line. */
export function plain(text: string): string {
  const bare = text.replace(MARKS, "");
  return (bare.includes("_") ? bare.replace(UNDERSCORES, "") : bare)
    .replace(/\s\s+|[\t\n]|<br ?\/?>/g, " ")
    .trim();
}

/** Plain text in lower case and without accents: the form in which keywords are looked for. */
export function fold(text: string): string {
  const lower = plain(text).toLowerCase();
  return ACCENTED.test(lower) ? lower.normalize("NFD").replace(ACCENTS, "").normalize("NFC") : lower;
}

/** Text without the bullet, number, letter or checkbox that opens it. */
export function unmarked(text: string): string {
  return text.replace(MARKER, "");
}

export function hasWord(text: string): boolean {
  return LETTER.test(text);
}

const NO_VALUE = /\b(?:tbd|todo|n\/a|unknown|nbsp)\b/gi;

/** Whether a cell or field says nothing: it is empty, a dash, a question mark or "TBD". */
export function saysNothing(text: string): boolean {
  return !hasWord(text.replace(NO_VALUE, ""));
}

/** The source of a group that matches any one of the alternatives. */
export function either(...alternatives: (string | RegExp)[]): string {
  return `(?:${alternatives.map((each) => (typeof each === "string" ? each : each.source)).join("|")})`;
}

/** One pattern from alternatives, each of which must stand as whole words. */
export function anyOf(...alternatives: (string | RegExp)[]): RegExp {
  return new RegExp(`\\b${either(...alternatives)}(?![a-z0-9])`);
}

/** One pattern from its named parts, in order. */
export function joined(flags: string, ...parts: (string | RegExp)[]): RegExp {
  return new RegExp(parts.map((each) => (typeof each === "string" ? each : each.source)).join(""), flags);
}
