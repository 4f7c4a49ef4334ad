import { join } from "node:path";
import { listFolder } from "../system/read.ts";
import type { Repository } from "./repository.ts";
import { git, gitAnswer } from "./run.ts";

/**
 * In a partial clone, git fetches each missing blob by itself as it is read. This gets in one fetch all that
 * these commits change, before and after. It does nothing in a full clone.
 */
export function fetchChangedBlobs(repository: Repository, commits: readonly string[]): void {
  if (!isPartial(repository)) return;
  const lines = (ids: readonly string[]): string => ids.map((id) => `${id}\n`).join("");
  const diff = ["diff-tree", "--stdin", "-r", "--root", "-c", "--raw", "--no-abbrev", "--no-renames"];
  const changed = new Set(git(repository, diff, lines(commits)).match(/\b[0-9a-f]{40,64}\b/g));
  const parents =
    git(repository, ["rev-list", "--no-walk", "--parents", "--stdin"], lines(commits)).match(/\w+/g) ?? [];
  fetchMissing(repository, parents, (id) => changed.has(id));
}

/** The same for every file of these commits. */
export function fetchAllBlobs(repository: Repository, commits: readonly string[]): void {
  if (commits.length > 0 && isPartial(repository)) fetchMissing(repository, commits, () => true);
}

function isPartial({ commonDir }: Repository): boolean {
  return listFolder(join(commonDir, "objects", "pack")).some(({ name }) => name.endsWith(".promisor"));
}

/** Gets those blobs of these commits' trees that are missing and wanted. */
function fetchMissing(
  repository: Repository,
  commits: readonly string[],
  isWanted: (id: string) => boolean,
): void {
  const list = ["rev-list", "--objects", "--no-object-names", "--missing=print", "--no-walk", "--stdin"];
  const missing =
    git(repository, list, `${commits.join("\n")}\n`)
      .match(/(?<=^\?)\w+/gm)
      ?.filter(isWanted) ?? [];
  const promisors = gitAnswer(repository, [
    "config",
    "--type=bool",
    "--get-regexp",
    String.raw`^remote\..*\.promisor$`,
  ]);
  const remote = /^remote\.(.*)\.promisor true$/m.exec(promisors ?? "")?.[1];
  if (remote === undefined || missing.length === 0) return;
  const options = [
    "--quiet",
    "--no-tags",
    "--no-write-fetch-head",
    "--recurse-submodules=no",
    "--filter=blob:none",
  ];
  git(
    repository,
    ["-c", "fetch.negotiationAlgorithm=noop", "fetch", ...options, "--stdin", "--", remote],
    `${missing.join("\n")}\n`,
  );
}
