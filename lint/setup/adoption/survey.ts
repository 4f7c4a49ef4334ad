import { join } from "node:path";
import { SKILL_FOLDERS } from "../../agents/harness.ts";
import type { Repository } from "../../git/repository.ts";
import { commandLine } from "../../report/command-line.ts";
import { isSecret } from "../../report/secret-findings.ts";
import { counted } from "../../system/quote.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { findManifest, scriptOf } from "../manifest.ts";
import type { Past } from "./past.ts";
import { describeUncovered } from "./uncovered.ts";

const SHOWN_FILES = 3;

/** What `init` ends with: the past that `--adopt` would accept. Nothing, for a repository that has none. */
export function describePast(repository: Repository, past: Past): string[] {
  const { uncovered, old, cutoff, errors, accepted } = past;
  const check = commandLine(repository, "check", "--all");
  const found = [
    ...describeUncovered(uncovered),
    ...(old.length > 0
      ? [`${counted(old.length, "tracked handoff")} from before ${cutoff} would count as open.`]
      : []),
    ...(accepted.length > 0
      ? [`Tracked files have ${counted(accepted.length, "error")}. To see them: ${check}`]
      : []),
  ];
  const adopt = `To accept all that in the shared settings: ${commandLine(repository, "init", "--adopt")}`;
  const toMend = (errors?.length ?? 0) - accepted.length;
  return [
    ...(found.length > 0 ? ["This repository has a past:", ...found.map((line) => `  ${line}`), adopt] : []),
    ...(toMend > 0 ? [`Work that is not shared yet has ${counted(toMend, "error")} to mend: ${check}`] : []),
    ...(errors === undefined ? [`Tracked files were not checked. To do that: ${check}`] : []),
  ];
}

/** Once `since` has accepted a secret, no check names it again, though it may still work. */
export function describeAcceptedSecrets(repository: Repository, { accepted }: Past): string[] {
  const secrets = accepted.filter(isSecret);
  const files = new Set(secrets.map(({ file }) => file));
  const found = `${counted(secrets.length, "secret")} in ${counted(files.size, "tracked file")}`;
  return secrets.length === 0
    ? []
    : [
        `The past holds ${found}, which check will pass over. Rotate any that is real.`,
        `To see them: ${commandLine(repository, "secrets", ...(files.size > SHOWN_FILES ? [repository.root] : files))}`,
      ];
}

/** How to use the tool from the project's own skill or audit script, which `init` leaves alone. */
export function describeOwnTools(repository: Repository, folder: string): string[] {
  const { root } = repository;
  const isOwn = (text: string | undefined): boolean => text !== undefined && !text.includes("handoff-guard");
  const skills = SKILL_FOLDERS.map((name) => `${name}/session-handoff/SKILL.md`).filter((path) =>
    isOwn(readTextIfPresent(join(root, path))?.text),
  );
  const manifest = findManifest(root, folder);
  const script = manifest && scriptOf(manifest, "worktree:audit");
  return [
    ...skills.map(
      (path) =>
        `${path} is your own skill, and stays. Have it save with: git handoff-guard write FILE --topic SLUG`,
    ),
    ...(isOwn(script) && !script?.includes("worktree audit")
      ? [
          "The script worktree:audit is your own, and stays. It can call: git handoff-guard worktree audit --rescue",
        ]
      : []),
  ];
}
