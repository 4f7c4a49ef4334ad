import type { Facts } from "../facts.ts";
import { findHomes, type Home } from "../outline/homes.ts";
import type { Outline } from "../outline/outline.ts";
import { readPaths } from "../outline/paths.ts";
import { spanAt } from "../outline/span.ts";
import { defineRule, type Edit, HANDOFF_PROFILES, warning } from "../rule.ts";

const tracked = { given: "git tracks the file", facts: { tracked: true } };

function fixFor(home: Home, outline: Outline, { tops = [] }: Facts): Edit | undefined {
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
  warnings:
    "a path under `/home`, `/Users` or `C:\\Users` in a file that git tracks. Those that `--fix` cannot mend share one warning.",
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
    const homes = findHomes(outline, facts.home).map((home) => ({
      home,
      // The capture contract wants absolute paths, and its own fix would write them out again.
      fix: profile === "contract" ? undefined : fixFor(home, outline, facts),
    }));
    const unmended = homes.filter(({ fix }) => !fix);
    for (const { home, fix } of [...homes.filter((each) => each.fix), ...unmended.slice(0, 1)]) {
      const others =
        fix || unmended.length === 1 ? "" : ` Do the same with the other ${unmended.length - 1}.`;
      yield warning(
        home,
        `${quote(home)} is a home directory, in a tracked file. Write the path from the repository's root.${others}`,
        fix,
      );
    }
  },
});
