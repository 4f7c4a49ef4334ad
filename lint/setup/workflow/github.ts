import { join } from "node:path";
import { deleteFile } from "../file-steps.ts";
import { combine, note, type Plan } from "../plan.ts";
import { projectInstaller } from "./installer.ts";
import { isEdited, keptAsEdited, renderJob, writeJob } from "./job-file.ts";
import { packedInstaller, planPackedCopy, planPackedCopyRemoval, refreshPackedCopy } from "./packed-copy.ts";
import { listItem, script } from "./yaml.ts";

const WORKFLOW = ".github/workflows/handoff-guard.yml";
const TARBALL = ".github/handoff-guard.tgz";
const VARIABLE = `\nenv:\n  HANDOFF_GUARD_PACKAGE: \${{ vars.HANDOFF_GUARD_PACKAGE }}`;

export function planGithub(root: string): Plan {
  if (isEdited(root, WORKFLOW)) return combine(keptAsEdited(WORKFLOW), refreshPackedCopy(root, TARBALL));
  const own = projectInstaller(root);
  const { install, program, needsBun, notes } = own ?? packedInstaller(TARBALL);
  const steps = [
    ...(needsBun ? ["uses: oven-sh/setup-bun@v2"] : []),
    `name: Install handoff-guard${own ? "" : VARIABLE}\nrun: ${script([install])}`,
  ];
  const job = renderJob("github-workflow.yml", { INSTALL: steps.map(listItem).join("\n"), PROGRAM: program });
  return combine(
    writeJob(root, WORKFLOW, "checks each push, pull request and merge queue", job),
    own ? planPackedCopyRemoval(root, TARBALL) : planPackedCopy(root, TARBALL),
    ...notes.map(note),
  );
}

export function planGithubRemoval(root: string): Plan {
  if (isEdited(root, WORKFLOW)) return keptAsEdited(WORKFLOW);
  return combine(deleteFile(join(root, WORKFLOW), "the CI job"), planPackedCopyRemoval(root, TARBALL));
}
