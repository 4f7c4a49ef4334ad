import { chmodSync, readdirSync, readlinkSync, symlinkSync } from "node:fs";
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
import { type Folder, scratch } from "../support/scratch.ts";
import { isOnPath } from "../support/tools.ts";

/** A hook that logs its name, its arguments and its stdin. */
function logger(repo: Folder) {
  return `#!/bin/sh\necho "$(basename "$0") $# $(wc -l | tr -d ' ')" >> '${repo.at("../log")}'\nexit 0\n`;
}

function logOf(repo: Folder, work: () => void) {
  repo.write("../log", "");
  work();
  return repo.read("../log").trim().split("\n");
}

function commitAndPush(checkout: Folder) {
  expect(tryCommit(checkout).status).toBe(0);
  checkout.git("push", "-q", "../remote.git", "HEAD");
}

function withRemote(files: Record<string, string> = { "package.json": MANIFEST }) {
  const repo = scratch().repository("repo", files);
  repo.git("init", "-q", "--bare", "../remote.git");
  repo.git("branch", "old");
  return repo;
}

const HOOKS = ["pre-commit", "commit-msg", "pre-push"];
const RAN = ["pre-commit 0 0", "commit-msg 1 0", "pre-push 2 1"];

test.each([
  [".git/hooks", []],
  [".git/hooks", ["--hooks", "husky"]],
  ["../own-hooks", []],
])("hooks in %s go on untouched, with their arguments and stdin (init %j)", (folder, flags) => {
  const repo = withRemote();
  for (const hook of HOOKS) repo.write(`${folder}/${hook}`, logger(repo), 0o755);
  if (folder !== ".git/hooks") repo.git("config", "--global", "core.hooksPath", repo.at(folder));
  init(repo, ...flags);
  for (const checkout of [repo, repo.worktree("linked", "old")]) {
    expectGuarded(checkout);
    expect(logOf(repo, () => commitAndPush(checkout))).toEqual(RAN);
  }
  init(repo, "--remove");
  expect(repo.read(`${folder}/pre-commit`)).toBe(logger(repo));
  expect(logOf(repo, () => commitAndPush(repo))).toEqual(RAN);
});

test("a hook of the user's can still refuse, and one added after init runs too", () => {
  const repo = withRemote();
  repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 0\n", 0o755);
  init(repo);
  repo.write(".git/hooks/reference-transaction", logger(repo), 0o755);
  expect(logOf(repo, () => tryCommit(repo)).join()).toContain("reference-transaction 1");
  repo.write(".git/hooks/commit-msg", "#!/bin/sh\nexit 1\n", 0o755);
  expect(tryCommit(repo).status).toBe(1);
});

test("husky scripts go on, also in a worktree where husky is installed", () => {
  const repo = withRemote();
  const husky = (checkout: Folder) => checkout.run(process.execPath, [HUSKY]);
  husky(repo);
  repo.commit(Object.fromEntries(HOOKS.map((hook) => [`.husky/${hook}`, logger(repo)])));
  init(repo);
  repo.git("add", "--all");
  expectGuarded(repo);
  expect(logOf(repo, () => commitAndPush(repo))).toEqual(RAN);

  const linked = repo.worktree("linked");
  husky(linked);
  expect(logOf(repo, () => commitAndPush(linked))).toEqual(RAN);

  init(repo, "--remove");
  expect(repo.read(".husky/pre-push")).toBe(logger(repo));
  expect(logOf(repo, () => commitAndPush(repo))).toEqual(RAN);
});

test("HUSKY=0 switches off every worktree alike", () => {
  const repo = guarded();
  for (const checkout of [repo, repo.worktree("linked")]) {
    checkout.write("a.txt", LEAK);
    expectSilent(checkout.run("git", ["commit", "-qam", "Skip"], { env: { HUSKY: "0" } }));
  }
});

test("a hook that was moved aside still finds its target, its neighbours and its name", () => {
  const repo = withRemote({ "tools/hook": '#!/bin/sh\n. "$(dirname "$0")/helper.sh"\n' });
  chmodSync(repo.at("tools/hook"), 0o755);
  repo.write(".git/hooks/helper.sh", logger(repo));
  symlinkSync("../../tools/hook", repo.at(".git/hooks/pre-commit"));
  const before = readdirSync(repo.at(".git/hooks"));
  init(repo);
  expect(logOf(repo, () => tryCommit(repo))).toEqual(["pre-commit 0 0"]);
  init(repo, "--remove");
  expect([readdirSync(repo.at(".git/hooks")), repo.has(".git/hooks.own")]).toEqual([before, false]);
});

test("a hooks folder that is a symlink is not written in", () => {
  const repo = withRemote();
  for (const hook of HOOKS) repo.write(`hooks/${hook}`, logger(repo), 0o755);
  repo.remove(".git/hooks");
  symlinkSync("../hooks", repo.at(".git/hooks"));
  init(repo);
  expectGuarded(repo);
  expect(logOf(repo, () => commitAndPush(repo))).toEqual(RAN);
  init(repo, "--remove");
  expect([readlinkSync(repo.at(".git/hooks")), readdirSync(repo.at("hooks"))]).toEqual([
    "../hooks",
    HOOKS.toSorted(),
  ]);
});

test("a hook that core.hooksPath had switched off stays off, and comes back", () => {
  const repo = withRemote();
  for (const hook of HOOKS) repo.write(`.git/hooks/${hook}`, "#!/bin/sh\nexit 1\n", 0o755);
  repo.run(process.execPath, [HUSKY]);
  init(repo);
  commitAndPush(repo);
  init(repo, "--remove");
  for (const hook of HOOKS) expect(repo.read(`.git/hooks/${hook}`)).toBe("#!/bin/sh\nexit 1\n");
});

test.skipIf(!isOnPath("git-lfs")).each(["before", "after"])(
  "Git LFS, first used %s init, still uploads",
  (when) => {
    const repo = withRemote();
    repo.git("lfs", "install", ...(when === "before" ? [] : ["--skip-repo"]));
    init(repo);
    repo.git("lfs", "track", "*.bin");
    expect(
      tryCommit(repo, { "big.bin": "large", ".gitattributes": repo.read(".gitattributes") }).status,
    ).toBe(0);
    repo.git("push", "-q", `file://${repo.at("../remote.git")}`, "HEAD");
    expect(repo.has("../remote.git/lfs/objects")).toBe(true);
    expectGuarded(repo);
  },
);

/** Pushes that lefthook's and the framework's own entries let through. */
function expectEveryPushChecked(repo: Folder, before = () => {}) {
  repo.git("push", "-q", "../remote.git", "main");
  repo.git("checkout", "-qb", "wip");
  repo.git("tag", "leaky", repo.commit({ "leak.md": LEAK }));
  repo.git("rm", "-q", "leak.md");
  repo.git("commit", "-qnm", "Remove");
  repo.git("checkout", "-q", "main");
  repo.commit({ "fine.txt": "fine" });
  for (const refs of [["leaky"], ["main", "wip"], ["wip"]]) {
    before();
    expectRefused(repo.run("git", ["push", "../remote.git", ...refs]), "no-secrets");
  }
}

describe.skipIf(!isOnPath("lefthook")).each(GITS)("lefthook, git $version", (git) => {
  const config = (repo: Folder, word: string) =>
    `pre-commit:\n  commands:\n    mine:\n      run: echo ${word} >> '${repo.at("../log")}'\n`;

  test("both run: on an older branch, and after lefthook writes its hooks again", () => {
    const repo = withGit(withRemote(), git);
    repo.commit({ "lefthook.yml": config(repo, "ran") });
    repo.git("branch", "-f", "old");
    repo.run("lefthook", ["install"]);
    init(repo);
    repo.git("add", "--all");
    const older = repo.worktree("older", "old");
    for (const checkout of [repo, older, repo, older]) {
      expect(
        logOf(repo, () => expect(tryCommit(checkout, { "b.txt": String(Math.random()) }).status).toBe(0)),
      ).toEqual(["ran"]);
      expectGuarded(checkout);
    }
    expect(repo.run("lefthook", ["install"]).status).toBe(0);
    expectGuarded(repo);
    repo.commit({ "b.txt": "committed with the set-up" });
    expectEveryPushChecked(repo, () => expect(repo.run("lefthook", ["install"]).status).toBe(0));
    init(repo, "--remove");
    expect(repo.read("lefthook.yml")).toBe(config(repo, "ran"));
    expect(tryCommit(repo, { "leak.md": LEAK }).status).toBe(0);
  });
});

describe.skipIf(!isOnPath("pre-commit")).each(GITS)("the pre-commit framework, git $version", (git) => {
  test.each(["before", "after"])("both run when it is installed %s init", (when) => {
    const repo = withGit(withRemote(), git);
    const hook = {
      id: "mine",
      name: "mine",
      language: "system",
      always_run: true,
      entry: `sh -c "echo ran >> '${repo.at("../log")}'"`,
    };
    repo.commit({ ".pre-commit-config.yaml": JSON.stringify({ repos: [{ repo: "local", hooks: [hook] }] }) });
    if (when === "after") init(repo);
    expect(repo.run("pre-commit", ["install"]).status).toBe(0);
    init(repo);
    expect(repo.run("pre-commit", ["install"]).status).toBe(0);
    for (const checkout of [repo, repo.worktree("linked")]) {
      expectGuarded(checkout);
      expect(logOf(repo, () => expect(tryCommit(checkout).status).toBe(0))).toEqual(["ran"]);
    }
    expect(repo.cli(["doctor"]).status).toBe(0);
    expect(repo.run("pre-commit", ["install", "-t", "pre-push"]).status).toBe(0);
    expectEveryPushChecked(repo);
  });
});
