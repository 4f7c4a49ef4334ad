import type { Repository } from "../../git/repository.ts";
import { loadWorkspace, type RepositoryWorkspace } from "../../handoffs/workspace.ts";
import { autofixSetting } from "../autofix.ts";
import type { Plan } from "../plan.ts";
import { planSettings, type SettingsEdit } from "../settings-edit.ts";
import { adoptedSettings, planAdoptedHandoffs } from "./adopt.ts";
import { surveyPast } from "./past.ts";
import { describeAcceptedSecrets, describeOwnTools, describePast } from "./survey.ts";

/** All that `init` changes in the settings. With `adopt`, that accepts the repository's past. */
export async function planSharedSettings(
  workspace: RepositoryWorkspace,
  adopt = false,
): Promise<SettingsEdit & Plan> {
  const { repository } = workspace;
  const past = adopt ? await surveyPast(workspace) : undefined;
  const changes = [
    ...(past ? adoptedSettings(workspace, past) : []),
    ...autofixSetting(repository, past?.settings ?? workspace.settings),
  ];
  const edit = planSettings(repository.root, changes);
  return {
    ...edit,
    steps: [...edit.steps, ...(past ? planAdoptedHandoffs(workspace, past) : [])],
    notes: past ? describeAcceptedSecrets(repository, past) : [],
  };
}

/** The lines that `init` ends with. After `--adopt`, little is left to say. */
export async function surveyRepository(repository: Repository, folder: string): Promise<string[]> {
  const past = await surveyPast(await loadWorkspace(repository));
  return [...describePast(repository, past), ...describeOwnTools(repository, folder)];
}
