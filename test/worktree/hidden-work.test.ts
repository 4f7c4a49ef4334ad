import { expect, test } from "vitest";
import { auditOf, project } from "./project.ts";

test.each(["assume-unchanged", "skip-worktree"])(
  "an edit under --%s keeps a worktree, and the flag alone does not",
  async (flag) => {
    const { primary, worktree } = project("", { "app.py": "one\n", "HANDOFF.md": "old\n" });
    worktree.git("update-index", `--${flag}`, "app.py", "HANDOFF.md");
    expect(await auditOf(worktree)).toMatchObject({ status: "safe", hidden: [] });
    worktree.write("app.py", "only copy\n");
    worktree.write("HANDOFF.md", "new\n");
    expect(await auditOf(worktree)).toMatchObject({
      status: "at-risk",
      hidden: ["app.py"],
      state: [{ path: "HANDOFF.md" }],
    });
    expect(primary.cli(["worktree", "remove", worktree.path])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/hidden edit +app\.py/),
    });
    expect(worktree.read("app.py")).toBe("only copy\n");
  },
);

test("files that a sparse checkout leaves out are no edits", async () => {
  const { worktree } = project("", { "a/one.txt": "1", "b/two.txt": "2" });
  worktree.git("sparse-checkout", "set", "a");
  expect(await auditOf(worktree)).toMatchObject({ status: "safe" });
});

test.each(["vendor/example.com/team/lib", "node_modules/@team/lib", ".venv/src/lib"])(
  "a repository at %s is at risk only while it holds work of its own",
  async (path) => {
    const { top, worktree } = project("vendor\n.venv\n");
    worktree.git("clone", "-q", top.repository("upstream", { "a.txt": "a" }).path, path);
    const nested = worktree.folder(path);
    const unknown = async () => (await auditOf(worktree)).unknown;
    expect(await unknown()).toEqual([]);
    nested.write("a.txt", "edited");
    expect(await unknown()).toEqual([`${path}/.git/`]);
    nested.git("commit", "-qam", "Unpushed");
    expect(await unknown()).toEqual([`${path}/.git/`]);
    worktree.write(
      "handoff-guard.config.json",
      JSON.stringify({ worktree: { disposable: [`${path}/.git`] } }),
    );
    expect(await unknown()).toEqual([]);
  },
);

test("the audit never suggests rescuing credentials, and knows the agents' local settings", () => {
  const { worktree } = project(".env\n.auth\n.claude\nnotes.txt\n");
  for (const path of [".env", ".auth/user.json", ".claude/settings.local.json", "notes.txt"])
    worktree.write(path, "x");
  const { stdout } = worktree.cli(["worktree", "audit"]);
  expect(stdout).toContain("Credentials are never copied: .auth/, .env\n");
  expect(stdout).toContain('{"worktree":{"state":["notes.txt"]}}');
  expect(stdout).toMatch(/disposable +\.claude/);
});
