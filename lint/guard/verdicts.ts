import { CATALOG } from "../../rules/catalog.ts";
import type { Settings } from "../config/settings.ts";
import { levelOf } from "../engine/levels.ts";
import type { Repository } from "../git/repository.ts";
import { readCache, writeCache } from "../git/state.ts";
import type { Digests } from "../handoffs/digests.ts";
import type { FoundHandoff } from "../handoffs/find.ts";
import { isStranded } from "../handoffs/place.ts";
import type { Finding } from "../report/finding.ts";
import { Failure } from "../system/failure.ts";
import { shortHash } from "../system/hash.ts";
import { fieldsOf } from "../system/json.ts";
import { buildId } from "../system/package.ts";
import { readBytes, readIfPresent } from "../system/read.ts";

/** All that a commit needs to know of a handoff on disk. It holds no message, so it can quote no secret. */
export interface Verdict {
  readonly failed: boolean;
  /** The worktree that its stamp or §1 names, as written. Read only when it failed. */
  readonly worktree: string | null;
}

interface Verdicts {
  cached(handoff: FoundHandoff): Verdict | undefined;
  judge(handoff: FoundHandoff): Promise<Verdict>;
  /** Never from the cache: what blocks a commit is always linted afresh. */
  errorsOf(handoff: FoundHandoff): Promise<Finding[]>;
  save(): void;
}

const PASSED: Verdict = { failed: false, worktree: null };

/** Remembers verdicts between commits, so that the markdown code is loaded only when a handoff has changed. */
export function openVerdicts(repository: Repository, settings: Settings, digests: Digests): Verdicts {
  // Worktrees may differ in their settings, and must not keep throwing out each other's verdicts.
  const name = `verdicts-${shortHash(JSON.stringify([buildId(), settings.rules, settings.secrets, settings.locations]))}.json`;
  const readsRepository = Object.entries(CATALOG).some(
    ([id, { readsFacts }]) =>
      readsFacts && id !== "file-name" && id !== "location" && levelOf(id, settings) === "error",
  );
  const stored: Record<string, unknown> = readsRepository
    ? {}
    : { ...fieldsOf(readCache(repository, name).files) };
  let learned = false;

  /** The text, and the one fact besides its path that can make a handoff fail: that it is stranded. */
  function keyOf({ path, profile, checkout }: FoundHandoff): string {
    const inLinked = checkout !== undefined && checkout !== repository.storeRoot;
    const stranded =
      inLinked && isStranded(path, readIfPresent(path) ?? Buffer.alloc(0), checkout, repository);
    return `${digests.of(path)} ${profile} ${stranded}`;
  }

  async function errorsOf({ path, profile }: FoundHandoff): Promise<Finding[]> {
    const { lintHandoff } = await import("../engine/lint.ts");
    const bytes = readIfPresent(path);
    // Another agent may consume or rename a handoff at any moment.
    return bytes
      ? lintHandoff({ path, bytes, profile, settings, repository, tracked: false, errorsOnly: true })
      : [];
  }

  async function verdictOf(handoff: FoundHandoff): Promise<Verdict> {
    try {
      return (await errorsOf(handoff)).length === 0
        ? PASSED
        : { failed: true, worktree: await worktreeNamedIn(handoff.path) };
    } catch (error) {
      // One that cannot be linted fails closed, but only for the checkout that it lies in.
      if (error instanceof Failure) return { failed: true, worktree: null };
      throw error;
    }
  }

  return {
    errorsOf,
    cached(handoff) {
      const { key, verdict } = fieldsOf(stored[handoff.path]);
      return key === keyOf(handoff) && isVerdict(verdict) ? verdict : undefined;
    },
    async judge(handoff) {
      const key = keyOf(handoff);
      const verdict = await verdictOf(handoff);
      stored[handoff.path] = { key, verdict };
      learned = true;
      return verdict;
    },
    save() {
      if (!learned || readsRepository) return;
      const files = Object.entries(stored).filter(([path]) => digests.of(path) !== undefined);
      writeCache(repository, name, { files: Object.fromEntries(files) });
    },
  };
}

function isVerdict(value: unknown): value is Verdict {
  const { failed, worktree } = fieldsOf(value);
  return typeof failed === "boolean" && (worktree === null || typeof worktree === "string");
}

async function worktreeNamedIn(path: string): Promise<string | null> {
  const [{ namedWorktree }, { decodeHandoff }, { readIdentity, readOutline }, { maskSecrets }] =
    await Promise.all([
      import("../engine/facts.ts"),
      import("../engine/limits.ts"),
      import("../engine/read.ts"),
      import("../../rules/secrets/scan.ts"),
    ]);
  const outline = await readOutline(decodeHandoff(path, readBytes(path)).text, path);
  const named = namedWorktree(outline) ?? readIdentity(outline).worktree;
  return named === undefined ? null : maskSecrets(named);
}
