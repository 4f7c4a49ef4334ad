import { expect, test } from "vitest";
import { GITS, withGit } from "../support/gits.ts";
import { expectGuarded, guarded, HUSKY, MANIFEST, tryCommit } from "../support/guarded.ts";
import { type Folder, scratch } from "../support/scratch.ts";

function doctor(checkout: Folder, ...flags: string[]) {
  const { status, stdout } = checkout.cli(["doctor", "--json", ...flags]);
  const { worktrees, problems } = JSON.parse(stdout);
  return { status, worktrees: worktrees.map((each) => each.status), problems: problems.map(({ id }) => id) };
}

test("a repository that was never set up", () => {
  const repo = scratch().repository("repo", { "package.json": MANIFEST });
  repo.worktree("linked");
  expect(doctor(repo)).toEqual({
    status: 1,
    worktrees: ["unguarded", "unguarded"],
    problems: ["unguarded", "ignore-line"],
  });
  expect(doctor(repo, "--fix")).toEqual({ status: 0, worktrees: ["guarded", "guarded"], problems: [] });
});

type Damage = (repo: Folder, linked: Folder) => void;

test.each<[string, Damage, string[]]>([
  [
    "husky run alone on an older branch",
    (repo) => {
      repo.git("checkout", "-q", "old");
      repo.run(process.execPath, [HUSKY]);
    },
    ["unguarded", "unguarded"],
  ],
  ["deleted hooks", (repo) => repo.remove(".git/hooks"), ["unguarded", "unguarded"]],
  [
    "a hooksPath set again",
    (repo) => repo.write(".git/config", `${repo.read(".git/config")}[core]\nhooksPath = .husky/_\n`),
    ["guarded", "unguarded"],
  ],
  [
    "a worktree's own hooksPath",
    (repo, linked) => {
      repo.git("config", "extensions.worktreeConfig", "true");
      linked.git("config", "--worktree", "core.hooksPath", repo.at("elsewhere"));
    },
    ["guarded", "unguarded"],
  ],
])("%s is reported truly, and --fix mends it", (_, damage, onOldGit) => {
  for (const git of GITS)
    expectTrueReport(
      guarded(undefined, withGit(scratch(), git)),
      damage,
      git.hasConfigHooks ? ["guarded", "guarded"] : onOldGit,
    );
});

function expectTrueReport(repo: Folder, damage: Damage, statuses: string[]) {
  const checkouts = [repo, repo.worktree("linked")];
  damage(repo, checkouts[1]);
  expect(doctor(repo).worktrees).toEqual(statuses);
  const exposed = checkouts[statuses.indexOf("unguarded")];
  if (exposed) {
    expect(tryCommit(exposed, { ".session/a": "a" }).status).toBe(0);
    exposed.git("rm", "-rq", ".session");
    expect(doctor(exposed, "--fix")).toMatchObject({ status: 0 });
  }
  for (const checkout of checkouts) expectGuarded(checkout);
}

test("tracked and stranded files are listed with remedies that keep them", () => {
  const repo = guarded({ "pkg/.session/a.md": "a\n" });
  repo.worktree("linked").write(".session/notes.md", "notes\n");
  repo.worktree("gone").remove(".");
  expect(doctor(repo, "--fix")).toEqual({
    status: 1,
    worktrees: ["guarded", "missing", "guarded"],
    problems: ["tracked-session", "stranded"],
  });
  for (const [, remedy] of repo.cli(["doctor"]).stdout.matchAll(/^Run: (.*)$/gm))
    repo.run("sh", ["-c", remedy]);
  expect(doctor(repo).problems).toEqual([]);
  expect([repo.read("pkg/.session/a.md"), repo.read(".session/notes.md")]).toEqual(["a\n", "notes\n"]);
});

test("a template or a plugin that cannot be used is a problem, until it is mended", () => {
  const repo = guarded();
  const contracts = { team: { template: "template.md", locations: ["docs/handoffs"] } };
  repo.write("handoff-guard.config.json", JSON.stringify({ contracts, plugins: ["./rule.mjs"] }));
  repo.write("template.md", "# Handoff\n\n## Goal\n\n<!-- handoff-guard: perishible -->\n");
  expect(doctor(repo)).toMatchObject({ status: 1, problems: ["settings", "settings"] });
  expect(repo.cli(["doctor"]).stdout).toMatch(/template\.md:5: "perishible".*plugin \.\/rule\.mjs/s);
  repo.write("template.md", "# Handoff\n\n## Goal\n");
  repo.write("rule.mjs", "export default function rule() {}\n");
  expect(doctor(repo)).toMatchObject({ status: 0, problems: [] });
});
