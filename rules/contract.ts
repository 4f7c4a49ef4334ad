export type SectionNumber = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

/** One section that a contract asks for. */
export interface SectionTerms {
  readonly title: string;
  /** How a heading of this section opens, folded. It may be shortened or reworded. */
  readonly opening: RegExp;
  /** A heading with this number is this section, even under a translated title. */
  readonly number?: SectionNumber;
  readonly optional?: boolean;
  /** The sections of the capture contract whose rules hold here. */
  readonly roles: readonly SectionNumber[];
  /** The openings of its subheadings in the template. They belong to it at any depth, since writers promote them. */
  readonly parts?: readonly RegExp[];
}

/** A stand-in that a template's user must replace. */
export interface TemplateSlot {
  readonly text: string;
  /** Given for one that may as well be a label, such as `[done]`. It is unfilled only on this unchanged line. */
  readonly line?: string | undefined;
}

/** The sections that a handoff must have, in order, and the slots of its template besides the shipped ones. */
export interface Contract {
  readonly sections: readonly SectionTerms[];
  readonly slots: readonly TemplateSlot[];
}

const TEN_SECTIONS: readonly [string, RegExp][] = [
  ["Your FIRST task", /^(?:your |the )?first task\b/],
  ["Identity and authority", /^identity\b/],
  ["What was built", /^what (?:was|we|i|has been|got) built\b/],
  ["Decisions, each with its why", /^(?:key )?decisions\b/],
  ["Gotchas and observations", /^(?:gotchas|observations)\b/],
  ["Skills, tools and MCPs used", /^(?:skills|tools)\b/],
  ["Files to read, in order", /^(?:files to read|reading (?:list|order))\b/],
  ["Live state you inherit", /^(?:inherited )?live state\b/],
  ["Pending work, in priority order", /^pending(?: work\b|$)/],
  ["Conventions the owner cares about", /^(?:owner(?:'s)? )?conventions\b/],
];

export const CAPTURE_CONTRACT: Contract = {
  sections: TEN_SECTIONS.map(([title, opening], at) => {
    const number = at as SectionNumber;
    return { title, opening, number, roles: [number] };
  }),
  slots: [],
};

/** A section as messages name it: `§7 Live state you inherit`. */
export function sectionName({ number, title }: SectionTerms): string {
  return number === undefined ? `The section "${title}"` : `§${number} ${title}`;
}

/** A section in the middle of a message: `§7`, or a team's own title in quotes. */
export function sectionLabel({ number, title }: SectionTerms): string {
  return number === undefined ? `"${title}"` : `§${number}`;
}

/** The same for the section that holds the pending work, which a team's contract need not have. */
export function pendingWorkLabel({ sections }: Contract): string {
  const pending = sections.find(({ roles }) => roles.includes(8));
  return pending ? sectionLabel(pending) : "the pending work";
}

/** The line that opens a section. */
export function headingOf({ number, title }: SectionTerms): string {
  return `## ${number === undefined ? "" : `${number} · `}${title}`;
}
