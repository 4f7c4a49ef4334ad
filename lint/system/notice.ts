let show: ((message: string) => void) | undefined;

/** The command line prints notices. The library stays silent. */
export function showNoticesWith(print: (message: string) => void): void {
  show = print;
}

/** Tells the user at once of a wait or a repair, from code that has no result to put it in. */
export function notice(message: string): void {
  show?.(message);
}
