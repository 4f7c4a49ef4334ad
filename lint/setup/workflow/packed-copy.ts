// Where no package.json brings the program, the job installs a copy that is committed beside it.
// The package is on no registry, and a pull request from a fork gets none of the repository's variables.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { ignoredPaths } from "../../git/tracking.ts";
import { Failure } from "../../system/failure.ts";
import { packageRoot } from "../../system/package.ts";
import { toPosix } from "../../system/paths.ts";
import { readBytes, readIfPresent } from "../../system/read.ts";
import { replaceFile } from "../../system/write.ts";
import { deleteFile } from "../file-steps.ts";
import { combine, note, type Plan, type Step } from "../plan.ts";
import type { Installer } from "./installer.ts";

const PURPOSE = "the copy of handoff-guard that CI installs";

/** `name` is the tarball's path from the top of the checkout. */
export function packedInstaller(name: string): Installer {
  return {
    install: `npm install --global --install-links --allow-git=root --allow-remote=root "\${HANDOFF_GUARD_PACKAGE:-./${name}}"`,
    program: "handoff-guard",
    notes: [],
  };
}

export function planPackedCopy(root: string, name: string): Plan {
  const path = join(root, name);
  const tar = packProgram();
  const current = readIfPresent(path);
  if (current !== undefined && holds(current, tar)) return combine();
  const apply = (): void => replaceFile(path, gzipSync(tar));
  return combine(
    [{ action: current ? "update" : "create", target: path, purpose: PURPOSE, apply }],
    ignoredPaths(root, [name]).size > 0 ? note(`Git ignores ${name}. Add it with: git add -f ${name}`) : [],
  );
}

/** A job that the user has edited may still install it. */
export function refreshPackedCopy(root: string, name: string): Plan {
  return existsSync(join(root, name)) ? planPackedCopy(root, name) : combine();
}

export function planPackedCopyRemoval(root: string, name: string): Step[] {
  return deleteFile(join(root, name), PURPOSE);
}

/** Two versions of zlib may pack the same bytes differently. */
function holds(gzipped: Buffer, tar: Uint8Array): boolean {
  try {
    return gunzipSync(gzipped).equals(tar);
  } catch {
    return false;
  }
}

/** What the command line needs of this installation. The same build always gives the same bytes. */
function packProgram(): Uint8Array {
  const home = packageRoot();
  if (!existsSync(join(home, "dist")))
    throw new Failure("this copy is not built, so CI could not run it. Install it again with npm.");
  const {
    scripts: _,
    devDependencies: __,
    ...manifest
  } = JSON.parse(readBytes(join(home, "package.json")).toString());
  const under = (folder: string): string[] =>
    readdirSync(join(home, folder), { recursive: true, encoding: "utf8" }).map((each) =>
      toPosix(join(folder, each)),
    );
  const names = ["LICENSE", ...Object.values<string>(manifest.bin), ...under("dist"), ...under("templates")];
  const files = [...new Set(names)]
    .filter((name) => !/^dist\/(?:compiled|types)\//.test(name) && statSync(join(home, name)).isFile())
    .sort()
    .map((name) => ({ name: `package/${name}`, data: readBytes(join(home, name)) }));
  return createTar([{ name: "package/package.json", data: JSON.stringify(manifest, null, 2) }, ...files], {
    attrs: { mtime: 0, mode: "644" },
  });
}
