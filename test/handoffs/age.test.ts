import { expect, test } from "vitest";
import { NOTE, project, save } from "../lifecycle/project.ts";
import { json } from "../support/scratch.ts";

const LONG_AGO = "2025-03-02T10:00:00.000Z";

function cloneWithPast(settings = {}) {
  const repo = project({ "handoff-guard.config.json": JSON.stringify(settings) });
  const stamped = repo.read(save(repo, NOTE)).replace(/"time":"[^"]+"/, '"time":"2024-05-06T07:08:09Z"');
  repo.remove(".claude");
  repo.write(".claude/handoffs/stamped.md", stamped);
  for (const name of ["2024-01-02T030405Z-timed", "notes-20230708", "committed", "edited"])
    repo.write(`.claude/handoffs/${name}.md`, `${NOTE}\n${name}\n`);
  repo.git("add", "--all");
  repo.run("git", ["commit", "-qm", "Notes"], {
    env: { GIT_AUTHOR_DATE: LONG_AGO, GIT_COMMITTER_DATE: LONG_AGO },
  });
  repo.git("clone", "-q", ".", "../clone");
  const clone = repo.folder("../clone");
  clone.env.TZ = "UTC";
  clone.write(".claude/handoffs/edited.md", NOTE);
  return clone;
}

const field = (folder, name, ...flags) =>
  Object.fromEntries(json(folder, "list", ...flags).handoffs.map((row) => [row.group, row[name]]));

test("in a new checkout, an age comes from the stamp, the name or the last commit, and from the file only after an edit", () => {
  const clone = cloneWithPast();
  for (const run of ["first", "cached"]) {
    const { edited, ...written } = field(clone, "written");
    expect(written, run).toEqual({
      stamped: "2024-05-06T07:08:09.000Z",
      timed: "2024-01-02T03:04:05.000Z",
      "notes-20230708": "2023-07-08T23:59:59.000Z",
      committed: LONG_AGO,
    });
    expect(edited > "2026").toBe(true);
  }
});

test("historyBefore closes the tracked handoffs that are older, and no untracked one", () => {
  const clone = cloneWithPast({ historyBefore: "2025-01-01" });
  clone.write(".claude/handoffs/2020-01-01_100000_private.md", NOTE);
  expect(field(clone, "standing", "--all")).toEqual({
    stamped: "history",
    timed: "history",
    "notes-20230708": "history",
    committed: "open",
    edited: "open",
    private: "open",
  });
});
