// Stand-ins for the two services. They check out as the real ones do, and run a job's own shell steps.
import { delimiter } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import type { Folder, Result } from "../../support/scratch.ts";

export const WORKFLOW = ".github/workflows/handoff-guard.yml";
export const GITLAB_JOB = ".gitlab/handoff-guard.yml";
export const ZEROS = "0".repeat(40);

let runs = 0;
const ranGlobally = new Set<string>();

/** A global install outlasts the checkout, and takes seconds. Each one is run once for a repository. */
function isRepeat(origin: Folder, command: string) {
  const key = origin.path + command;
  const result = ranGlobally.has(key);
  if (command.startsWith("npm install --global --install-links")) ranGlobally.add(key);
  return result;
}

/** Every branch and tag, and the ref that the job is for. Commits that none of them holds are not fetched. */
function checkOut(origin: Folder, ref: string) {
  const work = origin.folder(`../run-${++runs}`);
  work.git("init", "-q");
  work.git("fetch", "-q", `file://${origin.path}`, "+refs/heads/*:refs/remotes/origin/*", `+${ref}:refs/job`);
  work.git("checkout", "-q", "--detach", "refs/job");
  return work;
}

/** Global installs go to a folder of the test's. The machine's home holds the way to the registry. */
function runnerEnvironment(origin: Folder) {
  const { HOME, NODE_EXTRA_CA_CERTS } = process.env;
  return {
    HOME,
    NODE_EXTRA_CA_CERTS,
    CI: "true",
    GIT_CONFIG_GLOBAL: origin.at("../home/.gitconfig"),
    npm_config_prefix: origin.at("../global"),
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    PATH: origin.at("../global/bin") + delimiter + origin.env.PATH,
  };
}

/** Knows the only form of expression that the steps use: paths, joined by `||`. */
function expand(text: string, contexts: object) {
  return text.replace(/\$\{\{(.*?)\}\}/g, (_, expression) => {
    expect(expression).toMatch(/^ [\w.]+(?: \|\| [\w.]+)* $/);
    const paths = expression.split("||").map((path) => path.trim().split("."));
    return paths.map((path) => path.reduce((value, key) => value?.[key], contexts)).find(Boolean) ?? "";
  });
}

export function runOnGithub(origin: Folder, name: string, ref: string, event: object, vars = {}) {
  const work = checkOut(origin, ref);
  const { on, jobs } = parse(work.read(WORKFLOW));
  expect(on).toHaveProperty(name);
  const sha = work.git("rev-parse", "HEAD");
  const contexts = { vars, github: { sha, event: { ...event, repository: { default_branch: "main" } } } };
  const GITHUB_STEP_SUMMARY = work.write(".git/summary.md", "");
  let result: Result;
  for (const { name, run, env = {} } of jobs.check.steps.filter(({ run }) => run && !isRepeat(origin, run))) {
    if (result) expect(result.status, `before "${name}": ${result.output}`).toBe(0);
    const own = Object.entries<string>(env).map(([key, value]) => [key, expand(value, contexts)]);
    result = work.run("bash", ["-e", work.write(".git/step.sh", expand(run, contexts))], {
      env: { ...runnerEnvironment(origin), GITHUB_REF: ref, GITHUB_STEP_SUMMARY, ...Object.fromEntries(own) },
    });
  }
  return { ...result, summary: work.read(".git/summary.md") };
}

/** All of a job's lines run in one shell. */
export function runOnGitlab(origin: Folder, ref: string, variables: Record<string, string>) {
  const work = checkOut(origin, ref);
  const [{ local }] = parse(work.read(".gitlab-ci.yml")).include;
  const { script, artifacts } = parse(work.read(local))["handoff-guard"];
  const result = work.run(
    "bash",
    [
      "-eo",
      "pipefail",
      work.write(".git/job.sh", script.filter((line) => !isRepeat(origin, line)).join("\n")),
    ],
    {
      env: {
        ...runnerEnvironment(origin),
        CI_PROJECT_DIR: work.path,
        CI_DEFAULT_BRANCH: "main",
        CI_COMMIT_SHA: work.git("rev-parse", "HEAD"),
        CI_COMMIT_BEFORE_SHA: ZEROS,
        CI_COMMIT_REF_PROTECTED: String(ref === "refs/heads/main"),
        CI_PIPELINE_SOURCE: "push",
        CI_COMMIT_BRANCH: /^refs\/heads\/(.*)/.exec(ref)?.[1] ?? "",
        CI_MERGE_REQUEST_IID: "",
        ...variables,
      },
    },
  );
  expect(work.has(artifacts.reports.codequality), result.output).toBe(true);
  expect(result.status, result.output).toBeLessThan(2);
  return { ...result, issues: JSON.parse(work.read(artifacts.reports.codequality)) };
}

/** The files of the annotations in a log. */
export function annotated({ stdout }: { stdout: string }) {
  return [...stdout.matchAll(/^::error file=([^,]+),/gm)].map(([, file]) => file).sort();
}
