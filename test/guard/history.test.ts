import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { expectRefused, expectSilent, guarded, init, LEAK, places } from "../support/guarded.ts";
import { type Folder, scratch } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";

// A value that a parent commit holds is no finding.
const NEW_TOKEN = githubToken(8);
const UNFILLED = "# Handoff\n\n[TODO: what comes next]\n\nNext: test.\n";

function push(checkout: Folder, ...args: string[]) {
  return checkout.run("git", ["push", "-q", ...args]);
}

function published(files?: Record<string, string>) {
  const repo = guarded(files);
  repo.git("init", "-q", "--bare", "../remote.git");
  repo.git("remote", "add", "origin", "../remote.git");
  repo.git("push", "-q", "--no-verify", "-u", "origin", "main");
  return repo;
}

function addThenRemove(repo: Folder, name: string, content: string) {
  const commit = repo.commit({ [name]: content });
  repo.git("rm", "-q", "--cached", name);
  repo.commit({});
  return commit;
}

describe("pre-push", () => {
  test("what the remote already has is not checked again", () => {
    const repo = published({ "old.md": LEAK, ".session/a": "x" });
    repo.commit({ "b.txt": "b\n" });
    expectSilent(push(repo));
    expectSilent(push(repo, "origin", "main:new-branch"));
    expectSilent(push(repo, "../remote.git", "main:by-url"));
    expectSilent(push(repo, "origin", ":new-branch"));
    expectSilent(push(repo));
  });

  test("a second remote lacks all of it", () => {
    const repo = published({ "old.md": LEAK });
    repo.git("init", "-q", "--bare", "../public.git");
    repo.git("remote", "add", "public", "../public.git");
    expectRefused(push(repo, "public", "main"), "no-secrets");
  });

  test("a file added and then removed is caught, and the remedy keeps it on disk", () => {
    const repo = published();
    repo.commit({ "b.txt": "b\n" });
    const commit = addThenRemove(repo, ".session/a.md", "notes\n");
    const result = push(repo);
    expectRefused(result, "blocked-path");
    expect(result.output).toContain(commit.slice(0, 12));
    const remedy = /keeps the file: (git .*?) {2}\[/.exec(result.output)?.[1];
    expect(repo.run("sh", ["-c", `${remedy} --allow-empty -m Again`]).status).toBe(0);
    expectSilent(push(repo));
    expect(repo.read(".session/a.md")).toBe("notes\n");
  });

  test("a cherry-pick in a worktree with no install", () => {
    const repo = published();
    const leak = repo.commit({ "b.md": LEAK });
    const linked = repo.worktree("linked", "old");
    linked.git("cherry-pick", leak);
    expectRefused(push(linked, "origin", "old"), "no-secrets");
  });

  test("the message of a commit, and of a tag", () => {
    const repo = published();
    repo.git("tag", "-a", "v1", "-m", "Release");
    repo.git("tag", "light");
    expectSilent(push(repo, "--tags"));
    repo.git("tag", "-a", "v2", "-m", LEAK);
    expectRefused(push(repo, "origin", "v2"), "no-secrets");
    repo.commit({}, `Deploy\n\n${LEAK}`);
    expect(push(repo).output).toContain("<commit message>:3:");
  });

  test("a tag of a blob or a tree", () => {
    const repo = published();
    repo.commit({ "b.md": LEAK });
    repo.git("tag", "blob", "HEAD:b.md");
    repo.git("tag", "tree", "HEAD^{tree}");
    expectRefused(push(repo, "origin", "blob"), "no-secrets");
    expectRefused(push(repo, "origin", "tree"), "no-secrets");
  });

  test("a force push over a commit that was never fetched", () => {
    const repo = published();
    repo.git("clone", "-q", "-b", "main", "../remote.git", "../other");
    const other = repo.folder("../other");
    other.commit({ "theirs.txt": "x" });
    other.git("push", "-q");
    repo.commit({ "b.md": LEAK });
    expectRefused(push(repo, "--force"), "no-secrets");
    repo.git("reset", "-q", "--hard", "HEAD~");
    expectSilent(push(repo, "--force"));
  });

  test("under the pre-commit framework, which names the ref in variables", () => {
    const repo = published({ "old.md": LEAK });
    const env = { PRE_COMMIT_REMOTE_NAME: "origin", PRE_COMMIT_LOCAL_BRANCH: "refs/heads/main" };
    expectSilent(repo.cli(["hook", "pre-push"], { env }));
    repo.commit({ "b.md": `New: ${NEW_TOKEN}\n` });
    expectRefused(repo.cli(["hook", "pre-push"], { env }), "no-secrets");
  });

  test("a handoff is judged as the pushed tip holds it", () => {
    const repo = published();
    repo.commit({ "HANDOFF.md": UNFILLED });
    expectRefused(push(repo), "placeholder");
    repo.commit({ "HANDOFF.md": "# Handoff\n\nDone.\n" });
    expectSilent(push(repo));
  });
});

describe("check --range", () => {
  test("names the commit of each finding, and lints the handoffs that changed", () => {
    const repo = scratch().repository("repo", { ".claude/handoffs/old.md": `${UNFILLED}old` });
    const base = repo.git("rev-parse", "HEAD");
    const commit = addThenRemove(repo, "b.md", `b\n${LEAK}`);
    repo.commit({ "HANDOFF.md": UNFILLED });
    const result = repo.cli(["check", "--range", `${base}..HEAD`, "--json"]);
    expect(places(result)).toEqual(["b.md:2 no-secrets", "HANDOFF.md:3 placeholder"]);
    expect(JSON.parse(result.stdout)).toMatchObject({
      findings: [{ commit }, {}],
      summary: { commits: 3, errors: 2 },
    });
    expect(result.status).toBe(1);
    expectSilent(repo.cli(["check", "--range", "HEAD..HEAD"]));
  });

  test("a merge answers only for what it adds itself", () => {
    const repo = scratch().repository("repo", { "a.md": "a\n" });
    repo.git("branch", "feature");
    repo.commit({ "a.md": `a\n${LEAK}`, ".session/a": "x" });
    repo.git("checkout", "-q", "feature");
    repo.commit({ "a.md": "feature\na\n" });
    repo.git("merge", "-q", "main", "-m", "Merge");
    expectSilent(repo.cli(["check", "--range", "main..feature"]));
    repo.write("a.md", `Also ${NEW_TOKEN}\n${LEAK}`);
    repo.git("commit", "-qa", "--amend", "--no-edit");
    expect(places(repo.cli(["check", "--range", "main..feature", "--json"]))).toEqual(["a.md:1 no-secrets"]);
  });

  test("a base of zeros takes in the first commit", () => {
    const repo = scratch().repository("repo", { "a.md": LEAK });
    expectRefused(repo.cli(["check", "--range", `${"0".repeat(40)}..HEAD`]), "no-secrets");
  });

  test("a shallow clone that lacks the base, or the way to it, is exit 2 with the remedy", () => {
    const repo = scratch().repository();
    const base = repo.git("rev-parse", "HEAD");
    repo.git("branch", "base");
    repo.commit({ "a.md": LEAK });
    repo.commit({ "a.md": "clean\n" });
    repo.git("clone", "-q", "--depth=1", pathToFileURL(repo.path).href, "../shallow");
    const shallow = repo.folder("../shallow");
    const refusal = { status: 2, stderr: expect.stringContaining("git fetch --unshallow") };
    expect(shallow.cli(["check", "--range", `${base}..HEAD`])).toMatchObject(refusal);
    shallow.git("fetch", "-q", "--depth=1", "origin", "base");
    expect(shallow.cli(["check", "--range", `${base}..HEAD`])).toMatchObject(refusal);
  });

  test.each(["main", "..HEAD", "nope..HEAD", "--all..HEAD"])("%s is exit 2", (range) => {
    expect(
      scratch()
        .repository()
        .cli(["check", `--range=${range}`]),
    ).toMatchObject({ status: 2, stdout: "" });
  });
});

test("check --all reads the tracked tree, and `since` accepts a repository's past", () => {
  const repo = scratch().repository("repo", { "a.md": LEAK, ".session/a": "x", "HANDOFF.md": UNFILLED });
  repo.write("untracked.md", LEAK);
  expect(places(repo.cli(["check", "--all", "--json"]))).toEqual([
    ".session/a:1 blocked-path",
    "a.md:1 no-secrets",
    "HANDOFF.md:3 placeholder",
  ]);

  const everything = ["--range", `${"0".repeat(40)}..HEAD`];
  repo.commit({
    "handoff-guard.config.json": JSON.stringify({ since: repo.git("rev-parse", "HEAD") }),
    "a.md": `more\n${LEAK}`,
  });
  for (const scope of [["--all"], everything]) expectSilent(repo.cli(["check", ...scope]));
  repo.commit({ "b.md": `New: ${NEW_TOKEN}\n` });
  for (const scope of [["--all"], everything])
    expect(places(repo.cli(["check", ...scope, "--json"]))).toEqual(["b.md:1 no-secrets"]);

  repo.write("handoff-guard.config.json", '{"since": "no-such-tag"}');
  expect(repo.cli(["check", "--all"])).toMatchObject({ status: 2, stderr: expect.stringContaining("since") });
});

test("tracking branches count only for the URL they came from", () => {
  const repo = guarded();
  for (const name of ["private", "public"]) repo.git("init", "-q", "--bare", `../${name}.git`);
  repo.git("remote", "add", "origin", "../private.git");
  repo.git("push", "-q", "origin", "main");
  repo.commit({ "leak.md": LEAK });
  repo.git("push", "-q", "--no-verify", "origin", "main");
  const pushTopic = () => repo.run("git", ["push", "-q", "origin", "main:topic"]);

  repo.git("remote", "set-url", "--push", "origin", "../public.git");
  expectRefused(pushTopic(), "no-secrets");
  repo.git("remote", "set-url", "origin", "../public.git");
  for (const _ of [1, 2])
    expect(pushTopic()).toMatchObject({ status: 1, output: expect.stringContaining("git fetch origin") });

  repo.git("push", "-q", "--no-verify", "../public.git", "main");
  repo.git("fetch", "-q", "origin");
  expectSilent(pushTopic());
});

test("a blobless clone gets what a push must check in one fetch", () => {
  const place = scratch();
  const origin = place.repository("origin");
  for (let number = 0; number < 12; number++) origin.commit({ "a.txt": `${number}\n` });
  origin.git("config", "uploadpack.allowFilter", "true");
  place.git("clone", "-q", "--bare", "origin", "fork.git");
  place.git("clone", "-q", "--filter=blob:none", `file://${origin.path}`, "partial");
  const partial = place.folder("partial");
  init(partial);
  const packs = () =>
    readdirSync(partial.at(".git/objects/pack")).filter((name) => name.endsWith(".pack")).length;
  const before = packs();
  expectSilent(partial.run("git", ["push", "-q", "../fork.git", "HEAD:topic"]));
  expect(packs() - before).toBe(1);
});
