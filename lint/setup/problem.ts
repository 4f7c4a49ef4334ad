/** Something that `doctor` finds wrong, as its JSON gives it. */
export interface SetupProblem {
  readonly id:
    | "unguarded"
    | "outdated"
    | "settings"
    | "ignore-line"
    | "tracked-session"
    | "stranded"
    | "unreadable"
    | "agent-hooks";
  readonly message: string;
  readonly remedy: string;
  readonly paths: readonly string[];
}
