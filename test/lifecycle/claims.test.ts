import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { type Folder, json, scratch } from "../support/scratch.ts";
import { contract, EVIDENCE, NOTE, project, save, saveContract, savedPath, stampIn } from "./project.ts";

/** On `fix/retry`, one commit ahead of a remote. */
function ahead(files = {}) {
  const repo = project(files);
  repo.git("init", "-q", "--bare", "../remote.git");
  repo.git("remote", "add", "origin", "../remote.git");
  repo.git("push", "-q", "origin", "main");
  repo.git("checkout", "-qb", "fix/retry");
  return { repo, id: repo.commit({ "app.py": "two\n" }).slice(0, 7) };
}

function write(folder: Folder, text: string, args = ["--topic", "import"]) {
  return folder.cli(["write", ...args], { input: text });
}

describe("claims about git", () => {
  test("a false pushed is refused with both sides and the remedy, and saved once it is true", () => {
    const { repo, id } = ahead();
    const text = contract({ worktree: repo.path }).replace("local only.", `commit \`${id}\`, pushed.`);
    const refused = write(repo, text, ["--session", "import"]);
    expect(refused.status).toBe(1);
    expect(refused.stdout).toContain(
      `§2 says \`${id}\` is pushed, but no remote branch holds it as of the last fetch. Push it, or write local only.`,
    );
    repo.git("push", "-q", "origin", "fix/retry");
    expect(write(repo, text, ["--session", "import"]).stdout).not.toMatch(/warning|error/);
  });

  test("later work makes only lint --now object, and the commit passes", () => {
    const { repo, id } = ahead();
    const path = save(repo, `${NOTE}\nBranch \`fix/retry\`, clean. HEAD is \`${id}\`, local only.\n`);
    repo.git("checkout", "-q", "main");
    repo.write("lib.py", "two\n");
    repo.git("add", "-A");
    expect(repo.cli(["lint"])).toMatchObject({ status: 0, stdout: "" });
    expect(repo.cli(["check"]).status).toBe(0);
    const { findings } = json(repo, "lint", "--now", path);
    expect(
      findings.filter(({ rule, severity }) => rule === "git-claims" && severity === "error"),
    ).toHaveLength(3);
  });

  test("a shallow clone cannot be sure, and another repository's commit is no claim", () => {
    const { repo } = ahead();
    repo.git("clone", "-q", "--depth=1", "--branch=main", `file://${repo.at("../remote.git")}`, "../shallow");
    const clone = repo.folder("../shallow");
    const id = clone.commit({ "app.py": "three\n" }).slice(0, 7);
    const result = write(
      clone,
      `${NOTE}\nCommit \`${id}\`, pushed. In the SDK repository, \`9e1f0ab\` is pushed.\n`,
    );
    expect(result.status).toBe(0);
    expect(result.stdout.match(/.*git-claims.*/g)).toEqual([
      expect.stringContaining("this clone is shallow"),
    ]);
  });

  test("a draft outside any repository is said to be unchecked, and --now judges it against this checkout", () => {
    const { repo } = ahead();
    const draft = repo.write("../draft.md", `${NOTE}\nThe current branch is \`main\`.\n`);
    expect(repo.cli(["lint", draft])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("was not checked"),
    });
    expect(repo.cli(["lint", "--now", draft])).toMatchObject({ status: 1, stderr: "" });
    const outside = scratch();
    expect(outside.cli(["write", draft, "--topic", "x", "--dir", "notes"]).stderr).toContain(
      "was not checked",
    );
    expect(repo.cli(["lint", "--now"]).status).toBe(2);
  });

  test("the agent hook judges a handoff in the store against the worktree that it names", () => {
    const { repo } = ahead();
    const tree = repo.worktree("tree");
    const afterEdit = (branch: string) => {
      const text = contract({ worktree: tree.path }).replace(
        "- Not done",
        `- The current branch is \`${branch}\`.\n- Not done`,
      );
      const file_path = repo.write(".session/handoffs/import-handoff-01.md", text);
      const payload = {
        hook_event_name: "PostToolUse",
        session_id: "s",
        cwd: repo.path,
        tool_name: "Write",
        tool_input: { file_path },
      };
      return repo.cli(["hook", "claude"], { input: JSON.stringify(payload) }).output;
    };
    expect(afterEdit("tree")).toBe("");
    expect(afterEdit("fix/retry")).toContain("the checkout is on `tree`");
  });

  test("lines past a file's end and scripts that are not there are named", () => {
    const repo = project({
      "package.json": '{"scripts":{"e2e":"x"}}',
      "pkg/package.json": '{"scripts":{"seed":"x"}}',
      "tools/load.sh": "x\n",
    });
    const good = "See `app.py:1`. Run `npm run e2e`, `pnpm run seed` and `./tools/load.sh -v`.";
    const bad = "See `app.py:40`. Run `npm run smoke` and `bash tools/unload.sh -v`.";
    expect(write(repo, `${NOTE}\n${good}\n`).stdout).not.toContain("warning");
    expect(write(repo, `${NOTE}\n${bad}\n`, ["--topic", "other"]).stdout).toMatch(
      /no line 40.*\n.*npm run smoke.*\n.*unload\.sh/,
    );
  });
});

describe("resume", () => {
  test("shows what the text left out or got wrong, and does not say resume as is", () => {
    const { repo, id } = ahead();
    repo.write("lib.py", "two\n");
    save(repo, `${NOTE}\nEverything is pushed. The reader is in \`src/xls.py\`.\n`);
    const { stdout } = repo.cli(["resume"]);
    expect(stdout).toContain(
      `- wrong: The text says everything is pushed, but no remote branch holds \`${id}\``,
    );
    expect(stdout).toContain("- wrong: `src/xls.py` does not exist, nor does its folder.\n");
    expect(stdout).toContain("- omitted: `lib.py` is uncommitted");
    expect(stdout).toContain(`- omitted: \`${id}\` is not pushed`);
    expect(stdout).not.toContain("as is");
    expect(json(repo, "resume").advice.action).toBe("check");
  });

  test("adds nothing but the do-not list to a true handoff, and notes forks only once it was taken up", () => {
    const repo = project();
    const path = save(repo, EVIDENCE, ["--topic", "import", "--profile", "evidence"]);
    const { stdout } = repo.cli(["resume"]);
    expect(stdout).toContain("standing constraints:\n  - Change the column order.\n");
    expect(stdout).toContain("resume as is");
    expect(stdout).not.toMatch(/When it was written|Results|fork/);
    repo.cli(["consume", path]);
    expect(repo.cli(["resume", path]).stdout).toContain("A fork");
  });

  test("names the newest handoff of a superseded one", () => {
    const repo = project();
    const first = saveContract(repo);
    saveContract(repo, "import-handoff-01");
    const latest = saveContract(repo, "import-handoff-01-handoff-02");
    expect(repo.cli(["resume", first]).stdout.endsWith(`\nhandoff-guard resume ${latest}\n`)).toBe(true);
    expect(json(repo, "resume", first).latest).toBe(latest);
  });

  test("and verify name the handoff's branch when another is checked out", () => {
    const { repo } = ahead();
    const path = saveContract(repo);
    repo.git("checkout", "-q", "main");
    for (const command of ["resume", "verify"])
      expect(repo.cli([command, path]).stdout).toContain(
        "it was written on the branch fix/retry, and main is checked out",
      );
    expect(json(repo, "resume", path).advice.text).toContain("switch to it");
  });

  test("a rebase over eight unrelated files is no reason to start fresh", () => {
    const { repo } = ahead();
    saveContract(repo);
    repo.git("checkout", "-q", "main");
    repo.commit(Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`docs/${at}.txt`, "x"])));
    repo.git("rebase", "-q", "main", "fix/retry");
    expect(json(repo, "resume").advice.action).toBe("resume");
    repo.write("app.py", "three\n");
    expect(json(repo, "resume").advice).toEqual({
      action: "reread",
      text: expect.stringContaining("reread app.py."),
    });
  });
});

describe("along a lineage", () => {
  const RULE = '- Reserved: merging. The owner said: "never touch the billing webhook".';
  const first = (repo: Folder) =>
    contract({ worktree: repo.path })
      .replace("- Delegated: tests. Reserved: merging.", `- Delegated: tests.\n${RULE}`)
      .replace(
        "none: the first task is all that is left.",
        "Decided by the owner:\n\n1. Answer the review on `#412`.\n2. Bump `#77`. Closed: merged.",
      );

  test("template brings forward what stands, and not what was closed", () => {
    const repo = project();
    save(repo, first(repo), ["--session", "import"]);
    const { stdout } = repo.cli(["template", "--session", "import-handoff-01"]);
    for (const kept of [
      RULE,
      "- Push policy: push the branch freely",
      "Decided by the owner:\n\n1. Answer the review",
      "at 60% of the context",
    ])
      expect(stdout).toContain(kept);
    expect(stdout).not.toMatch(/#77|Reserved: \[TODO/);
    expect(stdout.match(/TODO: keep or close/g)).toHaveLength(3);
    expect(write(repo, stdout, ["--session", "import-handoff-01"]).stdout).not.toContain("carried-over");
  });

  test("a do-not list goes on to the next handoff on its topic", () => {
    const repo = project();
    save(repo, `${NOTE}\n## Do not\n\n- Change the column order.\n`);
    expect(repo.cli(["template", "--topic", "import"]).stdout).toContain(
      "## Do not\n\n- Change the column order.\n",
    );
  });

  test("what goes missing is named to the author and to the successor", () => {
    const repo = project();
    save(repo, first(repo), ["--session", "import"]);
    const { stdout } = write(repo, contract({ worktree: repo.path }), ["--session", "import-handoff-01"]);
    expect(stdout).toMatch(/never touch the billing webhook.*carried-over.*\n.*#412.*carried-over/);
    expect(stdout).not.toContain("#77");
    expect(repo.cli(["resume"]).stdout).toMatch(/omitted: .*never touch the billing webhook/);
    expect(repo.cli(["lint", "--now", savedPath(stdout)]).stdout).toContain("#412");
  });
});

describe("a formatter's pass", () => {
  const UNTIDY = `Importer
========

* Blank rows are *now* skipped in __app__, see <https://example.com/a_b> and 2 * 3 = 6. ${"The line runs on. ".repeat(8)}
    + Keep max_rows at 1.5, and remove \`*.log\`.

1) First
1) Second

|a|b|
|:-|-:|
|one \\| two|it's "so"|

***

~~~json
{"retries":3,"list":[1,2]}
~~~

\`\`\`js
const a = {b:'c'}
\`\`\`

## Next ##

Run the importer once more.
`;

  test.each([
    {},
    { proseWrap: "always", printWidth: 40 },
    { proseWrap: "never", endOfLine: "crlf", useTabs: true },
  ])("by Prettier with %j is no edit", async (options) => {
    const repo = project();
    for (const path of [save(repo, UNTIDY), saveContract(repo)]) {
      const formatted = await format(repo.read(path).replace("## 0", "##   0"), {
        parser: "markdown",
        ...options,
      });
      repo.write(path, formatted);
      expect(json(repo, "verify", path)).toMatchObject({ status: "fresh" });
    }
    expect(repo.cli(["lint"]).stdout).not.toContain("stamp");
  });

  test("differs from a changed word, sign or number", () => {
    const repo = project();
    const path = save(repo, UNTIDY);
    const text = repo.read(path);
    for (const [from, to] of [
      ["skipped", "rejected"],
      ["1.5", "1,5"],
      ["max_rows", "max.rows"],
      ["*.log", ".log"],
      ['":3', '":4'],
      ["First", "~~First~~"],
    ]) {
      repo.write(path, text.replace(from, to));
      expect(json(repo, "verify", path).reasons, to).toEqual(["body-edited"]);
    }
  });

  test("is still an edit under a stamp that has no hash of the words", async () => {
    const repo = project();
    const path = save(repo, UNTIDY);
    const released = repo.read(path).replace(`"words":"${stampIn(repo, path).words}",`, "");
    repo.write(path, released);
    expect(json(repo, "verify", path).status).toBe("fresh");
    repo.write(path, await format(released, { parser: "markdown" }));
    expect(json(repo, "verify", path).reasons).toEqual(["body-edited"]);
  });
});
