// Every part of the product that looks for handoffs must see the same ones, and give them to the same worktree.
import { describe, expect, test } from "vitest";
import { contract } from "../lifecycle/project.ts";
import { guarded, MANIFEST, tryCommit } from "../support/guarded.ts";
import { json } from "../support/scratch.ts";

const FAULTY = "# Notes\n\n[TODO: say what comes next]\n";
const SETTINGS = {
  locations: { notes: ["apps/*/HANDOFF.md", "!apps/old/HANDOFF.md", "docs/**/handoffs", "app/(admin)/[id]"] },
};

function repositoryWithSide() {
  const repo = guarded({ "package.json": MANIFEST, "handoff-guard.config.json": JSON.stringify(SETTINGS) });
  return { repo, side: repo.worktree("side") };
}

describe("which files are handoffs", () => {
  const PLACES = {
    ".session/handoffs/a-handoff-01.md": true,
    "handoffs/history/b.md": true,
    "handoffs/history/deep/c.markdown": true,
    ".claude/handoffs/d.md": true,
    "HANDOFF.md": true,
    "apps/web/HANDOFF.md": true,
    "docs/handoffs/e.md": true,
    "docs/team/ops/handoffs/f.md": true,
    "app/(admin)/[id]/g.md": true,
    "pkg/a/handoffs/history/x.md": false,
    "pkg/HANDOFF.md": false,
    "apps/web/src/HANDOFF.md": false,
    "apps/old/HANDOFF.md": false,
    "docs/node_modules/handoffs/h.md": false,
    "handoffs/history/README.md": false,
    "handoffs/history/i.txt": false,
  };

  test("lint, list, resume, the audit, the commit hook and the agent hook agree", () => {
    const { side } = repositoryWithSide();
    const places = Object.keys(PLACES);
    for (const place of places) side.write(place, `${FAULTY}\n${place}\n`);
    const afterWrite = (place) => {
      const event = { hook_event_name: "PostToolUse", tool_name: "Write", cwd: side.path, session_id: "s" };
      const input = JSON.stringify({ ...event, tool_input: { file_path: side.at(place) } });
      return side.cli(["hook", "claude"], { input }).stdout;
    };
    const inner = ({ path }) => path.slice(side.path.length + 1).replaceAll("\\", "/");
    const refusal = tryCommit(side).output.split("\n");
    const seenBy = {
      lint: json(side, "lint").findings.map(({ file }) => file),
      list: json(side, "list").handoffs.map(inner),
      resume: json(side, "resume").candidates.map(inner),
      audit: json(side, "worktree", "audit").worktrees[0].state.flatMap(({ path, handoff }) =>
        handoff ? path : [],
      ),
      commit: places.filter((place) => refusal.some((line) => line.startsWith(`${place}:`))),
      agent: places.filter((place) => afterWrite(place) !== ""),
    };
    const expected = places.filter((place) => PLACES[place]).sort();
    for (const [name, seen] of Object.entries(seenBy))
      expect([...new Set(seen)].sort(), name).toEqual(expected);
  });
});

describe("whose a faulty handoff in the primary's store is", () => {
  test.each([
    ["a relative path", () => "../side", "side"],
    ["an absolute path", ({ side }) => side.path, "side"],
    ["a folder inside a worktree", ({ side }) => side.folder("src").path, "side"],
    ["a folder's name", () => "side", "side"],
    ["the primary", ({ repo }) => repo.path, "repo"],
    ["words that name no worktree", () => "somewhere", "repo"],
  ])("where §1 gives %s, the commit, resume and a session's start agree", (_, worktree, owner) => {
    const checkouts = repositoryWithSide();
    const text = contract({ worktree: worktree(checkouts), task: "[TODO: the first task]" });
    const path = checkouts.repo.write(".session/handoffs/pay-handoff-01.md", text);
    for (const [name, checkout] of Object.entries(checkouts)) {
      const input = JSON.stringify({
        hook_event_name: "SessionStart",
        source: "startup",
        cwd: checkout.path,
      });
      const claims = {
        commit: tryCommit(checkout).status !== 0,
        resume: json(checkout, "resume").path === path,
        start: checkout.cli(["hook", "claude"], { input }).stdout.includes("pay-handoff-01"),
      };
      const isOwner = name === owner;
      expect(claims, name).toEqual({ commit: isOwner, resume: isOwner, start: isOwner });
    }
  });
});

test("a file that cannot be read blocks commits only in its own checkout", () => {
  const { repo, side } = repositoryWithSide();
  side.write(".session/handoffs/big-handoff-01.md", Buffer.alloc(2 << 20, "a"));
  side.write(".session/handoffs/bin-handoff-01.md", Buffer.from([0, 1, 2, 0, 0, 0, 3]));
  expect(tryCommit(repo).status).toBe(0);
  expect(tryCommit(side).status).not.toBe(0);
});
