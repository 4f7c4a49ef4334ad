import { expect } from "vitest";
import { type Folder, PROJECT, scratch } from "./scratch.ts";
import { githubToken } from "./tokens.ts";

export { faultyHandoff, sampleHandoff } from "../../lint/dev/sample.js";

export const HUSKY = `${PROJECT}/node_modules/husky/bin.js`;
export const TOKEN = githubToken(7);
export const LEAK = `Deploy with ${TOKEN}.\n`;
export const MANIFEST = `${JSON.stringify({ name: "app", devDependencies: { "handoff-guard": "*" } }, null, 2)}\n`;

export function init(repository: Folder, ...flags: string[]) {
  const result = repository.cli(["init", ...flags]);
  expect(result.stderr).toBe("");
  expect(result.status).toBe(0);
  return result;
}

/** A repository after `init`, with the set-up committed, and a branch `old` from before it. */
export function guarded(files: Record<string, string> = { "package.json": MANIFEST }, place = scratch()) {
  const repository = place.repository("repo", { "a.txt": "a\n", ...files });
  repository.git("branch", "old");
  init(repository);
  repository.git("add", "--all");
  repository.git("commit", "-q", "--no-verify", "-m", "Guard");
  return repository;
}

/** Stages these files, ignored or not, and commits through the hooks. */
export function tryCommit(
  checkout: Folder,
  files: Record<string, string | Uint8Array> = {},
  ...flags: string[]
) {
  for (const [name, content] of Object.entries(files)) checkout.write(name, content);
  if (Object.keys(files).length > 0)
    checkout.git("--literal-pathspecs", "add", "-f", "--", ...Object.keys(files));
  return checkout.run("git", ["commit", "-q", "--allow-empty", "-m", "Try", ...flags]);
}

export function expectRefused(result: { status: number | null; output: string }, rule: string) {
  expect(result.output).toContain(`[${rule}]`);
  expect(result.output).not.toContain(TOKEN);
  expect(result.status).not.toBe(0);
}

export function expectSilent(result: { status: number | null; output: string }) {
  expect(result.output).toBe("");
  expect(result.status).toBe(0);
}

/** A leak is refused here exactly once, and the index is left as it was. */
export function expectGuarded(checkout: Folder) {
  const result = tryCommit(checkout, { "leak.md": LEAK });
  expectRefused(result, "no-secrets");
  expect(result.output.match(/\[no-secrets\]/g)).toHaveLength(1);
  checkout.git("rm", "-qf", "leak.md");
}

/** The `file:line rule` of each finding of a JSON report. */
export function places(result: { stdout: string }): string[] {
  return JSON.parse(result.stdout).findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`);
}
