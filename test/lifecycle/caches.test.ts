import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { agent, guarded } from "../agents/harness.ts";
import { init, tryCommit } from "../support/guarded.ts";
import type { Folder } from "../support/scratch.ts";
import { NOTE, project, save, saveContract } from "./project.ts";

const json = (folder: Folder, ...args: string[]) => JSON.parse(folder.cli([...args, "--json"]).stdout);

test("list and status say with their caches what they say without, whatever has changed", () => {
  const repo = project();
  const contract = saveContract(repo);
  const later = repo.git("commit-tree", "-m", "Later", "HEAD^{tree}");
  const object = `.git/objects/${later.slice(0, 2)}/${later.slice(2)}`;
  const note = save(repo, `${NOTE}\nSee commit \`${later.slice(0, 12)}\` and \`docs/plan.md\`.\n`);
  const changes = [
    () => repo.write("docs/plan.md", "plan\n"),
    () => repo.remove(object),
    () => repo.remove("app.py"),
    () => repo.commit({ "lib.py": "two\n" }),
    () => repo.write(note, repo.read(note).replace("Run the importer", "Drop the importer")),
    () => repo.write(".session/handoffs/import-x-handoff-01.md", repo.read(contract)),
    () => repo.write("handoff-guard.config.json", '{"rules": {"cited-exists": "error"}}'),
  ];
  const look = () => [json(repo, "list", "--all"), json(repo, "status")];
  let before = look();
  for (const change of changes) {
    change();
    const cached = look();
    expect(cached, String(change)).not.toEqual(before);
    repo.remove(".git/handoff-guard/cache");
    before = look();
    expect(cached, String(change)).toEqual(before);
  }
});

test("handoffs from many commits are compared together as each is alone", () => {
  const repo = project();
  const paths = ["a", "b\nc", "d", "e"].map((name, at) => {
    const path = save(repo, NOTE, ["--topic", `t${at}`]);
    repo.commit({ [`${name}.py`]: "new\n", "lib.py": at % 2 ? "one\n" : "two\n" });
    return path;
  });
  repo.write(paths[2], repo.read(paths[2]).replace(/(?<="commit":")\w{8}/, "00000000"));
  repo.remove("a.py");
  const listed = new Map(json(repo, "list").handoffs.map(({ path, freshness }) => [path, freshness]));
  for (const path of paths) expect(json(repo, "verify", path)).toMatchObject(listed.get(path));
  expect(paths.map((path) => listed.get(path).files.length)).toEqual([3, 5, 0, 3]);
});

test("a hook follows an edit of the settings at once", () => {
  const repo = project();
  init(repo);
  for (const [blocked, status] of [
    ["*.har", 1],
    ["*.zip", 0],
    ["*.har", 1],
  ]) {
    repo.write("handoff-guard.config.json", JSON.stringify({ blockedPaths: [blocked] }));
    expect(tryCommit(repo, { "a.har": String(status) }).status).toBe(status);
  }
});

test("among very many handoffs a start reads the latest, and offers none that an older file follows", () => {
  const { primary } = guarded([], {}, "claude");
  const put = (name: string, seconds: number) =>
    utimesSync(primary.write(`.session/handoffs/${name}.md`, `# ${name}\n`), seconds, seconds);
  for (let at = 0; at < 510; at++) put(`s${at}-handoff-01`, 1000 + at);
  put("pay-handoff-01", 5000);
  put("pay-handoff-01-handoff-02", 1);
  const said = agent("claude", primary).start().reply.hookSpecificOutput.additionalContext;
  expect(said).toContain("At least 500 handoffs are open");
  expect(said).toContain("s509-handoff-01.md");
  expect(said).not.toContain("pay-handoff-01.md");
});
