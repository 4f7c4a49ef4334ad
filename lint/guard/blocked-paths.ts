import { join } from "node:path";
import { compilePatterns } from "../config/patterns.ts";
import type { Settings } from "../config/settings.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import { isSessionPath } from "../handoffs/store-paths.ts";
import type { Finding } from "../report/finding.ts";

/** Takes changes and the way to mend one, and gives a finding for each path that may not be committed. */
type PathCheck = (changes: readonly Change[], remedy: (change: Change) => string) => Finding[];

export async function openPathCheck(repository: Repository, settings: Settings): Promise<PathCheck> {
  const isListed = compilePatterns(settings.blockedPaths);
  const reasonFor = ({ path, kind }: Change): string | undefined => {
    if (isSessionPath(path)) return "Nothing in .session may be committed.";
    return isListed(path, kind === "submodule")
      ? "The setting blockedPaths forbids committing this path."
      : undefined;
  };
  return (changes, remedy) =>
    changes.flatMap((change): Finding[] => {
      const reason = reasonFor(change);
      if (reason === undefined) return [];
      const place = { file: join(repository.root, change.path), line: 1, column: 1 };
      const message = `${reason} ${remedy(change)}`;
      return [{ ...place, rule: "blocked-path", severity: "error", message, commit: change.commit }];
    });
}
