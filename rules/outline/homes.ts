import { findStamp } from "../stamp.ts";
import type { Outline } from "./outline.ts";
import { byStart, matches, type Span, spanAt } from "./span.ts";
import { either, joined, LETTERS } from "./words.ts";

export interface Home extends Span {
  isOwn: boolean;
}

const HOMES = either(
  /(?<![\w.~-])(?:\/mnt\/c|\/c)?\/(?:home|Users)\//,
  /\b[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2}/,
);
const HOME = joined("g", HOMES, `(?<user>[${LETTERS}][${LETTERS}._-]{0,40})`, /(?<!\.)/);
const NOBODY =
  /^(?:user|username|you|me|name|runner|node|Shared|Public|linuxbrew)$|\.(?:[jt]sx?|html|vue|md)$/;

/** Where the text names the writer's own home folder, wherever that lies, or what looks like anyone's. */
export function findHomes({ source }: Outline, own: string | undefined): Home[] {
  const body = { start: 0, end: findStamp(source)?.start ?? source.length };
  const spelt = own?.replace(/[^\w\\/]/g, "\\$&").replace(/\\(?=\w)|\//g, "[\\\\/]");
  const mine =
    spelt && spelt.length > 6
      ? matches(source, new RegExp(`(?<![\\w.~-])${spelt}(?![\\w-]|\\.\\w)`, "g"), body)
      : [];
  const others = matches(source, HOME, body).filter(
    ({ start, groups }) => !spanAt(mine, start) && !NOBODY.test(groups.user ?? ""),
  );
  return [
    ...mine.map((home) => ({ ...home, isOwn: true })),
    ...others.map((home) => ({ ...home, isOwn: false })),
  ].sort(byStart);
}
