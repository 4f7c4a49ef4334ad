// The real program and real git hooks, in a repository that is thrown away afterwards.
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "./checkout.js";
import { makeReady } from "./make-ready.js";
import { faultyHandoff, sampleHandoff } from "./sample.js";

await makeReady();

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "handoff-guard-demo-")));
const [primary, linked] = [join(scratch, "shop"), join(scratch, "shop-search")];
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(?:GIT_|npm_|INIT_CWD|HUSKY)/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  HOME: scratch,
  XDG_CONFIG_HOME: scratch,
  GIT_CONFIG_NOSYSTEM: "1",
};

/**
 * @param {string} path
 * @param {string} text
 */
function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * Runs a command of plain words, and stops the demonstration unless it exits as it should.
 * @param {string} cwd
 * @param {string} line
 */
function run(cwd, line, { exit = 0, shown = true } = {}) {
  const [name = "", ...words] = line.split(" ");
  const [command, ...args] =
    name === "git" ? [name, ...words] : [process.execPath, join(ROOT, "lint/cli/bin.cjs"), ...words];
  const { error, status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (error) throw new Error(`cannot run ${name}: ${error.message}`);
  if (shown || status !== exit) console.log(`$ ${line}\n${stdout}${stderr}(exit ${status})`);
  if (status !== exit) throw new Error(`"${line}" should have exited with ${exit}`);
  return stdout;
}

/**
 * @param {string} cwd
 * @param {string[]} lines
 */
function quietly(cwd, ...lines) {
  for (const line of lines) run(cwd, line, { shown: false });
}

/** @param {string} title */
function scene(title) {
  console.log(`\n── ${title}\n`);
}

function demonstrate() {
  put(
    join(scratch, ".gitconfig"),
    "[user]\nname = Demo\nemail = demo@example.com\n[init]\ndefaultBranch = main\n",
  );
  put(
    join(primary, "package.json"),
    `${JSON.stringify({ name: "shop", devDependencies: { "handoff-guard": "*" } }, null, 2)}\n`,
  );
  quietly(primary, "git init");

  scene("Set up a repository");
  run(primary, "handoff-guard init");
  quietly(primary, "git add --all", "git commit -m guard");

  scene("A handoff that breaks the contract is reported");
  const handoff = ".session/handoffs/search-handoff-01.md";
  put(join(primary, handoff), faultyHandoff(primary));
  run(primary, "handoff-guard lint", { exit: 1 });
  put(join(primary, handoff), sampleHandoff(primary));

  scene("Mended, it still may not be committed");
  run(primary, `git add -f ${handoff}`);
  run(primary, "git commit -m handoff", { exit: 1 });
  quietly(primary, `git restore --staged -- ${handoff}`);

  scene("A handoff that calls an unpushed commit pushed is refused");
  quietly(scratch, "git init --bare remote.git");
  quietly(primary, "git remote add origin ../remote.git", "git push origin main");
  put(join(primary, "indexer.js"), "export const table = 2;\n");
  quietly(primary, "git add indexer.js", "git commit -m indexer");
  const commit = run(primary, "git rev-parse --short HEAD", { shown: false }).trim();
  put(join(scratch, "draft.md"), sampleHandoff(primary).replace("in PR `#88`", `in commit \`${commit}\``));
  run(primary, "handoff-guard write ../draft.md --session search", { exit: 1 });

  scene("A secret is refused, even in a new worktree with nothing installed");
  quietly(primary, "git worktree add ../shop-search");
  put(
    join(linked, "deploy.md"),
    `Deploy with the token ghp_${randomBytes(60).toString("base64").replace(/\W/g, "").slice(0, 36)}.\n`,
  );
  quietly(linked, "git add deploy.md");
  run(linked, "git commit -m deploy", { exit: 1 });
  quietly(linked, "git rm -f deploy.md");

  scene("A handoff stranded in that worktree is found, and rescued");
  put(join(linked, ".session/handoffs/filters-handoff-01.md"), sampleHandoff(linked));
  run(primary, "handoff-guard worktree audit", { exit: 1 });
  run(primary, "handoff-guard worktree audit --rescue");
  console.log("\nFor every command, run: npm start -- --help");
}

try {
  demonstrate();
} catch (error) {
  console.error(`The demonstration failed: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
