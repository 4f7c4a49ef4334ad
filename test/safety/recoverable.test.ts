import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { openRepository } from "../../lint/git/repository.ts";
import { setMark } from "../../lint/handoffs/marks.ts";
import { distinct } from "../../lint/safety/catalog.ts";
import { dropCopies, expiredCopies } from "../../lint/safety/drop.ts";
import { freshCatalog, restoreCopies } from "../../lint/safety/restore.ts";
import { sha256 } from "../../lint/system/hash.ts";
import { auditWorktrees } from "../../lint/worktree/audit.ts";
import { removeWorktree } from "../../lint/worktree/remove.ts";
import { runs } from "../support/runs.ts";
import { contents, hook, isolated, PAY } from "../worktree/project.ts";

const PATHS = [PAY, ".claude/handoffs/note.md", "HANDOFF.md"];
const LEDGERS = ".git/handoff-guard/safety/ledgers";
const CHECKOUTS = ["primary", "a", "b"];
const ACTIONS = [
  "commit",
  "commit",
  "rescue",
  "remove",
  "git remove",
  "rm -rf",
  "clean",
  "consume",
  "damage ledgers",
  "damage copies",
];

const checkout = fc.constantFrom(...CHECKOUTS);
// A write to a path that exists is an edit. A repeated text makes equal files, and edits that are undone.
const write = fc.record({ checkout, path: fc.constantFrom(...PATHS), text: fc.nat(11).map(String) });
const step = fc.record({
  writes: fc.array(write, { maxLength: 3 }),
  action: fc.constantFrom(...ACTIONS),
  checkout,
});

/** Plays the steps in a real repository, beside a model of what the tool has had the chance to see. */
async function play(primary, steps) {
  const repository = openRepository(primary.path);
  const live = new Map([["primary", primary]]);
  const seen = new Set();
  const open = (name) =>
    live.get(name) ?? live.set(name, primary.worktree(`./.trees/${name}`, "--detach")).get(name);
  const look = () => {
    for (const folder of live.values()) {
      for (const path of PATHS) if (folder.has(path)) seen.add(folder.read(path));
    }
  };

  for (const { writes, action, checkout: name } of steps) {
    for (const { checkout: writer, path, text } of writes) open(writer).write(path, `${path} ${text}`);
    const folder = open(name);
    if (action === "commit") hook(folder);
    else if (action === "consume") {
      for (const path of PATHS.filter((each) => folder.has(each)))
        setMark(repository, "consumed", { path, digest: sha256(folder.read(path)) });
      continue;
    } else if (action === "damage ledgers") {
      for (const [path, text] of Object.entries(contents(primary.folder(LEDGERS))))
        primary.write(`${LEDGERS}/${path}`, text.slice(0, text.length / 2));
      continue;
    } else if (action === "damage copies") {
      // Only a copy whose source still exists can be made good.
      for (const path of PATHS.filter((each) => folder.has(each)))
        primary.write(`.git/handoff-guard/safety/blobs/${sha256(folder.read(path))}`, "rot");
      hook(folder);
    } else if (action === "rescue") await auditWorktrees({ cwd: folder.path, rescue: true });
    else if (action === "clean" || folder === primary) {
      folder.git("clean", "-xfdq", "-e", ".trees");
      continue;
    } else if (action === "remove") {
      look();
      expect((await removeWorktree(repository, DEFAULT_SETTINGS, folder.path)).refusal).toBe(null);
      live.delete(name);
    } else {
      if (action === "rm -rf") folder.remove(".");
      primary.git("worktree", "remove", "--force", folder.path);
      live.delete(name);
      continue;
    }
    look();
  }
  const catalog = () => freshCatalog(repository, DEFAULT_SETTINGS).copies;
  const onDisk = () => new Set(Object.values(contents(primary)));
  return { repository, seen, catalog, onDisk };
}

const isLost = ({ standing }) => standing === "lost";

test("every version that the tool has seen can be recovered, and recovery changes no file", async () => {
  const top = isolated();
  let round = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
    const primary = top.repository(`repo${round++}`, { ".gitignore": ".session\n.claude\n.trees\n" });
    const { repository, seen, catalog, onDisk } = await play(primary, steps);
    const before = contents(primary);
    const copies = catalog();
    expect(restoreCopies(repository, distinct(copies.filter(isLost))).problems).toEqual([]);
    expect(catalog().filter(isLost)).toEqual([]);
    expect(copies.filter(({ path, standing }) => path === PAY && standing === "consumed")).toEqual([]);
    expect(restoreCopies(repository, distinct(copies)).problems).toEqual([]);
    expect([...seen].filter((text) => !onDisk().has(text))).toEqual([]);
    expect(contents(primary)).toMatchObject(before);
  });
  await fc.assert(property, runs(25, 4));
});

test("prune changes nothing about what is lost", async () => {
  const top = isolated();
  let round = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 10 }), async (steps) => {
    const primary = top.repository(`repo${round++}`, { ".gitignore": ".session\n.claude\n.trees\n" });
    const { repository, catalog } = await play(primary, steps);
    const lostIn = (copies) =>
      distinct(copies.filter(isLost))
        .map(({ path, digest }) => path + digest)
        .sort();
    const copies = catalog();
    dropCopies(repository, expiredCopies(copies, Number.POSITIVE_INFINITY));
    expect(lostIn(catalog())).toEqual(lostIn(copies));
  });
  await fc.assert(property, runs(10, 5));
});
