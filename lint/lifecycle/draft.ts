import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { maskSecrets } from "../../rules/secrets/scan.ts";
import type { Settings } from "../config/settings.ts";
import type { Repository } from "../git/repository.ts";
import { trackablePaths } from "../git/tracking.ts";
import { pathWithin, realPath, toPosix } from "../system/paths.ts";
import { createFile } from "../system/write.ts";

const DRAFTS = ".session/drafts";

/** Keeps a body that was refused, so that its author can edit it instead of sending it again. Returns its path. */
export function keepDraft(repository: Repository | undefined, settings: Settings, body: string): string {
  const folder = repository?.hasWorktree
    ? ignoredFolder(repository.root)
    : mkdtempSync(join(tmpdir(), "handoff-"));
  const masked = maskSecrets(body, { patterns: settings.secrets.patterns });
  for (let number = 1; ; number++) {
    const path = join(folder, `draft-${number}.md`);
    if (createFile(path, masked, { mode: 0o600 })) return path;
  }
}

export function isDraft(path: string): boolean {
  return toPosix(path).includes(`/${DRAFTS}/`);
}

/** Before `init`, or on a branch older than it, nothing ignores `.session` yet. */
function ignoredFolder(root: string): string {
  const folder = join(root, DRAFTS);
  const isLinked = pathWithin(root, realPath(folder)) !== DRAFTS;
  if (isLinked || trackablePaths(root, [`${DRAFTS}/draft-1.md`]).size > 0)
    createFile(join(folder, ".gitignore"), "*\n");
  return folder;
}
