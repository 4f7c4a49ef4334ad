import { describe, expect, it } from "vitest";
import { edited, findings, handoff, verdict, withSection } from "./lint-text.ts";

const BUILT = "- The parser, `9f3c2ab`, pushed.";
const COMPLETE = `${BUILT}\n- Nothing is unfinished.`;
const LIVE = "- CI — `PERISHABLE`, measured 14:10. Re-verify: `gh pr checks 88`.";

describe("correct wording draws no finding", () => {
  it.each([
    [0, "Port the importer. You can stop once the March file loads."],
    [2, `${BUILT}\n\nI did not migrate the index. It is outside the ticket.`],
    [2, `${BUILT}\n- The Windows tab is untested, as I had no such machine.`],
    [2, `${BUILT}\n- A second cache. Abandoned: it added 210 ms.`],
    [2, "The parser is in `9f3c2ab`, pushed.\n\nThere is no exporter yet. Nobody could name its format."],
    [2, `${BUILT}\n\nLeft out:\n\n- Added columns, which the owner called rare.`],
    [2, `${COMPLETE}\n- The March file loads in 4 s.`],
    [2, "- Added a parser.\n- Added its tests.\n\nBoth are in `9f3c2ab`, pushed. Nothing is unfinished."],
    [
      1,
      "```\nharness        opencode\nworktree       /srv/a/b\nsession label  pay\npush policy    never\nreserved       all\n```",
    ],
    [
      1,
      "Harness: Amp. Worktree: `/srv/a/b`. Session: `pay`. Never push. Art and store uploads stay with Theo.",
    ],
    [3, "- Streams rather than arrays (owner). Files reach 2 GB."],
    [3, "- **Streams.** Arrays would need 2 GB. (Ana)"],
    [3, "### Streams\n\nFiles reach 2 GB.\n\nArrays were rejected.\n\nThe owner chose this."],
    [3, "- Streams rather than arrays: files reach 2 GB.\n\nAll of these were the owner's."],
    [3, "- Streams, because files reach 2 GB (Ana). Rejected: arrays."],
    [
      4,
      "I measured 52 s on v2.\n\nI read in the v2 guide that it caches.\n\nMy prediction, for v3, is 40 s.",
    ],
    [4, "4.1 Read, the manual, revision 7: rows are capped.\n\n4.2 read @ `9f3c2ab`: so are columns."],
    [5, "| Name | Load next session? | Remarks |\n|---|---|---|\n| gh | Yes | It reads the checks. |"],
    [6, "| # | File | Why |\n|---|---|---|\n| 1 | `/srv/a.py` | the loop |"],
    [1, "Harness → Amp\nWorktree → `/srv/a/b`\nSession label → pay\nPush policy → never\nReserved → merges"],
    [
      1,
      "We used Foo as the harness, with pay as the label, in `/srv/a/b`. Commits stay local. Ana reserved merges.",
    ],
    [2, `${BUILT}\n- [ ] The XLS reader, once a sample comes`],
    [2, "The parser, `9f3c2ab`, pushed. The sample came too late. XLS is therefore unwritten."],
    [3, "### Streams\n\n- Reason: size\n- Owner: Ana\n- Not chosen: arrays"],
    [4, "- 2025-03-02, read: rows are capped."],
    [7, "- PERISHABLE at 14.10 CET: it is up (`supervisorctl status`)."],
    [7, "There is none, because I started nothing."],
    [8, "Ana decided that logs come first.\n\nXLS comes second, and she hasn't said."],
    [9, "At four fifths of your window, write one of these."],
    [3, "Ana picked streams because files reach 2 GB. The loser was an array."],
    [4, "- read, rails 8 docs: rows are capped."],
    [9, "With your last quarter of context, write a handoff."],
    [4, "- `measured` today: the export is slow."],
    [4, "- `measured`: the export is slow.\n\nAll of this holds for v2.1."],
    [7, `${LIVE} If it fails, run it again immediately.`],
    [7, `${LIVE} This is urgent: look at it first.`],
    [8, "Decided:\n\n- **A.** Compare speed\n- **B.** Drop XLS"],
    [8, "Decided, most important first:\n\n- Compare speed\n- Drop XLS"],
  ])("in §%i: %j", async (section, body) => {
    expect(await findings(withSection(section, body))).toEqual([]);
  });
});

describe("a real gap is still named", () => {
  it.each([
    [2, "- The parser, `9f3c2ab`, not pushed, with tests.", "not-done"],
    [2, `${BUILT}\n- The exporter is not done.`, "not-done"],
    [2, `${COMPLETE}\n- Added an exporter.`, "built-status"],
    [3, "- Streams rather than arrays. Decided by the owner.", "decision-rationale"],
    [3, "- Streams rather than arrays, because files reach 2 GB.", "decision-rationale"],
    [3, "- The owner chose streams, because files reach 2 GB.", "decision-rationale"],
  ])("in §%i: %j", async (section, body, rule) => {
    const text = withSection(section, body);
    expect(await verdict(text)).toEqual([`warning ${rule}`]);
  });
});

describe("a confirmed claim", () => {
  const claim = (text: string) =>
    verdict(
      edited(handoff("evidence"), "- [?] Who still uses the old endpoint", `- [confirmed] ${text}`),
      "evidence",
    );

  it.each([
    "The guide says when [confirmed] applies (file: docs/a.md)",
    "The guide explains `[confirmed]` and `[unverified]`; file: docs/a.md",
    "Works (test: `npm test`, 31 tests, zero failing)",
    "Works (test: npm test — nothing red)",
    "Works: `npm test` ends with 31 tests, zero failing",
    "All 31 tests pass (test: `npm test`)",
    "Rounds once (`src/tax.py:12`)",
    "Rounds once, see `src/tax.py`",
    "Rounds once (commit 5ab19c0), so the report will pass tomorrow",
  ])("is proved by %j", async (text) => {
    expect(await claim(text)).toEqual([]);
  });

  it.each([
    "Works (test: `npm test` will pass tomorrow)",
    "Works (test: npm test → will pass tomorrow)",
    "`src/tax.py` rounds once",
    "Works (source: the owner's word)",
  ])("is doubted in %j", async (text) => {
    expect(await claim(text)).toEqual(["warning confirmed-evidence"]);
  });
});
