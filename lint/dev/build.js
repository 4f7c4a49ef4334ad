import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { BUILD_RECORD, ROOT } from "./checkout.js";

const DIST = join(ROOT, "dist");
const RELATIVE_IMPORT = /(?:from |import[ (])"(\.[^"]*)\.ts"/g;

/**
 * Writes the command line, the library and its type declarations to dist/.
 * @param {string} sourceDigest
 */
export async function build(sourceDigest) {
  /** @type {esbuild.BuildOptions} */
  const common = {
    absWorkingDir: ROOT,
    outdir: DIST,
    bundle: true,
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    define: { SOURCE_DIGEST: JSON.stringify(sourceDigest) },
    logLevel: "warning",
  };
  const results = await Promise.all(
    [commandLine(common, sourceDigest), importer(common), library(common)].map((options) =>
      esbuild.build({ ...options, metafile: true, write: false }),
    ),
  );
  const outputs = results.flatMap(({ outputFiles }) => outputFiles);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const files = new Map(outputs.map(({ path, text }) => [basename(path), text]));
  publish(files.set("THIRD-PARTY.txt", notices(inputs)));
  writeDeclarations();
  writeFileSync(BUILD_RECORD, sourceDigest);
}

/**
 * One CommonJS file, which lint/cli/bin.cjs compiles once and caches. Each module in it still runs only when
 * it is imported. Split ES modules cannot be cached on Node 20, and cost a file lookup each.
 * @param {esbuild.BuildOptions} common
 * @param {string} sourceDigest
 * @returns {esbuild.BuildOptions}
 */
function commandLine(common, sourceDigest) {
  return {
    ...common,
    entryPoints: { cli: "lint/cli/main.ts" },
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    minify: true,
    legalComments: "none",
    // With templates lowered to strings, only regular expressions are left for `asAscii` to escape.
    supported: { "dynamic-import": false, "template-literal": false },
    define: { ...common.define, "import.meta.url": "bundleUrl" },
    banner: {
      js: `// ${sourceDigest}\n"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;`,
    },
    footer: { js: `// ${sourceDigest}` },
    plugins: [{ name: "command-line", setup: adaptImports }],
  };
}

/** @param {esbuild.PluginBuild} bundler */
function adaptImports(bundler) {
  bundler.onResolve({ filter: /\/import-package\.ts$/ }, () => ({
    path: "./import-package.cjs",
    external: true,
  }));
  // satteri's JavaScript is bundled, but must look for its native binding from where satteri is installed.
  bundler.onLoad({ filter: /node_modules[\\/]satteri[\\/]index\.js$/ }, ({ path }) => ({
    contents: `import { createRequire as requireFrom } from "node:module";
      import { pathToFileURL } from "node:url";
      const installed = pathToFileURL(requireFrom(__filename).resolve("satteri")).href;
      ${readFileSync(path, "utf8").replaceAll("import.meta.url", "installed")}`,
  }));
}

/**
 * @param {esbuild.BuildOptions} common
 * @returns {esbuild.BuildOptions}
 */
function importer(common) {
  return {
    ...common,
    entryPoints: ["lint/system/import-package.ts"],
    format: "cjs",
    outExtension: { ".js": ".cjs" },
  };
}

/**
 * @param {esbuild.BuildOptions} common
 * @returns {esbuild.BuildOptions}
 */
function library(common) {
  return {
    ...common,
    entryPoints: { api: "lint/api.ts", preset: "rules/preset.ts", rule: "rules/authoring.ts" },
    format: "esm",
    splitting: true,
    external: ["satteri", "unified", "unified-lint-rule", "vfile", "remark-*", "zod"],
  };
}

/**
 * The licence of each package whose code was bundled.
 * @param {string[]} inputs
 */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    const file = readdirSync(join(ROOT, folder)).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(ROOT, folder, file), "utf8") : ""}`;
  });
  return sections.join("\n---\n\n");
}

/**
 * Each file is swapped in whole, and old ones go last, so that this checkout's hooks can run during a build.
 * @param {Map<string, string>} files
 */
function publish(files) {
  mkdirSync(DIST, { recursive: true });
  for (const [name, text] of files) {
    const temporary = join(DIST, `${name}.${process.pid}`);
    writeFileSync(temporary, name === "cli.cjs" ? asAscii(text) : text);
    renameSync(temporary, join(DIST, name));
  }
  for (const name of readdirSync(DIST))
    if (!files.has(name)) rmSync(join(DIST, name), { recursive: true, force: true });
}

/**
 * ASCII is read ten times faster than UTF-8, and takes V8 half the room.
 * @param {string} code
 */
function asAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** tsc declares every module that the code imports. Users need only those that the public types mention. */
function writeDeclarations() {
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  const all = mkdtempSync(join(tmpdir(), "handoff-guard-types-"));
  try {
    execFileSync(process.execPath, [tsc, "--project", "lint/dev/tsconfig.types.json", "--outDir", all], {
      cwd: ROOT,
      stdio: ["ignore", 2, 2],
    });
    const reached = new Set([
      join("lint", "api.d.ts"),
      join("rules", "preset.d.ts"),
      join("rules", "authoring.d.ts"),
    ]);
    for (const name of reached) {
      const text = readFileSync(join(all, name), "utf8");
      for (const [, module] of text.matchAll(RELATIVE_IMPORT))
        reached.add(join(dirname(name), `${module}.d.ts`));
      mkdirSync(dirname(join(DIST, "types", name)), { recursive: true });
      writeFileSync(join(DIST, "types", name), text);
    }
  } finally {
    rmSync(all, { recursive: true, force: true });
  }
}
