// released-state.json holds what the first release wrote: safety copies, ledgers, marks and a stamped handoff.
import { readFileSync, utimesSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { json, scratch } from "../support/scratch.ts";

const FILES = JSON.parse(readFileSync(new URL("released-state.json", import.meta.url), "utf8"));
const THEN = "2026-01-01T00:00:00Z";

function releasedProject() {
  const home = scratch();
  Object.assign(home.env, {
    HOME: home.path,
    USERPROFILE: home.path,
    GIT_AUTHOR_DATE: THEN,
    GIT_COMMITTER_DATE: THEN,
  });
  const shop = home.folder("shop");
  shop.git("init", "-q", "-b", "main");
  shop.commit({ ".gitignore": ".session\n.claude\n", "app.py": "one\n" }, "Start");
  shop.worktree("live");
  utimesSync(shop.at(".git/worktrees/live/commondir"), new Date(THEN), new Date(THEN));
  const spelt = JSON.stringify(home.path).slice(1, -1);
  for (const [path, text] of Object.entries(FILES)) home.write(path, text.replaceAll("@HOME@", spelt));
  return shop;
}

test("the state that the first release wrote opens whole", () => {
  const shop = releasedProject();
  expect(json(shop, "verify", "import")).toMatchObject({ exit: 0, status: "fresh" });
  const listed = json(shop, "list", "--all").handoffs.map(({ group, standing }) => `${group} ${standing}`);
  expect(listed.sort()).toEqual(["context-handoff consumed", "import open", "live open", "old consumed"]);
  expect(json(shop, "restore").copies.map(({ path }) => basename(path))).toEqual(["gone-handoff-01.md"]);

  shop.cli(["prune", "--days", "0"]);
  expect(shop.cli(["restore", "--all"])).toMatchObject({ status: 0, stderr: "" });
  expect(shop.read(".session/handoffs/gone-handoff-01.md")).toBe("Went with its worktree.\n");
  shop.write("app.py", "two\n");
  expect(json(shop, "verify", "import")).toMatchObject({ exit: 2, files: [{ path: "app.py" }] });
});
