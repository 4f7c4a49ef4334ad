import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { guarded, sampleHandoff, tryCommit } from "../support/guarded.ts";
import { BIN, type Folder } from "../support/scratch.ts";

const HANDOFF = ".session/handoffs/search-handoff-01.md";
const canMount = spawnSync("unshare", ["-rm", "true"]).status === 0;

/** Runs a command where `readOnly` cannot be written, as an agent's sandbox arranges. */
function sandboxed(checkout: Folder, readOnly: string, args: string[], input?: string) {
  const script = 'mount --bind "$1" "$1" && mount -o remount,ro,bind "$1" && cd "$PWD" && shift && exec "$@"';
  return checkout.run(
    "unshare",
    ["-rm", "sh", "-c", script, "sh", readOnly, process.execPath, BIN, ...args],
    { input },
  );
}

/** The hook after a command of ours, through the script that a harness runs. */
function nextHook(repo: Folder, checkout: Folder) {
  const payload = {
    hook_event_name: "PostToolUse",
    cwd: checkout.path,
    tool_name: "Bash",
    tool_input: { command: "git handoff-guard write" },
  };
  return checkout.run("sh", [repo.at(".git/handoff-guard/agent.sh"), "hook", "codex"], {
    input: JSON.stringify(payload),
  });
}

const openIn = (repo: Folder) =>
  JSON.parse(repo.cli(["list", "--json"]).stdout).handoffs.filter(({ standing }) => standing === "open");

describe.skipIf(!canMount)("with the git directory read-only", () => {
  test("from a linked worktree, the skill's steps work, and the next hook finishes them", () => {
    const repo = guarded();
    const linked = repo.worktree("linked");
    const run = (args: string[], input?: string) => sandboxed(linked, repo.path, args, input);
    const written = run(["write", "--session", "search"], sampleHandoff(linked.path));
    expect(written).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("worktree audit --rescue"),
    });
    expect(repo.has(HANDOFF)).toBe(false);
    expect(nextHook(repo, linked).stdout).toContain(repo.at(HANDOFF));
    expect([repo.read(HANDOFF), linked.has(".session/pending")]).toEqual([linked.read(HANDOFF), false]);

    expect(run(["launch", linked.at(HANDOFF)]).stdout).toContain(`Read \`${repo.at(HANDOFF)}\``);
    nextHook(repo, linked);
    expect(repo.cli(["status"]).stdout).toContain("nobody has taken it up");

    for (const command of ["resume", "consume"]) expect(run([command, "search"]).status).toBe(0);
    expect(openIn(repo)).toHaveLength(1);
    expect(tryCommit(linked).status).toBe(0);
    expect(openIn(repo)).toEqual([]);
  });

  test("from the primary, the handoff is saved at once, and gets its safety copy at the next hook", () => {
    const repo = guarded();
    expect(
      sandboxed(repo, repo.at(".git"), ["write", "--session", "search"], sampleHandoff(repo.path)),
    ).toMatchObject({ status: 0, stderr: "" });
    const saved = repo.read(HANDOFF);
    nextHook(repo, repo);
    repo.remove(".session");
    repo.cli(["restore", "--all"]);
    expect(repo.read(HANDOFF)).toBe(saved);
  });
});

test("a hook finishes nothing but a handoff for a free name, or a harmless mark", () => {
  const repo = guarded();
  const linked = repo.worktree("linked");
  repo.write(HANDOFF, "the primary's\n");
  linked.write(HANDOFF, "the worktree's\n");
  linked.write("src/a-handoff-01.md", "no handoff\n");
  linked.write("handoff-guard.config.json", JSON.stringify({ locations: { contract: ["src"] } }));
  symlinkSync(repo.at("a.txt"), linked.at(".session/handoffs/link-handoff-01.md"));
  const work = [
    ...[
      HANDOFF,
      "src/a-handoff-01.md",
      ".session/handoffs/link-handoff-01.md",
      ".session/handoffs/../../b-handoff-01.md",
    ].map((handoff) => ({ handoff })),
    { mark: "inherited", path: HANDOFF, digest: "0".repeat(64) },
    { mark: "consumed", path: HANDOFF, digest: "../../../config" },
  ];
  for (const [number, each] of work.entries())
    linked.write(`.session/pending/${number}.json`, JSON.stringify({ version: 1, ...each }));
  expect(nextHook(repo, linked).stderr.match(/was not done/g)).toHaveLength(5);
  expect(repo.git("ls-files", "--others", "--exclude=.husky").split("\n")).toEqual([
    HANDOFF,
    `.session/rescued/linked/${HANDOFF}`,
  ]);
  expect([repo.read(HANDOFF), repo.has(".git/handoff-guard/marks")]).toEqual(["the primary's\n", false]);
});
