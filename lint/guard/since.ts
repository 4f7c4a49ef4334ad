import type { Settings } from "../config/settings.ts";
import { shallowCommits } from "../git/history.ts";
import { resolveCommit } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { Failure } from "../system/failure.ts";

export const DEEPEN =
  "Fetch the rest with: git fetch --unshallow (in GitHub Actions, check out with fetch-depth: 0; in GitLab, set GIT_DEPTH to 0)";

/** The commit whose history and content the settings accept, if they name one. */
export function acceptedCommit(repository: Repository, { since }: Settings): string | undefined {
  return since === undefined
    ? undefined
    : requireCommit(repository, since, `the setting since names "${since}", which`);
}

export function requireCommit(repository: Repository, name: string, subject = `"${name}"`): string {
  const commit = resolveCommit(repository, name);
  if (commit !== undefined) return commit;
  throw new Failure(
    shallowCommits(repository).size > 0
      ? `${subject} is not in this shallow clone. ${DEEPEN}`
      : `${subject} is no commit of this repository. Check the name, or fetch it first.`,
  );
}
