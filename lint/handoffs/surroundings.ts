import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadSettings } from "../config/load.ts";
import { DEFAULT_SETTINGS, type Settings } from "../config/settings.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { ancestors } from "../system/paths.ts";

/** The repository that a file is judged against, and the settings that hold there. */
export interface Surroundings {
  readonly repository: Repository | undefined;
  readonly settings: Settings;
}

export function checkoutAbove(folder: string): string | undefined {
  return [...ancestors(folder)].find((each) => existsSync(join(each, ".git")));
}

/** Outside a repository, the nearest settings hold, or else those of the working directory. */
export async function surroundingsOf(folder: string): Promise<Surroundings> {
  const repository = checkoutAbove(folder) === undefined ? undefined : findRepository(folder);
  const settings = await loadSettings(repository, folder);
  const looksFurther = !repository && settings === DEFAULT_SETTINGS;
  return { repository, settings: looksFurther ? await loadSettings(undefined) : settings };
}
