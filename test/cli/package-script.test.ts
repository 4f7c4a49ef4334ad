import { expect, test } from "vitest";
import { readInvocation } from "../../lint/cli/package-script.ts";
import { toPosix } from "../../lint/system/paths.ts";
import { BIN, isWindows } from "../support/scratch.ts";
import { PAY, project } from "../worktree/project.ts";

function scripted() {
  const audit = `node "${toPosix(BIN)}" worktree audit`;
  const scripts = { "worktree:audit": audit, other: `echo first && ${audit}` };
  const made = project(".trees\n", { "package.json": JSON.stringify({ scripts }) });
  made.worktree.write(PAY, "x");
  return made;
}

const npm = (folder, ...args) => folder.run("npm", ["run", "--silent", "--no-update-notifier", ...args]);

test.skipIf(isWindows)(
  "the flags that npm swallows are honoured, and a path starts at the caller's folder",
  () => {
    const { primary } = scripted();
    const deep = primary.folder("src/deep");
    const dry = npm(deep, "worktree:audit", "../../../feature", "--rescue", "--dry-run", "--json");
    expect([dry.status, primary.has(PAY)]).toEqual([1, false]);
    expect(dry.stdout).toContain('"trackable": false');
    expect(npm(deep, "worktree:audit", "--dry-run", "--", "--rescue").status).toBe(1);
    expect([npm(deep, "other", "--rescue").status, primary.has(PAY)]).toEqual([1, false]);
    expect([
      npm(primary.worktree("second"), "worktree:audit", "--all", "--rescue").status,
      primary.has(PAY),
    ]).toEqual([0, true]);
  },
);

test("each package manager names the caller's folder in its own way", () => {
  const script = {
    npm_lifecycle_event: "worktree:audit",
    npm_config_local_prefix: "/prefix",
    INIT_CWD: "/init",
  };
  expect(readInvocation({ ...script, npm_config_user_agent: "npm/11" }, "/top").cwd).toBe("/init");
  expect(readInvocation({ ...script, npm_config_user_agent: "bun/1.3 npm/?" }, "/top").cwd).toBe("/prefix");
});

test("variables that another script left behind count only for a dry run", () => {
  const stray = {
    INIT_CWD: "/init",
    npm_config_rescue: "true",
    npm_config_dry_run: "true",
    npm_config_json: "true",
  };
  const ignored = { cwd: "/top", all: false, rescue: false, json: false };
  expect(readInvocation(stray, "/top")).toEqual({ ...ignored, dryRun: false });
  expect(readInvocation({ ...stray, npm_lifecycle_event: "test" }, "/top")).toEqual({
    ...ignored,
    dryRun: true,
  });
  const elsewhere = {
    ...stray,
    npm_lifecycle_event: "worktree:audit",
    npm_package_json: "/other/package.json",
  };
  expect(readInvocation(elsewhere, "/top")).toEqual({ ...ignored, dryRun: true });
});
