import { format } from "prettier";
import { expect, test } from "vitest";
import { agent, guarded } from "../agents/harness.ts";
import { contract, save } from "../lifecycle/project.ts";
import { type Folder, json } from "../support/scratch.ts";

/** Hands over as the session `session`, whose work lies in `file`. */
function handOver(worktree: Folder, session: string, file: string, task: string) {
  const text = contract({ worktree: worktree.path, task: `${task} Done means it is merged.` })
    .replaceAll("app.py", file)
    .replace("`import`", `\`${session}\``)
    .replace("none: nothing surprised us.", "* `measured`: the loop is *slow*.");
  return save(worktree, text, ["--session", session]);
}

test("a day with three lineages: status is right after each step", async () => {
  const { primary } = guarded([], { "api.py": "1\n", "ui.py": "1\n", "db.py": "1\n" }, "claude");
  /** Each lineage as `generation state freshness`, and the ids of the actions. */
  const expectStatus = (rows: Record<string, string>, actions: string[] = []) => {
    const status = json(primary, "status");
    const found = status.lineages.map((row) => [row.name, `${row.generation} ${row.state} ${row.freshness}`]);
    expect(Object.fromEntries(found)).toEqual(rows);
    expect(status.actions.map(({ id }) => id)).toEqual(actions);
    return status;
  };
  const paste = (command: string) => expect(primary.run("sh", ["-c", command]).status).toBe(0);
  expect(primary.cli(["status"]).stdout).toBe("No handoff is waiting.\n");

  // Three agents hand over, each in a worktree of its own.
  const [api, ui, db] = ["api", "ui", "db"].map((name) => {
    const worktree = primary.worktree(name);
    worktree.commit({ [`${name}.py`]: "2\n" });
    return { worktree, path: handOver(worktree, name, `${name}.py`, `Finish the ${name}.`) };
  });
  const rows = { api: "1 waiting fresh", ui: "1 waiting fresh", db: "1 waiting fresh" };
  expect(expectStatus(rows).lineages).toContainEqual(
    expect.objectContaining({ worktree: ui.worktree.path, branch: "ui", firstTask: "Finish the ui." }),
  );

  // One successor is launched, takes its handoff up, and hands over in turn.
  expect(primary.cli(["launch", "api"]).stdout).toContain(api.path);
  expectStatus(rows, ["launched"]);
  expect(json(api.worktree, "resume", "api").path).toBe(api.path);
  api.worktree.cli(["consume", "api"]);
  expectStatus({ ...rows, api: "1 taken-up fresh" });
  api.worktree.commit({ "api.py": "3\n" });
  const second = handOver(api.worktree, "api-handoff-01", "api.py", "Ship the api.");
  rows.api = "2 waiting fresh";
  expectStatus(rows);
  expect(json(api.worktree, "resume", "api").path).toBe(second);
  for (const command of ["resume", "launch"])
    expect(primary.cli([command, api.path]).output).toContain(second);

  // A rebase brings in eight files that the handoff has nothing to do with.
  primary.commit(Object.fromEntries([..."abcdefgh"].map((name) => [`${name}.txt`, name])));
  ui.worktree.git("rebase", "-q", "main");
  rows.ui = "1 waiting diverged";
  expectStatus(rows);
  const briefing = ui.worktree.cli(["resume"]).stdout;
  expect(briefing).toContain("8 files changed that the handoff neither cites nor was changing: resume.");
  expect(briefing).not.toContain("fork");

  // A formatter's pass is no edit, and a changed word is.
  const formatted = await format(primary.read(db.path), { parser: "markdown", proseWrap: "always" });
  expect(formatted).not.toBe(primary.read(db.path));
  primary.write(db.path, formatted.replace("Finish", "Drop"));
  expectStatus({ ...rows, db: "1 waiting diverged" });
  primary.write(db.path, formatted);
  expectStatus(rows);
  db.worktree.git("switch", "-qc", "spike");
  expect(db.worktree.cli(["verify", "db"]).stdout).toContain("on the branch db, and spike is checked out");

  // An agent leaves a note in its own worktree, which is then deleted with no hook.
  const note = ".session/handoffs/2026-01-05-101500-index.md";
  db.worktree.write(note, "# Index\n\n## Next\n\nRebuild it.\n");
  expectStatus({ ...rows, index: "1 waiting unstamped" }, ["stranded"]);
  agent("claude", db.worktree).stop("Done for now.");
  primary.git("worktree", "remove", "--force", db.worktree.path);
  rows.db = "1 waiting diverged";
  const { actions, lineages } = expectStatus(rows, ["lost"]);
  expect(lineages).toContainEqual(expect.objectContaining({ name: "db", worktreeGone: true }));
  paste(actions[0].command);
  expect(primary.read(note)).toContain("Rebuild it.");
  primary.cli(["consume", "index"]);

  // With its branch gone too, the handoff is the owner's to close, and no new session's to take up.
  expect(agent("claude", primary).start().stdout).toContain("db-handoff-01");
  primary.git("branch", "-D", "db");
  const rest = { ...rows, index: "1 taken-up unstamped" };
  const [abandoned] = expectStatus(rest, ["abandoned"]).actions;
  expect(agent("claude", primary).start().stdout).not.toContain("db-handoff-01");
  paste(abandoned.command);
  expectStatus({ ...rest, db: "1 taken-up diverged" });
});
