import { join } from "node:path";
import { SKILL_FOLDERS } from "../../agents/harness.ts";
import type { Repository } from "../../git/repository.ts";
import { commandLine } from "../../report/command-line.ts";
import { counted } from "../../system/quote.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { findManifest, scriptOf } from "../manifest.ts";
import type { Past } from "./past.ts";

const SHOWN_LOCATIONS = 5;

/** What `init` ends with: the past that `--adopt` would accept. Nothing, for a repository that has none. */
export function describePast(repository: Repository, { uncovered, old, cutoff, errors }: Past): string[] {
  const more = uncovered.length - SHOWN_LOCATIONS;
  const found = [
    ...uncovered
      .slice(0, SHOWN_LOCATIONS)
      .map(
        ({ location, files }) =>
          `${location} holds ${counted(files, "likely handoff")}, and is no location yet.`,
      ),
    ...(more > 0 ? [`${counted(more, "more place holds", "more places hold")} likely handoffs.`] : []),
    ...(old.length > 0
      ? [`${counted(old.length, "tracked handoff")} from before ${cutoff} would count as open.`]
      : []),
    ...(errors
      ? [
          `Tracked files have ${counted(errors, "error")}. To see them: ${commandLine(repository, "check", "--all")}`,
        ]
      : []),
  ];
  const unchecked =
    errors === undefined
      ? [`Tracked files were not checked. To do that: ${commandLine(repository, "check", "--all")}`]
      : [];
  if (found.length === 0) return unchecked;
  const adopt = `To accept all that in the shared settings: ${commandLine(repository, "init", "--adopt")}`;
  return ["This repository has a past:", ...found.map((line) => `  ${line}`), adopt, ...unchecked];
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
