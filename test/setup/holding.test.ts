import { chmodSync, cpSync, readdirSync, renameSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { delimiter } from "node:path";
import { describe, expect, test } from "vitest";
import { GITS, withGit } from "../support/gits.ts";
import {
  expectGuarded,
  expectRefused,
  expectSilent,
  guarded,
  HUSKY,
  init,
  LEAK,
  MANIFEST,
  tryCommit,
} from "../support/guarded.ts";
import { type Folder, PROJECT, scratch } from "../support/scratch.ts";

const husky = (checkout: Folder) => expect(checkout.run(process.execPath, [HUSKY]).status).toBe(0);

function moved(repo: Folder) {
  renameSync(repo.path, repo.at("../moved"));
  return repo.folder("../moved");
}

describe.each(GITS)("git $version", (git) => {
  const place = () => withGit(scratch(), git);
  const project = () => guarded({ "package.json": MANIFEST, "src/a": "a\n" }, place());

  test.each<[string, (repo: Folder) => unknown]>([
    ["a sparse checkout", (repo) => repo.git("sparse-checkout", "set", "--cone", "src")],
    ["stash --all", (repo) => repo.git("stash", "--all")],
    ["clean -x", (repo) => repo.git("clean", "-xfdq")],
    ["husky running again", husky],
  ])("the primary and a new worktree are guarded after %s", (_, change) => {
    const repo = project();
    change(repo);
    expectGuarded(repo.worktree("linked", "old"));
    change(repo);
    expectGuarded(repo);
    expect(repo.read(".git/config")).not.toMatch(/includeIf|hooksPath|\/repo/i);
  });

  test.each<[string, (repo: Folder) => unknown]>([
    ["its own hook", (repo) => repo.write(".git/hooks/pre-commit", "#!/bin/sh\n", 0o755)],
    ["a relative hooks path", (repo) => repo.git("config", "core.hooksPath", ".githooks")],
    ["a global hooks path", (repo) => repo.git("config", "--global", "core.hooksPath", "~/hooks")],
    ["hooks switched off", (repo) => repo.git("config", "core.hooksPath", "/dev/null")],
    [
      "a hooks path in an included file",
      (repo) => {
        repo.write(".gitconfig", "[core]\nhooksPath = .githooks\n");
        repo.git("config", "include.path", "../.gitconfig");
      },
    ],
  ])("a repository with %s is guarded after a move, and --remove restores its config", (_, arrange) => {
    const before = place().repository();
    arrange(before);
    const config = before.read(".git/config");
    init(before);
    const repo = moved(before);
    expectGuarded(repo);
    expectGuarded(repo.worktree("linked"));
    expect(repo.cli(["doctor"]).status).toBe(0);
    init(repo, "--remove");
    expect(repo.read(".git/config")).toBe(config);
  });

  test.each(GITS)("set up by this git, a commit by git $version is checked once", (other) => {
    const repo = project();
    const linked = repo.worktree("linked");
    for (const checkout of [repo, linked]) expectGuarded(withGit(checkout, other));
    repo.write(".session/handoffs/a-handoff-01.md", "## 1 · Identity\n\n- Worktree: `/srv/elsewhere`\n");
    for (const change of [() => {}, husky]) {
      change(repo);
      expect(tryCommit(withGit(repo, other)).output.match(/do not block/g)).toHaveLength(1);
    }
  });

  test("a worktree that husky has cut off is guarded by a current git, and mended at a session's start by any", () => {
    const repo = project();
    const linked = repo.worktree("linked");
    husky(repo);
    expect(linked.cli(["doctor"]).status).toBe(git.hasConfigHooks ? 0 : 1);
    const input = JSON.stringify({ hook_event_name: "SessionStart", session_id: "s", cwd: linked.path });
    expect(linked.cli(["hook", "claude"], { input }).stdout.includes("was unguarded")).toBe(
      !git.hasConfigHooks,
    );
    expectGuarded(linked);
  });

  test("husky's init.sh counts in a worktree where husky is not installed, and doctor sees it", () => {
    const linked = project().worktree("linked");
    linked.write(`${linked.env.XDG_CONFIG_HOME}/husky/init.sh`, "export HUSKY=0\n");
    expectSilent(tryCommit(linked, { "leak.md": LEAK }));
    expect(linked.cli(["doctor"]).stdout).toContain("HUSKY=0");
  });

  test("a push that a hook makes is checked too", () => {
    const repo = project();
    for (const name of ["origin", "mirror"]) repo.git("init", "-q", "--bare", `../${name}.git`);
    repo.commit({
      ".husky/pre-push": `${repo.read(".husky/pre-push")}[ "$1" = ../mirror.git ] || git push -q ../mirror.git wip\n`,
    });
    repo.git("checkout", "-qb", "wip");
    repo.commit({ "leak.md": LEAK });
    repo.git("checkout", "-q", "main");
    expectRefused(repo.run("git", ["push", "../origin.git", "main"]), "no-secrets");
  });

  test("husky's post-checkout script still runs for a new worktree", () => {
    const repo = project();
    repo.commit({ ".husky/post-checkout": `${repo.read(".husky/post-checkout")}touch prepared\n` });
    expect(repo.worktree("linked").has("prepared")).toBe(true);
  });
});

test("init --remove can be killed at any change to a file, and run again", () => {
  const template = guarded();
  const killer = template.write(
    "../kill.cjs",
    `const fs = require("node:fs"); let left = Number(process.env.KILL_AT);
    for (const name of ["rmSync", "renameSync"]) {
      const real = fs[name];
      fs[name] = (path, ...rest) => {
        if (!/locks|compiled/.test(path) && left-- === 0) process.kill(process.pid, "SIGKILL");
        return real(path, ...rest);
      };
    }`,
  );
  for (let at = 0; ; at += 3) {
    const repo = template.folder(`../copy-${at}`);
    cpSync(template.path, repo.path, { recursive: true });
    const { status } = repo.cli(["init", "--remove"], {
      env: { NODE_OPTIONS: `-r ${killer}`, KILL_AT: String(at) },
    });
    expectSilent(tryCommit(repo));
    init(repo, "--remove");
    expect([
      repo.has(".husky"),
      readdirSync(repo.at(".git/hooks")).filter((name) => !/\.(sample|tmp)$/.test(name)),
    ]).toEqual([false, []]);
    expect(repo.read(".git/config")).not.toMatch(/hook/i);
    if (status === 0) return expect(at).toBeGreaterThan(20);
  }
});

test("in a group-shared repository the group can use all the state, also that of a private set-up", () => {
  const repo = guarded();
  chmodSync(repo.at(".git"), 0o2775);
  repo.cli(["install"]);
  repo.write(".session/notes.md", "notes\n");
  expectSilent(tryCommit(repo));
  const names = readdirSync(repo.at(".git/handoff-guard"), { recursive: true, encoding: "utf8" });
  expect(names.join()).toContain("safety/blobs/");
  expect(
    [".", ...names].filter(
      (name) => (statSync(repo.at(`.git/handoff-guard/${name}`)).mode & 0o060) !== 0o060,
    ),
  ).toEqual([]);
});

describe("a damaged install", () => {
  function installed() {
    const repo = scratch().repository();
    const copy = repo.folder("../package");
    for (const name of [
      "package.json",
      "lint/cli/bin.cjs",
      "templates",
      "dist/cli.cjs",
      "dist/import-package.cjs",
    ])
      cpSync(`${PROJECT}/${name}`, copy.at(name), { recursive: true });
    symlinkSync(`${PROJECT}/node_modules`, copy.at("node_modules"));
    expect(repo.run(process.execPath, [copy.at("lint/cli/bin.cjs"), "init"]).status).toBe(0);
    return { repo, copy };
  }

  test.each([0, 0.5])("a bundle cut to %d of its size refuses the commit, and doctor says why", (share) => {
    const { repo, copy } = installed();
    truncateSync(copy.at("dist/cli.cjs"), Math.floor(statSync(copy.at("dist/cli.cjs")).size * share));
    expect(tryCommit(repo)).toMatchObject({ status: 1, output: expect.stringContaining("install again") });
    expect(repo.cli(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("is damaged") });
  });

  test("a damaged compile cache is thrown away", () => {
    const { repo, copy } = installed();
    tryCommit(repo);
    for (const { name } of readdirSync(copy.at("dist/compiled"), { withFileTypes: true })) {
      const { size } = statSync(copy.at(`dist/compiled/${name}`));
      for (const length of [size >> 1, size]) truncateSync(copy.at(`dist/compiled/${name}`), length);
    }
    expectSilent(tryCommit(repo));
    expectGuarded(repo);
  });

  test("an old Node first on PATH is passed over, or named once the recorded one is gone", () => {
    const repo = guarded();
    const preload = repo.write(
      "../old.cjs",
      'Object.defineProperty(process.versions, "node", { value: "16.20.2" });',
    );
    repo.write("../bin/node", `#!/bin/sh\nexec '${process.execPath}' -r '${preload}' "$@"\n`, 0o755);
    const commit = () =>
      repo.run("git", ["commit", "-qm", "Try", "--allow-empty"], {
        env: { PATH: repo.at("../bin") + delimiter + repo.env.PATH },
      });
    expectSilent(commit());
    repo.write(
      ".git/handoff-guard/run",
      repo.read(".git/handoff-guard/run").replace(/^runtime=.*/m, "runtime=/gone"),
    );
    expect(commit()).toMatchObject({ status: 1, output: expect.stringContaining("Node 20.19 or later") });
  });
});
