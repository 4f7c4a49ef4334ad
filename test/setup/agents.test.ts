import { symlinkSync } from "node:fs";
import * as prettier from "prettier";
import { expect, test } from "vitest";
import { HARNESSES } from "../../lint/agents/harness.ts";
import { RULES } from "../../rules/all.ts";
import { agent, guarded, PLUGIN, repository, SETTINGS } from "../agents/harness.ts";
import { init } from "../support/guarded.ts";
import { json } from "../support/scratch.ts";
import { contents } from "../worktree/project.ts";

const ALL = ["--agent", HARNESSES.join()];
const JSON_FILES = [...Object.values(SETTINGS), ".cursor/hooks.json"];
const PERSONAL = ".claude/settings.local.json";
const SKILL = "skills/session-handoff/SKILL.md";
const own = {
  permissions: { allow: ["Bash(ls)"] },
  hooks: { Stop: [{ hooks: [{ type: "command", command: "echo mine" }] }] },
  statusLine: { type: "command", command: "echo 'it'\\''s mine'", padding: 1 },
};

test.each([
  ["no file", undefined],
  ["two spaces", `${JSON.stringify(own, null, 2)}\n`],
  ["tabs, CRLF and a BOM", `\uFEFF${JSON.stringify(own, null, "\t").replaceAll("\n", "\r\n")}`],
  ["one line", JSON.stringify(own)],
  ["escapes", String.raw`{"statusLine": {"type": "command", "command": "\/bin\/echo \u00e9"}}`],
  ["an empty object", "{}\n"],
  ["a version alone", '{ "version": 1 }'],
  ["empty lists", '{ "hooks": { "Stop": [] } }'],
  ["comments", '{\n  // mine\n  "model": "x",\n}\n'],
])("init is safe to repeat, and --remove gives back every byte: %s", (_, text) => {
  const primary = repository();
  for (const path of text ? [...JSON_FILES, PERSONAL] : []) primary.write(path, text);
  const snapshot = () => ({ ...contents(primary), exclude: primary.read(".git/info/exclude") });
  const before = snapshot();
  const flags = [...ALL, "--checkpoints", "--context-threshold", "60%"];
  init(primary, ...flags, "--dry-run");
  expect(snapshot()).toEqual(before);
  init(primary, ...flags);
  expect(primary.read(SETTINGS.claude)).not.toContain(primary.path);
  expect(primary.git("status", "--porcelain", "-uall")).not.toContain(PERSONAL);
  expect(init(primary).stdout).toContain("nothing changed");
  init(primary, "--remove");
  expect(snapshot()).toEqual(before);
});

test("--remove --agent takes one harness away, and keeps the rest and later edits", () => {
  const { primary } = guarded();
  const settings = JSON.parse(primary.read(SETTINGS.claude));
  settings.hooks.Stop[0].hooks.push(own.hooks.Stop[0].hooks[0]);
  primary.write(SETTINGS.claude, JSON.stringify(settings));
  init(primary, "--remove", "--agent", "claude");
  init(primary.worktree("old", "HEAD~1"), "--remove", "--agent", "opencode");
  expect(JSON.parse(primary.read(SETTINGS.claude))).toEqual({ hooks: own.hooks });
  expect(primary.has(".claude/skills")).toBe(false);
  expect(agent("codex", primary).stop("Handoff saved.").reply.decision).toBe("block");
  expect(json(primary, "doctor")).toMatchObject({ ok: true });
});

test("the opt-ins are off until asked for, and can be switched off again", () => {
  const { primary } = guarded();
  const before = contents(primary);
  expect(Object.values(before).join()).not.toMatch(/--checkpoints|--context-threshold/);
  agent("claude", primary).raw(JSON.stringify({ hook_event_name: "PreCompact", cwd: primary.path }));
  expect(primary.has(".git/handoff-guard/sessions")).toBe(false);
  init(primary, "--checkpoints", "--context-threshold", "500k");
  expect(primary.read(PLUGIN)).toContain("--checkpoints");
  init(primary, "--no-checkpoints", "--context-threshold", "off");
  expect(contents(primary)).toEqual(before);
});

test.each([
  [PERSONAL, "60%"],
  [SETTINGS.claude, "500k"],
  ["../home/.claude/settings.json", "60"],
])("the status line in %s goes on, and a handoff is offered once past %s", (path, threshold) => {
  const primary = repository();
  primary.write(
    path,
    JSON.stringify({ statusLine: { type: "command", command: "grep -o 'session-[0-9]'" } }),
  );
  init(primary, "--agent", "claude", "--context-threshold", threshold);
  const show = (used_percentage) => {
    const context_window = { used_percentage, context_window_size: 1e6 };
    const input = JSON.stringify({ session_id: "session-1", cwd: primary.path, context_window });
    const { command } = JSON.parse(primary.read(PERSONAL)).statusLine;
    expect(primary.run("sh", ["-c", command], { input }).output).toBe("session-1\n");
  };
  const prompt = (session_id = "session-1") =>
    agent("claude", primary, primary, PERSONAL).send("UserPromptSubmit", { session_id, prompt: "Go on." })
      .reply;
  show(40);
  expect(prompt()).toBeUndefined();
  show(61);
  expect(prompt("session-2")).toBeUndefined();
  expect(prompt().hookSpecificOutput.additionalContext).toContain("offer");
  show(70);
  expect(prompt()).toBeUndefined();
});

test.each([
  [["--agent", "vim"], {}, "claude,codex,"],
  [["--checkpoints"], {}, "needs --agent"],
  [["--agent", "codex", "--context-threshold", "60%"], {}, "only Claude Code"],
  [["--agent", "claude", "--context-threshold", "120%"], {}, "no context threshold"],
  [["--agent", "claude", "--context-threshold", "60%"], { [PERSONAL]: "{}" }, "git rm --cached"],
  [ALL, { [SETTINGS.codex]: "{" }, "not valid JSON"],
  [ALL, { [SETTINGS.claude]: '{"hooks": {"Stop": {}}}' }, "hooks.Stop"],
])("init %j names the fault and changes nothing", (args, files, cause) => {
  const primary = repository(files);
  expect(primary.cli(["init", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(primary.git("status", "--porcelain")).toBe("");
});

const skillsIn = (primary) =>
  Object.keys(contents(primary))
    .flatMap((path) => (path.endsWith(SKILL) ? path.split("/")[0] : []))
    .sort();

test.each([
  ["claude,copilot,cursor,opencode", ".claude"],
  ["codex,copilot,cursor,gemini,opencode", ".agents"],
  [HARNESSES.join(), ".agents", ".claude"],
])("%s get the skill in as few folders as serve them", (names, ...folders) => {
  const primary = repository();
  init(primary, "--agent", names);
  expect(skillsIn(primary)).toEqual(folders);
  expect(primary.read(`${folders[0]}/${SKILL}`)).toMatch(
    /^---\nname: session-handoff\ndescription: [^:\n]{1,1024}\n---\n/,
  );
  const reference = primary.read(`${folders[0]}/skills/session-handoff/references/contract.md`);
  for (const { id, profiles } of RULES)
    expect(reference.includes(`- \`${id}\`:`)).toBe(profiles.includes("contract"));
});

test("the skill moves when the harness whose folder held it is removed", () => {
  const primary = repository();
  init(primary, "--agent", "claude,cursor");
  init(primary, "--remove", "--agent", "claude");
  expect(skillsIn(primary)).toEqual([".agents"]);
});

test("no skill goes beside the project's own, and an edited one is kept", () => {
  const primary = repository({ [`.claude/${SKILL}`]: "mine" });
  expect(init(primary, ...ALL).stdout).toContain("Kept your own");
  expect([skillsIn(primary), primary.read(`.claude/${SKILL}`)]).toEqual([[".claude"], "mine"]);
  primary.remove(`.claude/${SKILL}`);
  init(primary);
  const edited = `${primary.read(`.agents/${SKILL}`)}Ask first.\n`;
  primary.write(`.agents/${SKILL}`, edited);
  init(primary);
  init(primary, "--remove");
  expect([skillsIn(primary), primary.read(`.agents/${SKILL}`)]).toEqual([[".agents"], edited]);
});

test("the files pass default Prettier, and a pass with other options is no edit", async () => {
  const primary = repository();
  const before = contents(primary);
  init(primary, ...ALL, "--checkpoints");
  const written = Object.keys(contents(primary)).filter((path) => !(path in before));
  expect(written).toContain(PLUGIN);
  const style = { semi: false, singleQuote: true, useTabs: true, printWidth: 50, proseWrap: "always" };
  for (const filepath of written) {
    const text = primary.read(filepath);
    expect(await prettier.format(text, { filepath })).toBe(text);
    primary.write(filepath, await prettier.format(text, { filepath, ...style, arrowParens: "avoid" }));
  }
  expect(init(primary).stdout).not.toMatch(/Kept|update/);
  init(primary, "--no-checkpoints");
  expect(primary.read(PLUGIN)).not.toContain("--checkpoints");
  init(primary, "--remove");
  expect(contents(primary)).toEqual(before);
});

test("the first release's hooks still run, and init replaces them", () => {
  const command = `sh -c 'for d in "$CLAUDE_PROJECT_DIR" .; do f=$(git -C "$d" rev-parse --path-format=absolute --git-common-dir 2>/dev/null)/handoff-guard/agent.sh && [ -f "$f" ] && exec sh "$f" "$@"; done; cat >/dev/null' handoff-guard hook claude`;
  const group = (line) => [{ hooks: [{ type: "command", command: line, timeout: 120 }] }];
  const primary = repository();
  init(primary);
  const hooks = { Stop: group(command), PreCompact: group(`${command} --checkpoints`) };
  primary.write(SETTINGS.claude, JSON.stringify({ hooks }));
  expect(agent("claude", primary).stop("Handoff saved.").reply.decision).toBe("block");
  init(primary);
  expect(primary.read(SETTINGS.claude)).not.toContain("sh -c");
  expect(primary.read(SETTINGS.claude)).toContain("--checkpoints");
  expect(agent("claude", primary).stop("Handoff saved.").reply.decision).toBe("block");
});

test.each([
  ["gemini", ".gemini/settings.json", { hooksConfig: { enabled: false } }],
  ["copilot", ".github/copilot/settings.json", { disableAllHooks: true }],
  ["cursor", ".cursor/hooks.json", { version: "one" }],
])("doctor finds what switches off the hooks of %s", (name, path, settings) => {
  const primary = repository({ [path]: JSON.stringify(settings) });
  init(primary, "--agent", name);
  expect(json(primary, "doctor").problems).toMatchObject([{ id: "agent-hooks", paths: [primary.at(path)] }]);
});

test("two harnesses may share one folder of skills", () => {
  const primary = repository({ ".agents/skills/other/SKILL.md": "other" });
  symlinkSync(primary.at(".agents/skills"), primary.folder(".claude").at("skills"), "junction");
  init(primary, ...ALL);
  expect(primary.has(`.claude/${SKILL}`)).toBe(true);
  init(primary, "--remove");
  expect(Object.keys(contents(primary, ".agents"))).toEqual([".agents/skills/other/SKILL.md"]);
});

test("doctor finds what would keep the hooks from running, and --fix mends it", () => {
  const { primary } = guarded();
  primary.worktree("old", "HEAD~1");
  const healthy = json(primary, "doctor");
  expect(healthy.ok).toBe(true);
  expect(healthy.worktrees.map(({ reason }) => reason)).toEqual([
    undefined,
    undefined,
    expect.stringContaining("no hooks for Claude Code or OpenCode"),
  ]);
  primary.write(SETTINGS.codex, primary.read(SETTINGS.codex).replace('"Stop"', '"Other"'));
  primary.remove(".git/handoff-guard/agent.sh");
  expect(json(primary, "doctor")).toMatchObject({
    exit: 1,
    problems: [
      { id: "agent-hooks", paths: [primary.at(SETTINGS.codex), primary.at(".git/handoff-guard/agent.sh")] },
    ],
  });
  expect(json(primary, "doctor", "--fix").ok).toBe(true);
  primary.write(PERSONAL, '{"disableAllHooks": true}');
  expect(json(primary, "doctor").problems).toMatchObject([{ paths: [primary.at(PERSONAL)] }]);
});

test("the skill follows a team's contract, and its commands save and launch such a handoff", async () => {
  const { primary } = guarded(
    [],
    { "docs/plantilla.md": "# Traspaso\n\n## Estado\n\n<qué hay>\n" },
    "claude",
  );
  const contracts = { equipo: { template: "docs/plantilla.md", locations: ["docs/traspasos"] } };
  primary.write("handoff-guard.config.json", JSON.stringify({ contracts }));
  expect(json(primary, "doctor").problems[0].paths).toContain(primary.at(`.claude/${SKILL}`));
  init(primary);
  const skill = primary.read(`.claude/${SKILL}`);
  const reference = primary.read(".claude/skills/session-handoff/references/contract.md");
  for (const text of [skill, reference]) {
    expect(text).not.toMatch(/@[A-Z]+@|--session|all ten/);
    expect(await prettier.format(text, { parser: "markdown" })).toBe(text);
  }
  expect(agent("claude", primary).stop("Handoff saved.").reply.reason).toContain("--profile equipo");
  const follow = (verb, input) => {
    const [line] = new RegExp(`(?<=\`git handoff-guard )${verb} [^\`]+`).exec(skill);
    return primary.cli(line.replace("SLUG", "pagos").replace("HARNESS", "claude").split(" "), { input })
      .stdout;
  };
  expect(follow("write", follow("template").replace("<qué hay>", "Falta el redondeo."))).toContain(
    `saved: ${primary.at("docs/traspasos")}`,
  );
  expect(json(primary, "launch", "pagos").harness).toBe("claude");
});

test("doctor warns that Codex skips hooks that are not trusted, and is still well", () => {
  const { primary } = guarded([], {}, "codex");
  expect(primary.cli(["doctor"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("until you trust it"),
  });
  primary.write(
    "../home/.codex/config.toml",
    `[hooks.state.${JSON.stringify(`${primary.at(SETTINGS.codex)}:stop:0:0`)}]\n`,
  );
  expect(json(primary, "doctor").warnings).toEqual([expect.stringContaining("has changed since")]);
});

test("in Gemini CLI's shell, init still sets the clone up, and names the override", () => {
  const primary = repository();
  const env = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.hooksPath", GIT_CONFIG_VALUE_0: "" };
  const { status, output } = primary.cli(["init"], { env });
  // Git 2.54 and later run the guard wherever core.hooksPath points.
  const hasConfigHooks = primary.run("git", ["hook", "list", "pre-commit"]).status === 0;
  expect([status, output.includes("overrides core.hooksPath")]).toEqual(
    hasConfigHooks ? [0, false] : [1, true],
  );
  expect(primary.cli(["doctor"]).status).toBe(0);
});
