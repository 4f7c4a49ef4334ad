import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { init } from "../../support/guarded.ts";
import { type Folder, isWindows, lastingScratch } from "../../support/scratch.ts";
import { githubToken } from "../../support/tokens.ts";
import { annotated, runOnGithub, runOnGitlab, ZEROS } from "./services.ts";

/** Each its own, since a secret that the repository already holds is not reported again. */
const leak = (seed: number) => `Deploy with ${githubToken(seed)}.\n`;

// The repository has no package.json, and the jobs get no variables.
describe.skipIf(isWindows)("the generated jobs", () => {
  let place: Folder;
  let origin: Folder;
  const at: Record<string, string> = {};

  beforeAll(() => {
    place = lastingScratch();
    origin = place.repository("origin", { "main.py": "print()\n" });
    init(origin, "--ci", "github");
    init(origin, "--ci", "gitlab");
    origin.git("config", "core.hooksPath", "no-hooks");
    origin.git("add", "--all");
    at.old = origin.commit({ "old.md": leak(1) });
    at.main = origin.commit({ "main.py": "print(1)\n" });

    origin.git("checkout", "-q", "-b", "feature");
    at.leak = origin.commit({ "feature.md": leak(2) });
    origin.commit({ "feature.md": "Mended.\n" });

    origin.git("checkout", "-q", "--detach", "main");
    at.fork = origin.commit({ "fork.md": leak(3) });
    origin.git("update-ref", "refs/pull/1/head", "HEAD");
    origin.git("checkout", "-q", "--detach", "main");
    origin.git("merge", "-q", "--no-ff", "-m", "Merge", at.fork);
    origin.git("update-ref", "refs/pull/1/merge", "HEAD");

    origin.git("checkout", "-q", "-b", "release", "main");
    at.release = origin.commit({ "release.md": leak(4) });
    origin.git("checkout", "-q", "-b", "gh-readonly-queue/release/pr-2");
    at.queued = origin.commit({ "queued.md": leak(5) });
  });
  afterAll(() => place.remove("."));

  const pull = (base: string, head: string) => ({
    pull_request: { base: { sha: base }, head: { sha: head } },
  });

  test.each([
    ["a clean push", "push", "heads/main", () => ({ before: at.old }), []],
    ["a new branch", "push", "heads/feature", () => ({ before: ZEROS }), ["feature.md"]],
    ["a force push of main", "push", "heads/main", () => ({ before: "1".repeat(40) }), ["old.md"]],
    [
      "a pull request's second push",
      "pull_request",
      "heads/feature",
      () => ({ ...pull(at.main, origin.git("rev-parse", "feature")), before: at.leak }),
      ["feature.md"],
    ],
    ["a pull request from a fork", "pull_request", "pull/1/merge", () => pull(at.main, at.fork), ["fork.md"]],
    [
      "a merge queue of another branch",
      "merge_group",
      "heads/gh-readonly-queue/release/pr-2",
      () => ({ merge_group: { base_sha: at.release, head_sha: at.queued } }),
      ["queued.md"],
    ],
  ])("GitHub, %s", (_, name, ref, event, files) => {
    const result = runOnGithub(origin, name, `refs/${ref}`, event());
    expect(annotated(result), result.output).toEqual(files);
    expect(result.status).toBe(files.length);
    expect(result.summary).toContain(
      files.length > 0 ? `<code>${files[0]}:1:13 (commit` : "no findings in 1 commit",
    );
    expect(result.output + result.summary).not.toMatch(/ghp_\w{20}/);
  });

  const request = { CI_PIPELINE_SOURCE: "merge_request_event", CI_MERGE_REQUEST_IID: "1" };

  test.each([
    ["a clean push", "heads/main", () => ({ CI_COMMIT_BEFORE_SHA: at.old }), []],
    ["the first push", "heads/main", () => ({}), ["old.md"]],
    ["a scheduled run", "heads/main", () => ({ CI_PIPELINE_SOURCE: "schedule" }), []],
    ["a branch's second push", "heads/feature", () => ({ CI_COMMIT_BEFORE_SHA: at.leak }), ["feature.md"]],
    [
      "a protected branch's second push",
      "heads/feature",
      () => ({ CI_COMMIT_BEFORE_SHA: at.leak, CI_COMMIT_REF_PROTECTED: "true" }),
      [],
    ],
    [
      "a merge request from a fork",
      "pull/1/head",
      () => ({ ...request, CI_MERGE_REQUEST_DIFF_BASE_SHA: at.main }),
      ["fork.md"],
    ],
    [
      "a merge train",
      "pull/1/merge",
      () => ({
        ...request,
        CI_MERGE_REQUEST_TARGET_BRANCH_SHA: at.main,
        CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: at.fork,
      }),
      ["fork.md"],
    ],
  ])("GitLab, %s", (_, ref, variables, files) => {
    const { status, issues, stderr } = runOnGitlab(origin, `refs/${ref}`, variables());
    expect(issues.map(({ location }) => location.path)).toEqual(files);
    expect(status).toBe(files.length);
    for (const file of files) expect(stderr).toContain(`${file}:1:13`);
  });
});
