// The files of lint/dev that end in .js run before anything is installed or built, so they use Node alone.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD_RECORD = join(ROOT, "dist", "sources.sha256");

export function isInstalled(root = ROOT) {
  return ["esbuild", "typescript", "vitest", "satteri"].every((name) =>
    existsSync(join(root, "node_modules", name)),
  );
}
