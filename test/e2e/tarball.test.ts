import { renameSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  expectGuarded,
  expectRefused,
  expectSilent,
  faultyHandoff,
  LEAK,
  places,
  sampleHandoff,
  tryCommit,
} from "../support/guarded.ts";
import { type Folder, lastingScratch, PROJECT } from "../support/scratch.ts";
import { YARN_4 } from "../support/tools.ts";
import { emptyProject, expectWorkingInstall, HANDOFF, manage, pack } from "./package.ts";

let place: Folder;
let tarball: string;
let app: Folder;

const sh = (folder: Folder, line: string) => folder.run("sh", ["-c", line]);

beforeAll(() => {
  place = lastingScratch();
  tarball = pack(place);
  app = emptyProject(place, "app");
  manage(app, "npm install --prefer-offline --save-dev", tarball);
  expect(sh(app, "npx --no handoff-guard init").stdout).toContain("created .husky/pre-commit");
  app.git("add", "--all");
  expectSilent(tryCommit(app));
});

afterAll(() => place.remove("."));

test("a commit is refused for a faulty handoff on disk, a .session file and a secret", () => {
  app.write(HANDOFF, faultyHandoff(app.path));
  expect(places(sh(app, "npx --no -- handoff-guard lint --json"))).toEqual([
    `${HANDOFF}:28 claim-label`,
    `${HANDOFF}:42 perishable`,
  ]);
  expectRefused(tryCommit(app), "perishable");
  expectRefused(tryCommit(app, { [HANDOFF]: sampleHandoff(app.path) }), "blocked-path");
  app.git("restore", "--staged", HANDOFF);
  expectSilent(tryCommit(app));
  expectGuarded(app);
  expect(sh(app, "npx --no handoff-guard init").stdout).toBe("Already set up: nothing changed.\n");
});

test.each([
  ["bun", "bun run worktree:audit"],
  ["npm", "npm run worktree:audit"],
  ["dashes", "npm run worktree:audit --"],
])("%s: `%s --rescue` works in a worktree with no node_modules", (name, audit) => {
  const linked = app.worktree(name);
  const handoff = `.session/handoffs/${name}-handoff-01.md`;
  linked.write(handoff, sampleHandoff(linked.path));
  expect(sh(linked, audit)).toMatchObject({ status: 1, stdout: expect.stringContaining(handoff) });
  sh(linked, `${audit} --rescue --dry-run`);
  expect(app.has(handoff)).toBe(false);
  expect(sh(linked, `${audit} --rescue`).status).toBe(0);
  expect([app.read(handoff), linked.read(handoff)]).toEqual(Array(2).fill(sampleHandoff(linked.path)));
  expect(linked.has("node_modules")).toBe(false);
  expect(sh(app, audit).status).toBe(0);
});

test("a teammate is guarded in every worktree by cloning and installing", () => {
  place.git("clone", "-q", app.path, "teammate");
  const teammate = place.folder("teammate");
  manage(teammate, "npm ci --prefer-offline");
  expect(teammate.git("status", "--porcelain")).toBe("");
  expectWorkingInstall(teammate, "bun run worktree:audit");
});

test("a production install, which leaves the guard out, succeeds", () => {
  place.git("clone", "-q", app.path, "production");
  manage(place.folder("production"), "npm ci --prefer-offline --omit=dev");
  expect(place.has("production/node_modules/handoff-guard")).toBe(false);
});

test("the exports work, and their types hold", () => {
  app.write("leak.md", LEAK);
  app.write(
    "use.mts",
    `import preset, { audit, lint, scan, verify, type Finding } from "handoff-guard";
    import { contract, rules } from "handoff-guard/preset";
    const findings: Finding[] = await lint("leak.md");
    export const results = [findings.some(({ rule }) => rule === "no-secrets"), scan("nothing").length,
      (await verify("leak.md")).status, (await audit()).version, [preset, contract].every(({ plugins }) => plugins?.includes(rules.perishable))];`,
  );
  const tsc = [`${PROJECT}/node_modules/typescript/bin/tsc`, "--strict", "--module", "nodenext", "use.mts"];
  expectSilent(app.run(process.execPath, tsc));
  for (const runtime of [process.execPath, "bun"]) {
    const { stdout } = app.run(runtime, [
      "-e",
      'import("./use.mjs").then(({ results }) => console.log(JSON.stringify(results)))',
    ]);
    expect(JSON.parse(stdout)).toEqual([true, 0, "unstamped", 1, true]);
  }
});

test("without its native parser, the bundle gives the same findings", () => {
  app.write("faulty.md", faultyHandoff());
  const lint = () => sh(app, "npx --no -- handoff-guard lint --json faulty.md");
  const native = lint();
  app.remove("node_modules/@bruits");
  expect(lint()).toEqual(native);
  expect(places(native)).toHaveLength(2);
});

test.each([
  ["bun", "bun add --dev", "bun run handoff-guard"],
  ["pnpm", "pnpm add --save-dev", "pnpm exec handoff-guard"],
])("installed with %s", (manager, add, program) => {
  const project = emptyProject(place, `with-${manager}`);
  manage(project, add, tarball);
  expect(sh(project, `${program} init`).status).toBe(0);
  expectWorkingInstall(project, `${manager} run worktree:audit`);
});

test("installed globally, in a repository with no package.json", () => {
  manage(place, "npm install --prefer-offline --global --prefix global", tarball);
  const repository = place.repository("plain", { "main.py": "print()\n" });
  const program = place.at(
    process.platform === "win32" ? "global/handoff-guard" : "global/bin/handoff-guard",
  );
  expect(repository.run("sh", ["-c", '"$0" init', program]).status).toBe(0);
  expect(repository.git("status", "--porcelain")).toBe("?? .gitignore");
  expectWorkingInstall(repository, "git handoff-guard worktree audit");
});

test("a teammate who has not installed is told to", () => {
  place.git("clone", "-q", app.path, "newcomer");
  const result = sh(place.folder("newcomer"), "npm run worktree:audit -- --rescue");
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("Run: npm install") });
  expect(result.output).not.toContain("not a git command");
});

test("installed with Yarn's Plug'n'Play, it guards, fixes and outlasts a move", () => {
  const project = place.repository("with-yarn", {
    "package.json": '{"name": "app", "private": true}\n',
    ".gitignore": ".yarn\n.pnp.*\n",
    "yarn.lock": "",
    "HANDOFF.md": "# Handoff\n\nNext: test.\n",
  });
  const yarn = `node '${YARN_4}'`;
  const registry = manage(place, "npm config get registry").stdout.trim();
  manage(project, `YARN_NPM_REGISTRY_SERVER=${registry} ${yarn} add --dev`, `handoff-guard@${tarball}`);
  expect(manage(project, `${yarn} handoff-guard init`).stdout).toContain("Every worktree is guarded");
  expectWorkingInstall(project, "git handoff-guard worktree audit");
  manage(project, `${yarn} run worktree:audit --all --rescue`);

  renameSync(project.path, place.at("yarn-moved"));
  const moved = place.folder("yarn-moved");
  expectRefused(tryCommit(moved, { "wide.md": Buffer.from(`\uFEFF${LEAK}`, "utf16le") }), "no-secrets");
  moved.git("rm", "-qf", "wide.md");
  const note = `# Handoff\n\nNext: test \`${moved.env.HOME}/a.ts\`.\n`;
  expect(tryCommit(moved, { "HANDOFF.md": note }).output).toContain("fixed and restaged");
});

test("in a pnpm workspace", () => {
  const project = emptyProject(place, "workspace");
  project.commit({
    "pnpm-workspace.yaml": "packages: [apps/*]\n",
    "apps/web/package.json": '{"name": "web"}\n',
  });
  manage(project, "pnpm add --save-dev -w", tarball);
  expect(sh(project, "pnpm exec handoff-guard init --ci github").status).toBe(0);
  expectWorkingInstall(project, "pnpm run worktree:audit");
});

test("with the package.json in a subfolder, also for a teammate and after a move", () => {
  const project = place.repository("nested", {
    "web/package.json": '{"name": "web"}\n',
    ".gitignore": "node_modules\n",
  });
  manage(project.folder("web"), "npm install --prefer-offline --save-dev", tarball);
  expect(sh(project.folder("web"), "npx --no -- handoff-guard init --ci github").status).toBe(0);
  expectWorkingInstall(project, "cd web && npm run worktree:audit --");
  place.git("clone", "-q", project.path, "nested-teammate");
  manage(place.folder("nested-teammate/web"), "npm ci --prefer-offline");
  renameSync(place.at("nested-teammate"), place.at("nested-moved"));
  expectGuarded(place.folder("nested-moved"));
});
