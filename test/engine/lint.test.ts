import { chmodSync, readFileSync, statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Finding } from "../../lint/report/finding.ts";
import { CATALOG } from "../../rules/catalog.ts";
import { hashBody } from "../../rules/stamp.ts";
import { edited, handoff } from "../rules/lint-text.ts";
import { type Folder, scratch } from "../support/scratch.ts";

const NAME = ".session/handoffs/csv-import-handoff-01.md";

/** A repository that holds what the plain handoff cites, and that handoff's text for it. */
function project() {
  const repo = scratch().repository();
  const commit = repo.commit({ "src/xls.py": "", "src/rows.py": "" });
  const textFor = (worktree: Folder) =>
    handoff("plain").replaceAll("/srv/ledger-import", worktree.path).replace("9f3c2ab", commit);
  return { repo, commit, text: textFor(repo), textFor };
}

function lint(folder: Folder, ...args: string[]) {
  const { stdout, status } = folder.cli(["lint", "--json", ...args]);
  const { findings, summary }: { findings: Finding[]; summary: { files: number } } = JSON.parse(stdout);
  return { status, summary, findings, rules: findings.map(({ rule }) => rule) };
}

function stamped(body: string, worktree: string) {
  const unknown = { session: null, predecessor: null, harness: null, branch: null, commit: null };
  const stamp = {
    version: 1,
    time: "2025-03-04T14:20:00Z",
    ...unknown,
    worktree,
    body: hashBody(body),
    files: [],
  };
  return `${body}\n<!-- handoff-guard:stamp ${JSON.stringify(stamp)} -->\n`;
}

describe("lint", () => {
  it("is silent on a correct handoff, and gives the place of a fault from the working directory", () => {
    const { repo, text } = project();
    repo.write(NAME, text);
    expect(repo.cli(["lint"])).toMatchObject({ status: 0, output: "" });
    repo.write(NAME, edited(text, "measured 14:10", "measured"));
    expect(lint(repo.folder("src"))).toMatchObject({
      status: 1,
      summary: { files: 1, errors: 1, warnings: 0 },
      findings: [{ file: `../${NAME}`, line: 52, column: 1, rule: "perishable", severity: "error" }],
    });
  });

  it("finds every profile's files in every worktree, once, and no index", () => {
    const { repo } = project();
    repo.commit({
      "HANDOFF.md": "See /home/dev/app. All done.",
      "MEMORY.md": "- [Gone](gone.md)\n- [Rows](src/rows.py)",
      "handoffs/history/2025-03-04T142000Z-a.md": "- [confirmed] a\n\n## Do not\n\nb\n\n## Next\n\nc",
      "handoffs/history/README.md": "",
    });
    repo.worktree("other").write(".claude/handoffs/a.md", "Written 2099-01-01. Next: leave /home/dev.");
    const { rules, summary } = lint(repo);
    expect(summary.files).toBe(4);
    expect(rules.filter((rule) => rule !== "cited-exists").sort()).toEqual([
      "confirmed-evidence",
      "future-time",
      "memory-index",
      "next-action",
      "no-home-paths",
      "test-questions",
    ]);
  });

  it("reports a handoff in a linked worktree until it is rescued, also under a taken name", () => {
    const { repo, text, textFor } = project();
    const worktree = repo.worktree("import");
    repo.write(NAME, text);
    worktree.write(NAME, textFor(worktree));
    const { findings } = lint(worktree, NAME);
    expect(findings).toMatchObject([
      { rule: "location", message: expect.stringMatching(/handoff-guard worktree audit --rescue$/) },
    ]);
    worktree.cli(["worktree", "audit", "--rescue"]);
    expect(lint(worktree).rules).toEqual([]);
  });

  it("checks the name and the lineage in the store only", () => {
    const { repo, text } = project();
    const body = text.replace(/^# .*/, "# Import");
    for (const name of [
      "a-handoff-00",
      "b-handoff-01-handoff-02",
      "c-handoff-02",
      "c-handoff-01",
      "c-handoff-01-handoff-02",
    ]) {
      repo.write(`.session/handoffs/${name}.md`, body);
    }
    expect(lint(repo).findings.map(({ file, rule }) => `${file.slice(18, -3)} ${rule}`)).toEqual([
      "a-handoff-00 file-name",
      "b-handoff-01-handoff-02 lineage",
      "c-handoff-01-handoff-02 lineage",
      "c-handoff-02 lineage",
    ]);
    expect(lint(repo, repo.write("draft.md", body)).rules).toEqual([]);
  });

  it("gives one finding for all the paths from another machine, and one for a squashed branch", () => {
    const { repo } = project();
    const paths = (top: string) =>
      `Next: read ${["a", "b", "c"].map((name) => `\`${top}/${name}.py\``).join(", ")}.`;
    const linted = (text: string) => {
      repo.commit({ "HANDOFF.md": text });
      return lint(repo).findings.map(({ rule, message }) => `${rule}: ${message}`);
    };
    expect(linted(paths("/srv/elsewhere/app"))).toEqual([
      expect.stringMatching(/^cited-exists.*2 more paths/),
    ]);
    expect(linted(paths("/Users/ana/app"))).toEqual([expect.stringMatching(/^no-home-paths.*the other 2/)]);
    expect(linted(paths("src"))).toHaveLength(3);
    expect(linted("Next: review `1a2b3c1`, `1a2b3c2`, `1a2b3c3` and `1a2b3c4`.")).toHaveLength(1);
    expect(linted("Next: see numpy's `core.py` and `feedback_style.md`.\n\n- [ ] `src/later.py`")).toEqual(
      [],
    );
  });

  it("warns of cited files and commits that are not there", () => {
    const { repo, commit } = project();
    repo.commit({ "packages/api/lib/db.py": "" });
    const there = `\`src/rows.py:3\`, \`rows.py\`, lib/db.py, \`${commit}\` and \`/api/orders\``;
    repo.write(
      "HANDOFF.md",
      `Next: see ${there}.\n\nAlso \`src/lost.py\`, \`lost.py\` and commit abc1234.\n\nI deleted \`src/b.py\`.`,
    );
    expect(lint(repo).findings.map(({ line, column }) => `${line}:${column}`)).toEqual([
      "3:7",
      "3:22",
      "3:42",
    ]);
  });

  it("reads stdin, folders and files outside any repository", () => {
    const folder = scratch();
    folder.write("notes/deep/a.md", "Next: [TODO: say]");
    folder.write("notes/node_modules/b.md", "");
    expect(lint(folder, "notes", "notes/deep/a.md")).toMatchObject({
      status: 1,
      summary: { files: 1 },
      rules: ["placeholder"],
    });
    const { stdout } = folder.cli(["lint", "-", "--profile", "contract"], { input: "Hello." });
    expect(stdout).toMatch(/^<stdin>:1:1 {2}error .*\[sections\]/);
  });

  it("follows the settings and --max-warnings", () => {
    const { repo } = project();
    repo.write("HANDOFF.md", "Done.\n\n```\na\nb\n```");
    expect([0, 1].map((most) => repo.cli(["lint", "--max-warnings", `${most}`]).status)).toEqual([1, 0]);
    repo.write(
      "handoff-guard.config.json",
      '{"rules": {"next-action": "off", "no-transcript": ["error", {"maxCodeLines": 1}]}}',
    );
    expect(lint(repo)).toMatchObject({ status: 1, findings: [{ rule: "no-transcript", severity: "error" }] });
  });

  it("gives one message and exit 2 for bad input, and still lints the other files", () => {
    const folder = scratch();
    folder.write("a.md", "Next: [TODO: say]");
    folder.write("b.md", "\0\0\0\x01");
    for (const args of [[], ["gone.md"], ["b.md"], ["-", "--fix"], ["a.md", "--profile", "x"]]) {
      expect(folder.cli(["lint", ...args], { input: "" })).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringMatching(/^handoff-guard: .*\n$/),
      });
    }
    expect(lint(folder, "b.md", "a.md")).toMatchObject({
      status: 2,
      summary: { files: 1 },
      rules: ["placeholder"],
    });
  });
});

describe("lint --fix", () => {
  const spoiled = (text: string, root: string, commit: string) =>
    `${text.replaceAll(`${root}/src/`, "src/").replace(`\`${commit}\``, commit).replace("`#88`", "#88")}Co-Authored-By: Claude <noreply@anthropic.com>\n`;

  it.each([
    ["UTF-8", (text: string) => Buffer.from(text)],
    ["UTF-16 with CRLF", (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("changes no other byte in %s, keeps the mode, and has nothing to do a second time", (_name, encode) => {
    const { repo, text, commit } = project();
    const path = repo.write(NAME, encode(spoiled(text, repo.path, commit)));
    chmodSync(path, 0o600);
    const { mode } = statSync(path);
    expect(repo.cli(["lint", "--fix"])).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining("made 5 fixes"),
    });
    expect([readFileSync(path), statSync(path).mode]).toEqual([encode(text), mode]);
    expect(repo.cli(["lint", "--fix"]).output).toBe("");
  });

  it("resolves paths in the worktree that §1 names, and invents none", () => {
    const { repo, textFor } = project();
    const worktree = repo.worktree("import");
    repo.write("only/here.py", "");
    const text = edited(textFor(worktree), "1. This file.", "1. `only/here.py` — no such file there.");
    repo.write(NAME, text.replace(`${worktree.path}/src/rows.py`, "./src/rows.py"));
    expect(lint(repo, "--fix").status).toBe(1);
    expect(repo.read(NAME)).toBe(text);
  });

  it("leaves a stamped file as it is, and says so", () => {
    const { repo, text } = project();
    const content = stamped(edited(text, "`#88`", "#88"), repo.path);
    repo.write(NAME, content);
    expect(repo.cli(["lint", "--fix"]).stderr).toMatch(/was not fixed: a fix would invalidate its stamp/);
    expect(repo.read(NAME)).toBe(content);
    repo.write(NAME, content.replace("#88", "`#88`"));
    expect(lint(repo).findings).toMatchObject([{ rule: "stamp", severity: "warning" }]);
  });

  it("leaves a file whose stray bytes a fix would change", () => {
    const { repo, text } = project();
    const bytes = Buffer.concat([Buffer.from(edited(text, "`#88`", "#88")), Buffer.from([0xff])]);
    const path = repo.write(NAME, bytes);
    expect(repo.cli(["lint", "--fix"]).stderr).toContain("was not fixed");
    expect(readFileSync(path)).toEqual(bytes);
  });
});

describe("explain", () => {
  it("lists every rule, explains one, and names the nearest to a typo", () => {
    const folder = scratch();
    const { rules } = JSON.parse(folder.cli(["explain", "--json"]).stdout);
    expect(rules.map(({ id }: { id: string }) => id).sort()).toEqual(
      [...Object.keys(CATALOG), "blocked-path"].sort(),
    );
    expect(folder.cli(["explain", "verbatim-ids"]).stdout).toMatch(/Good:.*A warning:.*After `--fix`:/s);
    expect(folder.cli(["explain", "perishible"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"perishable"'),
    });
  });
});
