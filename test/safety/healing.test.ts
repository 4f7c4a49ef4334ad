import { readdirSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { openRepository } from "../../lint/git/repository.ts";
import { loadWorkspace } from "../../lint/handoffs/workspace.ts";
import { announceLost } from "../../lint/safety/lost.ts";
import { sha256 } from "../../lint/system/hash.ts";
import { guarded, tryCommit } from "../support/guarded.ts";
import { json } from "../support/scratch.ts";
import { contents, hook, PAY, project } from "../worktree/project.ts";

const STATE = ".git/handoff-guard";
const filesIn = (folder, name) =>
  readdirSync(folder.at(`${STATE}/${name}`)).map((each) => `${STATE}/${name}/${each}`);

test.each([
  ["cut short", (text) => text.slice(0, text.lastIndexOf('"since"')), 1],
  ["emptied", () => "", 2],
  ["made to lead out of the checkout", (text) => text.replace("HANDOFF.md", "../HANDOFF.md"), 1],
  ["deleted", () => undefined, 2],
])("a ledger that was %s hides no intact copy", (_, damage, nameless) => {
  const { top, primary } = project();
  for (const path of [PAY, "HANDOFF.md"]) primary.write(path, `text of ${path}`);
  hook(primary);
  primary.git("clean", "-xfdq");
  const [page] = filesIn(primary, "safety/ledgers");
  const damaged = damage(primary.read(page));
  if (damaged === undefined) primary.remove(page);
  else primary.write(page, damaged);

  expect(primary.cli(["prune", "--days", "0"]).stdout).toBe("nothing to prune\n");
  expect(primary.cli(["restore", "--all"]).status).toBe(0);
  const restored = Object.entries(contents(primary)).filter(([, text]) => text.startsWith("text of"));
  expect(restored.map(([, text]) => text).sort()).toEqual([`text of ${PAY}`, "text of HANDOFF.md"]);
  expect(restored.filter(([path]) => path.startsWith(".session/recovered/"))).toHaveLength(nameless);
  expect(top.has("HANDOFF.md")).toBe(false);
  expect(primary.cli(["restore"]).output).toBe("nothing to restore\n");
});

test("a ledger of a later release is left as it is", () => {
  const { primary } = project();
  primary.write(PAY, "x");
  hook(primary);
  const [page] = filesIn(primary, "safety/ledgers");
  primary.write(page, '{"version":2}');
  expect(primary.cli(["restore"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("format version 2"),
  });
  expect(primary.read(page)).toBe('{"version":2}');
});

test("a damaged copy is taken again while its source exists", () => {
  const { primary } = project();
  primary.write(PAY, "precious");
  hook(primary);
  primary.write(`${STATE}/safety/blobs/${sha256("precious")}`, "rotten!!");
  hook(primary);
  primary.git("clean", "-xfdq");
  primary.cli(["restore", "--all"]);
  expect(primary.read(PAY)).toBe("precious");
});

test("a consumed contract handoff is restored, even past a damaged mark, and prune keeps its copy", () => {
  const { primary } = project();
  primary.write(PAY, "precious");
  hook(primary);
  primary.cli(["consume", PAY]);
  for (const mark of filesIn(primary, "marks/consumed")) primary.write(mark, "{");
  primary.git("clean", "-xfdq");
  primary.cli(["prune", "--days", "0"]);
  primary.cli(["restore", "--all"]);
  expect(primary.read(PAY)).toBe("precious");
  expect(json(primary, "list", "--all").handoffs).toMatchObject([{ standing: "consumed" }]);
});

test("a handoff past the size limit is refused, and the user is told once that it has no safety copy", () => {
  const repo = guarded();
  const side = repo.worktree("side");
  truncateSync(repo.write(PAY, ""), 2 ** 32);
  expect(tryCommit(side)).toMatchObject({ status: 0, stderr: expect.stringContaining("has no safety copy") });
  expect(tryCommit(side).stderr).not.toContain("safety copy");
  expect(tryCommit(repo)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/1 MiB.*no safety copy/),
  });
  expect(repo.has(`${STATE}/safety/blobs`)).toBe(false);
});

test("a lost handoff is announced once, and one that git holds never", async () => {
  const { primary, worktree } = project();
  const announce = async () => announceLost(await loadWorkspace(openRepository(primary.path))).join("\n");
  worktree.write(PAY, "precious");
  worktree.commit({ "HANDOFF.md": "committed" });
  expect(await announce()).toBe("");
  primary.git("worktree", "remove", worktree.path);
  expect(await announce()).toMatch(/^1 handoff was lost .*: pay-handoff-01\.md\.\n.*restore --all$/);
  expect(await announce()).toBe("");
});
