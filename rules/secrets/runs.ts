import type { ScannedText } from "./detector.ts";

/** Few words are this long, and few secrets in base64 are shorter. */
const SHORTEST_RUN = 20;

function isBase64Character(code: number): boolean {
  const lower = code | 32;
  return (lower >= 97 && lower <= 122) || (code >= 47 && code <= 57) || code === 43;
}

/** Where each long run of base64's characters starts. It steps over most of a text unread. */
export function longRuns({ text }: Pick<ScannedText, "text">): number[] {
  const starts: number[] = [];
  let start = 0;
  while (start + SHORTEST_RUN <= text.length) {
    let at = start + SHORTEST_RUN - 1;
    while (at >= start && isBase64Character(text.charCodeAt(at))) at--;
    if (at < start) {
      starts.push(start);
      at = start + SHORTEST_RUN;
      while (at < text.length && isBase64Character(text.charCodeAt(at))) at++;
    }
    start = at + 1;
  }
  return starts;
}
