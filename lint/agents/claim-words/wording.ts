/** How one language says that something was saved. In a sentence, each path has become a slot such as ⟦0⟧. */
export interface Wording {
  readonly saysHandoffSaved: RegExp;
  readonly saysSaved: RegExp;
  /** Its first group is the slot that the saying is about. */
  readonly target: RegExp;
  /** Before the verb: it is denied, planned, told as a rule, or done by someone else. */
  readonly noClaim: RegExp;
  /** Anywhere in the sentence: it tells of the past, or takes the saying back. */
  readonly notOurs: RegExp;
}

export const any = (...patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join("|")})`;
