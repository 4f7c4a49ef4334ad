import type { Facts } from "../facts.ts";
import type { Outline } from "../outline/outline.ts";
import { readPaths } from "../outline/paths.ts";
import { byStart, matches, type Span, spanAt } from "../outline/span.ts";
import { either, joined, LETTERS } from "../outline/words.ts";
import { defineRule, type Edit, HANDOFF_PROFILES, warning } from "../rule.ts";
import { findStamp } from "../stamp.ts";

const HOMES = either(
  /(?<![\w.~-])(?:\/mnt\/c|\/c)?\/(?:home|Users)\//,
  /\b[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2}/,
);
const HOME = joined("g", HOMES, `(?<user>[${LETTERS}][${LETTERS}._-]{0,40})`, /(?<!\.)/);
const NOBODY =
  /^(?:user|username|you|me|name|runner|node|Shared|Public|linuxbrew)$|\.(?:[jt]sx?|html|vue|md)$/;

const tracked = { given: "git tracks the file", facts: { tracked: true } };

/** Where the text names the writer's own home folder, wherever that lies, or what looks like anyone's. */
function findHomes(source: string, own: string | undefined): (Span & { isOwn: boolean })[] {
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

function fixFor(home: Span & { isOwn: boolean }, outline: Outline, { tops = [] }: Facts): Edit | undefined {
  const cited = spanAt(readPaths(outline), home.start);
  const top = tops.find(
    (each) =>
      cited?.start === home.start &&
      /^[\\/]./.test(cited.path.slice(each.length)) &&
      cited.path.startsWith(each),
  );
  if (top !== undefined && outline.source[home.start - 1] !== "/")
    return { start: home.start, end: home.start + top.length + 1, text: "" };
  // In quotes, in a URL or after a host's name, `~` would not mean the same.
  return home.isOwn && /^[\s`(*|]?$/.test(outline.source[home.start - 1] ?? "")
    ? { start: home.start, end: home.end, text: "~" }
    : undefined;
}

export default defineRule({
  id: "no-home-paths",
  profiles: HANDOFF_PROFILES,
  readsFacts: true,
  summary: "A tracked handoff names no home directory.",
  reason: "It travels to other machines, where the path is wrong and gives away an account name.",
  warnings: "a path under `/home`, `/Users` or `C:\\Users` in a file that git tracks.",
  fixes: "writes a path in the checkout from its top, and any other in your own home folder with `~`.",
  good: [{ ...tracked, text: "The reader is in `src/import.py`." }],
  bad: [
    {
      given: "git tracks the file in `/home/dev/app`",
      facts: { tracked: true, home: "/home/dev", tops: ["/home/dev/app"] },
      text: "The reader is in `/home/dev/app/src/import.py`.",
      severity: "warning",
      fixed: "The reader is in `src/import.py`.",
    },
  ],
  *check({ outline, profile, facts, quote }) {
    if (!facts.tracked) return;
    for (const home of findHomes(outline.source, facts.home)) {
      yield warning(
        home,
        `${quote(home)} is a home directory, in a tracked file. Write the path from the repository's root.`,
        // The capture contract wants absolute paths, and its own fix would write them out again.
        profile === "contract" ? undefined : fixFor(home, outline, facts),
      );
    }
  },
});
