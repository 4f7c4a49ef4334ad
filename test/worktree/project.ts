import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { onTestFinished, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../../lint/config/settings.ts";
import { openRepository } from "../../lint/git/repository.ts";
import { refreshSafetyCopies } from "../../lint/safety/copy.ts";
import { toPosix } from "../../lint/system/paths.ts";
import { auditWorktrees } from "../../lint/worktree/audit.ts";
import { scratch } from "../support/scratch.ts";

export const PAY = ".session/handoffs/pay-handoff-01.md";

/** A scratch folder whose environment is this process's too, for tests that call the functions directly. */
export function isolated() {
  const top = scratch();
  for (const name of new Set([...Object.keys(process.env), ...Object.keys(top.env)])) {
    if (/^(?:GIT_|HOME$|USERPROFILE$|XDG_)/.test(name)) vi.stubEnv(name, top.env[name]);
  }
  onTestFinished(() => vi.unstubAllEnvs());
  return top;
}

export function project(ignored = "", files = {}) {
  const top = isolated();
  const primary = top.repository("repo", { ".gitignore": `.session\nnode_modules\n${ignored}`, ...files });
  return { top, primary, worktree: primary.worktree("feature") };
}

/** The report on the first worktree that an audit from `folder` covers. */
export async function auditOf(folder, options = {}) {
  return (await auditWorktrees({ cwd: folder.path, ...options })).worktrees[0];
}

/** What every git hook does. */
export function hook(folder) {
  return refreshSafetyCopies(openRepository(folder.path), DEFAULT_SETTINGS);
}

/** Every file under a folder with its text, leaving out `.git`. */
export function contents(folder, under = ".") {
  if (!folder.has(under)) return {};
  const files = readdirSync(folder.at(under), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => toPosix(relative(folder.path, join(entry.parentPath, entry.name))))
    .filter((path) => !/^\.git(?:\/|$)/.test(path));
  return Object.fromEntries(files.map((path) => [path, readFileSync(folder.at(path), "latin1")]));
}
