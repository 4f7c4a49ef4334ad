import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { branchOf } from "../git/branches.ts";
import { resolveCommit } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { git, gitAnswer, tryGit } from "../git/run.ts";
import { isSetUp } from "../git/state.ts";
import { checkPush } from "../guard/push.ts";
import { toReport } from "../report/report.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import { counted } from "../system/quote.ts";
import type { Answer } from "./hook-event.ts";
import type { PlannedPush, Staging } from "./shell/pushes.ts";
import { loadWorkspaceLeniently, repositoryAround } from "./workspaces.ts";

const SHOWN_ERRORS = 10;

/** Does what the pre-push hook would have done. The remote is not asked, so what it has is known from the last fetch. */
export async function checkUnhookedPushes(pushes: readonly PlannedPush[]): Promise<Answer> {
  const warnings: string[] = [];
  for (const push of pushes) {
    const repository = repositoryAround(push.folder);
    if (repository === undefined || !isSetUp(repository)) continue;
    const { settings } = await loadWorkspaceLeniently(repository, warnings);
    const remote = push.remote ?? defaultRemote(repository);
    const errors = await withPlannedCommit(repository, push.staging, async (place, planned) => {
      const updates = push.sources
        .flatMap((source) => idsOf(repository, source, planned))
        .map((id) => `pushed ${id} pushed ${"0".repeat(id.length)}\n`);
      const outcome = await checkPush(place, settings, { remote, updates: updates.join("") });
      return toReport(outcome, repository.root)
        .findings.filter(({ severity }) => severity === "error")
        .map(({ file, line, commit, message, rule }) => {
          const isPlanned = commit !== undefined && planned?.startsWith(commit);
          const where = commit
            ? ` (${isPlanned ? "about to be committed" : `commit ${commit.slice(0, 12)}`})`
            : "";
          return `- ${file}:${line}${where}: ${message} [${rule}]`;
        });
    });
    if (errors.length === 0) continue;
    const objection = [
      `this command pushes with git's hooks switched off, and what it would publish has ${counted(errors.length, "error")}:`,
      ...errors.slice(0, SHOWN_ERRORS),
      `A later commit cannot take back what an earlier one holds: rewrite any commit named above, or ask the owner. If ${remote} has those commits already, fetch first.`,
    ];
    return { objection, warnings };
  }
  return { warnings };
}

function defaultRemote(repository: Repository): string {
  const branch = branchOf(repository.root) ?? "HEAD";
  const keys = [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`];
  return keys.map((key) => gitAnswer(repository, ["config", "--get", key])).find(Boolean) ?? "origin";
}

/** A name that git does not know yet is a branch or tag that the same line makes, where HEAD then is. */
function idsOf(repository: Repository, source: string, planned: string | undefined): string[] {
  const head = resolveCommit(repository, "HEAD");
  const patterns = [source, source.replace(/\/\*$/, "")];
  const listing = source.includes("*")
    ? git(repository, ["for-each-ref", "--format=%(objectname)", "--", ...patterns])
    : gitAnswer(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", source]);
  const ids = listing === undefined ? [head] : (listing.match(/\w+/g) ?? []);
  return ids.flatMap((id) => (id === head && !source.startsWith("refs/tags") ? (planned ?? id) : id) ?? []);
}

/**
 * In `git add -A && git commit && git push`, the commit does not exist when the hook runs. So it is made ahead, with
 * an index and objects in a temporary folder, and the repository stays as it is.
 */
async function withPlannedCommit<Result>(
  repository: Repository,
  staging: readonly Staging[] | undefined,
  work: (repository: Repository, commit: string | undefined) => Promise<Result>,
): Promise<Result> {
  if (staging === undefined) return work(repository, undefined);
  const folder = mkdtempSync(join(tmpdir(), "handoff-guard-"));
  try {
    const [index, objects] = [join(folder, "index"), join(folder, "objects")];
    mkdirSync(join(objects, "info"), { recursive: true });
    writeFileSync(join(objects, "info", "alternates"), `${join(repository.commonDir, "objects")}\n`);
    const realIndex = join(repository.gitDir, "index");
    if (existsSync(realIndex)) {
      copyFileSync(realIndex, index);
      // Git trusts a file's recorded size and time only if the index is younger than the file.
      const { atime, mtime } = statSync(realIndex);
      utimesSync(index, atime, mtime);
    }
    const env = { ...repository.env, GIT_INDEX_FILE: index, GIT_OBJECT_DIRECTORY: objects };
    const place = { ...repository, env };
    const quiet = ["-c", `core.hooksPath=${folder}`, "-c", "core.splitIndex=false"];
    for (const { folder: root, args } of staging) {
      // A file that the line has yet to write is not there to add.
      if (pathWithin(repository.root, realPath(root)) !== undefined && existsSync(root))
        tryGit({ root, env }, [...quiet, "add", ...args]);
    }
    const tree = git(place, [...quiet, "write-tree"]).trim();
    const head = resolveCommit(repository, "HEAD");
    const author = ["-c", "user.name=handoff-guard", "-c", "user.email=handoff-guard@localhost"];
    const commit = git(place, [
      ...author,
      "commit-tree",
      "--no-gpg-sign",
      "-m",
      "Planned",
      ...(head ? ["-p", head] : []),
      tree,
    ]);
    return await work(place, commit.trim());
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
