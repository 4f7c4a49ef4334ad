import { join } from "node:path";
import type { Profile } from "../../rules/profiles.ts";
import type { Settings } from "../config/settings.ts";
import { streamTree } from "../git/changes.ts";
import { readObjects, resolveCommit } from "../git/objects.ts";
import type { Change } from "../git/raw-diff.ts";
import type { Repository } from "../git/repository.ts";
import { layoutOf } from "../handoffs/locations.ts";
import { isSessionPath } from "../handoffs/store-paths.ts";
import { workspaceOf } from "../handoffs/workspace.ts";
import { MAX_HANDOFF_BYTES, tooLargeToLint } from "../markdown/limits.ts";
import type { Finding } from "../report/finding.ts";

/** A handoff as git holds it, in the index or in a commit. */
export interface TrackedHandoff {
  /** Absolute. */
  readonly file: string;
  readonly blob: string;
  readonly profile: Profile;
}

/** The handoffs among `changes` whose content is new. One in `.session` is refused for its path alone. */
export function changedHandoffs(
  repository: Repository,
  settings: Settings,
  changes: readonly Change[],
): TrackedHandoff[] {
  const layout = layoutOf(settings);
  return changes.flatMap(({ path, blob, kind, before }) => {
    if (kind !== "file" || before.includes(blob) || isSessionPath(path)) return [];
    const file = join(repository.root, path);
    const profile = layout.profileOf(path);
    return profile ? [{ file, blob, profile }] : [];
  });
}

/** Secrets are left out: the scan of added lines has already judged them. */
export async function lintBlobs(
  repository: Repository,
  settings: Settings,
  handoffs: readonly TrackedHandoff[],
  errorsOnly: boolean,
  keptWarnings?: readonly string[],
): Promise<Finding[]> {
  if (handoffs.length === 0) return [];
  const { lintHandoff } = await import("../engine/lint.ts");
  const blobs = readObjects(
    repository,
    handoffs.map(({ blob }) => blob),
    MAX_HANDOFF_BYTES,
  );
  const workspace = workspaceOf(repository, settings);
  const findings: Finding[] = [];
  for (const { file: path, profile } of handoffs) {
    const bytes: Buffer | undefined = blobs.next().value.bytes;
    if (bytes === undefined) throw tooLargeToLint(path);
    findings.push(
      ...(await lintHandoff({ path, bytes, profile, workspace, tracked: true, errorsOnly, keptWarnings })),
    );
  }
  return findings.filter(({ rule }) => rule !== "no-secrets");
}

/** Drops the findings of content that one of `commits` already holds under any name. */
export async function withoutHeldContent(
  repository: Repository,
  findings: Finding[],
  handoffs: readonly TrackedHandoff[],
  commits: readonly string[],
): Promise<Finding[]> {
  if (findings.length === 0) return findings;
  const unheld = new Set(handoffs.map(({ blob }) => blob));
  for (const commit of commits.flatMap((name) => resolveCommit(repository, name) ?? [])) {
    for await (const files of streamTree(repository, commit))
      for (const { blob } of files) unheld.delete(blob);
  }
  const fresh = new Set(handoffs.filter(({ blob }) => unheld.has(blob)).map(({ file }) => file));
  return findings.filter(({ file }) => fresh.has(file));
}

/** In a hook, `commit.handoffs: "warn"` reports a handoff's errors without blocking. */
export function atHookLevel(findings: readonly Finding[], settings: Settings): Finding[] {
  return findings.map((finding) =>
    settings.commit.handoffs === "warn" ? { ...finding, severity: "warning" } : finding,
  );
}
