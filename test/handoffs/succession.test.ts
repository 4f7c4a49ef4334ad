import { expect, test } from "vitest";
import { Inventory } from "../../lint/handoffs/inventory.ts";
import { setMark } from "../../lint/handoffs/marks.ts";
import { openWorkspace } from "../../lint/handoffs/workspace.ts";
import { NOTE, project, save, saveContract } from "../lifecycle/project.ts";
import { json, scratch } from "../support/scratch.ts";

/** The names of the open ones among these files, in the order given. */
async function open(files, marks = {}) {
  const folder = scratch().folder("notes");
  const entries = Array.isArray(files) ? files.map((name) => [name, ""]) : Object.entries(files);
  const paths = entries.map(([name, text]) => folder.write(name, text));
  const workspace = await openWorkspace(folder.path);
  for (const [name, mark] of Object.entries(marks))
    setMark(workspace, mark, new Inventory(workspace).at(folder.at(name)));
  const found = await new Inventory(workspace).open();
  return found.sort((a, b) => paths.indexOf(a.path) - paths.indexOf(b.path)).map(({ name }) => name);
}

const standings = (folder, ...flags) =>
  Object.fromEntries(
    json(folder, "list", "--all", ...flags).handoffs.map(({ path, standing }) => [path, standing]),
  );

test("a handoff is followed by its successor's, and by its own session's next one", async () => {
  const names = ["a-handoff-01.md", "a-handoff-01-handoff-02.md", "b-handoff-01.md", "b-handoff-02.md"];
  expect(await open(names)).toEqual(["a-handoff-01-handoff-02.md", "b-handoff-02.md"]);
});

test("a fork of a lineage stays open beside the main line", async () => {
  const names = ["a-handoff-01.md", "a-handoff-02.md", "a-handoff-01-handoff-03.md"];
  expect(await open(names)).toEqual(["a-handoff-02.md", "a-handoff-01-handoff-03.md"]);
});

test("a name that started again follows the end of the chain, and not the base session's own handoff", async () => {
  const base = "a".repeat(170);
  const last = `${base}-handoff-01-handoff-02`;
  const files = {
    [`${base}-handoff-01.md`]: "",
    [`${last}.md`]: "",
    [`${base}-handoff-03.md`]: "",
    [`${base}-handoff-04.md`]: `Text\n\n<!-- handoff-guard:stamp {"session":"${last}"} -->\n`,
  };
  expect(await open(files)).toEqual([`${base}-handoff-03.md`, `${base}-handoff-04.md`]);
});

test("the latest on each topic is open, across folders of one name", async () => {
  expect(
    await open([
      "one/history/2026-03-02T100000Z-tax.md",
      "two/history/2026-03-02T110000Z-tax.md",
      "one/history/2026-03-01T100000Z-tax-2.md",
    ]),
  ).toEqual(["2026-03-02T110000Z-tax.md", "2026-03-01T100000Z-tax-2.md"]);
});

test("a number added to a taken name is no new topic", async () => {
  const names = ["2026-03-02T100000Z-tax.md", "2026-03-02T100000Z-tax-2.md"];
  expect(await open(names)).toEqual([names[1]]);
});

test("notes in different folders, or with no topic, do not follow each other", async () => {
  const names = ["a/2026-03-02_100000_wip.md", "b/2026-03-03_100000_wip.md", "2026-03-02_100000.md"];
  expect(await open([...names, "2026-03-03_100000.md"])).toHaveLength(4);
});

test("consuming the latest on a topic does not reopen the one before", async () => {
  expect(await open(["2026-03-02_100000_tax.md", "2026-03-03_100000_tax_done.md"])).toEqual([]);
  const names = ["2026-03-02T100000Z-tax.md", "2026-03-03T100000Z-tax.md"];
  expect(await open(names, { [names[1]]: "consumed" })).toEqual([]);
});

test("a name dated in the future does not hide the handoff that followed it", async () => {
  const names = ["2026-03-02T100000Z-tax.md", "2099-01-01T100000Z-tax.md"];
  expect(await open(names, { [names[1]]: "followed" })).toEqual([names[0]]);
});

test("another live worktree's note on the same topic closes nothing, until that worktree is gone", () => {
  const repo = project();
  const [one, two] = [repo.worktree("one"), repo.worktree("two")];
  const [first, second] = [save(one, NOTE), save(two, NOTE)];
  expect(standings(repo)).toEqual({ [first]: "open", [second]: "open" });
  expect([one, two].map((each) => json(each, "resume").path)).toEqual([first, second]);
  expect(two.read(second)).toContain('"predecessor":null');

  one.cli(["worktree", "audit", "--rescue"]);
  repo.git("worktree", "remove", "--force", one.path);
  expect(Object.values(standings(repo)).sort()).toEqual(["followed", "open"]);
});

test("another live worktree's session of the same label closes nothing, and the successor does from anywhere", () => {
  const repo = project();
  const [one, two] = [repo.worktree("one"), repo.worktree("two")];
  const [first, second] = [saveContract(one, "tests"), saveContract(two, "tests")];
  expect(standings(repo)).toEqual({ [first]: "open", [second]: "open" });
  const third = saveContract(repo, "tests-handoff-01");
  expect(standings(repo)).toEqual({ [first]: "followed", [second]: "open", [third]: "open" });
});

test("a tracked handoff is followed in a worktree that git carried it to", () => {
  const repo = project();
  const first = save(repo, NOTE);
  repo.git("add", "--all");
  repo.git("commit", "-qm", "Hand over");
  const second = save(repo.worktree("side"), NOTE);
  expect(standings(repo)).toEqual({ [first]: "followed", [second]: "open" });
});

test("in a folder that projects share, another project neither follows nor consumes a note", () => {
  const [a, b] = [project(), project()];
  const flags = ["--dir", scratch().folder("shared").path];
  const [ofA, ofB] = [a, b].map((each) => save(each, NOTE, ["--topic", "auth", ...flags]));
  expect(json(a, "resume", ...flags).path).toBe(ofA);
  expect(json(b, "consume", "--all", ...flags).notes.map(({ path }) => path)).toEqual([ofB]);
  const later = save(a, NOTE, ["--topic", "auth", ...flags]);
  expect(standings(a, ...flags)).toMatchObject({ [ofA]: "followed", [later]: "open" });
});

test("a lineage or topic names its latest handoff, in this worktree where it has several", () => {
  const repo = project();
  saveContract(repo, "api");
  const latest = saveContract(repo, "api-handoff-01");
  expect(json(repo, "resume", "api").path).toBe(latest);
  expect(json(repo, "verify", "api").path).toBe(latest);
  expect(json(repo, "consume", "api").consumed).toMatchObject([{ path: latest, already: false }]);
  expect(json(repo, "launch", "api").path).toBe(latest);

  const [one, two] = [repo.worktree("one"), repo.worktree("two")];
  const notes = [save(one, NOTE), save(two, `${NOTE}\nMore.\n`)];
  expect([one, two].map((each) => json(each, "verify", "import").path)).toEqual(notes);
  expect(repo.cli(["resume", "import"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("several"),
  });
});

test("after a rescue, commands point at the primary's copy", () => {
  const repo = project({ ".gitignore": ".session\n.claude\n" });
  const side = repo.worktree("side");
  const doomed = save(side, NOTE);
  side.cli(["worktree", "audit", "--rescue"]);
  const lasting = doomed.replace(side.path, repo.path);
  expect([json(side, "resume").path, json(side, "resume", doomed).path]).toEqual([lasting, lasting]);
  expect(standings(side)).toEqual({ [lasting]: "open" });
});

test("a note whose topic is done is unread, also under the name that the first release gave it", () => {
  const repo = project();
  const path = save(repo, NOTE, ["--topic", "done"]);
  const released = repo.write(
    path.replace(/-done\.md$/, "_done.md").replace(/\d{4}-/, "2020-"),
    repo.read(path),
  );
  expect(repo.cli(["prune", "--days", "0"]).stdout).toBe("nothing to prune\n");
  expect(standings(repo)).toEqual({ [path]: "open", [released]: "open" });
  repo.cli(["consume", released]);
  expect(standings(repo)[released]).toBe("consumed");
});
