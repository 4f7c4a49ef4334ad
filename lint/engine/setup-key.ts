import { resolve } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Digests } from "../handoffs/digests.ts";
import { sha256 } from "../system/hash.ts";
import { buildId } from "../system/package.ts";

/**
 * Changes with anything but the handoff itself that decides how it is read. It names a cache, since worktrees may
 * differ in their settings, and must not keep throwing out each other's answers.
 */
export function setupKey(settings: Settings, digests: Digests): string {
  const setup = [buildId(), { ...settings, folder: null }, ownFiles(settings).map(digests.of)];
  return sha256(JSON.stringify(setup)).slice(0, 16);
}

/** The templates and rules that the project keeps itself. An edit of one may change any verdict. */
function ownFiles({ folder = "", profiles, plugins }: Settings): string[] {
  const templates = Object.values(profiles).flatMap(({ ownTemplate }) => ownTemplate ?? []);
  const rules = plugins.flatMap(([name]) => (name.startsWith(".") ? name : []));
  return [...templates, ...rules].map((path) => resolve(folder, path));
}
