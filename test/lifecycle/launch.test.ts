import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { HARNESSES } from "../../lint/agents/harness.ts";
import { demandedOrder } from "../../lint/lifecycle/launch-order.ts";
import { isWindows, json, scratch } from "../support/scratch.ts";
import { contract, NOTE, project, save, saveContract } from "./project.ts";

const isInstalled = (program, ...args) => spawnSync(program, args).error === undefined;
const prompt = (path) => `Read \`${path}\` top to bottom and continue that session exactly where it stopped.`;
const ODD_FOLDER = 'it\'s $(touch x) `a` "b" #{c} !\\ %s é\nd;';

/** A repository at an awkward path, and stand-ins for the harnesses that record how they were started. */
function awkwardProject(harness = "claude") {
  const top = scratch();
  const repo = top.repository(ODD_FOLDER, { ".gitignore": ".session\n" });
  const recorder = `#!/bin/sh\nprintf '%s\\0' "$PWD" "$@" > '${top.at("part")}' && mv '${top.at("part")}' '${top.at("started")}'\n`;
  for (const name of ["claude", "codex", "opencode", "gemini", "copilot", "agent", "goose"])
    top.write(`bin/${name}`, recorder, 0o755);
  top.env.PATH = top.at("bin") + delimiter + top.env.PATH;
  const input = contract({ worktree: "/srv/app" });
  repo.cli(["write", "--session", "import", "--harness", harness], { input });
  const path = repo.at(".session/handoffs/import-handoff-01.md");
  const started = () => {
    const words = top.read("started").split("\0").slice(0, -1);
    top.remove("started");
    return words;
  };
  return { top, repo, path, started, claude: [repo.path, "-n", "import-handoff-01", prompt(path)] };
}

/** Every tmux call of a test goes to a socket of its own. Its path must be short. */
function privateTmux(folder) {
  const sockets = mkdtempSync("/tmp/hg-");
  folder.env.TMUX_TMPDIR = sockets;
  const socket = join(sockets, "socket");
  folder.env.TMUX = `${socket},0,0`;
  const tmux = (...args) => folder.run("tmux", ["-S", socket, "-f", "/dev/null", ...args]).stdout;
  onTestFinished(() => {
    spawnSync("tmux", ["-S", socket, "kill-server"]);
    rmSync(sockets, { recursive: true, force: true });
  });
  return tmux;
}

describe.skipIf(isWindows)("in a real shell", () => {
  test.each(HARNESSES)("the line for %s survives any path", (harness) => {
    const { top, repo, path, started, claude } = awkwardProject(harness);
    const { stdout } = top.cli(["launch", path]);
    expect(stdout.split("\n")).toHaveLength(2);
    const expected = {
      claude,
      codex: [top.path, "-C", repo.path, prompt(path)],
      opencode: [repo.path, "--prompt", prompt(path)],
      gemini: [repo.path, "-i", prompt(path)],
      copilot: [repo.path, "-i", prompt(path)],
      cursor: [repo.path, prompt(path)],
    };
    for (const shell of ["sh", "bash", "zsh"].filter((name) => isInstalled(name, "-c", ":"))) {
      top.run(shell, ["-c", stdout]);
      expect(started()).toEqual(expected[harness]);
    }
  });

  test("--open-with hands on the same line, and reports a command that fails", () => {
    const { top, path, started, claude } = awkwardProject();
    const line = top.cli(["launch", path]).stdout;
    expect(top.cli(["launch", path, "--open-with", "sh -c"]).stdout).toBe(line);
    expect(started()).toEqual(claude);
    expect(top.cli(["launch", path, "--open-with", "false"])).toMatchObject({ status: 2, stdout: line });
  });

  test("--open prints the line where no tmux runs", () => {
    const { top, path } = awkwardProject();
    privateTmux(top);
    const result = top.cli(["launch", path, "--open"]);
    expect(result).toMatchObject({ status: 0, stdout: top.cli(["launch", path]).stdout });
    expect(result.stderr).toContain("nothing was opened");
  });

  test.skipIf(!isInstalled("tmux", "-V"))("--open names a new tmux window, and closes none", async () => {
    const { top, path, started, claude } = awkwardProject();
    const tmux = privateTmux(top);
    tmux("new-session", "-d", "-s", "work", "-n", "predecessor", "cat");
    // A window whose agent fails stays open, which also lets this test look at it.
    top.write("bin/claude", `${top.read("bin/claude")}exit 3\n`);
    const result = top.cli(["launch", path, "--open"]);
    expect(result.stderr).toContain("opening import-handoff-01");
    expect(result.stdout).toMatch(/\nopened tmux window work:1 \(import-handoff-01\)\n$/);
    await vi.waitFor(
      () => expect(tmux("capture-pane", "-p", "-t", "work:1")).toContain("exited with 3"),
      20_000,
    );
    expect(started()).toEqual(claude);
    expect(tmux("list-windows", "-F", "#W")).toBe("predecessor\nimport-handoff-01\n");

    // That one has ended, so another is opened. While that runs, under any name, no third is.
    top.write("bin/claude", "#!/bin/sh\nexec cat\n");
    expect(json(top, "launch", path, "--open").window).toBe("work:2");
    tmux("rename-window", "-t", "work:2", "renamed");
    expect(top.cli(["launch", path, "--open"]).stderr).toContain("already running in tmux window work:2");
    expect(tmux("list-windows", "-F", "#I")).toBe("0\n1\n2\n");
  });

  test("launch.commands starts any other harness, whatever the path holds", () => {
    const { top, repo, path, started } = awkwardProject("Goose CLI");
    const launch = (goose) => {
      repo.write("handoff-guard.config.json", JSON.stringify({ launch: { commands: { goose } } }));
      return top.cli(["launch", path]);
    };
    top.run("sh", ["-c", launch('goose --name={session} -t "{prompt}" {worktree}').stdout]);
    expect(started()).toEqual([repo.path, "--name=import-handoff-01", "-t", prompt(path), repo.path]);
    top.run("sh", ["-c", launch("goose run").stdout]);
    expect(started()).toEqual([repo.path, "run", prompt(path)]);
    expect(launch('goose "Go: {prompt}"')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("quoted"),
    });
    expect(launch("goose {promt}")).toMatchObject({ status: 2, stderr: expect.stringContaining("{promt}") });
    expect(top.has("started")).toBe(false);
  });
});

test("the successor starts in the handoff's worktree, with the order that §0 demands", () => {
  const repo = project();
  const tree = repo.worktree("tree");
  const path = saveContract(tree, "import", {
    task: "Fix the loop. Back up the table before you run it. Done means it loads.",
  });
  expect(json(repo, "launch", "import-handoff-01")).toMatchObject({
    harness: "claude",
    session: "import-handoff-01",
    worktree: tree.path,
    prompt: `${prompt(path)} Back up the table before you run it.`,
  });
  repo.git("worktree", "remove", tree.path);
  expect(repo.cli(["launch", path])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/is gone.* git worktree add \S+ (?!BRANCH)\S+$/m),
  });
});

test("it refuses another harness, an unknown one, a draft, and a handoff with errors", () => {
  const repo = project();
  const path = saveContract(repo, "import", { harness: "Codex CLI" });
  const refusals = [
    [[path, "--harness", "claude"], "is for Codex CLI, not claude"],
    [[saveContract(repo, "other", { harness: "Goose" })], "launch.commands"],
    [[save(repo, NOTE)], "names no harness"],
    [[repo.write(".session/drafts/draft-1.md", contract({ worktree: repo.path }))], "only a draft"],
    [["missing.md"], "no such file"],
  ];
  for (const [args, cause] of refusals) {
    expect(repo.cli(["launch", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  }
  expect(repo.cli(["launch", path, "--harness", "codex"]).status).toBe(0);
  repo.write(path, repo.read(path).replace("## 9", "9"));
  const broken = repo.cli(["launch", path]);
  expect(broken).toMatchObject({ status: 1, stdout: expect.stringContaining("[sections]") });
  expect(broken.stdout).not.toContain("codex -C");
});

test.each([
  ["Fix the loop. Done means it loads. Then go to §8.", undefined],
  ['Fix it in order to ship. The criteria:\n\n1. "No loss."\n2. "No new table."', undefined],
  ["Fix it. Read §7 before\nanything else.", "Read §7 before anything else."],
  [
    "Look. Write the migration. Do this before you open a PR.",
    "Write the migration. Do this before you open a PR.",
  ],
  ["Read the plan before §8. Fix it.", "Read the plan before §8."],
  ["First stop the job. Then migrate. Done means it loads.", "First stop the job. Then migrate."],
  [
    "Migrate, in this order:\n\n1. Stop it.\n2. Copy it.\n\nDone means it loads.",
    "Migrate, in this order: 1. Stop it. 2. Copy it.",
  ],
  ["Fix it.\n\n- Do not push until CI is green.", "Do not push until CI is green."],
])("the order demanded by %j", (task, order) => {
  expect(demandedOrder(task)).toBe(order);
});

test.each([
  ["claude", "claude --add-dir"],
  ["gemini", "gemini --include-directories"],
  ["copilot", "copilot --add-dir"],
])("%s in a linked worktree is given the handoff's folder, and no more of the primary", (harness, start) => {
  const repo = project();
  const path = saveContract(repo.worktree("tree"), "import", { harness });
  expect(json(repo, "launch", path).line).toContain(`&& ${start} ${repo.at(".session/handoffs")} -`);
});

test("a launch is recorded where it can be, and names a newer handoff or a successor", () => {
  const repo = project();
  const first = saveContract(repo, "import");
  repo.write(".git/handoff-guard/marks/launched", "a file, where the mark needs a folder");
  expect(repo.cli(["launch", first])).toMatchObject({ status: 0, stderr: "" });
  repo.remove(".git/handoff-guard/marks/launched");
  const actions = () => json(repo, "status").actions.map(({ id }) => id);
  expect(actions()).not.toContain("launched");
  repo.cli(["launch", first]);
  expect(actions()).toContain("launched");

  repo.cli(["consume", first]);
  const again = repo.cli(["launch", first, "--open-with", "false"]);
  expect(again).toMatchObject({ status: 0, stderr: expect.stringContaining("already taken") });
  const second = saveContract(repo, "import");
  expect(repo.cli(["launch", first]).stderr).toContain(`launch ${second}`);
});
