import { expect, test } from "vitest";
import { NOTE } from "../lifecycle/project.ts";
import {
  expectRefused,
  expectSilent,
  faultyHandoff,
  init,
  LEAK,
  TOKEN,
  tryCommit,
} from "../support/guarded.ts";
import { type Folder, json, scratch } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";
import { contents } from "../worktree/project.ts";

const SETTINGS = "handoff-guard.config.json";
const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
const RECENT = `docs/handoffs/${YESTERDAY}-search.md`;
const ARCHIVE = {
  ".claude/handoffs/2024-01-05-101500-import.md": NOTE,
  "docs/handoffs/2024-02-01-export.md": `${NOTE}\nNext: [TODO: the very next action]\n`,
  "docs/handoffs/2024-03-01-deploy.md": `${NOTE}\n${LEAK}`,
  [RECENT]: `${NOTE}\nThe search is half done.\n`,
};
const GUIDE = "# How we hand over\n\n## Rules\n\nKeep it short.\n";

function adopted(folder: Folder) {
  return JSON.parse(folder.read(SETTINGS));
}

test("init surveys the past, and accepts none of it", () => {
  const repo = scratch().repository("repo", {
    ...ARCHIVE,
    ".claude/skills/session-handoff/SKILL.md": GUIDE,
    "package.json": JSON.stringify({ scripts: { "worktree:audit": "sh audit.sh" } }),
  });
  const { stdout } = init(repo);
  expect(stdout).toContain("No location covers 3 likely handoffs in docs/handoffs\n");
  expect(stdout).toMatch(/3 tracked handoffs from before \S+ would count as open/);
  expect(stdout).toContain("Tracked files have 2 errors.");
  expect(stdout).toContain("git handoff-guard init --adopt\n");
  expect(stdout).toMatch(/SKILL\.md is your own skill.* git handoff-guard write/);
  expect(stdout).toMatch(/worktree:audit is your own.* git handoff-guard worktree audit/);
  expect(Object.keys(adopted(repo))).toEqual(["commit"]);
  expect(json(repo, "doctor")).toMatchObject({
    exit: 0,
    warnings: [expect.stringContaining("docs/handoffs"), expect.stringContaining("init --adopt")],
  });
  expect(repo.cli(["doctor"]).stdout).not.toContain("All is well");
  expect(init(scratch().repository()).stdout).not.toContain("--adopt");
});

test("--adopt accepts the past for every clone, touches no handoff, and leaves the recent one open", () => {
  const place = scratch();
  const repo = place.repository("repo", ARCHIVE);
  const before = [contents(repo), repo.read(".git/config")];
  const planned = json(repo, "init", "--adopt", "--dry-run");
  expect([contents(repo), repo.read(".git/config")]).toEqual(before);
  expect(repo.has(".git/handoff-guard")).toBe(false);

  const done = json(repo, "init", "--adopt");
  expect(done.changes).toEqual(planned.changes);
  expect(done.notes.join("\n")).toMatch(/1 secret in 1 tracked file.*\n.* secrets .*deploy\.md$/);
  expect(JSON.stringify(done)).not.toContain(TOKEN);
  expect(contents(repo)).toMatchObject(ARCHIVE);
  expect(repo.git("status", "--porcelain")).toBe(`?? .gitignore\n?? ${SETTINGS}`);
  expect(adopted(repo)).toMatchObject({
    locations: { notes: [".claude/handoffs", "docs/handoffs"] },
    since: repo.git("rev-parse", "HEAD"),
  });
  expect(init(repo, "--adopt").stdout).toBe("Already set up: nothing changed.\n");
  expect(json(repo, "doctor")).toMatchObject({ exit: 0, warnings: [] });
  repo.git("add", "--all");
  expectSilent(tryCommit(repo));

  place.git("clone", "-q", "repo", "clone");
  const clone = place.folder("clone");
  expectSilent(clone.cli(["check", "--all"]));
  expect(json(clone, "status")).toMatchObject({
    lineages: [{ path: clone.at(RECENT), state: "waiting" }],
    ended: 3,
  });
  expectRefused(tryCommit(repo, { "docs/handoffs/new.md": `${NOTE}\n[TODO: the rest]\n` }), "placeholder");
});

test("--adopt accepts no commit that has not been pushed", () => {
  const place = scratch();
  const pushed = place.repository("origin", ARCHIVE).git("rev-parse", "HEAD");
  place.git("clone", "-q", "origin", "clone");
  const clone = place.folder("clone");
  clone.commit({ "new.md": `Deploy with ${githubToken(8)}.\n` });
  const { stdout } = init(clone, "--adopt");
  expect(adopted(clone).since).toBe(pushed);
  expect(stdout).toContain("not shared yet has 1 error to mend");
  expect(stdout).toContain("1 secret in 1 tracked file");
  expect(stdout).not.toContain("init --adopt");
  expectRefused(clone.cli(["check", "--all"]), "no-secrets");
});

test("an untracked handoff in an adopted folder blocks no commit", () => {
  const repo = scratch().repository("repo", { ".gitignore": ".session\nnotes\n" });
  for (const name of ["a-handoff-01.md", "b-handoff-01.md"])
    repo.write(`notes/handoffs/${name}`, `${faultyHandoff()}\n[TODO: ${name}]\n`);
  init(repo, "--adopt");
  expect(adopted(repo).locations.notes).toContain("notes/handoffs");
  expect(tryCommit(repo, { "a.txt": "a\n" }).status).toBe(0);
});

test.each(["notes/handoffs-old", "old_handoffs", "docs/handoff-notes"])("%s is a likely folder", (folder) => {
  const repo = scratch().repository("repo", {
    [`${folder}/a.md`]: NOTE,
    [`${folder}/b.md`]: `${NOTE}\nMore.\n`,
  });
  expect(init(repo, "--dry-run").stdout).toContain(`No location covers 2 likely handoffs in ${folder}\n`);
});

test("only files that are named and written like handoffs are proposed", () => {
  const files = (text: string, ...paths: string[]) => paths.map((path) => [path, `${text}\n${path}\n`]);
  const repo = scratch().repository(
    "repo",
    Object.fromEntries([
      ...files(NOTE, "log/HANDOFF-auth.md", "log/HANDOFF-ui.md", "app/HANDOFF.md"),
      ...files(NOTE, "work/auth-handoff.md", "work/ui-handoff.md", "work/plan.md"),
      ...files(NOTE, "runs/api-handoff-01.md", "runs/api-handoff-02.md", "runs/api-handoff-design.md"),
      ...files(
        GUIDE,
        ...["a", "b", "c"].flatMap((spec) => [1, 2].map((n) => `specs/${spec}/handoffs/${n}.md`)),
      ),
      ...files(NOTE, "chats/continue-the-handoff-from.md", "chats/2024-04-22-handoff-tier.md"),
      ...files(GUIDE, "docs/handoff-protocol.md", "docs/handoff-design.md", "design/HANDOFF.md"),
      ...files(NOTE, "test/fixtures/handoffs/a.md", "test/fixtures/handoffs/b.md", "one/auth-handoff.md"),
      ...files(NOTE, "old/handoffs/a.md", "old/handoffs/b.md"),
      [SETTINGS, JSON.stringify({ locations: { notes: ["mine", "!old/handoffs"] } })],
    ]),
  );
  init(repo, "--adopt");
  expect(adopted(repo).locations.notes).toEqual([
    ...["mine", "!old/handoffs", "specs/*/handoffs"],
    ...["log/HANDOFF-*.md", "runs/*-handoff-[0-9]*.md", "work/*-handoff.md", "app/HANDOFF.md"],
  ]);
  expect(json(repo, "list", "--all").handoffs).toHaveLength(13);
});
