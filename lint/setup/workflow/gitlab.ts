import { existsSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf } from "../../system/json.ts";
import { readTextIfPresent } from "../../system/read.ts";
import { deleteFile, editFile } from "../file-steps.ts";
import { combine, note, type Plan } from "../plan.ts";
import { includesOf, isEntryFor, withInclude, withoutInclude } from "./gitlab-include.ts";
import { projectInstaller } from "./installer.ts";
import { isEdited, keptAsEdited, renderJob, writeJob } from "./job-file.ts";
import { packedInstaller, planPackedCopy, planPackedCopyRemoval, refreshPackedCopy } from "./packed-copy.ts";
import { listItem, yamlValue } from "./yaml.ts";

const CONFIG = ".gitlab-ci.yml";
const JOB = ".gitlab/handoff-guard.yml";
const TARBALL = ".gitlab/handoff-guard.tgz";

/** The keys of a config that are no jobs, beside those that start with a dot. */
const KEYWORDS = [
  ...["default", "include", "stages", "variables", "workflow"],
  ...["image", "services", "cache", "before_script", "after_script"],
];

/** A rule that always holds. Without one, GitLab leaves a job out of merge request pipelines. */
const IN_EVERY_PIPELINE = `.post
# A job in .post starts no pipeline by itself. It joins each one that the other jobs start.
rules:
  - if: $CI_COMMIT_SHA`;

export function planGitlab(root: string): Plan {
  const config = readConfig(root);
  const included =
    withInclude(config, JOB) === undefined
      ? note(`Could not edit ${CONFIG} safely. Add "local: ${JOB}" to its include list.`)
      : editFile(join(root, CONFIG), `includes ${JOB}`, (text = "") => withInclude(text, JOB) ?? text);
  if (isEdited(root, JOB)) return combine(keptAsEdited(JOB), refreshPackedCopy(root, TARBALL), included);
  const own = projectInstaller(root);
  const { install, program, needsBun, notes } = own ?? packedInstaller(TARBALL);
  const job = renderJob("gitlab-job.yml", {
    STAGE: `stage: ${stageIn(config)}`,
    INSTALL: listItem(
      `|\n${[...(needsBun ? ["npm install --global --allow-scripts=bun bun"] : []), install].join("\n")}`,
    ),
    PROGRAM: program,
  });
  return combine(
    writeJob(root, JOB, "checks each push and merge request", job),
    own ? planPackedCopyRemoval(root, TARBALL) : planPackedCopy(root, TARBALL),
    included,
    ...notes.map(note),
  );
}

export function planGitlabRemoval(root: string): Plan {
  if (isEdited(root, JOB)) return keptAsEdited(JOB);
  const config = readConfig(root);
  if (!existsSync(join(root, JOB)) && !config.includes(JOB)) return combine();
  // GitLab runs no pipeline at all while a file that it includes is missing.
  if (withoutInclude(config, JOB) === undefined)
    return note(`Kept ${JOB}, since ${CONFIG} still names it. Take that entry out, and run this again.`);
  const unlisted = (text?: string): string | undefined =>
    text && ((withoutInclude(text, JOB) ?? text) || undefined);
  return combine(
    editFile(join(root, CONFIG), `no longer includes ${JOB}`, unlisted),
    deleteFile(join(root, JOB), "the CI job"),
    planPackedCopyRemoval(root, TARBALL),
  );
}

function readConfig(root: string): string {
  return readTextIfPresent(join(root, CONFIG))?.text.replaceAll("\r\n", "\n") ?? "";
}

/**
 * Beside other jobs, ours must not start a merge request pipeline of its own: that would pass with none of
 * the project's tests in it. Alone, it needs an ordinary stage, or no pipeline would ever run.
 */
function stageIn(config: string): string {
  const fields = fieldsOf(yamlValue(config));
  const hasOtherJobs =
    Object.keys(fields).some((key) => !key.startsWith(".") && !KEYWORDS.includes(key)) ||
    includesOf(fields).some((entry) => !isEntryFor(entry, JOB));
  if (hasOtherJobs) return IN_EVERY_PIPELINE;
  const stages = [fields.stages ?? []].flat(2).filter((stage) => stage !== ".pre" && stage !== ".post");
  return stages.length === 0 || stages.includes("test") ? "test" : JSON.stringify(stages[0]);
}
