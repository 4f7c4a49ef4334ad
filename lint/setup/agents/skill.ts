import { join } from "node:path";
import { ADAPTERS, type Harness, SKILL_FOLDERS } from "../../agents/harness.ts";
import { loadSettings } from "../../config/load.ts";
import type { Repository } from "../../git/repository.ts";
import { realPath } from "../../system/paths.ts";
import { combine, note, type Plan } from "../plan.ts";
import { originOf, planSignedFile } from "./signed-files.ts";

const SKILL = "session-handoff/SKILL.md";
const REFERENCE = "session-handoff/references/contract.md";

/** Puts the skill in as few folders as serve these harnesses, and takes it out of every other. */
export async function planSkill(repository: Repository, harnesses: readonly Harness[]): Promise<Plan> {
  const { root } = repository;
  const origins = new Map(SKILL_FOLDERS.map((folder) => [folder, originOf(join(root, folder, SKILL))]));
  const own = SKILL_FOLDERS.find((folder) => origins.get(folder) === "foreign");
  const edited = SKILL_FOLDERS.filter((folder) => origins.get(folder) === "edited");
  // Users link one harness's folder of skills to another's.
  const placeOf = (folder: string): string => realPath(join(root, folder, SKILL));
  const wanted = new Set((own === undefined ? foldersFor(harnesses, edited) : []).map(placeOf));
  const settings = await loadSettings(repository).catch(() => undefined);
  if (settings === undefined && wanted.size > 0)
    return note(
      "The skill was left as it is, since the settings cannot be read. Mend them, and run init again.",
    );
  // Only the texts need the rules loaded.
  const texts =
    settings && wanted.size > 0 ? (await import("./skill-text.ts")).skillTexts(settings) : undefined;
  const plans = SKILL_FOLDERS.filter(
    (folder, at) => SKILL_FOLDERS.findIndex((other) => placeOf(other) === placeOf(folder)) === at,
  ).flatMap((folder) => {
    const { skill, reference } = (wanted.has(placeOf(folder)) && texts) || {};
    return [
      planSignedFile(root, `${folder}/${SKILL}`, "the session-handoff skill", skill),
      planSignedFile(root, `${folder}/${REFERENCE}`, "the skill's reference", reference),
    ];
  });
  if (own !== undefined && harnesses.length > 0)
    plans.push(
      note(`Kept your own ${own}/${SKILL}. To get handoff-guard's, move it away and run init again.`),
    );
  return combine(...plans);
}

/** A harness with few folders chooses first, since the others may read those too. An edited skill serves best. */
function foldersFor(harnesses: readonly Harness[], edited: readonly string[]): string[] {
  const choices = harnesses.map((each) => ADAPTERS[each].skillFolders).sort((a, b) => a.length - b.length);
  const chosen: string[] = [];
  for (const folders of choices) {
    if (!folders.some((folder) => chosen.includes(folder)))
      chosen.push(folders.find((folder) => edited.includes(folder)) ?? folders[0]);
  }
  return chosen;
}
