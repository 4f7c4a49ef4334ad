import { existsSync } from "node:fs";
import { join } from "node:path";
import { readConfigFile, removeConfig } from "../../git/config.ts";
import type { Repository } from "../../git/repository.ts";
import { checkouts } from "../../git/worktrees.ts";
import { readTemplate } from "../../system/package.ts";
import { listFolder } from "../../system/read.ts";
import { deleteFile, editFile, isExecutable } from "../file-steps.ts";
import { grouped, type Step } from "../plan.ts";
import { configFiles } from "./git-settings.ts";
import { hooksFolder, readHook, withoutLine } from "./stubs.ts";

// What the first release put in a clone: an includeIf that led to a folder of dispatchers, plain hooks, and
// lines in the hooks that husky and lefthook generate.

const STATE_FILES = ["hooks.gitconfig", "hooks", "lefthook.sh", "guard.sh"];
const SOURCE = '. "$(git rev-parse --git-common-dir)/handoff-guard';
const PLAIN_HOOK = `# Written by handoff-guard init. Lines of your own can follow the next one.\n${SOURCE}/guard.sh"\n`;
const ADDED_LINES = [
  `${SOURCE}/lefthook.sh"`,
  `[ -f "\${0%/*}/../handoff-guard.sh" ] || [ "\${HUSKY-}" = 0 ] || ${SOURCE}/guard.sh"`,
  `[ -f "\${0%/*}/../\${0##*/}" ] || exit 0`,
];

export function hasFirstSetUp({ stateDir }: Repository): boolean {
  return STATE_FILES.some((name) => existsSync(join(stateDir, name)));
}

/** Its plain hooks become stubs, with any lines that the user added. The state files go last, as the sign of what is left to do. */
export function planFirstSetUpRemoval(repository: Repository): Step[] {
  if (!hasFirstSetUp(repository)) return [];
  const includes = configFiles(repository).flatMap((file) =>
    readConfigFile(repository, file)
      .filter(
        ({ key, value }) => key.startsWith("include") && value.endsWith("handoff-guard/hooks.gitconfig"),
      )
      .map(
        (entry): Step => ({
          action: "unset",
          target: file,
          purpose: "",
          apply: () => removeConfig(repository, file, entry),
        }),
      ),
  );
  const stub = readTemplate("hooks/stub.sh").replace("#!/bin/sh\n", "");
  const edits = [hooksFolder(repository), ...checkouts(repository).map((root) => join(root, ".husky", "_"))]
    .flatMap((folder) => listFolder(folder).map(({ name }) => join(folder, name)))
    .filter(
      (path) =>
        isExecutable(path) && [PLAIN_HOOK, ...ADDED_LINES].some((text) => readHook(path)?.includes(text)),
    )
    .flatMap((path) =>
      editFile(path, "", (script = "") =>
        ADDED_LINES.reduce(
          withoutLine,
          script.replace(PLAIN_HOOK, () => stub),
        ),
      ),
    );
  const files = STATE_FILES.flatMap((name) => deleteFile(join(repository.stateDir, name), ""));
  return grouped(
    [...edits, ...includes, ...files],
    join(repository.commonDir, "config"),
    "no longer has the earlier release's hook set-up",
  ).map((step) => ({ ...step, action: "update" }));
}
