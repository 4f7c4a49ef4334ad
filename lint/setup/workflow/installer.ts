// How a CI job gets the program from the project's own install.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ignoredPaths, trackableFiles } from "../../git/tracking.ts";
import { type Fields, fieldsOf, parseJson, textOf } from "../../system/json.ts";
import { ancestors, pathWithin, toPosix } from "../../system/paths.ts";
import { pasteable } from "../../system/quote.ts";
import { readTextIfPresent } from "../../system/read.ts";

/** Shell lines, each of which starts at the top of the checkout. */
export interface Installer {
  readonly install: string;
  readonly program: string;
  readonly needsBun?: boolean;
  readonly notes: readonly string[];
}

interface Dependant {
  readonly folder: string;
  /** Where its package.json takes handoff-guard from. */
  readonly source: string;
}

const NAME = "handoff-guard";
const LOCKFILES = [
  "package-lock.json",
  "npm-shrinkwrap.json",
  "bun.lock",
  "bun.lockb",
  "pnpm-lock.yaml",
  "yarn.lock",
];

/** Undefined where no package.json lists the program. */
export function projectInstaller(root: string): Installer | undefined {
  if (manifestIn(root).name === NAME)
    return { install: "npm ci", program: "node lint/cli/bin.cjs", notes: [] };
  const dependant = findDependant(root);
  if (dependant === undefined) return undefined;
  const folders = [...ancestors(dependant.folder)].filter((each) => pathWithin(root, each) !== undefined);
  const lockfile = findLockfile(root, folders);
  const home = lockfile ? dirname(lockfile) : dependant.folder;
  const from = (path: string): string => shellPath(pathWithin(root, path) ?? "");
  const inFolder = (folder: string, command: string): string =>
    folder === root ? command : `cd ${from(folder)} && ${command}`;

  const { install, run, needsBun } = commandsFor(lockfile, dependant.source);
  // A workspace may have moved the program up, beside the lockfile.
  const bins = folders.map((folder) => join(folder, "node_modules", ".bin", NAME));
  const bin = bins.find((each) => existsSync(each)) ?? join(dependant.folder, "node_modules", ".bin", NAME);
  return {
    install: home === root ? install : `(${inFolder(home, install)})`,
    program: run ? inFolder(dependant.folder, run) : from(bin),
    needsBun,
    notes: unreachableSource(root, dependant),
  };
}

function commandsFor(
  lockfile: string | undefined,
  source: string,
): { install: string; run?: string; needsBun?: boolean } {
  const isGit =
    /^(?:git[+:@]|github:|gitlab:|bitbucket:|\w[\w.-]*\/[\w.-]+(?<!\.tgz)(?:#|$))|\.git(?:#|$)/.test(source);
  // The project's install scripts may need tools that the job lacks. Only a copy from git has to be built.
  const scripts = isGit ? "" : " --ignore-scripts";
  // npm 12 fetches from git or a URL only when told to.
  const allowed = isGit ? " --allow-git=all" : /^https?:/.test(source) ? " --allow-remote=all" : "";
  if (lockfile === undefined) return { install: `npm install${scripts}${allowed}` };
  if (lockfile.endsWith(".json")) return { install: `npm ci${scripts}${allowed}` };
  if (/\.lockb?$/.test(lockfile) && !lockfile.endsWith("yarn.lock"))
    return { install: `bun install --frozen-lockfile${scripts}`, needsBun: true };

  // Where package.json pins no version, corepack takes the newest pnpm, and Yarn 1.
  const home = dirname(lockfile);
  const isPinned = pinnedManager(home) !== undefined;
  if (lockfile.endsWith("pnpm-lock.yaml")) {
    const record = readTextIfPresent(join(home, "node_modules", ".modules.yaml"))?.text ?? "";
    const pnpm = (!isPinned && /\bpnpm@\d+/.exec(record)?.[0]) || "pnpm";
    return { install: `corepack ${pnpm} install --frozen-lockfile${scripts}` };
  }
  if (!/^__metadata:/m.test(readTextIfPresent(lockfile)?.text ?? ""))
    return { install: `corepack yarn install --frozen-lockfile${scripts}` };
  const yarn = isPinned ? "corepack yarn" : "corepack yarn@4";
  return { install: `${yarn} install --immutable --mode=skip-build`, run: `${yarn} run ${NAME}` };
}

/** The package.json nearest the top that lists the program. */
function findDependant(root: string): Dependant | undefined {
  const paths = trackableFiles(root, [":(glob)**/package.json", ":(exclude,glob)**/node_modules/**"]);
  for (const path of paths.sort((a, b) => a.split("/").length - b.split("/").length)) {
    const folder = dirname(join(root, path));
    const { dependencies, devDependencies, optionalDependencies } = manifestIn(folder);
    const lists = [dependencies, devDependencies, optionalDependencies];
    const [source] = lists.flatMap((list) => textOf(fieldsOf(list)[NAME]) ?? []);
    if (source !== undefined) return { folder, source };
  }
  return undefined;
}

/** The nearest that CI will have. Of several in one folder, that of the pinned package manager. */
function findLockfile(root: string, folders: readonly string[]): string | undefined {
  const present = new Set(
    trackableFiles(
      root,
      LOCKFILES.map((name) => `:(glob)**/${name}`),
    ).map((path) => join(root, path)),
  );
  for (const folder of folders) {
    const names = LOCKFILES.filter((name) => present.has(join(folder, name)));
    const name = names.find((each) => each.split(/[-.]/)[0] === pinnedManager(folder)) ?? names[0];
    if (name !== undefined) return join(folder, name);
  }
  return undefined;
}

function unreachableSource(root: string, { folder, source }: Dependant): string[] {
  const local = /^(?:(?:git\+)?file:|link:|(?=[./]))(.+)/.exec(source)?.[1];
  if (local === undefined) return [];
  const path = pathWithin(root, resolve(folder, local));
  return path !== undefined && ignoredPaths(root, [path]).size === 0
    ? []
    : [
        `CI cannot reach ${source}, from which package.json takes handoff-guard. Commit the tarball and install it from there, or use a git URL.`,
      ];
}

function pinnedManager(folder: string): string | undefined {
  return textOf(manifestIn(folder).packageManager)?.split("@")[0];
}

function manifestIn(folder: string): Fields {
  return fieldsOf(parseJson(readTextIfPresent(join(folder, "package.json"))?.text ?? ""));
}

/** GitHub expands an expression even within the shell's quotes. */
function shellPath(path: string): string {
  return pasteable(`./${toPosix(path)}`).replaceAll("${{", () => "$''{{");
}
