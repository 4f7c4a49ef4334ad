import { basename, dirname, join, resolve } from "node:path";
import { readLineReferences, readScriptReferences } from "../../rules/claims/references.ts";
import type { Writing } from "../../rules/facts.ts";
import type { Outline } from "../../rules/outline/outline.ts";
import { trackedFiles } from "../git/tracking.ts";
import { Failure } from "../system/failure.ts";
import { fieldsOf, parseJson } from "../system/json.ts";
import { expandHome } from "../system/paths.ts";
import { readIfPresent } from "../system/read.ts";
import { statsOf } from "../system/stats.ts";

const LARGEST_READ = 4 << 20;

/** How the lines and scripts that a text refers to stand in a checkout. `dirty` adds the files that git does not track. */
export function gatherReferenceFacts(
  outline: Outline,
  root: string,
  dirty: readonly string[],
): Pick<Writing, "lineCounts" | "missingScripts"> {
  let all: string[] | undefined;
  // Writers often give a path from a package's folder.
  const endingIn = (name: string): string[] => {
    all ??= [...new Set([...trackedFiles(root), ...dirty])];
    return all
      .filter((path) => `/${path}`.endsWith(`/${name.replace(/^\.\//, "")}`))
      .map((path) => join(root, path));
  };
  const lineCounts = new Map<string, number>();
  for (const path of new Set(readLineReferences(outline).map((each) => each.path))) {
    const direct = resolve(root, expandHome(path));
    const counts = (statsOf(direct) && basename(path) !== path ? [direct] : endingIn(path)).map(countLines);
    if (counts.length > 0) lineCounts.set(path, Math.max(...counts));
  }
  const hasScript = (manifest: string, name: string): boolean =>
    Object.hasOwn(fieldsOf(fieldsOf(parseJson(smallText(manifest) ?? "")).scripts), name) ||
    statsOf(join(dirname(manifest), "node_modules", ".bin", name)) !== undefined;
  const missing = readScriptReferences(outline).filter(({ kind, name }) => {
    if (kind === "file") return !statsOf(resolve(root, name)) && endingIn(name).length === 0;
    if (hasScript(join(root, "package.json"), name)) return false;
    // With no package at all, the command is about another project.
    const manifests = endingIn("package.json");
    return manifests.length > 0 && !manifests.some((manifest) => hasScript(manifest, name));
  });
  return { lineCounts, missingScripts: new Set(missing.map(({ name }) => name)) };
}

/** A file that cannot be read may have any number. */
function countLines(path: string): number {
  return (
    smallText(path)
      ?.replace(/\r?\n$/, "")
      .split(/\r\n?|\n/).length ?? Number.POSITIVE_INFINITY
  );
}

function smallText(path: string): string | undefined {
  const stats = statsOf(path);
  try {
    return stats?.isFile() && stats.size <= LARGEST_READ
      ? readIfPresent(path)
          ?.toString("utf8")
          .replace(/^\uFEFF/, "")
      : undefined;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
