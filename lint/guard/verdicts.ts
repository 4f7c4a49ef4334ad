import { statSync } from "node:fs";
import { CATALOG } from "../../rules/catalog.ts";
import { SettingsFailure } from "../config/failure.ts";
import { levelOf } from "../engine/levels.ts";
import { setupKey } from "../engine/setup-key.ts";
import { readCache, writeCache } from "../git/state.ts";
import type { PlacedFile } from "../handoffs/classify.ts";
import type { Digests } from "../handoffs/digests.ts";
import { isStranded } from "../handoffs/stranded.ts";
import type { RepositoryWorkspace } from "../handoffs/workspace.ts";
import { readHandoffFile } from "../markdown/input.ts";
import { MAX_HANDOFF_BYTES, tooLargeToLint } from "../markdown/limits.ts";
import type { Finding } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";
import { fieldsOf } from "../system/json.ts";
import { isFile } from "../system/stats.ts";

/** Whether each handoff on disk has errors. No message is kept, so none can quote a secret. */
interface Verdicts {
  /** Whether these very bytes passed at an earlier commit. */
  hasPassed(file: PlacedFile): boolean;
  /** One that cannot be linted fails. */
  fails(file: PlacedFile): Promise<boolean>;
  /** Never from the cache: what blocks a commit is always linted afresh. */
  errorsOf(file: PlacedFile): Promise<Finding[]>;
  save(): void;
}

/** Remembers verdicts between commits, so that the markdown code is loaded only when a handoff has changed. */
export function openVerdicts(workspace: RepositoryWorkspace, digests: Digests): Verdicts {
  const { repository, settings } = workspace;
  const name = `verdicts-${setupKey(settings, digests)}.json`;
  const readsRepository = Object.entries(CATALOG).some(
    ([id, { readsFacts }]) =>
      readsFacts && id !== "file-name" && id !== "location" && levelOf(id, settings) === "error",
  );
  const stored: Record<string, unknown> = readsRepository
    ? {}
    : { ...fieldsOf(readCache(repository, name).files) };
  let learned = false;

  /** The text, and the one fact besides its path that can make a handoff fail: that it is stranded. */
  function keyOf({ path, checkout }: PlacedFile): string {
    const stranded = checkout !== undefined && isStranded(path, checkout, repository);
    return `${digests.of(path)} ${stranded}`;
  }

  function cached(file: PlacedFile): unknown {
    const { key, failed } = fieldsOf(stored[file.path]);
    return key === keyOf(file) ? failed : undefined;
  }

  async function errorsOf({ path, profile }: PlacedFile): Promise<Finding[]> {
    const { lintHandoff } = await import("../engine/lint.ts");
    // Another agent may consume or rename a handoff at any moment.
    if (!isFile(path)) return [];
    if (statSync(path).size > MAX_HANDOFF_BYTES)
      throw new Failure(`${tooLargeToLint(path).message} It has no safety copy.`);
    return lintHandoff({
      path,
      bytes: readHandoffFile(path),
      profile,
      workspace,
      tracked: false,
      errorsOnly: true,
    });
  }

  return {
    errorsOf,
    hasPassed: (file) => cached(file) === false,
    async fails(file) {
      const known = cached(file);
      if (typeof known === "boolean") return known;
      const key = keyOf(file);
      const failed = await errorsOf(file).then(
        (errors) => errors.length > 0,
        (error: unknown) =>
          (error instanceof Failure && !(error instanceof SettingsFailure)) || Promise.reject(error),
      );
      stored[file.path] = { key, failed };
      learned = true;
      return failed;
    },
    save() {
      if (!learned || readsRepository) return;
      const files = Object.entries(stored).filter(([path]) => digests.of(path) !== undefined);
      writeCache(repository, name, { files: Object.fromEntries(files) });
    },
  };
}
