import { dirname, join } from "node:path";
import { CacheTable } from "../git/cache-table.ts";
import type { Repository } from "../git/repository.ts";
import { isSetUp } from "../git/state.ts";
import { Failure } from "../system/failure.ts";
import { sha256 } from "../system/hash.ts";
import { isObject } from "../system/json.ts";
import { ancestors } from "../system/paths.ts";
import { readTextIfPresent } from "../system/read.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

export const SETTINGS_FILE = "handoff-guard.config.json";
export const PACKAGE_KEY = "handoff-guard";

/** The same name with a string for its value is a dependency, a script or a bin. */
const HAS_PACKAGE_KEY = /"handoff-guard"\s*:\s*[^"\s]/;

interface SettingsSource {
  readonly path: string;
  readonly text: string;
  readonly inPackage: boolean;
}

/**
 * The settings of this checkout, else of the primary, so that a branch older than them behaves the same.
 * Outside a repository, the nearest ones at or above `folder`.
 */
export async function loadSettings(
  repository: Repository | undefined,
  folder = process.cwd(),
): Promise<Settings> {
  return firstSettings(repository ? foldersOf(repository) : ancestors(folder), readSettings);
}

/** The same for a hook. Loading the parser and the schema takes a tenth of a commit, so the last result is kept. */
export async function loadKeptSettings(repository: Repository): Promise<Settings> {
  return firstSettings(foldersOf(repository), async (source) => {
    const table = new CacheTable<Settings | undefined>(repository, "settings");
    const key = sha256(source.text);
    const kept = table.get(key);
    if (kept) return { ...kept, folder: dirname(source.path) };
    const settings = table.set(key, await readSettings(source));
    if (settings && isSetUp(repository)) table.save(() => [key]);
    return settings;
  });
}

function foldersOf({ root, storeRoot }: Repository): Set<string> {
  return new Set([root, storeRoot]);
}

async function firstSettings(folders: Iterable<string>, read: typeof readSettings): Promise<Settings> {
  for (const candidate of folders) {
    const source = settingsSourceIn(candidate);
    const settings = source && (await read(source));
    if (settings) return settings;
  }
  return DEFAULT_SETTINGS;
}

export function settingsSourceIn(folder: string): SettingsSource | undefined {
  const [ownPath, packagePath] = [join(folder, SETTINGS_FILE), join(folder, "package.json")];
  const own = readTextIfPresent(ownPath)?.text;
  const manifest = readTextIfPresent(packagePath)?.text ?? "";
  const inPackage = HAS_PACKAGE_KEY.test(manifest);
  if (own !== undefined && inPackage) {
    throw new Failure(
      `settings are in both ${ownPath} and the "${PACKAGE_KEY}" key of package.json. Keep one.`,
    );
  }
  if (own !== undefined) return { path: ownPath, text: own, inPackage };
  return inPackage ? { path: packagePath, text: manifest, inPackage } : undefined;
}

async function readSettings({ path, text, inPackage }: SettingsSource): Promise<Settings | undefined> {
  const [{ parseLenientJson }, { parseSettings }] = await Promise.all([
    import("./json.ts"),
    import("./parse.ts"),
  ]);
  const value = parseLenientJson(text, path);
  const written = inPackage && isObject(value) ? value[PACKAGE_KEY] : value;
  return written === undefined ? undefined : parseSettings(written, path);
}
