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
import { resolveCommit } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { git, tryGit } from "../git/run.ts";
import { pathWithin, realPath } from "../system/paths.ts";
import type { Staging } from "./shell/git-plans.ts";

/**
 * In `git add -A && git commit && git push`, the commit does not exist when the hook runs. So it is made ahead, with
 * an index and objects in a temporary folder, and the repository stays as it is.
 */
export async function withPlannedCommit<Result>(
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
