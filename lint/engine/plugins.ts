import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Pluggable, Plugin, Processor } from "unified";
import type { VFile } from "vfile";
import { SettingsFailure } from "../config/failure.ts";
import type { Workspace } from "../handoffs/workspace.ts";
import { causeOf, errorCode } from "../system/failure.ts";
import { importPackage } from "../system/import-package.ts";

/** The plugin of the settings that is at work on a file, so that a crash can be laid at its door. */
const running = new WeakMap<VFile, string>();

/**
 * Adds the plugins of the settings. They may look at any node, so they get remark's own parser and its whole tree,
 * with GFM and front matter.
 */
export async function usePlugins(processor: Processor, workspace: Workspace): Promise<void> {
  for (const name of ["remark-parse", "remark-gfm", "remark-frontmatter", "remark-lint"])
    processor.use((await importPackage<{ default: Plugin }>(name)).default);
  for (const [name, ...parameters] of workspace.settings.plugins) {
    try {
      const plugin = await loadPlugin(name, workspace);
      const entry = (typeof plugin === "function" ? [plugin, ...parameters] : plugin) as Pluggable;
      // A plugin that refuses its options says so only when a processor is frozen.
      processor().use([entry]).freeze();
      processor.use([
        () => (_, file) => void running.set(file, name),
        entry,
        () => (_, file) => throwIfCrashed(file),
      ]);
    } catch (error) {
      throw new SettingsFailure(
        `cannot load the plugin ${name}: ${firstLine(error)}. Install or mend it, or take it out of the setting plugins.`,
      );
    }
  }
}

/** What to report for an error that ended a run. Undefined if no plugin of the settings was at work. */
export function pluginFailure(file: VFile, error: unknown): SettingsFailure | undefined {
  const name = running.get(file);
  return name === undefined
    ? undefined
    : new SettingsFailure(`the plugin ${name} failed on ${file.path}: ${firstLine(error)}`);
}

/** unified-lint-rule passes off what a rule throws as an ordinary finding. */
function throwIfCrashed({ messages }: VFile): undefined {
  const crash = messages.find(({ cause, reason }) => cause instanceof Error && cause.message === reason);
  if (crash) throw crash.cause;
}

/** From the folder of the settings, or else from the primary, since a linked worktree often has no install. */
async function loadPlugin(name: string, { settings, repository }: Workspace): Promise<unknown> {
  const loadFrom = async (folder: string): Promise<unknown> => {
    const url = pathToFileURL(createRequire(join(folder, "package.json")).resolve(name)).href;
    const { default: plugin } = await importPackage<{ default?: unknown }>(url);
    if (plugin) return plugin;
    throw new Error("it has no default export");
  };
  return loadFrom(settings.folder ?? process.cwd()).catch((error: unknown) => {
    if (!repository?.primary || !errorCode(error)?.endsWith("MODULE_NOT_FOUND")) throw error;
    return loadFrom(repository.primary);
  });
}

function firstLine(error: unknown): string {
  return causeOf(error).replace(/\n.*/s, "");
}
