import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { cleanName } from "../../lint/lifecycle/destination.ts";
import { BIN, isWindows, json, scratch } from "../support/scratch.ts";
import { githubToken } from "../support/tokens.ts";
import { contract, EVIDENCE, NOTE, project, save, saveContract, savedPath, stampIn } from "./project.ts";

const HISTORY = { "handoffs/history/README.md": "Handoffs.\n" };

test("a session's handoff goes to the primary from any worktree, stamped, and is not committed", () => {
  const repo = project();
  const tree = repo.worktree("tree");
  const head = tree.git("rev-parse", "HEAD");
  tree.write("lib.py", "two\n");
  const result = tree
    .folder("deep")
    .cli(["write", "--session", "import"], { input: contract({ worktree: tree.path }) });
  const path = repo.at(".session/handoffs/import-handoff-01.md");
  expect(result.stdout).toContain(
    `saved: ${path}\nresume: handoff-guard resume ${path}\nlaunch: handoff-guard launch ${path}\n`,
  );
  expect(result.stderr).toBe("");
  expect(stampIn(repo, path)).toEqual({
    version: 1,
    time: expect.stringMatching(/^20\d\d-.{14}Z$/),
    session: "import",
    predecessor: null,
    harness: "Claude Code",
    worktree: tree.path,
    branch: "tree",
    commit: head,
    body: expect.stringMatching(/^[0-9a-f]{64}$/),
    words: expect.stringMatching(/^[0-9a-f]{64}$/),
    discrepancies: [{ kind: "omitted", text: "`lib.py` is uncommitted, and the text never says so." }],
    files: [
      { path: "app.py", sha256: expect.any(String), cited: true, dirty: false },
      { path: "lib.py", sha256: expect.any(String), cited: false, dirty: true },
    ],
  });
  expect(tree.git("rev-parse", "HEAD")).toBe(head);
  expect(tree.has(".session")).toBe(false);
});

test("a topic goes to evidence where that folder exists, else to notes, and gets a safety copy", () => {
  const repo = project();
  const note = save(repo, NOTE);
  expect(note).toMatch(/repo\/\.claude\/handoffs\/\d{4}-\d\d-\d\d_\d{6}_import\.md$/);
  const bytes = readFileSync(note);
  repo.git("clean", "-qxfd");
  repo.cli(["restore", "--all"]);
  expect(readFileSync(note)).toEqual(bytes);
  repo.folder("handoffs/history");
  expect(save(repo, EVIDENCE)).toMatch(/repo\/handoffs\/history\/\d{4}-\d\d-\d\dT\d{6}Z-import\.md$/);
});

test("in a bare repository the store is in the git directory", () => {
  const repo = project();
  repo.git("clone", "-q", "--bare", ".", "../bare.git");
  const tree = repo.folder("../bare.git").worktree("tree");
  expect(saveContract(tree)).toContain("bare.git/handoff-guard/store/.session/handoffs/");
  expect(json(tree, "resume").freshness.status).toBe("fresh");
});

test.each([
  [
    "session",
    (at) => ["--session", at % 2 ? "import" : "import-handoff-01"],
    (repo) => contract({ worktree: repo.path }),
  ],
  ["topic", (at) => ["--topic", `topic-${"abcd"[at % 4]}`], () => EVIDENCE],
])("twenty writers at once, by %s, give twenty whole files", async (kind, args, body) => {
  const repo = project({ ...HISTORY, "handoffs/latest.md": "# Mine\n" });
  const bodies = Array.from({ length: 20 }, (_, at) => `${body(repo)}\nWriter ${at}.\n`);
  const results = await Promise.all(
    bodies.map((input, at) => repo.start(process.execPath, [BIN, "write", ...args(at)], { input }).result),
  );
  const paths = results.map(({ stdout }) => savedPath(stdout));
  expect(paths.map((path) => repo.read(path).split("\n<!-- handoff-guard:stamp")[0])).toEqual(bodies);
  expect(readdirSync(dirname(paths[0])).filter((name) => name !== "README.md")).toHaveLength(20);
  if (kind === "session") {
    expect(new Set(paths.map((path) => /(\d+)\.md$/.exec(path)[1])).size).toBe(20);
  } else {
    const open = json(repo, "list").handoffs.map(({ path }) => basename(path));
    expect(open).toHaveLength(4);
    expect(
      repo
        .read("handoffs/latest.md")
        .match(/[\w-]+\.md/g)
        .sort(),
    ).toEqual(open.sort());
  }
});

test("a stamp or state block that comes in is discarded, but an example of one is not", () => {
  const repo = project();
  const example = "```\n<!-- handoff-guard:stamp {} -->\n```\n";
  const forged = '<!-- handoff-guard:stamp {"session":"forged"\n\nKept. <!-- too -->\n';
  const legacy = "<!-- handoff-estado:inicio -->\nforged\n<!-- handoff-estado:fim -->\n";
  const first = repo.read(save(repo, NOTE));
  const path = save(repo, `${first}\n${example}\n${forged}\n${legacy}`);
  const text = repo.read(path);
  expect(text).not.toContain("forged");
  expect(text).toContain("Kept. <!-- too -->");
  expect(text.match(/handoff-guard:stamp/g)).toHaveLength(2);
  expect(repo.cli(["verify", path]).status).toBe(0);
});

test("a body saved as UTF-16 with CRLF is stored as plain UTF-8", () => {
  const repo = project();
  const path = save(repo, Buffer.from(`\uFEFF${NOTE.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(repo.read(path).startsWith(NOTE)).toBe(true);
});

test("a handoff dated in the future does not hide the one written after it", () => {
  const repo = project({ "handoffs/history/2099-01-01T000000Z-import.md": EVIDENCE });
  const path = save(repo, EVIDENCE);
  expect(json(repo, "list").handoffs).toMatchObject([{ path }]);
});

test("it warns where the store is not ignored, or §1 names another worktree", () => {
  const repo = project({ ".gitignore": "" });
  const input = contract({ worktree: repo.worktree("tree").path });
  const { status, stderr } = repo.cli(["write", "--session", "import"], { input });
  expect(status).toBe(0);
  expect(stderr).toMatch(/§1 names the worktree .*\n.*git does not ignore/);
});

test("it saves where the tool's own state cannot be written", () => {
  const repo = project();
  repo.write(".git/handoff-guard", "a file in the way");
  const result = repo.cli(["write", "--session", "import"], { input: contract({ worktree: repo.path }) });
  expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining("safety copy") });
  expect(repo.has(savedPath(result.stdout))).toBe(true);
});

describe("a refused body", () => {
  test("from stdin is kept as an ignored, masked draft, which can be mended and sent", () => {
    const tree = project({ ".gitignore": "" }).worktree("tree");
    const result = tree.cli(["write", "--topic", "import"], {
      input: `${NOTE}\nThe token is ${githubToken()}\n`,
    });
    const draft = tree.at(".session/drafts/draft-1.md");
    expect(result.status).toBe(1);
    expect(result.stdout).toContain(".session/drafts/draft-1.md:9:14");
    expect(result.stdout).toContain(`handoff-guard write ${draft} --topic import`);
    expect(result.output + tree.read(draft)).not.toContain(githubToken());
    expect(tree.git("status", "--porcelain")).toBe("");
    expect(json(tree, "list").handoffs).toEqual([]);
    expect(tree.cli(["write", draft, "--topic", "import"]).status).toBe(0);
  });

  test("from a file, or an empty one, leaves nothing behind", () => {
    const repo = project();
    repo.write("body.md", NOTE);
    expect(json(repo, "write", "body.md", "--session", "import")).toMatchObject({
      exit: 1,
      saved: null,
      draft: null,
      findings: [{ file: "body.md", rule: "sections" }],
    });
    repo.write("handoff-guard.config.json", '{"rules":{"placeholder":"off"}}');
    expect(repo.cli(["write", "--topic", "import"], { input: " \n" }).status).toBe(1);
    expect([repo.has(".session"), repo.has(".claude")]).toEqual([false, false]);
  });

  test("is kept when the store cannot be written", () => {
    const repo = project({ ".claude": "a file in the way" });
    const result = repo.cli(["write", "--topic", "import"], { input: NOTE });
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("cannot write") });
    expect(repo.read(".session/drafts/draft-1.md")).toBe(NOTE);
  });

  test("is kept when only the name was wrong", () => {
    const repo = project();
    const result = repo.cli(["write", "--session", "unknown"], { input: NOTE });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("draft-1.md") });
    expect(repo.has(".session/handoffs")).toBe(false);
  });
});

describe("names", () => {
  test.each([
    ["pay retry (2)", "pay-retry-2"],
    ["fix/login", "fix-login"],
    ["C:\\pay", "C-pay"],
    ["-rf .hidden", "rf-.hidden"],
    ["pay-handoff-01.md", "pay-handoff-01"],
    ["revisa\u0303o\n$(x)", "revisão-x"],
  ])("%j becomes %s", (written, name) => {
    expect(cleanName(written, "session")).toBe(name);
  });

  test.each([
    "../pay",
    "a/../../b",
    "..\\pay",
    "/tmp/pay",
    "..",
    "",
    "()",
    "Unknown",
    "unknown-handoff-01",
    "x".repeat(161),
  ])("%j is refused", (written) => {
    expect(() => cleanName(written, "session")).toThrow("cannot be a session's name");
  });

  test("a topic cannot make a note look consumed", () => {
    expect(save(project(), NOTE, ["--topic", "import_done"])).toMatch(/import-done\.md$/);
  });
});

describe("latest.md", () => {
  test("lists the open topics, and keeps the rest with its line ends", () => {
    const own = "# Index\r\n\r\nAsk before closing a topic.";
    const repo = project({ ...HISTORY, "handoffs/latest.md": own });
    const entries = () => repo.read("handoffs/latest.md").match(/[\w-]+\.md/g);
    const first = save(repo, EVIDENCE);
    repo.write(
      "handoffs/latest.md",
      `${repo.read("handoffs/latest.md").replace("<!-- /", "A remark.\r\n<!-- /")}The end.\r\n`,
    );
    const other = save(repo, EVIDENCE, ["--topic", "export"]);
    const second = save(repo, EVIDENCE);
    expect(stampIn(repo, second).predecessor).toBe(basename(first));
    expect(entries().sort()).toEqual([basename(other), basename(second)].sort());
    repo.cli(["consume", other]);
    expect(entries()).toEqual([basename(second)]);
    const text = repo.read("handoffs/latest.md");
    expect(text.startsWith(own)).toBe(true);
    expect(text).toMatch(/A remark\.\r\n.*\r\nThe end\.\r\n$/);
    expect(text).not.toMatch(/[^\r]\n/);
  });

  test("in the earlier tool's form keeps that form, and leaves closed topics closed", () => {
    const [old, closed] = ["import", "closed"].map(
      (topic) => `handoffs/history/2026-03-02T141000Z-${topic}.md`,
    );
    const index = (line) => `<!-- handoff-indice:inicio -->\n${line}\n<!-- handoff-indice:fim -->\nRodapé.\n`;
    const repo = project({
      [old]: EVIDENCE,
      [closed]: EVIDENCE,
      "handoffs/latest.md": index(`- \`import\` · ${old} · 02/03 11:10`),
    });
    const name = basename(save(repo, EVIDENCE));
    expect(repo.read("handoffs/latest.md").replace(/20[\d :-]+ UTC/, "now")).toBe(
      index(`- \`import\` · handoffs/history/${name} · now`),
    );
  });

  test.skipIf(isWindows)("is not made, and one that links to a handoff is left alone", () => {
    const repo = project(HISTORY);
    const first = save(repo, EVIDENCE);
    expect(repo.has("handoffs/latest.md")).toBe(false);
    symlinkSync(first, repo.at("handoffs/latest.md"));
    save(repo, EVIDENCE);
    expect(repo.cli(["verify", first]).status).toBe(0);
  });
});

describe("template", () => {
  test("fills in what git knows, and fails until the rest is filled", () => {
    const repo = project();
    repo.write("a`$&.py", "x");
    repo.remove("lib.py");
    repo.run("sh", [
      "-c",
      '"$0" "$1" template --session "im port" --harness codex > draft.md',
      process.execPath,
      BIN,
    ]);
    const text = repo.read("draft.md");
    expect(text).toContain("# Handoff 01 — from session `im-port`");
    expect(text).toContain(`- Harness: codex\n- Worktree: \`${repo.path}\``);
    expect(text).toContain(`on branch \`main\` at \`${repo.git("rev-parse", "--short=12", "HEAD")}\``);
    expect(text).toContain(
      `local only. Uncommitted: \`\` ${repo.at("a`$&.py")} \`\`, \`${repo.at("lib.py")}\` (deleted).`,
    );
    expect(json(repo, "write", "draft.md", "--session", "im port").findings[0].rule).toBe("placeholder");
  });

  test("knows a pushed commit, and keeps a travelling handoff's paths relative", () => {
    const repo = project();
    repo.git("update-ref", "refs/remotes/origin/main", "HEAD");
    repo.write("app.py", "two");
    const { stdout } = repo.cli(["template", "--profile", "evidence"], { env: { TZ: "America/St_Johns" } });
    expect(stdout).toMatch(/-0[23]:30, on branch .* \(pushed\)\.\nUncommitted: `app.py`\./);
    expect(stdout).not.toContain(repo.path);
  });

  test("outside a repository leaves git's slots open", () => {
    expect(scratch().cli(["template"]).stdout).toContain("<git branch>");
  });
});

test("a contract's body that git could pick up is warned of", () => {
  const repo = project();
  const warningOf = (name: string) => {
    repo.write(name, contract({ worktree: repo.path }));
    return repo.cli(["write", name, "--session", "import"]).stderr;
  };
  expect(warningOf("draft.md")).toContain("git does not ignore draft.md");
  expect(warningOf(".session/draft.md") + warningOf("../draft.md")).toBe("");
});

test("a name that a rescued clash shares is not guessed at, until that one is consumed", () => {
  const repo = project();
  const name = ".session/handoffs/import-handoff-01.md";
  repo.write(name, contract({ worktree: repo.path }));
  const clash = repo.write(
    `.session/rescued/tree/${name}`,
    `${contract({ worktree: repo.path })}\n- Later.\n`,
  );
  expect(repo.cli(["resume", "import-handoff-01"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(clash),
  });
  repo.cli(["consume", clash]);
  expect(repo.cli(["resume", "import-handoff-01"]).status).toBe(0);
});
